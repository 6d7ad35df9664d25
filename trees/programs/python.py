# Connects a search in Python to plytree test. Put yours in place of search(), and run:
#   plytree test alphabeta --run 'python3 mine.py'
import json
import sys
from typing import Union

Node = Union[int, list["Node"]]

leaves: list[int] = []


def read(leaf: int) -> int:
    """Call this for each leaf that your search evaluates."""
    leaves.append(leaf)
    return leaf


def search(node: Node, is_max: bool) -> float:
    """Plain minimax. A node is a list of its children, and a leaf is a number."""
    if not isinstance(node, list):
        return read(node)
    values = [search(child, not is_max) for child in node]
    return max(values) if is_max else min(values)


for line in sys.stdin:
    trial = json.loads(line)
    leaves.clear()
    value = search(trial["tree"], trial["root"] == "max")
    print(json.dumps({"value": value, "leaves": leaves}), flush=True)
