title: Moves that cannot matter
steps:
  - title: Can you change MAX’s mind?
    text: MAX gets {B.value} by going to B. Give F any value that you like, and try to make C the better move.
    search: minimax
    tree: "[[4, 9], [{x}, 7]]"
    show: names,values,path
    mark: [F]
    slide:
      label: F
      stops: &values [-99, -9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 50, 99]
      start: 2
      goal: C.value > B.value
      says: &standing
        - text: C is worth {C.value}, which does not beat B’s {B.value}.
      give-up: It cannot be done
      wrong: It can. MIN takes the lower of F and G, so what must F be above?
      right: With F at {x}, C is worth {C.value}, and MAX goes there. So F matters, and a search has to read it.

  - title: Now try the other leaf
    text: F is back at {F.value}. This time give G any value that you like, and try to make C the better move.
    tree: "[[4, 9], [2, {x}]]"
    show: names,values,path
    mark: [G]
    slide:
      label: G
      stops: *values
      start: 7
      goal: C.value > B.value
      says: *standing
      give-up: It cannot be done
      right: >-
        Nothing works. MIN can always answer C with F, so C is worth at most {F.value}. Once it has
        read F, a search need not look at G at all.

  - title: Save some work
    text: >-
      A search reads the leaves from left to right. Two of these are covered. One of them cannot
      matter, whatever it holds. Which?
    search: alphabeta
    tree: "[[5, 8], [7, 4], [3, 9]]"
    show: names
    blank: [H, J]
    mark: [H, J]
    teaches: [no-pruning]
    choose:
      - label: H
        if: H.pruned = true
        wrong: MAX has {B.value} from B. After G, C might still be worth {G.value}, which is more. So H must be read.
      - label: J
        if: J.pruned = true
        right: >-
          MAX has {B.value} from B, and leaf I shows that D cannot beat that. Skipping J is called
          *pruning*. Stopping early at D is a *cutoff*, and the edge to J is marked as cut.
    then: { show: "names,values,cuts", blank: [], mark: [] }

  - title: What do we know about D?
    text: The search never reads J, so it never learns the exact value of D. It does know something.
    show: names,values,cuts
    blank: [J]
    assumes: [J.pruned = true]
    enter:
      - ask: D is worth at most
        node: D
        answer: D.value
        right: >-
          Such a limit is a *bound*. It is written ≤{D.value}, for “at most”, and D passes
          {D.value} up as usual.
        wrong: MIN moves at D, and can always go to leaf I. Could D be worth more than that?
    then: { show: "names,values,cuts,bounds" }

  - title: The other way round
    text: Here MIN moves first, and B offers it {B.value}. At C, the search has just read F. Does it need G?
    tree: |
      root: min
      [[2, 5], [8, 1]]
    show: names
    blank: [G]
    mark: [G]
    choose:
      - label: Read G
        if: G.pruned = false
        wrong: MAX moves at C, and can get {F.value} or more there. Would MIN ever prefer that to {B.value}?
      - label: Prune G
        if: G.pruned = true
        right: C is worth at least {F.value}, and MIN already has {B.value}. Pruning works for both players.
    then: { show: "names,values,cuts,bounds", blank: [], mark: [] }

  - title: What about a tie?
    text: Back to the first tree. F is now {F.value}, the same as B. Can G make C better than B?
    search: minimax
    tree: "[[4, 9], [4, {x}]]"
    show: names,values
    mark: [G]
    assumes: [F.value = B.value]
    teaches: [cutoff-rule]
    slide:
      label: G
      stops: *values
      start: 2
      goal: C.value > B.value
      says: *standing
      give-up: It cannot be done
      right: >-
        C can equal B, but never beat it, so a tie is enough to prune. Some courses read on after a
        tie. Each problem here says which rule it uses.

summary: |-
  Once a node is known to be no better than what a player already has elsewhere, the rest of its children can be pruned.
  The value of the root stays the same. The next lesson shows how a search keeps track of this.
practise: { topic: alphabeta, label: Skip ahead to Practise, optional: yes }
