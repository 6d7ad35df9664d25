title: Order matters
steps:
  - title: Make the search lazy
    text: >-
      Alpha-beta reads all {counts.evaluated} of these leaves. Swap neighbours to change what it
      meets first. The best possible order reads only {ideal.counts.evaluated}.
    search: alphabeta
    # Names of their own stay with the nodes when they move, where A, B, C would be dealt out anew.
    tree: |
      A
        P
          S = 8
          T = 2
        Q
          U = 9
          V = 4
        R
          W = 7
          X = 6
    show: names,values,cuts,bounds
    also: &ideal { ideal: { options: { order: best } } }
    assumes: [counts.evaluated = counts.leaves]
    reorder:
      goal: counts.evaluated = ideal.counts.evaluated
      says:
        - if: A.children.1 != ideal.chosen
          text: "Leaves read: {counts.evaluated}. The best possible: {ideal.counts.evaluated}. Which move would give MAX a high α early?"
        - text: "Leaves read: {counts.evaluated}. The best possible: {ideal.counts.evaluated}. Which leaves would close the window at once?"
      right: >-
        MAX’s best move comes first, and each other move meets a strong reply at once. Choosing this
        order is *move ordering*.

  - title: Did that change the answer?
    text: This is a best ordering. In the first one, the root was worth {given.value}, by way of {given.chosen}. What does reordering do?
    options: { order: best }
    show: names,cuts
    also: { given: { options: { order: given } } }
    choose:
      - label: It finds a higher value
        if: value > given.value
        wrong: Back up the values. Is MAX getting more than {given.value}?
      - label: It may miss the best value
        if: value < given.value
        wrong: Only leaves that cannot matter are pruned. Back up the values, and compare.
      - label: It only saves work
        if: value = given.value and counts.evaluated < given.counts.evaluated
        right: The root is worth {value} in any order. Only the number of leaves read changes.
    then: { show: "names,values,cuts,bounds,path" }

  - title: A harder one
    text: Now MAX moves twice. Get from {counts.evaluated} leaves down to {ideal.counts.evaluated}.
    tree: |
      A
        P
          R = 8
          S
            V = 1
            W = 3
        Q
          T
            X = 4
            Y = 9
          U = 6
    show: names,values,cuts,bounds
    also: *ideal
    reorder:
      goal: counts.evaluated = ideal.counts.evaluated
      says:
        - text: "Leaves read: {counts.evaluated}. The best possible: {ideal.counts.evaluated}. Try each player’s best move first."
      right: That is the least possible. Putting each player’s best move first is a good rule.

  - title: Write the order down
    text: An ordering is written as a list of nodes, each where the search first reaches it. This tree is in a best ordering. Which list is it?
    tree: "[[7, 6], [4, 2]]"
    show: names,values,cuts
    also: *ideal
    assumes: [counts.evaluated = ideal.counts.evaluated, pruned.1 = G]
    choose:
      - label: A, B, C, D, E, F
        if: order.3 = C
        wrong: The search finishes B, with all that is below it, before it goes to C.
      - label: A, B, D, E, C, F
        if: order.3 = D and order.5 = C and order.length = 6
        right: The list starts at the root, and G is not in it, since it is pruned.
      - label: D, E, F
        if: order.1 = D
        wrong: Those are the leaves that are read. The list has the nodes above them too.

  - title: What pruning hides
    text: A node’s true value is the one that minimax gives it. Which of these nodes is not left with its true value?
    show: names,values,cuts
    choose:
      - { label: A, if: A.value != A.minimax, wrong: The root always gets its true value. }
      - { label: B, if: B.value != B.minimax, wrong: Nothing below B was pruned. }
      - label: C
        if: C.value != C.minimax
        right: C is left with {C.value}, but is truly worth {C.minimax}. That does no harm, since MAX avoids C either way.

  - title: How far ahead?
    text: >-
      How many moves a search looks ahead is its *depth*. This tree has three moves at every
      node, and random leaves. Slide to the greatest depth.
    generate: &large { depth: "{x}", branching: 3, distinct: "", range: "1:999", seed: 1 }
    options: { summary: "" }
    also: &orders
      ideal: { options: { order: best } }
      worst: { options: { order: worst } }
      half: { generate: { depth: 3, branching: 3, seed: 1 } }
    bars: &bars
      title: Leaves read by minimax, and by alpha-beta
      rows:
        - { label: Minimax, length: counts.leaves, text: "{counts.leaves}" }
        - { label: Worst ordering, length: worst.counts.evaluated, text: "{worst.counts.evaluated}" }
        - { label: Random ordering, length: counts.evaluated, text: "{counts.evaluated}" }
        - { label: Best ordering, length: ideal.counts.evaluated, text: "{ideal.counts.evaluated}" }
    slide:
      label: Depth
      stops: [1, 2, 3, 4, 5, 6]
      goal: x = 6 and ideal.counts.evaluated - half.counts.leaves <= half.counts.leaves
      says:
        - text: At depth {x}, minimax reads {counts.leaves} leaves, and the best ordering {ideal.counts.evaluated}.
      right: >-
        At depth {x} the best ordering reads {ideal.counts.evaluated} leaves, only about double the
        {half.counts.leaves} that minimax reads at half this depth. So people say that alpha-beta
        sees “twice as deep”.

  - title: Is that a promise?
    text: A real program has to guess which moves are best. Look at the bars. When does alpha-beta see about twice as deep for the same work?
    generate: { depth: 6, branching: 3, distinct: "", range: "1:999", seed: 1 }
    options: { summary: "" }
    also: *orders
    bars: *bars
    choose:
      - label: With any ordering
        if: worst.counts.evaluated = ideal.counts.evaluated
        wrong: The worst ordering reads {worst.counts.evaluated} of the {counts.leaves} leaves.
      - label: With a random ordering
        if: counts.evaluated = ideal.counts.evaluated
        wrong: A random ordering helps, but it reads {counts.evaluated} leaves, against {ideal.counts.evaluated} at best.
      - label: With the best ordering
        if: ideal.counts.evaluated < counts.evaluated
        right: >-
          It is the best case, and only roughly true. Nor is it a better answer: at the same depth,
          alpha-beta and minimax find the same value.

summary: |-
  Move ordering never changes the value of the root, but it decides how much is pruned.
  With the best moves first, alpha-beta sees about twice as deep as minimax. With the worst first, it saves little or nothing.
practise: { topic: best, label: Practise the best ordering }
