# An assignment to start from: three problems, with a variant of each for every student.
format: 1
title: Homework 2
instructions: |
  Hand this in by Friday at noon. Work on your own, and mark your steps on the trees.
paper: letter
seed: 7

problems:
  - title: Pruning
    generate: {depth: 4, pruned: "4:6", deep-cutoff: true, unambiguous: true, unique-best: true}
    questions:
      - {ask: minimax, points: 3}
      - {ask: alphabeta, parts: [pruned, evaluated], points: 5}
      # Without an "ask", a person marks it.
      - {text: "Does the mirror image of this tree prune more, or less? Say why.", lines: 4, points: 2}

  - title: Misère tic-tac-toe
    generate: {game: misere, empty: 3}
    given: position  # the student draws the tree
    questions:
      - {ask: minimax, parts: [value, best], points: 4}
      - {ask: best, points: 4}
      - {ask: expectimax, points: 4}

  - title: Monte Carlo tree search
    generate: {kind: mcts}
    explore: 1
    questions:
      - {ask: update, points: 2}
      - {ask: scores, points: 3}
      - {ask: switch, points: 3}
