format: 1
title: Every key of format 1
instructions: Nothing in this file may change.
seed: 11
paper: letter
theme: print
duplex: true
problems:
  - title: Generated
    text: Its own words.
    generate: {depth: 3, branching: "2:3", pruned: "2:4", unique-best: true}
    cutoff: strict
    questions:
      - {ask: alphabeta, parts: [pruned], points: 2, fail: hard, lines: 2}
      - {text: For a person., points: 7, lines: 3}
      - {ask: minimax, text: Solve it., points: 2.5}
  - tree: '[[3, 12, 8], [2, 4, 6], [14, 5, 1]]'
    vary: true
    given: tree
  - file: given.tree
    range: "0:10"
    questions: [{ask: alphabeta, points: 1.5}]
  - generate: {game: misere}
    given: position
    questions: [{ask: best, points: 4}]
  - generate: {kind: mcts}
    explore: 2
