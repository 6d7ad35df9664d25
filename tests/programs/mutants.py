"""Puts each program of right.py to plytree test, with each of its small mutations in turn.

Whether a mutant is wrong is settled here, on other trees than the trials. With --list it prints
each wrong mutant and its names. It ends with the counts, and fails if plytree has misjudged any.
"""
import ast
import copy
import json
import random
import subprocess
import sys
from functools import cache
from itertools import product
from math import inf
from pathlib import Path

SWAPS = {"max": "min", "alpha": "beta", "max_value": "min_value", "v": "x"}
SWAPS.update({other: one for one, other in SWAPS.items()})
COMPARISONS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE]


def expression(text):
    return ast.parse(text, mode="eval").body


def replacements(node):
    """What a slip could put in the place of NODE."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in SWAPS:
        yield expression(SWAPS[node.id])
    if isinstance(node, (ast.Name, ast.UnaryOp, ast.Constant)):
        text = ast.unparse(node)
        yield from map(expression, ["0", "10"] if text in ("inf", "1000") else [])
        yield from [expression(f"not {text}")] if text in ("True", "False") else []
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Compare):
        for kind in COMPARISONS:
            if not isinstance(node.ops[0], kind):
                yield ast.Compare(node.left, [kind()], node.comparators)
    if isinstance(node, ast.Call) and ast.unparse(node.func) in ("max", "min"):
        yield from node.args
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
        yield ast.BinOp(node.left, ast.FloorDiv(), node.right)
    if isinstance(node, ast.For):
        yield ast.For(node.target, node.iter, [*node.body, ast.Break()], [])
        yield ast.For(node.target, expression(f"[*{ast.unparse(node.iter)}][::-1]"), node.body, [])
    if isinstance(node, ast.Break):
        yield ast.Pass()


class Replace(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def mutants(function):
    """Each as a description and a syntax tree."""
    for place, node in enumerate(ast.walk(function)):
        for new in replacements(node):
            mutant = copy.deepcopy(function)
            Replace(list(ast.walk(mutant))[place], new).visit(mutant)
            texts = [" ".join(ast.unparse(ast.fix_missing_locations(one)).split()) for one in (node, new)]
            yield f"line {node.lineno}: {texts[0][:40]} → {texts[1][-40:]}", mutant


def compiled(function):
    names = {"inf": inf}
    exec(ast.unparse(ast.fix_missing_locations(function)), names)
    return names[function.name]


def has_moves(program):
    return "returning" not in program.__name__


def reply(program, tree, is_max):
    leaves = []
    value, move = program(tree, is_max, lambda leaf: leaves.append(leaf) or leaf)
    return {"value": value, "leaves": leaves, **({"move": move} if has_moves(program) else {})}


def true_value(node, is_max, search):
    if not isinstance(node, list):
        return node
    values = [true_value(child, not is_max, search) for child in node]
    if not is_max and search == "expectimax":
        return sum(values) / len(values)
    return max(values) if is_max else min(values)


def leaves_read(tree, is_max, is_strict, fail):
    """Alpha-beta by the book, under one of the rules; without a rule for failing, minimax."""
    leaves = []

    def value(node, alpha, beta, sign):
        if not isinstance(node, list):
            leaves.append(node)
            return sign * node
        best = -inf
        for child in node:
            best = max(best, -value(child, -beta, -max(alpha, best), -sign))
            if fail and (best > beta if is_strict else best >= beta):
                break
        returned = {"hard": max(alpha, min(best, beta)), "window": max(alpha, best), "cut": min(best, beta)}
        return returned.get(fail, best)

    value(tree, -inf, inf, 1 if is_max else -1)
    return leaves


def random_tree(chance, depth, reach):
    children = range(chance.randint(1, 3))
    return [
        random_tree(chance, depth - 1, reach)
        if depth > 1 and chance.random() < 0.7
        else chance.randint(-reach, reach)
        for _ in children
    ]


@cache
def cases(search):
    """Trees with their values, their best moves and the leaves that each rule reads."""
    chance = random.Random(1)
    rules = list(product((False, True), ("soft", "hard", "window", "cut") if search == "alphabeta" else (None,)))
    found = []
    for index in range(600):
        tree, is_max = random_tree(chance, 2 + index % 5, chance.choice((2, 9, 99))), index % 2 == 0
        value = true_value(tree, is_max, search)
        moves = [i for i, child in enumerate(tree) if abs(true_value(child, not is_max, search) - value) < 1e-9]
        has_move = is_max or search != "expectimax"
        found.append((tree, is_max, value, has_move and moves, [leaves_read(tree, is_max, *rule) for rule in rules]))
    return found


def is_right(program, search):
    signs, rules = {1} if search == "expectimax" else {1, -1}, set(range(len(cases(search)[0][-1])))
    for tree, is_max, value, moves, readings in cases(search):
        got = reply(program, tree, is_max)
        signs = {sign for sign in signs if abs(got["value"] - (1 if is_max else sign) * value) < 1e-6}
        rules = {rule for rule in rules if readings[rule] == got["leaves"]}
        if not signs or not rules or (moves and got.get("move", moves[0]) not in moves):
            return False
    return True


def plytree(*arguments, text=None):
    return subprocess.run(["plytree", "test", *arguments], input=text, capture_output=True, text=True).stdout


@cache
def trials(seed):
    return [json.loads(line) for line in plytree("minimax", "--trials", "--seed", seed).splitlines()]


def verdict(program, search, seed):
    replies = [json.dumps(reply(program, trial["tree"], trial["root"] == "max")) for trial in trials(seed)]
    return json.loads(plytree(search, "--replies", "-", "--seed", seed, "--json", text="\n".join(replies)))


def main():
    counts = dict.fromkeys(["programs", "right", "wrong", "caught", "named", "misjudged"], 0)
    source = ast.parse(Path(__file__).with_name("right.py").read_text())
    for function in (node for node in source.body if isinstance(node, ast.FunctionDef)):
        search = function.name.split("_")[0]
        for change, mutant in [("as written", function), *mutants(function)]:
            program = compiled(mutant)
            try:
                should_pass, found = is_right(program, search), verdict(program, search, "1")
            except (NameError, TypeError):
                continue
            # A name that fits only by luck does not hold on other trials.
            is_fair = not found["bugs"] or verdict(program, search, "2")["bugs"] == found["bugs"]
            is_misjudged = found["correct"] != should_pass or not is_fair or (mutant is function and not should_pass)
            counts["programs"] += 1
            counts["right" if should_pass else "wrong"] += 1
            counts["caught"] += not found["correct"]
            counts["named"] += bool(found["bugs"])
            counts["misjudged"] += is_misjudged
            if is_misjudged or ("--list" in sys.argv and not should_pass):
                print("MISJUDGED" * is_misjudged, function.name, change, found["correct"], found["bugs"])
    print(json.dumps(counts))
    return counts["misjudged"] > 0


if __name__ == "__main__":
    sys.exit(main())
