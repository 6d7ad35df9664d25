title: Explore or exploit
steps:
  - title: Three slot machines
    text: >-
      Each machine has an arm to pull, and its own hidden chance of a win. Pull a dozen times,
      and win as often as you can.
    search: expectimax
    tree: |
      A max
        Left chance
          30% -> L1 = 1
          70% -> L0 = 0
        Middle chance
          70% -> M1 = 1
          30% -> M0 = 0
        Right chance
          50% -> R1 = 1
          50% -> R0 = 0
    play:
      chooser: max
      tally: [Your pulls, Arm, Pulls, Wins, Wins ÷ pulls]
      goal: games >= 12
      says:
        - { if: games >= 12, text: "" }
        - { if: end.value = 1, text: "Pull {games}: {first} wins!" }
        - text: "Pull {games}: {first} loses."
      right: >-
        Are you sure which arm is best? This puzzle is called a *bandit*. Wins divided by pulls is an
        arm’s *win rate*, and it is only an estimate.

  - title: Always back the leader
    text: A simple player tries each arm once, and then always pulls the one with the best win rate. Slide to the end.
    search: uct
    options: { iterations: "{x}", explore: 0, seed: 4 }
    also: { odds: { search: expectimax } }
    bars: &pulls
      title: Pulls of each arm
      most: iterations
      rows:
        - { label: Left, length: Left.visits, text: "{Left.wins} won of {Left.visits}" }
        - { label: Middle, length: Middle.visits, text: "{Middle.wins} won of {Middle.visits}" }
        - { label: Right, length: Right.visits, text: "{Right.wins} won of {Right.visits}" }
    slide:
      label: Pulls
      stops: [3, 5, 10, 20, 50, 100, 200]
      goal: x = 200 and chosen = Left and odds.chosen = Middle and Middle.visits = 1
      says:
        - text: After {x} pulls, its favourite is {chosen}.
      right: >-
        The true chances are {odds.Left.value}, {odds.Middle.value} and {odds.Right.value}. One unlucky
        pull hid the best arm for good. Backing the leader is *exploitation*. Trying the others
        is *exploration*.

  - title: The benefit of the doubt
    text: >-
      A wiser player adds a *bonus* to each win rate. The less an arm has been pulled, the larger its
      bonus. It pulls the arm with the highest total. Which is next?
    options: { iterations: 13, seed: 4 }
    candidates: &arms [The arms, Arm, Total]
    bars: *pulls
    assumes: [Middle.wins = Left.wins, Middle.visits < Left.visits, Right.wins = 0]
    choose:
      - label: Left
        if: selected.1 = Left
        wrong: Left has had {Left.visits} pulls, so its bonus is the smallest. Compare the totals.
      - label: Middle
        if: selected.1 = Middle
        wrong: Middle has the best win rate, but {Middle.visits} pulls have shrunk its bonus. Compare the totals.
      - label: Right
        if: selected.1 = Right
        right: Right has never won, but after only {Right.visits} pulls it might be better than it looks. This rule is *UCB*, for “upper confidence bound”.

  - title: Watch it learn
    text: >-
      An arm with N pulls, out of $N_parent$ in all, gets the bonus $c·√((ln N_parent)/N)$. Here c = {settings.explore},
      and the logarithm grows slowly. Slide to the end, and watch the bonuses shrink.
    options: { iterations: "{x}", seed: 4 }
    candidates: *arms
    bars: *pulls
    slide:
      label: Pulls
      stops: [3, 4, 5, 6, 7, 8, 10, 15, 20, 50, 100, 200]
      goal: x = 200 and chosen = Middle
      says:
        - text: After {x} pulls, {selected.1} has the highest total, and is pulled next.
      right: UCB never gives up on an arm, yet {Middle.visits} of its {x} pulls went to Middle, the best.

  - title: How curious should it be?
    text: The number c is the *exploration constant*. It scales every bonus. Which of the slider’s four settings wins most often in {iterations} pulls?
    options: { iterations: 200, explore: "{x}", seed: 4 }
    also:
      none: { options: { explore: 0 } }
      some: { options: { explore: 1 } }
      more: { options: { explore: 3 } }
      most: { options: { explore: 10 } }
    bars: *pulls
    slide:
      label: c
      stops: [0, 1, 3, 10]
      start: 10
      # The root counts the opponent's wins, which are the pulls that lost.
      goal: A.wins <= none.A.wins and A.wins <= some.A.wins and A.wins <= more.A.wins and A.wins <= most.A.wins
      says:
        - { if: x = 0, text: "{iterations - A.wins} wins. Without a bonus, it sticks to {chosen}." }
        - text: "{iterations - A.wins} wins. Many pulls are spent on arms that are known to be poor."
      right: >-
        With c = {x} it wins {iterations - A.wins}. With no exploration it wins {iterations - none.A.wins}, and with
        too much {iterations - most.A.wins}. The best c lies between, and depends on the arms and on luck.

summary: |-
  Exploitation uses what you know, and exploration finds out more. UCB does both: it tries the move with the highest win rate plus bonus.
  The bonus is $c·√((ln N_parent)/N)$, for a move with N tries out of $N_parent$. The next lesson uses this in a game tree.
practise: { topic: uct-values, label: Skip ahead to Practise, optional: yes }
