"""Gradescope's results for a function that gives no replies to judge."""

from __future__ import annotations

import json
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ._errors import Error


@contextmanager
def no_marks_if_stopped(path: object) -> Iterator[None]:
    """Without a file of results, Gradescope would blame the autograder, and hide the traceback from the student."""
    __tracebackhide__ = True  # for pytest
    try:
        yield
    except Error:  # The fault may be the autograder's own, such as a bad option.
        raise
    except (Exception, SystemExit):
        if path:
            results = {"score": 0, "output": traceback.format_exc(), "output_format": "text"}
            Path(str(path)).parent.mkdir(parents=True, exist_ok=True)
            Path(str(path)).write_text(json.dumps(results), encoding="utf-8")
        raise
