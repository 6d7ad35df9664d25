title: Monte Carlo tree search
steps:
  - title: A bandit in a game
    text: >-
      *Monte Carlo tree search*, or MCTS, treats X’s moves as a
      bandit’s arms, and a random game as a pull. A node shows wins over *visits*, which are the
      games that went through it.
    search: uct
    tree: &game |
      game: tictactoe
      board: X.O/.O./..X
    options: &seven { iterations: 7, seed: 1, boards: none }
    show: names,values
    board: A
    mark: [C]
    assumes: [C.owner = "max", G.owner = "min", A.owner = "min"]
    enter:
      - ask: How many games went through C?
        answer: C.visits
        right: And X won {C.wins} of them. Each node counts the wins of the player who moved into it, so G and A count O’s.
        wrong: The visits come after the slash.

  - title: Pick a move to look at
    text: Each of X’s moves gets a bonus, as the arms did. Which move would UCB try next?
    options: *seven
    show: names,values
    candidates: [X’s moves at A, Move, Total]
    choose:
      - { label: B, if: selected.1 = B, wrong: &compare "Add each win rate and its bonus, as UCB does. Which total is highest?" }
      - { label: C, if: selected.1 = C, wrong: *compare }
      - { label: D, if: selected.1 = D, wrong: *compare }
      - label: E
        if: selected.1 = E
        right: >-
          Going down by the highest total is *selection*. It stops at a node that has a move left to
          try. In a tree, UCB is called *UCT*.
      - { label: F, if: selected.1 = F, wrong: *compare }

  - title: Try something new
    text: This is the board at E, with O to move. So far the tree has only one of O’s replies, H. The tree should grow slowly. What comes next?
    options: &eight { iterations: 8, seed: 1, boards: none, steps: "" }
    show: names,values
    at: 29
    board: E
    mark: [E]
    assumes: [H.parent = E, I.parent = E, steps.30.event = "expand"]
    choose:
      - label: Go down to H again
        if: steps.30.node = H
        wrong: One of O’s other replies might be stronger, and nothing is known about them.
      - label: Add one untried reply
        if: E.children.length = 2
        right: It is picked at random, and becomes the new node I. This is *expansion*.
      - label: Add the whole game below E
        if: I.children.length > 0
        wrong: That is what minimax does, and in a real game it would never finish.
    then: { at: 30, board: I, mark: [I] }

  - title: Finish the game blindly
    text: How good is the new node, I? There is no time to think. Let both sides move at random until the game ends.
    search: minimax
    tree: |
      game: tictactoe
      board: X.O/.O./XOX
    also: { search: { search: uct, tree: *game, options: *eight } }
    assumes: [A.board = search.I.board]
    play:
      chooser: dice
      goal: games > 0
      says: [text: "{result}."]
      right: That was a *playout*. One says little, but many together show which side is better off.

  - title: Tell the nodes above
    text: >-
      Suppose that X won the playout from node I. Each node from there up to the root gets a visit. It gets a
      win too, if the player who moved into it won. A draw would count half.
    search: uct
    tree: *game
    options: *eight
    show: names,values
    at: 31
    mark: [I, E, A]
    also: { before: { options: *seven } }
    assumes: [E.wins - before.E.wins = 1, E.owner = "max", I.owner = "min", settings.rewards.2 = 1/2]
    teaches: [wrong-player-credited, all-credited, draw-as-loss]
    enter:
      - ask: O moved into node I. How many wins will it have?
        answer: I.wins
        right: O lost, so it gains a visit but no win.
        wrong: Node I is new, and counts the wins of O. Did O win?
      - ask: X moved into E. How many wins will it have?
        answer: E.wins
        right: X won, so E gains both.
        wrong: E had {before.E.wins} wins, and counts those of X. Did X win?
      - ask: How many visits will A have?
        answer: A.visits
        right: That was the back-up. Selection, expansion, a playout and the back-up make one *iteration*.
        wrong: A had {before.A.visits} visits, and every playout adds one.
    then: { at: 32 }

  - title: Let it grow
    text: Now let the search repeat those four phases. Slide to the end, and see where the visits go.
    options: { iterations: "{x}", seed: 1, boards: none }
    show: names,values
    mark: [E]
    bars: &visits
      title: Visits to X’s moves
      most: iterations
      rows:
        - { label: B, length: B.visits, text: "{B.visits}" }
        - { label: C, length: C.visits, text: "{C.visits}" }
        - { label: D, length: D.visits, text: "{D.visits}" }
        - { label: E, length: E.visits, text: "{E.visits}" }
        - { label: F, length: F.visits, text: "{F.visits}" }
    slide:
      label: Iterations
      stops: [8, 12, 16, 20, 30, 50, 100, 200]
      goal: x = 200 and chosen = E
      says:
        - text: "{chosen} has {chosen.visits} of the {x} visits."
      right: After {x} iterations the tree leans towards E, which has {E.visits} visits. Weak moves get only a glance.

  - title: Time to move
    text: The search has had {iterations} iterations, and X must play. Which move would you trust?
    options: { iterations: 200, seed: 1 }
    board: A
    bars: *visits
    also: { exact: { search: minimax } }
    assumes: [exact.best.length = 1, exact.chosen = E, exact.value = 1, C.move = 3, E.move = 6, F.move = 7]
    choose:
      - label: C, middle left
        if: chosen = C
        wrong: Selection keeps going back to moves that win. It came to C only {C.visits} times.
      - label: E, bottom left
        if: chosen = E
        right: The search plays its most visited move. Minimax agrees, since E blocks O and is the only move that wins by force.
      - label: F, bottom middle
        if: chosen = F
        wrong: Selection keeps going back to moves that win. It came to F only {F.visits} times.
    then: { board: E }

summary: |-
  Each iteration selects by UCT, adds a node, plays out at random, and backs up the result.
  The tree grows most where play looks best, and the most visited move is played.
  That was the last lesson. Practise has problems on all of them, and in Play you can meet these searches as opponents.
practise: { topic: uct-update, label: Practise the back-up }
