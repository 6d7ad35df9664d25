"""Right searches, in the many ways that they are written. test() must pass each with no keyword."""

import copy
import functools
import statistics
from math import inf


def minimax(node, is_max):
    if type(node) is int:
        return node
    return (max if is_max else min)(minimax(child, not is_max) for child in node)


def minimax_by_parity(node, depth=0):
    if type(node) is not list:
        return node
    return (min if depth % 2 else max)(minimax_by_parity(child, depth + 1) for child in node)


def minimax_index(tree):
    return max(range(len(tree)), key=lambda index: minimax(tree[index], False))


def expectimax(node, is_max=True):
    if isinstance(node, int):
        return node
    return (max if is_max else statistics.mean)([expectimax(child, not is_max) for child in node])


def alphabeta(node, depth, alpha, beta, maximizingPlayer):
    if depth == 0 or type(node) == int:
        return node
    value = -inf if maximizingPlayer else inf
    for child in node:
        score = alphabeta(child, depth - 1, alpha, beta, not maximizingPlayer)
        if maximizingPlayer:
            value = max(score, value)
            alpha = max(value, alpha)
        else:
            value = min(score, value)
            beta = min(value, beta)
        if beta <= alpha:
            break
    return value


def negamax(node, depth, alpha, beta, color):
    if depth == 0 or not isinstance(node, list):
        return color * node, None
    best, move = -inf, -1
    for index, child in enumerate(node):
        value = -negamax(child, depth - 1, -beta, -alpha, -color)[0]
        if value > best:
            best, move = value, index
        alpha = max(alpha, best)
        if alpha > beta:
            break
    return best, move


def peeks_and_prints(node, is_max=True, *, a=-1000, b=1000):
    """It never calls itself on a leaf, and returns the child before the value."""
    print(f"{node}: {len(node)} children, all leaves: {all(isinstance(child, int) for child in node)}")
    best, choice = None, None
    for child in node:
        value = peeks_and_prints(child, not is_max, a=a, b=b)[1] if type(child) is list else child
        if best is None or (value > best if is_max else value < best):
            best, choice = value, child
        a, b = (max(a, value), b) if is_max else (a, min(b, value))
        if a >= b:
            print("pruned", *["%d" % rest for rest in node[node.index(child) + 1:] if isinstance(rest, int)])
            break
    return choice, best


def alphabeta_on_a_copy(tree, is_max):
    return alphabeta(copy.deepcopy(tree), 50, -inf, inf, is_max)


def pops_and_converts(node, alpha, beta, minimizing):
    if isinstance(node, (int, float)):
        return float(node)
    while node and alpha < beta:
        value = pops_and_converts(node.pop(0), alpha, beta, not minimizing)
        alpha, beta = (alpha, min(beta, value)) if minimizing else (max(alpha, value), beta)
    return beta if minimizing else alpha


def compares_tuples(node, alpha, beta, is_max):
    """A leaf that ties is only ever compared by ==."""
    if not hasattr(node, "__len__"):
        return node
    best = (-inf if is_max else inf, 0)
    for index, child in enumerate(node):
        value = compares_tuples(child, alpha, beta, not is_max)
        best = max(best, (value, -index)) if is_max else min(best, (value, index))
        alpha, beta = (max(alpha, best[0]), beta) if is_max else (alpha, min(beta, best[0]))
        if alpha >= beta:
            break
    return best[0]


def minimax_on_nodes(node, depth=2):
    if depth == 0 or node.is_leaf():
        return node.evaluate()
    return (max if node.is_max else min)(minimax_on_nodes(child, depth - 1) for child in node.get_children())


def alphabeta_on_nodes(node, alpha, beta, is_max):
    """It stores each value on its node, and returns a node as the move."""
    if node.is_leaf:
        return node.value, None
    print([child.value for child in node.children if child.value is not None])
    choice = None
    for child in node.children:
        value, _ = alphabeta_on_nodes(child, alpha, beta, not is_max)
        if choice is None or (value > node.value if is_max else value < node.value):
            node.value, choice = value, child
        alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return node.value, choice


def _best(game, state, player, alpha, beta, sign):
    if game.is_terminal(state):
        return game.utility(state, player), None
    best, move = -sign * inf, None
    for action in game.actions(state):
        value, _ = _best(game, game.result(state, action), player, alpha, beta, -sign)
        if value > best if sign > 0 else value < best:
            best, move = value, action
        alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
        if alpha >= beta:
            break
    return best, move


def alpha_beta_search(game, state):
    return _best(game, state, game.to_move(state), -inf, inf, 1)


def alpha_beta_decision(state, game):
    return alpha_beta_search(game, state)[1]


@functools.lru_cache(maxsize=None)
def minimax_value(game, state):
    if game.terminal_test(state):
        return game.utility(state)
    pick = max if game.to_move(state) == "max" else min
    return pick(minimax_value(game, game.result(state, action)) for action in game.actions(state))


def minimax_for_max(game):
    return max(game.actions(game.initial), key=lambda action: minimax_value(game, game.result(game.initial, action)))
