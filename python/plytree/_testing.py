"""test(): puts the program's trials to a Python function, and has the program judge the replies."""

from __future__ import annotations

import io
import json
import re
import sys
from collections.abc import Callable, Sequence
from typing import Literal

from . import _engine
from ._autograder import no_marks_if_stopped
from ._call import OWN_FORM, Call
from ._errors import Error, warn
from ._job import option_pairs
from ._returns import Outcome, Reply, Returns
from ._trial import Trial
from ._verdict import Verdict, WrongProgram
from ._watching import accounts_of_leaves

_UNSEEN = (
    "The pruning was not checked, since the leaves that the function reads cannot be seen. "
    "Write 'isinstance(x, int)' for 'type(x) is int', and return a leaf as it is, without float() or int()."
)


def test(
    function: Callable[..., object],
    search: Literal["minimax", "alphabeta", "expectimax"] | None = None,
    *,
    cutoff: Literal["equal", "strict"] | None = None,
    root: Literal["max", "min"] | None = None,
    seed: int | None = None,
    players: tuple[object, object] | None = None,
    returns: str | Sequence[str | None] | None = None,
    leaves_for: Literal["max", "mover"] | None = None,
    **options: object,
) -> Verdict:
    """Tests a search on a few hundred trees. Raises WrongProgram, with the smallest that fails, if it is wrong.

    The function may work on nested lists, on nodes, or on a game. These keywords settle what is unclear:

    search      which search it is, if its name and parameters do not say
    players     what stands for MAX and for MIN, as in ("X", "O")
    returns     what it returns: "value", "move", or a tuple such as ("move", "value", None)
    leaves_for  whether a leaf's value is MAX's, or that of the player to move there

    All others are options of `plytree test`.
    """
    __tracebackhide__ = True  # for pytest
    with no_marks_if_stopped(options.get("gradescope")):
        call = Call(function, players)
        kind = search or _search_of(call)
        shared = option_pairs({"search": kind, "root": _root_for(call, kind, root), "seed": seed})
        trials = _trials(shared, _leaves_are_for_mover(call, leaves_for))

        # Values and moves come from calls on plain numbers, which the watching of leaves cannot disturb.
        outcomes = [_outcome(call, trial) for trial in trials]
        _check_finds_leaves(call, trials)
        reading = Returns(outcomes, returns)
        replies = [reading.reply(outcome) for outcome in outcomes]
        needs_leaves = kind == "alphabeta" or "leaves" in str(options.get("require"))
        accounts = accounts_of_leaves(call, reading, trials, replies) if needs_leaves else [replies]

        demands = {"cutoff": cutoff, "require": None if "value" in reading.parts else "move"}
        verdict = _judge(shared + option_pairs(demands) + option_pairs(options), accounts or [replies])
        verdict.remarks = _remarks(verdict, call, reading, trials, outcomes)
        # That is no bug if the leaves were meant to be the mover's, unless the function has said whose it wants.
        if "leaf-not-negated" in verdict.bugs and not any("side" in trial.asked for trial in trials):
            _check_side_is_known(call, leaves_for)
    if not accounts and (verdict.correct or verdict.json["counterexample"]["differs"] == "leaves"):
        verdict.remarks.append(_UNSEEN)
        warn(_UNSEEN)
    if not verdict.correct:
        raise WrongProgram(verdict)
    return verdict


# After `from plytree import test`, pytest would otherwise take it for a test.
setattr(test, "__test__", False)


def _search_of(call: Call) -> str:
    name = call.name.lower()
    if "expecti" in name:
        return "expectimax"
    if call.takes("alpha", "beta") or re.search("alpha_?beta|prun|(^|_)ab($|_)", name):
        return "alphabeta"
    if re.search("(mini?|nega)_?max", name):
        return "minimax"
    raise Error(f'which search is {call.name}? Pass search="minimax", "alphabeta" or "expectimax".')


def _leaves_are_for_mover(call: Call, leaves_for: str | None) -> bool:
    if leaves_for not in (None, "max", "mover"):
        raise Error(f'leaves_for= takes "max" or "mover", and not {leaves_for!r}')
    if "nega" in call.name.lower():
        _check_side_is_known(call, leaves_for)
    return leaves_for == "mover"


def _check_side_is_known(call: Call, leaves_for: str | None) -> None:
    if leaves_for is None and not call.takes_turn():
        raise Error(
            f"{call.name} is a negamax that is not told who moves, so whose value is a leaf's? "
            'Pass leaves_for="mover" if it is that of the player to move there, or leaves_for="max".'
        )


def _root_for(call: Call, search: str, root: str | None) -> str | None:
    """One player alone, unless the function can learn who is at the root."""
    # An expectimax that asks whose turn it is may go on to maximise for that player, so it gets no chance root.
    if call.takes_turn() or (search != "expectimax" and call.asks_turn()):
        return root
    own = "min" if re.fullmatch("min_?val(ue)?", call.name.lower()) else "max"
    if root not in (None, own):
        raise Error(f'{call.name} cannot be told who is at the root, so root= must be "{own}".\n{OWN_FORM}')
    return own


def _trials(options: list[tuple[str, str]], for_mover: bool) -> list[Trial]:
    lines = _engine.run("test", [*options, ("trials", "")], {}, "txt").splitlines()
    return [Trial(line["tree"], line["root"] == "max", for_mover) for line in map(json.loads, lines)]


def _check_finds_leaves(call: Call, trials: Sequence[Trial]) -> None:
    """A function that knows its own leaves by their class takes these for nodes without children."""
    if call.form == "nodes" and not any("value" in trial.asked for trial in trials):
        raise Error(
            f"{call.name} uses no leaf's value. A leaf of its trials has a .value, a true .is_leaf, "
            f"and an empty list of .children.\n{OWN_FORM}"
        )


def _outcome(call: Call, trial: Trial) -> Outcome:
    printed = io.StringIO()
    try:
        return Outcome(trial.root, call.run(trial, printed), printed.getvalue())
    except BaseException as error:  # Ctrl-C in an endless loop should name the tree too.
        lines = [f"plytree called {call.text(trial)}.", *_printed(printed.getvalue())]
        setattr(error, "__notes__", [*getattr(error, "__notes__", []), "\n".join(lines)])
        if sys.version_info < (3, 11):  # whose tracebacks leave out the notes
            print(*lines, sep="\n", file=sys.stderr)
        raise


def _judge(options: list[tuple[str, str]], accounts: Sequence[Sequence[Reply]]) -> Verdict:
    """The verdict on the first account that is right, or else on the first whose bug has a name."""
    verdicts = []
    for replies in accounts:
        verdicts.append(Verdict(options, "".join(json.dumps(reply) + "\n" for reply in replies)))
        if verdicts[-1].correct:
            return verdicts[-1]
    # It is judged once more, so that a file which the options name holds this verdict and no other.
    return Verdict(options, max(verdicts, key=lambda verdict: bool(verdict.bugs)).replies)


def _remarks(
    verdict: Verdict, call: Call, reading: Returns, trials: Sequence[Trial], outcomes: Sequence[Outcome]
) -> list[str]:
    failed = verdict.json["counterexample"]
    key = (failed["tree"], failed["root"] == "max") if failed else None
    index = next((index for index, trial in enumerate(trials) if (trial.tree, trial.is_max) == key), 0)
    trial, outcome = trials[index], outcomes[index]
    return [
        f"Called as {call.text(trial)}.",
        f"It returned {outcome.returned!r:.200}, which was taken as {reading}.",
        *(f"Only trees with {who.upper()} at the root were tried." for name, who in verdict.options if name == "root"),
        *(_printed(outcome.printed) if failed else []),
    ]


def _printed(text: str) -> list[str]:
    lines = ["  " + line for line in text.splitlines()]
    return ["It printed:", *(["  …"] if len(lines) > 20 else []), *lines[-20:]] if lines else []
