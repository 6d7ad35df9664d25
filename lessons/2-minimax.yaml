title: Minimax
steps:
  - title: Go for the prize
    text: >-
      You are MAX, and you win the value of the leaf where the game ends. You move first, and then
      MIN moves. Go for the {H.value}.
    search: minimax
    tree: "[[4, 6], [1, 20], [2, 9]]"
    show: names
    assumes: [H.parent = C, H.value > J.value, G.value < value]
    play:
      chooser: max
      goal: first = C
      says:
        - { if: first = C, text: "You reached C, but the next move was MIN’s." }
        - text: MIN went to {end}, and you got {end.value}. What happens if you go for the {H.value}?
      right: MIN chose {end}, so you got only {end.value}.

  - title: Expect the worst
    text: MIN never does you a favour. Which move gets you the most, even after MIN’s best reply?
    show: names
    play:
      chooser: max
      goal: end.value = value
      says:
        - { if: end.value = value, text: "You got {end.value}, the most that is possible." }
        - text: At {first}, MIN chose the {end.value}. Another move gets you more.
      right: A move is only as good as MIN’s best reply to it.

  - title: Write it down
    text: >-
      There is no need to play. Give each node the value that the game would end with from there,
      starting at the bottom.
    show: names,values
    enter:
      - ask: What is B worth?
        node: B
        answer: B.value
        right: MIN would take the lower of {E.value} and {F.value}.
        wrong: &min MIN moves at a ▽. Which of its children would MIN choose?
      - ask: And C?
        node: C
        answer: C.value
        right: The {H.value} would never be reached.
        wrong: *min
      - ask: And D?
        node: D
        answer: D.value
        right: Now all the children of A have values.
        wrong: *min
      - ask: What is A worth?
        node: A
        answer: A.value
        right: >-
          MAX takes the highest, by moving to {chosen}. Passing values towards the root like this is
          called *backing up*.
        wrong: &max MAX moves at a △. Which of its children would MAX choose? Look at the children only.
    then: { show: "names,values,path" }

  - title: One move deeper
    text: Here MAX moves, then MIN, and then perhaps MAX again. Back up the values in the same way.
    tree: "[[[4, 7], 9], [[6, 1], 8]]"
    show: names,values
    enter:
      - { ask: What is D worth?, node: D, answer: D.value, right: MAX takes the higher., wrong: *max }
      - { ask: And B?, node: B, answer: B.value, right: MIN takes the lower., wrong: *min }
      - { ask: And F?, node: F, answer: F.value, right: MAX takes the higher., wrong: *max }
      - { ask: And C?, node: C, answer: C.value, right: MIN takes the lower., wrong: *min }
      - ask: What is A worth?
        node: A
        answer: A.value
        right: >-
          The highest at each △ and the lowest at each ▽: this method is *minimax*. The bold line is
          the game that perfect players would play.
        wrong: *max
    then: { show: "names,values,path" }

  - title: Look at the shapes
    text: These are the leaves of the first tree again, but the shapes have changed. Which move is best at the root?
    tree: |
      root: min
      [[4, 6], [1, 20], [2, 9]]
    show: names
    teaches: [players-swapped]
    choose:
      - label: B
        if: chosen = B
        right: The root is a ▽, so MIN moves first. MAX would get {B.value}, {C.value} or {D.value}, and MIN takes the lowest.
      - label: C
        if: chosen = C
        wrong: The root is a ▽, so MIN moves first. At C, MAX would then take the {C.value}.
      - label: D
        if: chosen = D
        wrong: The root is a ▽, so MIN moves first. At D, MAX would then take the {D.value}. Can MIN do better?
    then: { show: "names,values,path" }

summary: |-
  Minimax works from the leaves up. A △ takes the highest of its children’s values, and a ▽ the lowest.
  The best move goes to the child that gave the root its value.
practise: { topic: minimax, label: Practise minimax }
