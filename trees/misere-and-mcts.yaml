# An assignment with five questions on a misère position and four on an MCTS tree.
format: 1
title: Games and Monte Carlo tree search
seed: 3

problems:
  - title: Misère tic-tac-toe
    text: Each player tries to take cells of little value, and to avoid a line.
    generate: {game: misere, empty: 3}
    given: position
    questions:
      - {ask: minimax, points: 10}
      - {ask: worst, points: 5}
      - {ask: best, points: 10}
      - {ask: expectimax, points: 10}
      - {ask: indifference, points: 5}

  - title: Monte Carlo tree search
    generate: {kind: mcts}
    winner: max
    explore: 1
    questions:
      - {ask: update, points: 5}
      - {ask: scores, points: 5}
      - {ask: selection, points: 5}
      - {ask: switch, points: 5}
