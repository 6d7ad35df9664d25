"""Trees from Python's objects, as text that the program reads."""

from __future__ import annotations

import itertools
import json
import math
import numbers
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, TypeVar, Union

from ._errors import Error
from ._job import Job

State = TypeVar("State")
Kind = Literal["max", "min", "chance"]

# Both stop a game that has no end in sight. The first is well within Python's limit on recursion.
_MOST_LEVELS = 250
_MOST_NODES = 1_000_000


class Tree:
    """What tree() returns, which any search takes and a notebook draws. `text` is the tree as JSON."""

    def __init__(self, text: str) -> None:
        self.text = text

    def _repr_svg_(self) -> str:
        return Job("draw", [], {"tree": self.text}).picture().svg


Input = Union[Tree, str, "os.PathLike[str]", Sequence[Any], Mapping[Any, Any]]


def tree(
    start: State,
    *,
    children: Callable[[State], Iterable[State] | Mapping[Any, State] | None],
    value: Callable[[State], object] | None = None,
    depth: int | None = None,
    name: Callable[[State], object] | None = None,
    root: Literal["max", "min"] | None = None,
    kind: Callable[[State], Kind] | None = None,
    probabilities: Callable[[State], Iterable[float | Fraction]] | None = None,
    wins: Callable[[State], object] | None = None,
    visits: Callable[[State], object] | None = None,
) -> Tree:
    """Grows a tree from one's own states or nodes. Each function is given one of them.

    children       its children: none, a sequence, or a dictionary from moves to children
    value          MAX's value of a leaf, which is also a node `depth` moves down
    name           its name; without this, nodes are lettered
    kind           "max", "min" or "chance"; without this, the players alternate, starting with `root`
    probabilities  those of a chance node's children, in order; without this, they are equal
    wins, visits   its counts, for uct(), in place of a value
    """
    if (wins is None) != (visits is None) or (value is None) == (wins is None):
        raise Error("tree() needs either value=, or both wins= and visits=")
    if probabilities and not kind:
        raise Error("probabilities= needs kind=, to say which nodes are chance nodes")
    if depth is not None and depth < 0:
        raise Error("depth= cannot be negative")
    count = itertools.count(1)

    def grow(state: State, level: int) -> dict[str, Any]:
        _check_size(level, next(count))
        node: dict[str, Any] = {"name": str(name(state))} if name else {}
        if wins and visits:
            node.update(wins=_number(wins(state), state), visits=_number(visits(state), state))
        edges = _edges(None if level == depth else children(state))
        # Each child is grown before the next is asked for, so a generator may make a move and take it back.
        below = [{**grow(child, level + 1), **edge} for edge, child in edges]
        if not below:
            return {**node, "value": _number(value(state), state)} if value else node
        if kind:
            node["kind"] = kind(state)
        if probabilities and node["kind"] == "chance":
            _set_probabilities(below, list(probabilities(state)), state)
        return {**node, "children": below}

    return Tree(_json({**({"root": root} if root else {}), **grow(start, 0)}))


def text_of(source: Input) -> str:
    if isinstance(source, Tree):
        return source.text
    if isinstance(source, os.PathLike):
        return Path(source).read_bytes().decode(errors="surrogateescape")
    if not isinstance(source, str):
        return _json(source)
    if os.path.isfile(source):
        raise Error(f"a string is a tree's text. For the file, pass pathlib.Path({source!r}).")
    return source


def _check_size(level: int, count: int) -> None:
    if level > _MOST_LEVELS:
        raise Error(f"the tree has over {_MOST_LEVELS} levels, so its states may form a cycle. Pass depth= to stop it.")
    if count > _MOST_NODES:
        raise Error(f"the tree has over {_MOST_NODES:,} nodes. Pass depth=, or a smaller one, to stop it.")


def _edges(children: Iterable[State] | Mapping[Any, State] | None) -> Iterable[tuple[dict[str, str], State]]:
    if isinstance(children, Mapping):
        return (({"move": str(move)}, child) for move, child in children.items())
    return (({}, child) for child in (() if children is None else children))


def _number(number: object, state: object) -> object:
    """A tuple of payoffs, and a string such as the unknown "x", are for the program to judge."""
    if isinstance(number, (str, tuple, list)) or (isinstance(number, numbers.Number) and number == number):
        return int(number) if isinstance(number, bool) else number
    raise Error(f"{state!r:.200} has {number!r:.200}, where a number is needed")


def _set_probabilities(nodes: Sequence[dict[str, Any]], given: Sequence[float | Fraction], state: object) -> None:
    if len(given) != len(nodes) or not math.isclose(sum(given), 1):
        raise Error(f"{state!r:.200} needs {len(nodes)} probabilities that sum to 1, and has {given}")
    # The program wants a sum of exactly 1, which floats such as 1 / 3 do not have.
    exact = [p if isinstance(p, Fraction) else Fraction(float(p)).limit_denominator(10**9) for p in given]
    total = sum(exact)
    for node, probability in zip(nodes, exact):
        node["probability"] = probability / total


def _json(data: object) -> str:
    try:
        return json.dumps(data, ensure_ascii=False, default=_plain)
    except ValueError:
        raise Error("the tree holds itself. Grow it with plytree.tree() and a depth.") from None


def _plain(thing: Any) -> object:
    if hasattr(thing, "tolist"):  # NumPy's arrays and numbers
        return thing.tolist()
    if isinstance(thing, numbers.Number):
        return str(thing)
    raise Error(f"{thing!r:.200} is not a number, a list or a dictionary. For your own objects, use plytree.tree().")
