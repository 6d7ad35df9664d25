#!/usr/bin/env bash
# A student's program as an agent: exec:, and test agent.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
cp "$SOURCE/tests/programs/player.py" .
first='python3 trees/programs/agent.py'

cat >bot <<'END'
#!/bin/sh
while read -r request; do
  echo "$request" >request.json
  echo "thinking" >&2
  case $1 in die) exit 3 ;; stall) sleep 600 ;; flood) yes ;; *) printf 'my own line\n%s\n' "$1" ;; esac
done
END
chmod +x bot
ttt=(--game tictactoe)

ok "the example plays" json_holds '.winner == "O" and .ending == "rules"' play "exec:$first" solver "${ttt[@]}"
for game in nim:3,4,5 nim:9,take=2,misere grundy:9 connect:3,4,3; do
  ok "a request has all that is needed to win $game" json_holds '.wins == [2, 0]' match 'exec:python3 player.py perfect' solver --game $game --games 2 --jobs 2
done
quietly play 'exec:./bot die' random --game misere --values 1,2,3/4,5,6/7,8,9.5 --line-bonus 7 --moves 4 --clock 500+2
ok "a request has the stakes and the clock" json_file_holds '. == {game: "misere", board: ".../.X./...", to_move: "O", moves: ("01235678" / ""),
  values: [1, 2, 3, 4, 5, 6, 7, 8, 9.5], line_bonus: 7, clock: 500, increment: 2}' request.json

ok "a number stands for its name" json_holds '.move == "4"' analyze "exec:./bot '{\"move\": 4}'" "${ttt[@]}"
for move in 9 '[1, 1]' '[4]' 4.5 null '"b2"'; do
  ok "the move $move forfeits" prints "X forfeits, as it played $move, which is not a legal move" play "exec:./bot '{\"move\": $move}'" random "${ttt[@]}"
done
ok "a number is not taken for an index" refuses "not a legal move" analyze "exec:./bot '{\"move\": 1}'" --game nim:3
ok "a reply needs a move" prints 'has no "move"' play "exec:./bot '{\"best\": 1}'" random "${ttt[@]}"
ok "a crash forfeits" prints "O wins: X forfeits, as it crashed (exit status 3)" play 'exec:./bot die' random "${ttt[@]}"
ok "its error output is shown" holds .out thinking
ok "a hang forfeits" prints "forfeits, as it hung" play 'exec:./bot stall' random "${ttt[@]}" --patience 0.1
ok "a flood forfeits" prints "forfeits, as it flooded" play 'exec:./bot flood' random "${ttt[@]}"
ok "under a clock a hang loses on time" json_holds '.ending == "time"' play 'exec:./bot stall' random "${ttt[@]}" --clock 0.1
ok "Go is refused" refuses "Use gtp:" play 'exec:./bot die' random --game go:5

mkdir -p class/ann class/anna
cp trees/programs/agent.py class/ann
echo 'raise ValueError("not written yet")' >class/anna/agent.py
class=(match 'exec:python3 class/'{ann,anna}/agent.py random "${ttt[@]}" --games 2)
ok "entrants are named by what differs" json_holds '[.agents[] | .name, .forfeits] == ["exec:ann", 0, "exec:anna", 4, "random", 0]' "${class[@]}"
plytree "${class[@]}" >match.txt
ok "the standings end with the entrant that always forfeits" holds <(grep -A3 '^agent  *wins' match.txt | tail -1) exec:anna
ok "a match shows a program's errors once" test "$(grep -c '^ValueError' match.txt)" -eq 1

# The player notes what its own brute force makes of each position, and plytree must agree.
agrees() {
  rm -f notes.json
  plytree test agent --game "$1" --run 'python3 player.py random notes.json' --json >verdict.json
  # shellcheck disable=SC2016
  json_file_holds '.tried == ($notes | length) and .failed > 0 and .stopped == null and .bugs == []
    and .counterexample.board == first($notes[] | select(.mistakes[.got])).board
    and all(.mistakes[]; .name as $name | [$notes[] | select(.mistakes[.got] == $name)] as $made
      | .made == ($made | length) and .possible == ([$notes[] | select(any(.mistakes[]; . == $name))] | length)
      and .counterexample == ($made[0] | if . then {board, to_move, got, mistake: $name,
        expected: [.moves[] as $move | select(.mistakes[$move] == null) | $move]} else null end))' verdict.json --slurpfile notes notes.json
}
for game in tictactoe misere connect:3,4,3 nim:3,4,5,misere grundy:14; do
  ok "the verdict on $game is that of brute force" agrees $game
done

judges() { json_holds "$1" test agent --game "${3:-tictactoe}" --run "python3 player.py $2"; }
ok "a perfect agent passes" judges '.correct and .tried >= 200 and .counterexample == null' perfect
ok "so does one that plays for the highest score" judges .correct minimax misere
ok "plain minimax only dawdles" judges '[.mistakes[].made > 0] == [false, false, true]' minimax
ok "a back-up for the wrong player is recognised" judges '.bugs == ["plays-for-opponent"]' mcts-flipped
ok "so is one that always counts for X" ends_with 1 "As O it seems to play for its opponent" test agent "${ttt[@]}" --run 'python3 player.py mcts-for-x'
for style in mcts mcts-hopeful first attacker blocker; do
  ok "$style is not said to play for its opponent" judges '.bugs == [] and .stopped == null' $style
done
ok "nor is the first move in nim, which misses every win at once" judges '.bugs == [] and .failed > 0' first nim:9,9
ok "Connect Four has positions for each mistake" json_holds 'all(.mistakes[]; .possible >= 50) and .bugs == []' test agent --game connect4 --run "$first"

ok "a crash stops the test" json_holds '.tried == 1 and (.stopped | .cause == "crashed" and .errors == "thinking")' test agent "${ttt[@]}" --run './bot die'
ok "so does an illegal move" json_holds '.correct == false and .stopped.cause == "illegal"' test agent "${ttt[@]}" --run "./bot '{\"move\": 9}'"
ok "a mistake is shown" ends_with 1 "Dawdles: As" test agent "${ttt[@]}" --run 'python3 player.py minimax' -o mistakes.svg --gradescope results.json --out-of 6
ok "and drawn" holds mistakes.svg "Dawdles: "
ok "Gradescope has a test for each mistake" json_file_holds '.score > 4 and .score < 6 and [.tests[:2][].score] == [2, 2]' results.json
ok "a game without mistakes is refused" refuses "no position was found" test agent --game nim:1,1 --run "$first"
ok "an agent needs a game" refuses "takes --game and --run" test agent --run "$first"
ok "an agent has no cutoff" refuses "--cutoff is not for" test agent "${ttt[@]}" --run "$first" --cutoff strict
ok "a search has no game" refuses "--game is only for" test minimax "${ttt[@]}" --trials
