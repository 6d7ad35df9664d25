"""Trace and draw game-tree searches, and test your own. The package runs the program plytree."""

from ._errors import Error, Note
from ._job import Picture
from ._testing import test
from ._verdict import Verdict, WrongProgram

__all__ = ["Error", "Note", "Picture", "Verdict", "WrongProgram", "test"]
