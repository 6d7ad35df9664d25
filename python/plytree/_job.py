"""A command with its options and input, which is run once for each output."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import Any

from . import _engine
from ._errors import Error, warn


def option_pairs(keywords: Mapping[str, object]) -> list[tuple[str, str]]:
    """Keyword arguments as a job's options. None and False leave an option out."""
    return [
        (name.replace("_", "-"), text)
        for name, value in keywords.items()
        if value is not None and value is not False
        for text in _texts(name, value)
    ]


def _texts(name: str, value: object) -> list[str]:
    if value is True:
        return [""]
    if isinstance(value, Mapping):
        return [f"{key}={item}" for key, item in value.items()]
    if isinstance(value, (list, tuple)):
        items = ["" if item is None else str(item) for item in value]
        if name == "between":
            return items
        value = (":" if name in ("range", "window") else ",").join(items)
    if value == "":  # which to a job would mean a switch
        raise Error(f"{name}= is empty: give it a value, or None")
    return [str(value)]


class Picture:
    """A picture, which a notebook shows. `svg` is its text."""

    def __init__(self, svg: str) -> None:
        self.svg = svg

    def _repr_svg_(self) -> str:
        return self.svg


class Job:
    """What a Result and a Verdict share. `json` is the program's JSON, and `notes` all that it has noted."""

    def __init__(self, command: str, options: list[tuple[str, str]], files: Mapping[str, str]) -> None:
        self.command = command
        self.options = options
        self.notes: list[str] = []
        self._files = files
        self.json: dict[str, Any] = json.loads(self._run("json"))

    def picture(self, **options: object) -> Picture:
        """The picture, with options such as theme="print" or step=3."""
        return Picture(self._run("svg", **options).decode())

    def save(self, path: str | os.PathLike[str], **options: object) -> None:
        """Writes a file in the format of its extension, as -o does."""
        self._run("txt", output=os.fspath(path), **options)

    def _run(self, want: str, **keywords: object) -> bytes:
        added = option_pairs(keywords)
        kept = [(name, value) for name, value in self.options if name not in dict(added)]
        output = _engine.run(self.command, kept + added, self._files, want)
        # Every run repeats the notes on the input.
        for note in getattr(output, "notes", ()):
            if note not in self.notes:
                self.notes.append(note)
                warn(note)
        return output
