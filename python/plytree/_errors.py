"""What the package raises and warns of."""

from __future__ import annotations

import inspect
import warnings


class Error(Exception):
    """The input or an option is bad or unclear, or the program cannot be run."""

    __module__ = "plytree"


class Note(UserWarning):
    """A note or a warning, such as what the program had to assume or ignore."""

    __module__ = "plytree"


def warn(message: str) -> None:
    """Issues a Note at the nearest line outside this package."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, Note, stacklevel=level)
