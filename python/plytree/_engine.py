"""The only contact with the program. A page with the WebAssembly engine replaces run()."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

from ._errors import Error

_HOW_TO_GET_IT = """\
This package only runs that program, which is installed apart from it. In plytree's source folder,
'./bootstrap install' builds it and puts it into ~/.local/bin. Have that folder on PATH, or set the
environment variable PLYTREE to the program's path."""


class Output(bytes):
    """What the program printed, with the lines of its standard error as `notes`."""

    notes: Sequence[str] = ()


def run(command: str, options: Sequence[tuple[str, str]], files: Mapping[str, str], want: str) -> bytes:
    """Makes the output `want`, which is a file's extension. `files` may hold a "tree" or "replies"."""
    import subprocess  # A browser has no processes, and must still be able to import the package.

    program = os.environ.get("PLYTREE") or "plytree"
    words = [program, command, *(["-"] if "tree" in files else []), *_flags(options, want)]
    # surrogateescape lets the bytes of a file that is not UTF-8 reach the program as they were.
    text = "".join(files.values()).encode(errors="surrogateescape")
    try:
        done = subprocess.run(words, input=text, capture_output=True)
    except OSError as error:
        raise Error(f"cannot run the program '{program}': {error.strerror}\n{_HOW_TO_GET_IT}") from None
    said = done.stderr.decode(errors="replace").rstrip()
    if done.returncode not in (0, 1):  # 1 is the verdict on a wrong program
        raise Error(said or f"'{program}' ended with status {done.returncode}")
    output = Output(done.stdout)
    output.notes = said.splitlines()
    return output


def _flags(options: Sequence[tuple[str, str]], want: str) -> list[str]:
    flags = [] if want == "txt" else ["--json" if want == "json" else f"--to={want}"]
    for name, value in options:
        if name == "replies":
            flags.append("--replies=-")
        elif name != "between":
            flags.append(f"--{name}={value}" if value else f"--{name}")
    # A job sets this option once for each of its two values, but a command line names it only once.
    between = [value for name, value in options if name == "between"]
    return flags + (["--between", *between] if between else [])
