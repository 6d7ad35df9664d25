"""Alpha-beta with the bug that its argument names, written apart from plytree's own replays."""
import json
import sys
from math import inf

BUG = sys.argv[1]


def search(node, window, is_max, depth):
    if not isinstance(node, list):
        leaves.append(node)
        return node, None
    window = window if BUG == "window-shared" else list(window)
    v, move = 0 if BUG == "starts-at-zero" else -inf if is_max else inf, None
    children = list(enumerate(node))
    for index, child in reversed(children) if BUG == "right-to-left" else children:
        passed = window
        if BUG == "root-window" and depth == 0:
            passed = [-inf, inf]
        if BUG == "missed-deep-cutoff":
            passed = [v, inf] if is_max else [-inf, v]
        x, _ = search(child, passed, is_max == (BUG == "turn-not-passed"), depth + 1)
        if (x > v if is_max else x < v) or (BUG == "bound-as-tie" and x == v):
            v, move = x, index
        is_cut = v >= window[1] if is_max else v < window[0] if BUG == "mixed" else v <= window[0]
        if BUG == "returns-early" or (BUG != "no-pruning" and is_cut):
            break
        if BUG == "window-overwritten":
            window[not is_max] = x
        elif is_max or BUG == "wrong-bound-updated":
            window[0] = max(window[0], v)
        else:
            window[1] = min(window[1], v)
    return v, move


for line in sys.stdin:
    trial, leaves = json.loads(line), []
    is_max = BUG == "root-ignored" or (trial["root"] == "max") != (BUG == "players-swapped")
    value, move = search(trial["tree"], [-inf, inf], is_max, 0)
    reply = {"value": value, "move": move, "leaves": leaves}
    print(line + repr({"value": "a dictionary, which is no reply"}))
    print(json.dumps({part: reply[part] for part in sys.argv[2:] or reply}), flush=True)
