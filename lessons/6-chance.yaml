title: Playing against chance
steps:
  - title: A careless opponent
    text: >-
      In *misère* tic-tac-toe you pay the number on each cell that you take, and
      {options.line-bonus} more for a line. Your score is what O pays less what you pay. You are X,
      and O moves at random. Play three games.
    search: expectimax
    tree: &game |
      game: misere
      board: .X./XOX/.OO
    options: { opponent: uniform, line-bonus: 3 }
    assumes: [B.move = 0, E.value < 0, F.value > 0]
    play:
      chooser: max
      goal: games >= 3
      says:
        - { if: games >= 3, text: "{result}." }
        - text: "{result}. Play again."
      right: The top left can score {F.value} or {E.value}, as luck has it.

  - title: If O were perfect
    text: Here is that game. B is the top left, C the top right and D the bottom left, and each leaf is your score. Suppose first that O plays perfectly. Which move does minimax choose?
    search: minimax
    tree: "[[-4, 4], [-2, 0], [0, -4]]"
    show: names
    also: { game: { tree: *game } }
    assumes:
      - game.B.move = 0 and game.C.move = 2 and game.D.move = 6
      - E.value = game.E.value and F.value = game.F.value and G.value = game.G.value
      - H.value = game.H.value and I.value = game.I.value and J.value = game.J.value
    choose:
      - { label: B, if: chosen = B, wrong: "A perfect O would answer B with E, and you would score {B.value}." }
      - { label: C, if: chosen = C, right: "C loses least: {C.value} at worst. But the O that you met was not perfect." }
      - { label: D, if: chosen = D, wrong: "A perfect O would answer D with J, and you would score {D.value}." }
    then: { show: "names,values,path" }

  - title: In the long run
    text: The careless O picks each reply half of the time. A node where luck decides is a *chance node*, drawn as a circle. What does each move score on average?
    search: expectimax
    show: names,values
    blank: [A]
    also: { perfect: { search: minimax } }
    assumes: [chosen != perfect.chosen]
    enter:
      - ask: The average at B
        node: B
        answer: B.value
        right: The {E.value} and the {F.value} cancel out.
        wrong: Half of the games score {E.value}, and half {F.value}. What lies halfway?
      - ask: At C
        node: C
        answer: C.value
        right: That is halfway between {G.value} and {H.value}.
        wrong: What lies halfway between {G.value} and {H.value}?
      - ask: At D
        node: D
        answer: D.value
        right: >-
          Such an average is an *expected value*. Backing these up is *expectimax*, and it chooses
          {chosen}, where minimax chose {perfect.chosen}.
        wrong: What lies halfway between {I.value} and {J.value}?
    then: { show: "names,values,path", blank: [] }

  - title: How careless must O be?
    text: This O usually plays its best reply, but sometimes blunders. Raise the chance of a blunder until your best move changes.
    tree: |
      A max
        B chance
          {100 - x}% -> E = -4
          {x}% -> F = 4
        C chance
          {100 - x}% -> G = -2
          {x}% -> H = 0
        D chance
          {x}% -> I = 0
          {100 - x}% -> J = -4
    show: names,values,moves,path
    slide:
      label: Blunders, in %
      stops: [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50]
      goal: chosen = B
      says:
        - text: Against {x}% of blunders, the safe move {chosen} is still best.
      right: Against {x}% of blunders, the gamble on B pays. The best move depends on whom you play.

  - title: Unequal chances
    text: When the chances differ, a likely child counts for more. Multiply each child’s value by the probability on its line, and add up.
    tree: |
      A max
        B chance
          3/4 -> D = 4
          1/4 -> E = 12
        C = 7
    show: names,values,moves
    teaches: [unweighted-average]
    assumes: [chosen = C]
    enter:
      - ask: What is B worth?
        node: B
        answer: B.value
        right: "{D.probability} × {D.value} + {E.probability} × {E.value} = {B.value}."
        wrong: Take {D.probability} of {D.value}, and add {E.probability} of {E.value}.
      - ask: What is A worth?
        node: A
        answer: A.value
        right: MAX takes the {C.value}, since B averages only {B.value}.
        wrong: MAX moves at A, so nothing is averaged there. Which child is higher?
    then: { show: "names,values,moves,path" }

summary: |-
  A chance node is worth its expected value: each child’s value times its probability, added up.
  Minimax guards against a perfect opponent. Expectimax scores best on average, if the probabilities are right.
practise: { topic: expectimax, label: Practise expectimax }
