"""The outcome of test()."""

from __future__ import annotations

import sys

from ._job import Job


class Verdict(Job):
    """The program's judgement of `replies`. It prints in words, and a notebook shows its counterexample."""

    def __init__(self, options: list[tuple[str, str]], replies: str) -> None:
        super().__init__("test", [*options, ("replies", "replies")], {"replies": replies})
        self.replies = replies
        self.correct: bool = self.json["correct"]
        self.bugs: list[str] = self.json["bugs"]
        self.remarks: list[str] = []  # how the function was called, and what it printed

    def __repr__(self) -> str:
        return "\n".join([self._run("txt").decode().rstrip(), "", *self.remarks])

    def _repr_svg_(self) -> str | None:
        return self.picture().svg if self.json["counterexample"] else None


class WrongProgram(AssertionError):
    """The function under test is wrong. `verdict` says where."""

    __module__ = "plytree"

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would hold none of the student's code."""
        sys.modules["IPython.display"].display(self.verdict.picture())
        return f"WrongProgram: {self}".splitlines()
