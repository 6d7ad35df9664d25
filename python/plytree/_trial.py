"""A trial's tree in the forms that a function under test may take: nested lists, nodes or a game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ._errors import Error
from ._leaf import Leaf


class Trial:
    """A fresh copy of a tree, for one call. If it is `watched`, its leaves are Leaf objects.

    `asked` gains "turn" when the root is asked who moves, "value" when a leaf's node is asked for its value, and
    "side" when a utility is asked for a given player.
    """

    def __init__(self, tree: list[Any], is_max: bool, for_mover: bool = False, watched: bool = False) -> None:
        self.tree = tree
        self.is_max = is_max
        self.leaves: list[tuple[int, Leaf]] = []
        self.for_mover = for_mover
        self.asked: set[str] = set()
        self.players: Sequence[object] = (_Player("MAX"), _Player("MIN"))
        self._watched = watched
        self.root = self._grow(tree, is_max, "root")

    def watched(self) -> Trial:
        return Trial(self.tree, self.is_max, self.for_mover, watched=True)

    def _grow(self, tree: Any, is_max: bool, name: str) -> Node:
        if isinstance(tree, list):
            children = [self._grow(child, not is_max, f"{name}.{index}") for index, child in enumerate(tree)]
            return Node(name, is_max, children, None, self)
        value = -tree if self.for_mover and not is_max else tree
        if self._watched:
            value = Leaf(value)
            self.leaves.append((tree, value))
        return Node(name, is_max, [], value, self)


class _Flag(int):
    """A truth value that serves both `node.is_leaf` and `node.is_leaf()`."""

    def __call__(self) -> bool:
        return bool(self)


class _Children(list["Node"]):
    """A list that serves both `node.children` and `node.children()`."""

    def __call__(self) -> _Children:
        return self


class Node:
    """A node, under the names that textbooks use. A function may store what it likes on it."""

    def __init__(self, name: str, is_max: bool, children: list[Node], value: Any, trial: Trial) -> None:
        self.name = name
        self.children = self.successors = self.get_children = _Children(children)
        self.is_leaf = self.is_terminal = self.isLeaf = self.isTerminal = self.terminal = _Flag(not children)
        self._value = value
        self._is_max = is_max
        self._trial = trial
        self._lists: Any = [child._lists for child in children] if children else value

    def get_value(self) -> Any:
        if not self.children:
            self._trial.asked.add("value")
        return self._value

    def set_value(self, value: object) -> None:
        self._value = value

    evaluate = utility = get_value
    value = val = score = property(get_value, set_value)

    @property
    def is_max(self) -> _Flag:
        if self.name == "root":
            self._trial.asked.add("turn")
        return _Flag(self._is_max)

    @property
    def to_move(self) -> object:
        return self._trial.players[0 if self.is_max else 1]

    def __repr__(self) -> str:
        return f"<{self.name}>"


class _Player(str):
    """MAX or MIN, in any case. It refuses to be taken for 0, 1, "X" or True, which could mean either."""

    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        if other is None:
            return False
        if not isinstance(other, str) or other.upper() not in ("MAX", "MIN"):
            raise Error(f"which player is {other!r}? Pass players=(MAX's name, MIN's name), as in players=('X', 'O').")
        return self.upper() == other.upper()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __bool__(self) -> bool:
        return self.__eq__(True)


class Game:
    """A game as Russell and Norvig define one. Its states are nodes, and its actions "a0", "a1" and so on."""

    def __init__(self, trial: Trial, players: Sequence[object] | None) -> None:
        self.initial = self.initial_state = trial.root
        self._for_mover = trial.for_mover
        self._players = trial.players = players or trial.players

    def to_move(self, state: Node) -> object:
        return state.to_move

    @staticmethod
    def actions(state: Node) -> list[str]:
        return [f"a{index}" for index in range(len(state.children))]

    def result(self, state: Node, action: str) -> Node:
        return state.children[self.actions(state).index(action)]

    def is_terminal(self, state: Node) -> bool:
        return not state.children

    def utility(self, state: Node, player: object = None) -> Any:
        if state.children:
            raise ValueError(f"{state} is not terminal, so it has no utility")
        if player is not None:
            state._trial.asked.add("side")
        owner = self._players[1 if self._for_mover and not state._is_max else 0]
        return state.value if player is None or player == owner else -state.value

    def __repr__(self) -> str:
        return f"<game with players={self._players!r}>"

    terminal_test = is_terminal
    player = to_move
