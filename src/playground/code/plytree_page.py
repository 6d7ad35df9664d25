"""Tests a student's code in the playground, with the package's own test()."""

import json
import linecache
import sys
import traceback
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from types import ModuleType
from typing import Literal

import plytree
from plytree import _engine

Search = Literal["minimax", "alphabeta", "expectimax"]

FILE = "your code"
MOST_CALLS = 6
MOST_PRINTED = 5000
# Python's usual limit of 1000 calls can overflow a browser's stack, which leaves no traceback.
DEEPEST = 200

ENDLESS = "It ran for far longer than a search needs. Look for a loop that never ends."
HOW_TO_PASS = (
    "Use the parameters that the skeleton has, or give the setting that is asked for below "
    "in a last line of your code, such as “test_options = dict(players=(1, -1))”."
)


class Printer(StringIO):
    """Sends what is printed at once, so that it is there even if the test is cancelled."""

    def __init__(self, send: Callable[[str], None]) -> None:
        super().__init__()
        self.send = send
        self.room = MOST_PRINTED

    def write(self, text: str) -> int:
        if self.room >= 0:
            rest = "\n… The rest is left out." if len(text) > self.room else ""
            self.send(text[: self.room] + rest)
            self.room -= len(text)
        return len(text)


def connect(run_job: Callable[[str], str]) -> None:
    """Has the package use the page's engine, which takes a job and gives a reply, both as JSON."""

    def run(
        command: str, options: Sequence[tuple[str, str]], files: Mapping[str, str], want: str
    ) -> bytes:
        job = {"command": command, "options": options, "files": dict(files), "wants": [want]}
        reply = json.loads(run_job(json.dumps(job)))
        if "error" in reply:
            raise plytree.Error(reply["error"]["message"])
        return str(reply[want]).encode()

    _engine.run = run


def load(source: str) -> ModuleType:
    """Runs the code as a new module, so that nothing is left over from the last test."""
    linecache.cache[FILE] = (len(source), None, [f"{line}\n" for line in source.split("\n")], FILE)
    module = sys.modules["your_code"] = ModuleType("your_code")
    exec(compile(source, FILE, "exec"), vars(module))
    return module


def judge(search: Search, source: str) -> dict[str, object]:
    module = load(source)
    function = getattr(module, search, None)
    if not callable(function):
        text = f"Rename yours, or add a last line such as “{search} = my_search”."
        return {"stop": {"lead": f"Your code has no function called {search}.", "text": text}}
    try:
        verdict = plytree.test(function, search, **getattr(module, "test_options", {}))
    except plytree.WrongProgram as wrong:
        verdict = wrong.verdict
    print(*verdict.remarks, sep="\n")
    job = {"command": "test", "options": verdict.options, "files": {"replies": verdict.replies}}
    return {"isCorrect": verdict.correct, "job": job}


def explain(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return ENDLESS
    return HOW_TO_PASS if isinstance(error, plytree.Error) else ""


def describe(error: BaseException) -> dict[str, object]:
    """The traceback has only the last few of the student's own calls."""
    summary = traceback.TracebackException.from_exception(error)
    calls = [call for call in summary.stack if call.filename == FILE]
    summary.stack[:] = calls[-MOST_CALLS:]
    line = calls[-1].lineno if calls else None
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    return {
        "lead": f"Python stopped at line {line}." if line else "Your code could not be tested.",
        "text": explain(error),
        "traceback": "".join(summary.format(chain=False))[:MOST_PRINTED],
        "line": line,
    }


def test(search: Search, source: str, send: Callable[[str], None]) -> str:
    """As JSON: either why the code stopped, or the job that judges its replies."""
    sys.setrecursionlimit(DEEPEST)
    sys.stdin = StringIO()
    warnings.simplefilter("ignore", plytree.Note)  # The verdict's remarks say the same.
    printer = Printer(send)
    try:
        with redirect_stdout(printer), redirect_stderr(printer):
            return json.dumps(judge(search, source))
    except BaseException as error:  # sys.exit() and an interruption raise no Exception.
        return json.dumps({"stop": describe(error)})
