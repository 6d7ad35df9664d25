#!/usr/bin/env bash
# plytree uct, against numbers worked out by jq.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
tree=trees/mcts.tree
counts='[.updates[] | "\(.name) \(.wins) \(.visits)"]'

ok "a win is backed up to the winner's nodes" json_holds "$counts"' == ["I 0 1", "G 8 11", "E 5 17", "B 21 28", "A 14 41"]' uct $tree --winner max
ok "a draw is backed up as half a win" json_holds "$counts"'[:2] == ["I 1/2 1", "G 15/2 11"]' uct $tree --winner draw
ok "--winner takes a player's name" json_holds "$counts"'[0] == "I 1 1"' uct $tree --players Black,White --winner white
ok "--credit to-move credits the player to move" json_holds "$counts"'[:2] == ["I 1 1", "G 7 11"] and .selected == ["D"]' \
  uct $tree --winner max --credit to-move
ok "--rewards sets what a loss adds" json_holds "$counts"'[:2] == ["I -1 1", "G 8 11"]' uct $tree --winner max --rewards 1,0,-1
ok "a score follows --log and --explore" json_holds '.scores[1].uct - (0.6 + (2 * (41 | log2) / 10 | sqrt)) | fabs < 1e-9' \
  uct $tree --winner max --log 2 --explore sqrt2
ok "an unvisited child comes first" json_holds \
  '.scores[1].uct == null and .selected == ["C"] and .switch == {above: null, below: null}' \
  uct --tree $'kind: mcts\n0/3\n 3/3\n 0/0'
ok "a huge wait is a bound" prints "more than 10^" uct --tree $'kind: mcts\n99/200\n 100/100\n 1/100'

ok "more wins than visits are refused" refuses "--tree:3:2: B has 5/3" uct --tree $'kind: mcts\n1/4\n 5/3'
ok "children with more visits than their parent are refused" refuses "A has 1/4, but its children have 5" uct --tree $'kind: mcts\n1/4\n 1/3\n 1/2'
ok "counts that fit another --credit are pointed out" prints "look like --credit root" uct --tree $'kind: mcts\n9/10\n 5/5\n 4/5'
ok "a playout with two new leaves to start from is refused" refuses "B and C are all 0/0" uct --tree $'kind: mcts\n0/1\n 0/0\n 0/0' --winner max
ok "a plain tree needs iterations" refuses "--iterations" uct trees/tie.tree

quietly uct trees/misere.tree --iterations 40 --seed 3 --credit root --rewards 1,0,-1 --expand all \
  --save saved.tree -o live.json
plytree uct saved.tree --json >saved.json 2>warnings
state_of() { jq 'select(.nodes[0].visits == 40) | .settings.credit, .scores, .selected, (.nodes[] | [.name, .wins, .visits])' "$1"; }
ok "a saved tree carries on where it stopped" same <(state_of live.json) <(state_of saved.json)
ok "a saved tree reads back without a warning" test -s saved.json -a ! -s warnings
seed=$(plytree uct --game nim:3,4 --iterations 50 --json | tee picked.json | jq .seed)
ok "a picked seed repeats the run" same picked.json <(plytree uct --game nim:3,4 --iterations 50 --json --seed "$seed")
ok "the trace has four phases" json_holds '[.steps[:4][].event] == ["select", "expand", "simulate", "back up"]' \
  uct trees/chance.tree --iterations 3 --steps

each=(uct --game 'nim:5,take=3' --expand each --seed 1)
ok "--expand each plays from every new child before it selects again" json_holds \
  '[.steps[] | select(.event == "simulate").node] == ["B", "C", "D", "E", "F", "G"] and .settings.expand == "each"' \
  "${each[@]}" --iterations 6 --steps
ok "a search may stop in the middle of an expansion" json_holds \
  '.nodes[0].visits == 4 and .selected == ["B", "F"] and [.nodes[4:][].visits] == [1, 0, 0]' "${each[@]}" --iterations 4
ok "the trace says that nothing is selected then" prints "select nothing: stay at B" "${each[@]}" --iterations 5

ok "a tie is said" prints "select A → B (UCT 2.0481, leftmost in a tie)" "${each[@]}" --iterations 4
ok "a tie in a mirrored game goes to the right" prints "select A → D (UCT 2.0481, rightmost in a tie)" "${each[@]}" --iterations 4 --mirror

count_of() { grep -c "class=\"$1\"" "$2"; }
quietly uct $tree --winner max --no-legend -o key.svg
ok "the four edges of a back-up and the two of the next selection are marked apart" \
  test "$(count_of edge-back-up key.svg) $(count_of edge-best key.svg)" = "4 2"
live=(uct --game tictactoe --iterations 30 --seed 1 --no-legend)
quietly "${live[@]}" --step 97 -o select.svg
ok "a selection gives win rate plus bonus for each of nine candidates" test "$(grep -c '[0-9] + [0-9.]* ≈' select.svg)" = 9
quietly "${live[@]}" --step 99 -o playout.svg
ok "a playout shows its final board" test "$(count_of board playout.svg)" -eq $(($(count_of board select.svg) + 1))
printf 'kind: mcts\nA = 61/4\n  B = 45/3\n' >sums.tree
ok "sums of scores are told of --rewards" refuses "--rewards" uct sums.tree
