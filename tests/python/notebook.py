"""Runs the example notebook in a kernel, and checks what its cells show."""

import sys

import nbclient
import nbformat

notebook = nbformat.read(sys.argv[1], as_version=4)
nbclient.NotebookClient(notebook, startup_timeout=300).execute()
search, steps, game, failure = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]

for outputs in (search, game, failure):
    assert outputs[0].data["image/svg+xml"].startswith("<svg"), outputs
assert "".join(output.text for output in steps).startswith("3 ['I', 'J']"), steps
assert failure[1].ename == "WrongProgram", failure
assert any(line.startswith("Called as alphabeta(") for line in failure[1].traceback), failure
