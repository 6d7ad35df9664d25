"""The searches, their options and their results."""

import math
import os
import re
import subprocess
from fractions import Fraction
from importlib.metadata import version

import pytest

import plytree

pytestmark = pytest.mark.filterwarnings("error")
TREE = [[3, 12], [2, 4]]


def program(*words):
    return subprocess.check_output([os.environ.get("PLYTREE", "plytree"), *words]).decode()


def test_every_search_has_a_function():
    commands = re.findall(r"^  (\w+)  ", program("--help"), re.MULTILINE)
    for command in commands[: commands.index("check")]:
        with pytest.raises(plytree.Error, match=f"{command} has no option --nonsense"):
            getattr(plytree, command)(TREE, nonsense=True)


def test_the_version_is_the_programs():
    assert program("--version").split() == ["plytree", version("plytree")]


def test_a_result():
    result = plytree.alphabeta(TREE)
    assert (result.value, result.best, result.chosen, result.move, result.pruned) == (3, ["B"], "B", None, ["G"])
    assert [step["node"] for step in result.steps() if step["event"] == "evaluate"] == ["D", "E", "F"]
    assert f"{result}\n" == program("alphabeta", "--tree", str(TREE))
    assert result._repr_svg_() == program("alphabeta", "--tree", str(TREE), "--to", "svg")


@pytest.mark.parametrize(
    "leaf, value",
    [(2.0, 2), (10**30, 10**30), (0.1, Fraction(1, 10)), (Fraction(-1, 3), Fraction(-1, 3)), (-math.inf, -math.inf)],
)
def test_values_are_exact(leaf, value):
    found = plytree.minimax([leaf]).value
    assert (found, type(found)) == (value, type(value))


def test_keywords_become_options():
    assert plytree.alphabeta([2, [2, 1]], cutoff="strict", mirror=False, root=None).pruned == []
    assert plytree.minimax(TREE, mirror=True).best == ["C"]
    assert plytree.minimax(TREE, layers=["max", "chance"]).value == Fraction(15, 2)
    assert plytree.alphabeta([9, 1], range=(None, 9)).pruned == ["C"]
    assert plytree.minimax("[1, [2, x, y]]", let={"x": 5, "y": -3}).value == 1
    assert plytree.minimax(TREE, title="--json").json["title"] == "--json"
    assert plytree.indifference([[4, 6], [2, 10]], between=("B", "C")).json["probabilities"]["F"] == "3/4"
    assert plytree.maxn([(1, 5), (2, 0)], payoffs=2).value == (2, 0)
    assert plytree.minimax(game="tictactoe", board="XX./OO./...", to_move="X", depth=1).move == "2"


def test_files(tmp_path):
    source = tmp_path / "tree.txt"
    source.write_text("[[3, 12], [2, 4]]", encoding="utf-16")
    result = plytree.minimax(source)
    result.save(tmp_path / "new" / "key.pdf", theme="print")
    assert (tmp_path / "new" / "key.pdf").read_bytes().startswith(b"%PDF")
    with pytest.raises(plytree.Error, match="pathlib.Path"):
        plytree.minimax(str(source))


def test_a_random_search_is_the_same_in_every_output():
    result = plytree.uct(game="tictactoe", iterations=20)
    assert f"(seed {result.json['seed']})" in str(result)
    with pytest.raises(AttributeError, match="has no 'value'"):
        result.value


def test_a_note_is_issued_once_at_the_callers_line():
    with pytest.warns(plytree.Note, match="names that repeat") as caught:
        result = plytree.minimax(["A", ("B", 1), ("B", 2)])
        result.picture()
    assert [(str(note.message), note.filename) for note in caught] == [(result.notes[0], __file__)]


@pytest.mark.parametrize(
    "tree, options, message",
    [
        ([[], 1], {}, "this list is empty"),
        ([object()], {}, r"use plytree\.tree"),
        (None, {}, "needs a tree"),
        (TREE, {"title": ""}, "title= is empty"),
    ],
)
def test_bad_input(tree, options, message):
    with pytest.raises(plytree.Error, match=message):
        plytree.minimax(tree, **options)


def test_a_missing_program(monkeypatch, tmp_path):
    monkeypatch.setenv("PLYTREE", str(tmp_path / "absent"))
    with pytest.raises(plytree.Error, match=r"(?s)absent.*\./bootstrap install"):
        plytree.minimax(TREE)


def test_an_unknown_keyword_is_refused_even_if_it_is_false():
    with pytest.raises(plytree.Error, match="no option maximizing="):
        plytree.minimax([[1, 2], [3, 4]], maximizing=False)
    assert plytree.minimax([[1, 2], [3, 4]], mirror=False, root="min").value == 2
