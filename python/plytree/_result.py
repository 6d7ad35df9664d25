"""What a search returns."""

from __future__ import annotations

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Union

from ._job import Job

Value = Union[int, Fraction, float]


class Step(dict[str, Any]):
    """One of the JSON's `steps`. It prints as its sentence."""

    def __str__(self) -> str:
        return str(self["sentence"])


class Result(Job):
    """It prints as the program's text, and a notebook shows its picture. Nodes are given by name."""

    def __init__(self, command: str, options: list[tuple[str, str]], files: Mapping[str, str]) -> None:
        super().__init__(command, options, files)
        # The picture and the steps come from further runs, which must make the same random choices.
        if "seed" in self.json and "seed" not in dict(options):
            self.options = [*options, ("seed", str(self.json["seed"]))]

    @property
    def value(self) -> Value | tuple[Value, ...]:
        """The root's value, exactly: an int or a Fraction, or a float if infinite. Payoffs are a tuple of those."""
        value = self._get(self.json, "value")
        return tuple(map(_exact, value)) if isinstance(value, list) else _exact(value)

    @property
    def best(self) -> list[str]:
        """The root's best children."""
        return list(self._get(self.json, "best"))

    @property
    def chosen(self) -> str | None:
        """The child that the search picks."""
        name: str | None = self._get(self.json, "chosen")
        return name

    @property
    def move(self) -> str | None:
        """The move to that child, if moves have labels."""
        moves = [node.get("move") for node in self._get(self.json, "nodes") if node["name"] == self.chosen]
        return str(moves[0]) if moves and moves[0] is not None else None

    @property
    def pruned(self) -> list[str]:
        """The nodes that were never visited, breadth first."""
        return list(self._get(self.json, "pruned"))

    def steps(self) -> list[Step]:
        return [Step(step) for step in self._get(json.loads(self._run("json", steps=True)), "steps")]

    def __repr__(self) -> str:
        return self._run("txt").decode().rstrip()

    def _repr_svg_(self) -> str:
        return self.picture().svg

    def _get(self, data: Mapping[str, Any], key: str) -> Any:
        if key not in data:
            raise AttributeError(f"this result of {self.command} has no '{key}'. Its .json has {', '.join(self.json)}.")
        return data[key]


def _exact(text: str) -> Value:
    if text.endswith("inf"):
        return float(text)
    number = Fraction(text)
    return number.numerator if number.denominator == 1 else number
