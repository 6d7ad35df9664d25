title: α and β
steps:
  - title: What is MAX sure of?
    text: A search finishes each child before it starts the next. This one has finished B. What can MAX be sure of getting, whatever is below C?
    search: alphabeta
    tree: "[[3, 8], [7, 2, 9]]"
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
          MAX can always go to B. What MAX is already sure of is called *α* (alpha). Before it is
          sure of anything, α is −∞, below every number.
        wrong: MAX can always go to B. What is B worth?

  - title: What is MIN sure of?
    text: The search goes on to C, and reads F. What is the most that C can now be worth, whatever G and H hold?
    options: *steps
    show: names,values
    at: 10
    blank: [G, H]
    mark: [C]
    assumes: [steps.10.node = F]
    enter:
      - ask: MIN can hold C down to
        answer: G.beta
        right: >-
          MIN can always go to F. What MIN is already sure of is called *β* (beta). Before it is
          sure of anything, β is ∞, above every number.
        wrong: MIN can always go to F. What is F worth?

  - title: What can still matter?
    text: So α = {B.value} and β = {F.value} when the search comes to G. Find a value for G that makes MAX prefer C, and then MIN prefer G.
    search: minimax
    tree: "[[3, 8], [7, {x}, 9]]"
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
        nothing lies between them, so there is a cutoff.

  - title: Run it yourself
    text: Each node keeps its own window, which starts as a copy of its parent’s. Its best value so far is called *v*. MAX can raise α to v, and MIN can lower β to v.
    search: alphabeta
    tree: "[[3, 8], [7, 2, 9]]"
    options: *steps
    show: &tracing names,values,cuts,bounds,windows
    at: 1
    teaches: [right-to-left]
    trace:
      stops: &line [-inf, 1, 2, 3, 4, 5, 6, 7, 8, 9, inf]
      right: This search is *alpha-beta*. The root is worth {value}, and {pruned} was never read.

  - title: Both ends move
    text: This tree is deeper. A window is handed down to each child, but only a value is handed back.
    tree: "[[5, [7, 1]], [[3, 5], 8]]"
    options: *steps
    show: *tracing
    at: 1
    teaches: [root-window]
    assumes: [E.bound = "lower", C.bound = "upper", C.alpha_out = C.beta_out]
    trace:
      stops: *line
      right: There were two cutoffs. At E, α rose past β. At C, β came down to α. The root is worth {value}.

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

  - title: Without the line
    text: Now keep the windows in your head, or on paper. Search this tree from left to right.
    tree: "[[6, 4], [[2, 3], 9], 5]"
    show: names,values
    blank: [G]
    enter:
      - ask: What does B hand back?
        node: B
        answer: B.value
        right: So α rises to {B.value} at A.
        wrong: MIN moves at B, and nothing is pruned there.
      - ask: Which α does G start with?
        answer: G.alpha
        right: A hands its α down to C, and C to G.
        wrong: G copies the window of C, which copies that of A. What has A got from B?
      - ask: What does C hand back?
        node: C
        answer: C.value
        right: G gives C {G.value}, so β falls below α, and H is pruned.
        wrong: Back up G first. Is the window of C still open after that?
      - ask: What is A worth?
        node: A
        answer: A.value
        right: You have traced alpha-beta. It read {counts.evaluated} of the {counts.leaves} leaves.
        wrong: MAX takes the highest of what B, C and D hand back.
    assumes: [H.pruned = true, G.value < B.value]
    then: { show: "names,values,cuts,bounds", blank: [] }

summary: |-
  Each node starts with a copy of its parent’s α and β. When a child returns, MAX may raise α, and MIN may lower β.
  If α reaches β, prune the other children. Either way, the node hands its best value, v, to its parent.
practise: { topic: alphabeta, label: Practise alpha-beta }
