"""tree(), on games whose values are known."""

from fractions import Fraction
from operator import attrgetter as get
from types import SimpleNamespace

import pytest

import plytree

pytestmark = pytest.mark.filterwarnings("error")


def sublists(node):
    return node if isinstance(node, list) else None


@pytest.mark.parametrize("stones", range(1, 8))
@pytest.mark.parametrize("root, first", [("max", 1), ("min", -1)])
def test_nim_is_lost_at_multiples_of_three(stones, root, first):
    def takes(state):
        return {n: (state[0] - n, -state[1]) for n in (1, 2) if n <= state[0]}

    result = plytree.alphabeta(plytree.tree((stones, first), children=takes, value=lambda s: -s[1], root=root))
    assert result.value == (first if stones % 3 else -first)
    assert result.move == str(stones % 3 or 1)


def test_a_cycle_needs_a_depth():
    game = {"children": lambda n: [(n + 1) % 3, (n + 2) % 3], "value": lambda n: n}
    with pytest.raises(plytree.Error, match="cycle. Pass depth="):
        plytree.tree(0, **game)
    assert plytree.minimax(plytree.tree(0, depth=1, **game)).value == 2


def test_a_generator_may_make_moves_and_take_them_back():
    def plays(board):
        for move in (1, 2):
            board.append(move)
            yield board
            board.pop()

    assert plytree.minimax(plytree.tree([], children=plays, value=lambda b: 10 * b[0] + b[1], depth=2)).value == 21


def test_labels_hold_any_text():
    labels = ["max", "3", 'a -> "b" # \\', "α😀", "[1, 2]"]
    tree = plytree.tree("top", children=lambda _: dict(zip(labels, labels)), value=len, name=str, depth=1)
    nodes = plytree.draw(tree).json["nodes"][1:]
    assert [(node["name"], node["move"], node["kind"]) for node in nodes] == [(text, text, "leaf") for text in labels]
    assert tree._repr_svg_().startswith("<svg")


@pytest.mark.parametrize(
    "chances, value", [([1 / 3, 2 / 3], Fraction(7, 3)), ([1 - 0.7, 0.7], Fraction(12, 5)), (None, 2)]
)
def test_chance(chances, value):
    probabilities = chances and (lambda _: chances)
    tree = plytree.tree([1, 3], children=sublists, value=int, kind=lambda _: "chance", probabilities=probabilities)
    assert plytree.expectimax(tree).value == value


def test_mcts_nodes():
    rare = SimpleNamespace(name="rare", w=0.5, n=1, children=[])
    usual = SimpleNamespace(name="usual", w=5, n=9, children=[])
    root = SimpleNamespace(name="root", w=4.5, n=10, children=[usual, rare])
    tree = plytree.tree(root, children=get("children"), name=get("name"), wins=get("w"), visits=get("n"))
    assert plytree.uct(tree).json["selected"] == ["rare"]
    assert plytree.uct(tree, explore=0).json["selected"] == ["usual"]


@pytest.mark.parametrize(
    "keywords, message",
    [
        ({}, "needs either value="),
        ({"wins": int}, "both wins= and visits="),
        ({"value": lambda _: None}, "1 has None, where a number is needed"),
        ({"value": lambda _: float("nan")}, "1 has nan"),
        ({"value": int, "probabilities": list}, "needs kind="),
        ({"value": int, "probabilities": list, "kind": lambda _: "chance"}, "2 probabilities that sum to 1"),
    ],
)
def test_bad_input(keywords, message):
    with pytest.raises(plytree.Error, match=message):
        plytree.tree([1, 3], children=sublists, **keywords)
