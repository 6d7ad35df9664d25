"""A function for each search. Each takes a tree, or a position by game=, and its command's options as keywords."""

from __future__ import annotations

import re
from collections.abc import Mapping

from . import _engine
from ._errors import Error
from ._job import option_pairs
from ._result import Result
from ._tree import Input, text_of


def draw(tree: Input | None = None, **options: object) -> Result:
    """The bare tree, as a question."""
    return _search("draw", tree, options)


def minimax(tree: Input | None = None, **options: object) -> Result:
    """Every node's value, the best moves and the best paths."""
    return _search("minimax", tree, options)


def alphabeta(tree: Input | None = None, **options: object) -> Result:
    """Minimax with pruning: what is cut, and why."""
    return _search("alphabeta", tree, options)


def negamax(tree: Input | None = None, **options: object) -> Result:
    """Alpha-beta from the side of the player to move."""
    return _search("negamax", tree, options)


def scout(tree: Input | None = None, **options: object) -> Result:
    """Tests each later move with a null window, and searches it again if it is better."""
    return _search("scout", tree, options)


def mtdf(tree: Input | None = None, **options: object) -> Result:
    """Passes with a null window and one table, which close in on the value from guess=."""
    return _search("mtdf", tree, options)


def expectimax(tree: Input | None = None, **options: object) -> Result:
    """A tree with chance nodes, or an opponent who plays at random."""
    return _search("expectimax", tree, options)


def indifference(tree: Input | None = None, **options: object) -> Result:
    """The probabilities that make two first moves equally good, as in between=("B", "C")."""
    return _search("indifference", tree, options)


def cases(tree: Input | None = None, **options: object) -> Result:
    """For which values of an unknown leaf alpha-beta prunes what."""
    return _search("cases", tree, options)


def prunable(tree: Input | None = None, **options: object) -> Result:
    """Which leaves can ever be pruned, whatever the unknown ones are."""
    return _search("prunable", tree, options)


def maxn(tree: Input | None = None, **options: object) -> Result:
    """Payoff tuples, of which each player maximises their own. payoffs= is the number of players."""
    return _search("maxn", tree, options)


def uct(tree: Input | None = None, **options: object) -> Result:
    """One MCTS update on a tree of wins and visits or, with iterations=, a live search."""
    return _search("uct", tree, options)


def _search(command: str, tree: Input | None, options: Mapping[str, object]) -> Result:
    _check_unused(command, [name for name, value in options.items() if value is False or value is None])
    return Result(command, option_pairs(options), {} if tree is None else {"tree": text_of(tree)})


def _check_unused(command: str, names: list[str]) -> None:
    """The program never sees these keywords, so it cannot refuse a wrong one, such as maximizing=False."""
    known = re.findall(r"--([a-z-]+)", _engine.run(command, [("help", "")], {}, "txt").decode()) if names else []
    for name in names:
        if name.replace("_", "-") not in known:
            raise Error(f"{command} has no option {name}=. 'plytree {command} --help' lists its options.")
