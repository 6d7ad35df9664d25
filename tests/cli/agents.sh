#!/usr/bin/env bash
# play, match and analyze.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

# typed LINES TEXT ARGUMENTS...: with the words of LINES as its input, play prints TEXT.
typed() {
  local lines=$1 text=$2
  shift 2
  tr ' ' '\n' <<<"$lines" | prints "$text" play "$@"
}
timeless() { plytree "$@" --json | jq -S 'del(.. | .seconds?)'; }
same_on_any_jobs() { timeless match "$@" --seed 3 --jobs 1 >one && timeless match "$@" --seed 3 --jobs 5 >five && same one five && json_file_holds '.games > 0' one; }

ok "alphabeta at depth 1 loses to a fork" typed "0 8 2 1" "X wins" human alphabeta:depth=1,ties=last --game tictactoe
ok "alphabeta at full depth beats the same opening" typed "0 8 2 1 3 5 6 7" "O wins" human alphabeta:ties=last --game tictactoe
ok "quick-win takes the fastest win" json_holds '.move == "8" and .value == "6/5"' analyze alphabeta:eval=quick-win --game tictactoe --board XO./OX./...
ok "without quick-win the first winning move is taken" json_holds '.move == "2"' analyze alphabeta --game tictactoe --board XO./OX./...
ok "after an illegal move the player is asked again" typed "4 4 b2 nine 0" "2. O plays 0 (a3)" human human --game tictactoe
ok "undo takes the machine's reply back too" typed "0 undo 8" "1. X plays 8" human solver --game tictactoe
ok "hint names the winning move" typed "hint" "would play 2 " human human --game tictactoe --board XX./OO./...
ok "quit leaves the game unfinished" typed "quit 0" "unfinished" human random --game nim:3,4
ok "the end of input leaves the game unfinished" prints "unfinished" play human random --game tictactoe </dev/null
ok "the first agent has the side to move" prints "solver is O" play solver random --game tictactoe --moves 4
ok "misère ends with its score" prints "O wins, score 19 − 26 = −7" play random random --game misere --board XOX/XOO/OX. --values 2,7,6/9,5,1/6,3,6
ok "a player who runs out of time loses" json_holds '.ending == "time" and .winner == "O"' play minimax random --game mnk:4,4,4 --force --clock 0.05

for expand in one all each; do
  plytree uct --game mnk:3,4,3 --iterations 300 --seed 5 --explore 2 --expand $expand --json | jq -c '[.nodes[] | select(.parent == "A") | .visits]' >traced
  ok "mcts is the search that uct traces, with expand=$expand" json_holds ".counts.rollouts == 300 and ([.moves[].visits] | add == 300 and . == $(cat traced))" \
    analyze mcts:rollouts=300,explore=2,expand=$expand --game mnk:3,4,3 --seed 5
done
ok "a Connect Four move is a column" typed "3 7 3 quit" "a move is a column, from 0 to 6" human human --game connect4
ok "solver draws Connect Four on 4×4" json_holds '.value == "0"' analyze solver --game connect:4,4,4 --eval lines
ok "a floating mark is refused at its place" refuses "--board:1:6: impossible board: the X in column 1" analyze random --game connect:3,3,3 --board .../.X./O..
ok "a board that no game reaches is refused" refuses "--board:1:1: impossible board: no order of turns" analyze random --game connect:4,1,3 --board O/O/X/X
for size in 3,3,3 4,4,4 5,5,5; do
  ok "mcts beats random on $size" json_holds '.wins[1] > 10 * .wins[0] and .wins[1] > 15' match random mcts:rollouts=500,explore=1 --game mnk:$size --games 30 --seed 1
done

# Random tic-tac-toe is won by X in 737 of 1,260 games and drawn in 8 of 63.
ok "the intervals hold the true rates" json_holds '.agents[0] | .wins_interval[0] < 737/1260 and .wins_interval[1] > 737/1260 and .draws_interval[0] < 8/63 and .draws_interval[1] > 8/63' match random random --game tictactoe --games 20000 --seed 1
ok "0 wins in 20 get Wilson's interval" json_holds '.agents[0].wins_interval | .[0] == 0 and (.[1] * 1e4 | round) == 1611' match random solver --game tictactoe --games 20 --seed 1
ok "--swap alternates the first move" json_holds '.wins == [3, 2]' match solver solver --game nim:1,2 --games 5 --swap
ok "three agents play a round robin" json_holds '.games == 12 and (.pairings | length) == 3 and .wins == [8, 4, 0]' match solver greedy random --game nim:1 --games 4
ok "a sweep is of the last agent with the key" json_holds '[.sweep[].agents[1].rollouts_per_move] == [2, 7] and .agents[0].rollouts_per_move == 9' match mcts:rollouts=9 mcts:rollouts=3 --game tictactoe --sweep rollouts=2,7 --games 2
ok "games without chance are pointed out" prints "repeat their games" match greedy alphabeta --game tictactoe --games 8 --swap
ok "a match ends the same on any number of jobs" same_on_any_jobs mcts:rollouts=30 alphabeta:depth=2,ties=random random --game mnk:4,4,3 --games 40 --swap
ok "a match of an agent that remembers ends the same on any number of jobs" same_on_any_jobs hybrid:rollouts=20,nodes=200 greedy --game go:4 --games 30 --swap
quietly match random mcts:rollouts=9 --game tictactoe --sweep explore=1,5 --games 9 -o sweep.csv -o sweep.svg
ok "a sweep's CSV has a row for each value" test "$(cut -d, -f4 sweep.csv | tail -n +2 | paste -sd ' ' -)" = "1 5"
ok "a sweep's plot is XML that names the key" matches explore <(xmllint --xpath 'string(/)' sweep.svg)
xmllint --xpath 'string(/)' sweep.svg | tr '\n' ' ' >sweep.txt
for text in "random moves first" "mcts:rollouts=9,explore=… wins" "random wins" "a draw"; do
  ok "a sweep's plot says: $text" holds sweep.txt "$text"
done
# With one counter, whoever moves first wins.
ok "the agent that a sweep names does move first" json_holds '.wins == [4, 0]' match random mcts --game nim:1 --sweep explore=1,5 --games 2
ok "a sweep of the first agent names it" prints "mcts:explore=… moves first" match mcts random --game nim:1 --sweep explore=1,5 --games 2
field=(match random mcts:rollouts={1,3,9,27} solver --game tictactoe --games 6 --swap --seed 1)
plytree "${field[@]}" --json -o field.svg >field.json
ok "a large field has a bar for each agent, best first" same <(jq -r '.agents | sort_by(-2 * .wins - .draws)[].name' field.json) \
  <(xmllint --xpath '//*[local-name() = "text"]/text()' field.svg | grep -xE 'random|solver|mcts.*')
ok "a sweep among three gives their order" prints "the earlier of random / mcts:explore=… / greedy moves first" match random mcts greedy --game nim:1 --sweep explore=1,5 --games 2

# A job in the background would ignore SIGINT. The signal is sent once the threads are there.
interrupted() {
  echo old >kept.json
  env --default-signal=INT plytree match random mcts --game mnk:5,5,5 --games 1000000 --json -o kept.json >partial &
  while kill -0 $! && [ "$(find /proc/$!/task -maxdepth 1 | wc -l)" -lt 3 ]; do sleep 0.1; done
  kill -INT $!
  wait $!
  [ $? -eq 130 ] && holds kept.json old && json_file_holds '.interrupted and .games < 1000000 and .games == .wins[0] + .wins[1] + .draws' partial
}
if [ -d /proc/self/task ]; then ok "Ctrl-C prints what has finished" interrupted; else skip "Ctrl-C prints what has finished" "no /proc"; fi

ok "minimax refuses a hopeless board" refuses "minimax:depth=" analyze minimax --game mnk:4,4,4
ok "alphabeta refuses a hopeless board" refuses "or use mcts" play alphabeta random --game mnk:5,5,5
ok "alphabeta refuses a whole game of Go" refuses "hopeless" match random alphabeta --game go:5
ok "a mistyped agent gets a suggestion" refuses "Did you mean 'mcts'" analyze mtcs --game tictactoe
ok "a mistyped key gets a suggestion" refuses "Did you mean 'rollouts'" analyze mcts:rolouts=5 --game tictactoe
ok "a bad value is refused with its column" refuses "agent:1:15" analyze mcts:rollouts=0 --game tictactoe
ok "an evaluation's weights may hold commas" json_holds '.value == "3"' analyze greedy:eval=lines:0.75,9,ties=last --game tictactoe
ok "analyze refuses a finished game" refuses "the game is over" analyze solver --game tictactoe --board XXX/OO./...
ok "analyze refuses a tree" refuses "holds a tree" analyze solver trees/three-replies.tree
ok "a bad extension is refused before the games" refuses "does not end in a format" match mcts mcts --game go:19 -o x.dot
ok "scores too fine for machine integers are refused" refuses "too many digits" analyze greedy --game tictactoe --eval lines:1e-30,1
