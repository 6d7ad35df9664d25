"""Right searches, in the ways that students write them. Each returns a value and a move."""
from math import inf


def minimax(tree, is_max, read):
    def value(node, is_max):
        if not isinstance(node, list):
            return read(node), None
        best, move = (-inf if is_max else inf), None
        for index, child in enumerate(node):
            x, _ = value(child, not is_max)
            if x > best if is_max else x < best:
                best, move = x, index
        return best, move

    return value(tree, is_max)


def minimax_as_negamax(tree, is_max, read):
    def value(node, sign):
        if not isinstance(node, list):
            return sign * read(node), None
        best, move = -inf, None
        for index, child in enumerate(node):
            x = -value(child, -sign)[0]
            if x >= best:
                best, move = x, index
        return best, move

    return value(tree, 1 if is_max else -1)


def alphabeta_in_two_functions(tree, is_max, read):
    def max_value(node, alpha, beta):
        if not isinstance(node, list):
            return read(node), None
        v, move = -inf, None
        for index, child in enumerate(node):
            x, _ = min_value(child, alpha, beta)
            if x > v:
                v, move = x, index
            if v >= beta:
                return v, move
            alpha = max(alpha, v)
        return v, move

    def min_value(node, alpha, beta):
        if not isinstance(node, list):
            return read(node), None
        v, move = inf, None
        for index, child in enumerate(node):
            x, _ = max_value(child, alpha, beta)
            if x < v:
                v, move = x, index
            if v <= alpha:
                return v, move
            beta = min(beta, v)
        return v, move

    return max_value(tree, -inf, inf) if is_max else min_value(tree, -inf, inf)


def alphabeta_strict_with_floats(tree, is_max, read):
    def value(node, alpha, beta, is_max):
        if not isinstance(node, list):
            return float(read(node)), None
        v, move = (-1000 if is_max else 1000), None
        for index, child in enumerate(node):
            x, _ = value(child, alpha, beta, not is_max)
            if x > v if is_max else x < v:
                v, move = x, index
            if is_max:
                alpha = max(alpha, x)
            else:
                beta = min(beta, x)
            if alpha > beta:
                break
        return v, move

    return value(tree, -1000, 1000, is_max)


def alphabeta_fail_hard(tree, is_max, read):
    def value(node, alpha, beta, sign):
        if not isinstance(node, list):
            return sign * read(node), None
        move = None
        for index, child in enumerate(node):
            x = -value(child, -beta, -alpha, -sign)[0]
            if x >= beta:
                return beta, index
            if x > alpha:
                alpha, move = x, index
        return alpha, move

    return value(tree, -inf, inf, 1 if is_max else -1)


def alphabeta_returning_its_bound(tree, is_max, read):
    def value(node, alpha, beta, is_max):
        if not isinstance(node, list):
            return read(node)
        for child in node:
            if is_max:
                alpha = max(alpha, value(child, alpha, beta, False))
            else:
                beta = min(beta, value(child, alpha, beta, True))
            if alpha >= beta:
                break
        return alpha if is_max else beta

    return value(tree, -inf, inf, is_max), None


def alphabeta_returning_the_bound_at_a_cut(tree, is_max, read):
    def value(node, alpha, beta, sign):
        if not isinstance(node, list):
            return sign * read(node)
        best = -inf
        for child in node:
            best = max(best, -value(child, -beta, -max(alpha, best), -sign))
            if best > beta:
                return beta
        return best

    return value(tree, -inf, inf, 1 if is_max else -1), None


def alphabeta_as_negamax(tree, is_max, read):
    def value(node, alpha, beta, sign):
        if not isinstance(node, list):
            return sign * read(node), None
        v, move = -inf, None
        for index, child in enumerate(node):
            x = -value(child, -beta, -alpha, -sign)[0]
            if x > v:
                v, move = x, index
            alpha = max(alpha, v)
            if alpha >= beta:
                break
        return v, move

    sign = 1 if is_max else -1
    v, move = value(tree, -inf, inf, sign)
    return sign * v, move


def expectimax(tree, is_max, read):
    def value(node, is_max):
        if not isinstance(node, list):
            return read(node), None
        best, move, total = -inf, None, 0
        for index, child in enumerate(node):
            x, _ = value(child, not is_max)
            total += x
            if x > best:
                best, move = x, index
        return (best, move) if is_max else (total / len(node), None)

    return value(tree, is_max)
