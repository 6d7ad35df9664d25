title: α and β
steps:
  - title: What is MAX sure of?
    text: The search has finished B, and has not yet looked below C. Whatever is there, MAX need not end up with less than some value.
    search: alphabeta
    tree: "[[3, 8], [7, 2, 6]]"
    options: &steps { steps: "" }
    show: names,values
    at: 7
    blank: [F, G, H]
    mark: [A]
    assumes: [steps.7.event = "leave", steps.7.node = B]
    enter:
      - ask: MAX is sure of at least
        answer: C.alpha
        right: >-
          MAX can always go to B. What MAX is already sure of is called *α* (alpha). It starts at
          −∞, below every number, and only rises.
        wrong: MAX can always go to B. What is B worth?

  - title: What is MIN sure of?
    text: The search goes on to C, and reads F. Whatever G and H hold, MIN need not allow more than some value at C.
    options: *steps
    show: names,values
    at: 10
    blank: [G, H]
    mark: [C]
    assumes: [steps.10.node = F]
    enter:
      - ask: MIN allows at most
        answer: G.beta
        right: >-
          MIN can always go to F. What MIN is already sure of is called *β* (beta). It starts at ∞,
          above every number, and only falls.
        wrong: MIN can always go to F. What is F worth?

  - title: What can still matter?
    text: So α = {B.value} and β = {F.value} when the search comes to G. Find a value for G that makes the game end there.
    search: minimax
    tree: "[[3, 8], [7, {x}]]"
    show: names,values,path
    mark: [G]
    slide:
      label: G
      stops: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
      start: 10
      goal: G.value > B.value and G.value < F.value
      says:
        - { if: G.value >= F.value, text: "MIN has no need of G: F is at least as low." }
        - text: "MAX has no need of C: B is at least as high."
      right: >-
        Only values between α and β suit both players. That range is the *window*. If α reaches β,
        the window closes, and there is a cutoff. This search is *alpha-beta*.

  - title: Run it yourself
    text: Each node starts with its parent’s window. Its best value so far is called *v*. MAX can raise α to v, and MIN can lower β to v.
    search: alphabeta
    tree: "[[3, 8], [7, 2, 6]]"
    options: *steps
    show: &tracing names,values,cuts
    at: 1
    teaches: [right-to-left]
    trace:
      stops: &line [-inf, 1, 2, 3, 4, 5, 6, 7, 8, 9, inf]
      right: That is all of alpha-beta. The root is worth {value}, and {pruned} was never read.

  - title: Both ends move
    text: This tree is deeper. A window is handed down to each child, but only a value is handed back.
    tree: "[[5, [7, 1]], [[3, 4], 8]]"
    options: *steps
    show: *tracing
    at: 1
    teaches: [root-window]
    assumes: [E.bound = "lower", C.bound = "upper"]
    trace:
      stops: *line
      right: There were two cutoffs. At E, α rose past β. At C, β fell past α. The root is worth {value}.

  - title: From far above
    text: MAX has {B.value} from B. Since then the search has gone down through C and D to F, and has handed the window down each time.
    tree: "[6, [[[4, 9], 8], 7]]"
    options: *steps
    show: *tracing
    at: 7
    teaches: [missed-deep-cutoff]
    also: { shallow: { options: { shallow: "" } } }
    assumes: [I.pruned = true, shallow.I.pruned = false]
    trace:
      stops: *line
      to: 9
      right: >-
        F’s parent, D, has found nothing yet. The α that pruned leaf I came from A, further up. That is a
        *deep cutoff*.

summary: |-
  Each node starts with its parent’s α and β. When a child returns, MAX may raise α, and MIN may lower β.
  If α reaches β, prune the other children. Either way, the node hands its best value, v, to its parent.
practise: { topic: alphabeta, label: Practise alpha-beta }
