#!/usr/bin/env bash
# Installs the Python package as its users do, and tests the installed copy away from the source.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

# The system's Python is the one that has the system's packages, whichever comes first on PATH.
python=/usr/bin/python3
if ! "$python" -c 'import setuptools, wheel, pip, pytest, ipykernel, nbclient' 2>/dev/null || ! command -v git >/dev/null; then
  skip "the Python package" "it needs git, pip, pytest and Jupyter; run ./bootstrap tools"
  exit
fi
export PYTHONDONTWRITEBYTECODE=1 IPYTHONDIR=$scratch/ipython JUPYTER_RUNTIME_DIR=$scratch/jupyter
unset PLYTREE
pip() { "$python" -m pip --isolated --no-cache-dir "$1" --no-index --no-build-isolation "${@:2}"; }

# pip builds in the folder that it is given, so it gets a copy.
mkdir repository
cp -R "$SOURCE/python" repository
chmod -R u+w repository
git -C repository init -q
git -C repository add python
git -C repository -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm "Add the package"

ok "a wheel builds" pip wheel --wheel-dir wheels ./repository/python
ok "the wheel installs" pip install --target from-wheel wheels/*.whl
ok "it has every file of the package" diff -r -x __pycache__ "$SOURCE/python/plytree" from-wheel/plytree
ok "a git URL installs" pip install --target from-git "git+file://$scratch/repository#subdirectory=python"
ok "and gives the same files" diff -r -x __pycache__ from-wheel/plytree from-git/plytree

cp -R repository/python/tests repository/python/README.md .
ok "the package's tests pass" env PYTHONPATH="$scratch/from-wheel" "$python" -m pytest -q tests
export PYTHONPATH=$scratch/from-git
ok "the README's examples give what it shows" "$python" -m doctest README.md
ok "it imports where there are no processes" "$python" -c 'import sys; sys.modules["subprocess"] = None; import plytree'
ok "the notebook runs, and shows its pictures" "$python" "$SOURCE/tests/python/notebook.py" "$SOURCE/python/example.ipynb"
