"""Which leaves a function reads, as a second call on each trial shows."""

from __future__ import annotations

import io
from collections.abc import Sequence

from ._call import Call
from ._leaf import Leaf
from ._returns import Outcome, Reply, Returns
from ._trial import Trial


def accounts_of_leaves(
    call: Call, reading: Returns, trials: Sequence[Trial], replies: Sequence[Reply]
) -> list[list[Reply]]:
    """The replies with their leaves, in each way that fits what was seen. There is none if nothing can be seen.

    What is seen is which leaves are used, but not their order, since max() may hold one for a while before it
    compares it. So the search may have gone either way, and the leaves that it only touched may count or not.
    """
    watched = [trial.watched() for trial in trials]
    if not all(_replies_alike(call, reading, trial, reply) for trial, reply in zip(watched, replies)):
        return []
    read = [[number for number, leaf in trial.leaves if leaf.read] for trial in watched]
    touched = [[number for number, leaf in trial.leaves if leaf.read or leaf.touched] for trial in watched]
    if not any(read) and all(leaf.touched for trial in watched for _, leaf in trial.leaves):
        return []  # It may have converted the whole tree, and then searched the copy.
    ways = [read, *([touched] if touched != read else []), [leaves[::-1] for leaves in touched]]
    return [[{**reply, "leaves": leaves} for reply, leaves in zip(replies, way)] for way in ways if all(way)]


def _replies_alike(call: Call, reading: Returns, watched: Trial, plain: Reply) -> bool:
    try:
        returned = call.run(watched, io.StringIO())
    except Exception:  # It did not fail on plain numbers, so the watching is at fault.
        return False
    value = reading.part("value", returned)
    if isinstance(value, Leaf):
        value.read = True
    return reading.reply(Outcome(watched.root, returned, "")).get("value") == plain.get("value")
