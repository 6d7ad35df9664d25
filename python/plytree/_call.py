"""How to call a function under test, which follows from the names of its parameters."""

from __future__ import annotations

import contextlib
import inspect
import io
import math
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ._errors import Error
from ._trial import Game, Trial

# Names are matched in lower case, without underscores.
_ROLES = {
    "game": "game|problem",
    "alpha": "alpha|a|α",
    "beta": "beta|b|β",
    "is_max": "(is)?max(imi[sz](e|er|ing))?s?(player|turn|node)?",
    "is_min": "(is)?(min(imi[sz](e|er|ing))?|chance)s?(player|turn|node)?",
    "sign": "sign",
    "player": "(current)?(player|turn|side|agent|colou?r)|tomove",
    "depth": "depth|d|depthleft|remainingdepth|depthremaining",
    "limit": "(max|target)depth|(depth)?limit",
    "level": "level|(cur|curr|current)depth",
}

# Deeper than any trial. It is even, for a function that tells the players apart by the depth.
_DEEP = 100

_PROBE = [[3, 12], [2, 4]]
_PROBE_DEPTH = 2

OWN_FORM = """\
For any other way to call it, pass a lambda that takes nested lists, as in
    plytree.test(lambda tree, is_max: my_search(my_nodes(tree), is_max), search="alphabeta")"""


class _AskedList(list[Any]):
    """A list that keeps the names of the attributes that it was asked for, and lacks."""

    def __init__(self, items: list[Any]) -> None:
        super().__init__(items)
        self.asked: set[str] = set()

    def __getattr__(self, name: str) -> Any:
        if "asked" in vars(self):  # A copy is asked for attributes before it has its own.
            self.asked.add(name)
        raise AttributeError(name)


class _AskedInt(int):
    """A number that notes what is done with it: "+", "-", "negated" or "tested" for its truth."""

    def __init__(self, _: int) -> None:
        self.asked: set[str] = set()

    def __add__(self, other: int) -> int:
        self.asked.add("+")
        return int(self) + other

    def __sub__(self, other: int) -> int:
        self.asked.add("-")
        return int(self) - other

    def __neg__(self) -> int:
        self.asked.add("negated")
        return -int(self)

    def __bool__(self) -> bool:
        self.asked.add("tested")
        return int(self) != 0


class Call:
    """Calls a function on trials. `form` is "nested lists", "nodes" or "a game"."""

    def __init__(self, function: Callable[..., object], players: Sequence[object] | None) -> None:
        self.name: str = getattr(getattr(function, "func", function), "__name__", type(function).__name__)
        self._function = function
        self._players = players
        self._signature = inspect.signature(function)
        self._roles = self._find_roles()
        self._depth = _PROBE_DEPTH
        self.form = "a game" if self.takes("game") else "nodes" if self._asks_for_nodes() else "nested lists"
        self._learn_arithmetic()

    def takes(self, *roles: str) -> bool:
        return any(role in self._roles.values() for role in roles)

    def takes_turn(self) -> bool:
        return self.takes("is_max", "is_min", "sign") or (self.takes("player") and self._players is not None)

    def asks_turn(self) -> bool:
        """Whether the function asks the root who moves there."""
        trial = Trial(_PROBE, True)
        self._probe(trial, {})
        return "turn" in trial.asked

    def run(self, trial: Trial, printed: io.StringIO) -> object:
        return self._call(self._arguments_for(trial), printed)

    def text(self, trial: Trial) -> str:
        """The call as it would be written."""
        game = Game(trial, self._players)
        words = [f"{name}={value!r}" for name, value in self._arguments(trial.tree, game, trial.is_max).items()]
        return f"{self.name}({', '.join(words)}), over {self.form}"

    def _call(self, arguments: dict[str, object], printed: io.StringIO) -> object:
        bound = self._signature.bind_partial()
        bound.apply_defaults()
        bound.arguments.update(arguments)
        with contextlib.redirect_stdout(printed):
            return self._function(*bound.args, **bound.kwargs)

    def _find_roles(self) -> dict[str, str]:
        roles: dict[str, str] = {}
        for name, parameter in self._signature.parameters.items():
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                continue
            role, required = self._role_of(parameter), parameter.default is parameter.empty
            if role == "player" and required and self._players is None:
                raise Error(
                    f"what does {self.name} take as '{name}'? Pass players=(MAX's value, MIN's value), "
                    "as in players=('max', 'min') or players=(1, -1)."
                )
            if role or ("tree" not in roles.values() and (required or "game" not in roles.values())):
                roles[name] = role or "tree"
            elif required:
                raise Error(f"what does {self.name} take as '{name}'? Give that parameter a default.\n{OWN_FORM}")
        if not {"tree", "game"} & set(roles.values()):
            raise Error(f"{self.name}{self._signature} has no parameter for the tree.\n{OWN_FORM}")
        return roles

    def _role_of(self, parameter: inspect.Parameter) -> str | None:
        name = parameter.name.lower().replace("_", "")
        role = next((role for role, names in _ROLES.items() if re.fullmatch(names, name)), None)
        # Beside a default such as 1, the other player could be 0, -1 or 2.
        if role in ("is_max", "is_min") and parameter.default is not parameter.empty:
            return role if isinstance(parameter.default, bool) else "player"
        # Outside negamax, a color may as well be "white".
        is_sign = name in ("color", "colour") and "nega" in self.name.lower() and self._players is None
        return "sign" if is_sign else role

    def _asks_for_nodes(self) -> bool:
        root = Trial(_PROBE, True).root
        tree = _AskedList(root._lists)
        with contextlib.suppress(Exception):
            self._call(self._arguments(tree, None, True), io.StringIO())
        return any(hasattr(root, name) for name in tree.asked)

    def _learn_arithmetic(self) -> None:
        """A depth may count up or down, and a flag that is only ever negated is 1 or -1."""
        depth, flag = _AskedInt(_PROBE_DEPTH), _AskedInt(1)
        self._probe(Trial(_PROBE, True), {"depth": depth, "is_max": flag})
        # A limit may be added to as well, as in range(depth + 1), but a limit of 0 reaches no leaf.
        counts_up = depth.asked == {"+"} and self._reads_leaves_from_depth_zero()
        self._depth = 0 if counts_up or self.takes("limit") else _DEEP
        if flag.asked == {"negated"}:
            self._roles = {name: "sign" if role == "is_max" else role for name, role in self._roles.items()}

    def _reads_leaves_from_depth_zero(self) -> bool:
        trial = Trial(_PROBE, True, watched=True)
        self._probe(trial, {"depth": 0})
        return all(leaf.read or leaf.touched for _, leaf in trial.leaves[:2])  # which no search prunes

    def _probe(self, trial: Trial, by_role: Mapping[str, int]) -> None:
        arguments = self._arguments_for(trial)
        arguments.update({name: by_role[role] for name, role in self._roles.items() if role in by_role})
        with contextlib.suppress(Exception):  # A real trial raises it again, with its tree.
            self._call(arguments, io.StringIO())

    def _arguments_for(self, trial: Trial) -> dict[str, object]:
        tree = trial.root._lists if self.form == "nested lists" else trial.root
        return self._arguments(tree, Game(trial, self._players), trial.is_max)

    def _arguments(self, tree: object, game: object, is_max: bool) -> dict[str, object]:
        always = {"tree": tree, "game": game, "is_max": is_max, "is_min": not is_max, "limit": _DEEP}
        always["sign"] = 1 if is_max else -1
        if self._players is not None:
            always["player"] = self._players[0 if is_max else 1]
        unless_default = {"alpha": -math.inf, "beta": math.inf, "level": 0, "depth": self._depth}
        arguments = {}
        for name, role in self._roles.items():
            default = self._signature.parameters[name].default
            if role in always:
                arguments[name] = always[role]
            elif default is inspect.Parameter.empty:
                arguments[name] = unless_default[role]
            elif role == "depth" and default:  # A depth that starts at 0 counts up, and any other may be a limit.
                arguments[name] = default + self._depth
        return arguments
