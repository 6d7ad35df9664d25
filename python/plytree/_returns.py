"""Which part of what a function returns is the value, and which is the move."""

from __future__ import annotations

import math
import numbers
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ._errors import Error
from ._trial import Game, Node

Reply = dict[str, object]


class Outcome(NamedTuple):
    """What one call returned and printed."""

    root: Node
    returned: Any
    printed: str


# The ways to name a move: by index, action, node, node's name or child in nested lists.
_Naming = Callable[[Node], Sequence[object]]
_NAMINGS: tuple[_Naming, ...] = (
    lambda root: range(len(root.children)),
    Game.actions,
    lambda root: root.children,
    lambda root: [child.name for child in root.children],
    lambda root: [child._lists for child in root.children],
)


class Returns:
    """Reads outcomes as replies. `parts` has "value", "move" or None for each thing that is returned."""

    def __init__(self, outcomes: Sequence[Outcome], parts: str | Sequence[str | None] | None) -> None:
        self.parts: Sequence[str | None] = [parts] if isinstance(parts, str) else parts or _find_parts(outcomes)
        named = [part for part in self.parts if part is not None]
        if named not in (["value"], ["move"], ["value", "move"], ["move", "value"]):
            raise Error(f'returns= takes "value", "move", or a tuple of these and None, and not {parts!r}')
        moves = [outcome._replace(returned=self.part("move", outcome.returned)) for outcome in outcomes]
        self._naming = max(_NAMINGS, key=lambda naming: sum(move.returned in naming(move.root) for move in moves))

    def part(self, name: str, returned: Any) -> Any:
        """None if it is missing."""
        items = [returned] if len(self.parts) == 1 else _items(returned)
        return dict(zip(self.parts, items)).get(name)

    def reply(self, outcome: Outcome) -> Reply:
        value, move = self.part("value", outcome.returned), self.part("move", outcome.returned)
        moves = self._naming(outcome.root)
        if not isinstance(moves, range):
            move = moves.index(move) if move in moves else None
        reply: Reply = {"value": _json_number(value), "move": _json_number(move)}
        return {name: item for name, item in reply.items() if name in self.parts}

    def __str__(self) -> str:
        names = ", ".join(part or "_" for part in self.parts)
        return f"the {names}" if len(self.parts) == 1 else f"({names})"


def _find_parts(outcomes: Sequence[Outcome]) -> Sequence[str | None]:
    """The move is the part that names one of the root's moves in every trial, and the value is a number."""
    whole = _kind(outcomes)
    if whole != "unclear":
        return ["move" if whole == "move" else "value"]
    if all(len(_items(outcome.returned)) == 2 for outcome in outcomes):
        kinds = [_kind([outcome._replace(returned=outcome.returned[i]) for outcome in outcomes]) for i in (0, 1)]
        if "unclear" not in kinds and set(kinds) not in ({"value"}, {"move"}):
            return ["move", "value"] if kinds[0] == "move" or kinds[1] == "value" else ["value", "move"]
    example = next((outcome for outcome in outcomes if not _is_number(outcome.returned)), outcomes[0])
    raise Error(
        f"it is unclear what the function returns, such as {example.returned!r:.200}. Pass returns=, with None for a "
        'part to ignore, as in returns=("value", "move") or returns=("value", None); or a lambda that gives the value.'
    )


def _kind(outcomes: Sequence[Outcome]) -> str:
    """One of "value", "move" or "unclear"; or "nothing" or "zero" for a constant that could be either."""
    given = [outcome for outcome in outcomes if outcome.returned is not None]
    if not given:
        return "nothing"
    if all(outcome.returned == 0 for outcome in given):
        return "zero"
    # A function that finds no move may leave it at -1.
    moves = [outcome for outcome in given if outcome.returned != -1]
    if moves and any(all(move.returned in naming(move.root) for move in moves) for naming in _NAMINGS):
        return "move"
    if all(outcome.returned in range(1, len(outcome.root.children) + 1) for outcome in given):
        return "unclear"  # perhaps a move that is counted from 1
    return "value" if all(_is_number(outcome.returned) for outcome in given) else "unclear"


def _items(returned: object) -> Sequence[Any]:
    return returned if isinstance(returned, (tuple, list)) else ()


def _json_number(thing: Any) -> float | None:
    if not _is_number(thing) or math.isnan(thing):
        return None
    return int(thing) if float(thing).is_integer() else float(thing)


def _is_number(thing: object) -> bool:
    return isinstance(thing, numbers.Number) and not isinstance(thing, complex)
