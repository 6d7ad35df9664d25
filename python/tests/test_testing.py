"""test(), on right functions, wrong ones and unclear ones."""

import functools
import json
import traceback
from math import inf

import pytest
import right

import plytree
from plytree import test

pytestmark = pytest.mark.filterwarnings("error")
VALUE, MOVE, LEAVES = ["value"], ["move"], ["leaves"]


@pytest.mark.parametrize(
    "function, search, checked, roots",
    [
        (right.minimax, "minimax", VALUE, 2),
        (right.minimax_by_parity, "minimax", VALUE, 1),
        (right.minimax_index, "minimax", MOVE, 1),
        (right.expectimax, "expectimax", VALUE, 2),
        (right.alphabeta, "alphabeta", VALUE + LEAVES, 2),
        (functools.partial(right.alphabeta, depth=3), "alphabeta", VALUE + LEAVES, 2),
        (right.negamax, "alphabeta", VALUE + MOVE + LEAVES, 2),
        (right.peeks_and_prints, "alphabeta", VALUE + MOVE + LEAVES, 2),
        (right.alphabeta_on_a_copy, "alphabeta", VALUE + LEAVES, 2),
        (right.pops_and_converts, "alphabeta", VALUE + LEAVES, 2),
        (right.compares_tuples, "alphabeta", VALUE + LEAVES, 2),
        (right.minimax_on_nodes, "minimax", VALUE, 2),
        (right.alphabeta_on_nodes, "alphabeta", VALUE + MOVE + LEAVES, 2),
        (right.alpha_beta_search, "alphabeta", VALUE + MOVE + LEAVES, 2),
        (right.alpha_beta_decision, "alphabeta", MOVE + LEAVES, 2),
        (right.minimax_value, "minimax", VALUE, 2),
        (right.minimax_for_max, "minimax", MOVE, 1),
    ],
)
def test_a_right_function_passes(function, search, checked, roots, capsys):
    verdict = test(function)
    assert (verdict.correct, verdict.json["search"], verdict.json["checked"]) == (True, search, checked)
    assert ("Only trees with MAX" in str(verdict)) == (roots == 1)
    assert verdict._repr_svg_() is None
    assert capsys.readouterr().out == ""


def failure(*arguments, **keywords):
    with pytest.raises(plytree.WrongProgram) as caught:
        test(*arguments, **keywords)
    return caught.value.verdict


def starts_at_zero(node, is_max):
    if not isinstance(node, list):
        print("leaf", node)
        return node, None
    best, move = 0, None
    for index, child in enumerate(node):
        value, _ = starts_at_zero(child, not is_max)
        if value > best if is_max else value < best:
            best, move = value, index
    return best, move


def root_window(game, state):
    player = game.to_move(state)
    values = {a: right._best(game, game.result(state, a), player, -inf, inf, -1)[0] for a in game.actions(state)}
    return max(values, key=values.get)


def right_to_left(node, alpha, beta, is_max):
    def mirrored(node):
        return [mirrored(child) for child in reversed(node)] if isinstance(node, list) else node

    return right.alphabeta(mirrored(node), 50, alpha, beta, is_max)


def returns_early(node, is_max):
    return returns_early(node.children[0], not is_max) if node.children else node.value


def test_a_wrong_function_is_named_and_drawn():
    verdict = failure(starts_at_zero, "minimax")
    assert verdict.bugs == ["starts-at-zero"]
    assert f"Called as starts_at_zero(node={verdict.json['counterexample']['tree']}, is_max=" in str(verdict)
    assert "It printed:\n  leaf" in str(verdict)
    assert verdict._repr_svg_().startswith("<svg")


def test_a_move_that_is_never_set_is_wrong():
    verdict = failure(lambda tree, is_max: (right.minimax(tree, is_max), None), "minimax")
    assert verdict.json["counterexample"]["differs"] == "move"


def test_the_leaves_that_are_read_are_noticed():
    assert failure(root_window, "alphabeta").bugs == ["root-window"]
    assert failure(right_to_left).bugs == ["right-to-left"]
    assert "returns-early" in failure(returns_early, "alphabeta").bugs
    assert failure(right.minimax_on_nodes, "alphabeta").json["counterexample"]["differs"] == "leaves"
    assert failure(right.negamax, cutoff="equal").json["counterexample"]["differs"] == "leaves"


@pytest.mark.parametrize("returned", [None, 0, inf, (0, 0), (0, None)])
def test_a_skeleton_is_wrong(returned):
    assert not failure(lambda node, alpha, beta: returned).correct


def on_floats(tree, is_max):
    def floats(node):
        return [floats(child) for child in node] if isinstance(node, list) else float(node)

    return right.pops_and_converts(floats(tree), -inf, inf, not is_max)


@pytest.mark.parametrize("function", [right.minimax, on_floats])
def test_leaves_that_cannot_be_watched_are_left_out(function):
    with pytest.warns(plytree.Note, match="pruning was not checked"):
        assert test(function, "alphabeta").json["checked"] == VALUE


def test_an_exception_keeps_its_traceback():
    def minimax(node):
        print("at", node)
        return node[99]

    with pytest.raises(IndexError) as caught:
        test(minimax)
    assert traceback.extract_tb(caught.tb)[-1].line == "return node[99]"
    assert caught.value.__notes__[0].startswith("plytree called minimax(node=[")
    assert "It printed:\n  at [" in caught.value.__notes__[0]


def test_an_autograder_gets_its_file(tmp_path):
    failure(root_window, "alphabeta", gradescope=tmp_path / "results.json")
    results = (tmp_path / "results.json").read_text(encoding="utf-8")
    assert json.loads(results)["score"] < 100
    assert "root-window" in results


def test_a_function_that_raises_earns_nothing_and_is_told_why(tmp_path):
    def minimax(node, maximizing):
        return node[99]

    path = tmp_path / "results" / "results.json"
    with pytest.raises(IndexError):
        plytree.test(minimax, gradescope=path)
    results = json.loads(path.read_text(encoding="utf-8"))
    assert results["score"] == 0
    assert "node[99]" in results["output"]


def test_a_bad_option_is_not_the_students_fault(tmp_path):
    with pytest.raises(plytree.Error):
        plytree.test(right.minimax, gradescope=tmp_path / "results.json", sed=3)
    assert not (tmp_path / "results.json").exists()


def test_a_depth_that_counts_up_starts_at_zero():
    def minimax(node, depth, is_max):
        if depth >= 50 or node.is_terminal():
            return node.evaluate()
        return (max if is_max else min)(minimax(child, depth + 1, not is_max) for child in node.children)

    def minimax_worst_move(node, depth, is_max):
        if not isinstance(node, list):
            return node
        values = [minimax_worst_move(child, depth + 1, not is_max) for child in node]
        return values.index(min(values)) if depth == 0 else (max if is_max else min)(values)

    assert plytree.test(minimax).correct
    assert failure(minimax_worst_move, "minimax").json["counterexample"]["differs"] == "move"


def test_a_limit_that_is_added_to_stays_deep():
    def limited(node, depth, is_max):
        if not isinstance(node, list) or depth == 0:
            return 0 if isinstance(node, list) else node
        return (max if is_max else min)(limited(child, depth - 1, not is_max) for child in node)

    def minimax(node, depth, is_max):
        return [limited(node, limit, is_max) for limit in range(0, depth + 1, max(depth, 1))][-1]

    assert plytree.test(minimax).correct


def test_a_flag_that_is_negated_is_a_sign():
    def minimax(node, maximizing):
        if not isinstance(node, list):
            return node
        return (max if maximizing == 1 else min)(minimax(child, -maximizing) for child in node)

    assert plytree.test(minimax).correct


def test_min_value_starts_at_min():
    def min_value(node):
        return min(right.minimax(child, True) for child in node)

    assert "MIN at the root" in str(plytree.test(min_value, "minimax"))


def test_a_utility_for_the_mover_gets_a_counterexample():
    def minimax(game, state):
        if game.is_terminal(state):
            return game.utility(state, game.to_move(state))
        values = [minimax(game, game.result(state, action)) for action in game.actions(state)]
        return max(values) if game.to_move(state) == "MAX" else min(values)

    assert failure(minimax, "minimax").bugs == ["leaf-not-negated"]


def minimax_for(node, player):
    return right.minimax(node, player == "X")


def minimax_for_x(game, state):
    return right._best(game, state, "X", -inf, inf, 1 if game.to_move(state) == "X" else -1)


def negamax(node):
    return max(-negamax(child) for child in node) if isinstance(node, list) else node


def minimax_like_negamax(node):
    return negamax(node)


def minimax_with_count(tree):
    return len(str(tree)), right.minimax(tree, True)


@pytest.mark.parametrize(
    "function, keyword, value",
    [
        (lambda tree: right.minimax(tree, True), "search", "minimax"),
        (minimax_for, "players", ("X", "O")),
        (minimax_for_x, "players", ("X", "O")),
        (negamax, "leaves_for", "mover"),
        (minimax_like_negamax, "leaves_for", "mover"),
        (minimax_with_count, "returns", (None, "value")),
    ],
)
def test_an_unclear_function_is_told_which_keyword_to_pass(function, keyword, value):
    with pytest.raises(plytree.Error, match=f"Pass {keyword}="):
        test(function)
    assert test(function, **{keyword: value}).correct


class Tip:
    def __init__(self, value):
        self.value = value


def minimax_by_class(node):
    return node.value if isinstance(node, Tip) else max(map(minimax_by_class, node.children), default=-inf)


@pytest.mark.parametrize(
    "function",
    [
        lambda: 0,
        lambda index, scores: 0,
        lambda tree: {"value": 0},
        lambda tree: right.minimax_index(tree) + 1,
        minimax_by_class,
    ],
)
def test_any_other_function_is_told_to_pass_a_lambda(function):
    with pytest.raises(plytree.Error, match="a lambda"):
        test(function, "minimax")
