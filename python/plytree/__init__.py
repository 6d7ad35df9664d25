"""Trace and draw game-tree searches, and test your own. The package runs the program plytree."""

from ._errors import Error, Note
from ._job import Picture
from ._result import Result, Step
from ._searches import (
    alphabeta, cases, draw, expectimax, indifference, maxn, minimax, mtdf, negamax, prunable, scout, uct,
)
from ._testing import test
from ._tree import Tree, tree
from ._verdict import Verdict, WrongProgram

__all__ = [
    "Error", "Note", "Picture", "Result", "Step", "Tree", "Verdict", "WrongProgram",
    "alphabeta", "cases", "draw", "expectimax", "indifference", "maxn", "minimax", "mtdf", "negamax", "prunable",
    "scout", "uct", "test", "tree",
]
