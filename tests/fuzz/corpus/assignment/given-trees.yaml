format: 1
title: &name "A: b"
instructions: >
  Two
  lines.
seed: 3
duplex: yes
problems:
  - title: *name
    tree: [[3, x], [2, 4]]
    let: [x=5]
    range: "0:9"
    questions:
      - minimax
      - {ask: alphabeta, parts: [pruned, values], cutoff: strict, points: 1.5}
      - {ask: indifference, between: [B, C]}
      - {text: 'Why?', lines: 2}
  - tree: |
      A max
        B = 1
        C = 2
    given: tree
