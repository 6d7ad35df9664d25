"""Small agents for exec:, with their own rules of every game: player.py STYLE [LOG].

With LOG, each position and move is judged by brute force, and noted there as a line of JSON.
"""

import json
import math
import random
import sys
from functools import cache
from typing import Any, Callable, Optional

State = tuple[str, int]  # the board, and 1 if X is to move or -1 if O is
Request = dict[str, Any]


class Game:
    """Knows nothing but what a request says."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.name, _, arguments = request["game"].partition(":")
        self.arguments = arguments.split(",")
        self.is_heaps = self.name in ("nim", "grundy")
        self.children = cache(self.find_children)
        self.value = cache(self.find_value)
        if not self.is_heaps:
            self.lines = self.find_lines(request["board"].split("/"))

    def find_lines(self, rows: list[str]) -> list[slice]:
        self.k = int(self.arguments[-1] or (4 if self.name == "connect4" else 3))
        self.width, last = len(rows[0]), self.k - 1
        lines = []
        for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
            step = down * self.width + right
            for cell in range(len(rows) * self.width):
                row, column = divmod(cell, self.width)
                if row + last * down < len(rows) and 0 <= column + last * right < self.width:
                    lines.append(slice(cell, cell + last * step + 1, step))
        return lines

    def line_owner(self, board: str) -> int:
        lines = {board[line] for line in self.lines}
        return ("X" * self.k in lines) - ("O" * self.k in lines)

    def may_take(self, count: int) -> bool:
        rule = next((a[5:] for a in self.arguments if a.startswith("take=")), str(count))
        return str(count) in rule.split("/") if "/" in rule else count <= int(rule)

    def heaps_after(self, heaps: list[int]) -> dict[str, list[int]]:
        after = {}
        for i, size in enumerate(heaps):
            for n in range(1, size + 1):
                if self.name == "nim" and self.may_take(n):
                    after[f"{i + 1}-{n}"] = heaps[:i] + [size - n] + heaps[i + 1:]
                if self.name == "grundy" and 2 * n < size:
                    after[f"{size - n}+{n}"] = sorted(heaps[:i] + [size - n, n] + heaps[i + 1:])
        return after

    def find_children(self, state: State) -> dict[str, State]:
        board, side = state
        if self.is_heaps:
            after = self.heaps_after([int(size) for size in board.split(",")])
            return {move: (",".join(map(str, heaps)), -side) for move, heaps in after.items()}
        free = [] if self.line_owner(board) else [i for i, c in enumerate(board) if c == "."]
        falls, mark = self.name.startswith("connect"), "X" if side > 0 else "O"
        return {
            str(i % self.width if falls else i): (board[:i] + mark + board[i + 1:], -side)
            for i in free
        }

    def score(self, state: State) -> float:
        """For X, of a game that is over."""
        board, side = state
        if self.is_heaps:
            return side if "misere" in self.arguments else -side
        if self.name != "misere":
            return self.line_owner(board)
        paid = sum(v * ((c == "O") - (c == "X")) for c, v in zip(board, self.request["values"]))
        return float(paid - self.line_owner(board) * self.request["line_bonus"])

    def find_value(self, state: State, depth: int = 99) -> float:
        """For X. What is not decided within DEPTH moves counts as 0."""
        children, side = self.children(state).values(), state[1]
        if not children or depth == 0:
            return 0 if children else self.score(state)
        return side * max(side * self.value(child, depth - 1) for child in children)

    def wins_at_once(self, state: State) -> list[str]:
        return [m for m, c in self.children(state).items() if state[1] * self.value(c, 0) > 0]

    def safe_moves(self, state: State) -> list[str]:
        return [m for m, child in self.children(state).items() if not self.wins_at_once(child)]


def minimax(game: Game, state: State, depth: int = 99) -> str:
    children = game.children(state)
    return max(children, key=lambda move: state[1] * game.value(children[move], depth))


def perfect(game: Game, state: State) -> str:
    wins = game.wins_at_once(state)
    return wins[0] if wins and game.name != "misere" else minimax(game, state)


class Node:
    def __init__(self, state: State) -> None:
        self.state, self.visits, self.reward = state, 0, 0.0
        self.children: dict[str, Node] = {}

    def urgency(self, child: "Node") -> float:
        if not child.visits:
            return 9 + random.random()
        return child.reward / child.visits + math.sqrt(2 * math.log(self.visits) / child.visits)


def mcts(game: Game, state: State, credited: Callable[[int], int], rollouts: int = 100) -> str:
    """A node counts the wins of the side that CREDITED makes of the side to move there."""
    root = Node(state)
    for _ in range(rollouts):
        path = [root]
        while path[-1].visits and game.children(path[-1].state):
            node = path[-1]
            if not node.children:
                node.children = {m: Node(c) for m, c in game.children(node.state).items()}
            path.append(max(node.children.values(), key=node.urgency))
        end = path[-1].state
        while game.children(end):
            end = random.choice(list(game.children(end).values()))
        result = sign(game.score(end))
        for node in path:
            node.visits += 1
            node.reward += (1 + credited(node.state[1]) * result) / 2
    return max(root.children, key=lambda move: root.children[move].visits)


def sign(number: float) -> int:
    return (number > 0) - (number < 0)


def any_of(game: Game, state: State, liked: list[str]) -> str:
    return random.choice(liked or list(game.children(state)))


STYLES: dict[str, Callable[[Game, State], str]] = {
    "perfect": perfect,
    "minimax": minimax,
    "shallow": lambda game, state: minimax(game, state, 1),
    "random": lambda game, state: any_of(game, state, []),
    "first": lambda game, state: min(game.children(state)),
    "last": lambda game, state: max(game.children(state)),
    "attacker": lambda game, state: any_of(game, state, game.wins_at_once(state)),
    "blocker": lambda game, state: any_of(
        game, state, [m for m in game.safe_moves(state) if m not in game.wins_at_once(state)]
    ),
    "mcts": lambda game, state: mcts(game, state, lambda side: -side),
    "mcts-hopeful": lambda game, state: mcts(game, state, lambda side: state[1]),
    "mcts-flipped": lambda game, state: mcts(game, state, lambda side: side),
    "mcts-for-x": lambda game, state: mcts(game, state, lambda side: 1),
}


def mistakes(game: Game, state: State) -> dict[str, Optional[str]]:
    """What each move would be, by the rules in the manual."""
    outcomes = {m: sign(state[1] * game.value(c)) for m, c in game.children(state).items()}
    best, wins, safe = max(outcomes.values()), game.wins_at_once(state), game.safe_moves(state)

    def mistake(move: str) -> Optional[str]:
        if outcomes[move] == best:
            return "dawdling" if wins and move not in wins and game.name != "misere" else None
        return "no-block" if best == 0 or not (wins or move in safe) else "missed-win"

    return {move: mistake(move) for move in outcomes}


def main(style: str, log: str = "") -> None:
    random.seed(1)
    game = None
    for line in sys.stdin:
        request = json.loads(line)
        game = game or Game(request)
        state = (request["board"].replace("/", ""), 1 if request["to_move"] == "X" else -1)
        assert sorted(request["moves"]) == sorted(game.children(state))
        move = STYLES[style](game, state)
        if log:
            with open(log, "a") as file:
                note = {**request, "got": move, "mistakes": mistakes(game, state)}
                print(json.dumps(note), file=file)
        print(json.dumps({"move": move}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
