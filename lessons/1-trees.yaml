title: A game is a tree
steps:
  - title: Finish this game
    text: >-
      This game of tic-tac-toe is nearly over, and X is to move. Tap the board to play both sides
      to the end. Each position is drawn below the one that it came from.
    search: minimax
    tree: |
      game: tictactoe
      board: ..X/.OX/OXO
    options: &boards { boards: all }
    show: names
    blank: &endings [G, I, K, L, M, N]
    play:
      chooser: both
      grows: yes
      goal: endings > 0
      says: [text: "{result}."]
      right: That was one way for the game to go.

  - title: What else could happen?
    text: Start from the same position, and reach three different endings. Watch the drawing branch.
    options: *boards
    show: names
    blank: *endings
    play:
      chooser: both
      grows: yes
      goal: endings >= 3
      says:
        - { if: endings >= 3, text: "" }
        - text: "{result}. Endings so far: {endings}. Play again, with other moves."
      right: >-
        Here are all {counts.leaves} endings. This drawing is a *game tree*. Each position in it is
        a *node*, with a letter for its name, and each line, or *edge*, is a move.
    then: {}

  - title: Where does it stop?
    text: >-
      The top node, A, is the *root*. The nodes one move below a node are its *children*, and it is
      their parent. At which of these three is the game over?
    options: *boards
    show: names
    blank: *endings
    mark: [C, G, H]
    choose:
      - label: C
        if: C.kind = "leaf"
        wrong: Nobody has a line at C, and the game can go on to {C.children}.
      - label: G
        if: G.kind = "leaf"
        right: O has a line at G, so there are no more moves. A node without children is a *leaf*.
      - label: H
        if: H.kind = "leaf"
        wrong: Nobody has a line at H, and the game goes on to {H.children}.

  - title: Score the endings
    text: >-
      Each leaf gets a number, its *value*, which says how good it is for X. X wins at L, and that
      counts {L.value}. O wins at G, and that counts {G.value}. A draw lies halfway.
    options: *boards
    show: names
    assumes: [L.value = 1, G.value = -1, I.value = G.value, K.value = 0]
    enter:
      - ask: What is leaf I worth?
        node: I
        answer: I.value
        right: O wins at I, just as at G.
        wrong: Look at the board of I. Who has a line?
      - ask: What is K worth?
        node: K
        answer: K.value
        right: K is a draw. Now every ending is just a number.
        wrong: The board of K is full, and nobody has a line. What lies halfway between {G.value} and {L.value}?

  - title: Think like O
    text: X has moved to C, and it is O’s turn. Which child of C would O choose?
    options: *boards
    show: names
    mark: [C]
    choose:
      - label: G
        if: G.value = C.value
        right: >-
          O wants a low value, so we call O *MIN*, and draw its turns as ▽. X wants a high value, so
          X is *MAX*, with △.
      - label: H
        if: H.value = C.value
        wrong: H leads to M, which is worth {M.value}. That is a win for X.

  - title: Think like X
    text: Now go back to the root. O will take any win that it is offered. Which move should X make?
    options: *boards
    show: names
    mark: [A]
    assumes: [G.value = -1, I.value = -1, B.value = 0]
    choose:
      - label: B
        if: chosen = B
        right: Only B gives O no win. You have just searched a game tree.
      - label: C
        if: chosen = C
        wrong: From C, O goes to G and wins.
      - label: D
        if: chosen = D
        wrong: From D, O goes to I and wins.

summary: |-
  A game tree holds every way that a game can go, from the root down to the leaves.
  Each leaf has a value. MAX wants it high, and MIN wants it low. The next lesson turns that into a method.
practise: { topic: minimax, label: Skip ahead to Practise, optional: yes }
