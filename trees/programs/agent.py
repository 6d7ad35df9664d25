# Connects a function that picks a move, for the agent exec: and for "plytree test agent". Put your
# own search in place of choose().
import json
import sys


def choose(board: str, to_move: str, moves: list[str]) -> str:
    """Returns one of the moves. A board looks like "XO./.X./...", or in nim like "3,4,5"."""
    return moves[0]


for line in sys.stdin:
    request = json.loads(line)
    move = choose(request["board"], request["to_move"], request["moves"])
    print(json.dumps({"move": move}), flush=True)
