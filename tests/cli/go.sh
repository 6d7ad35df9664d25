#!/usr/bin/env bash
# Go from the command line: records, GTP in both directions, and networks.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

ko=(--game go:4 --board '.XO./XO.O/.XO./....' --to-move X)
ok "a capture removes the stone" json_holds '.board == ".XO./X.XO/.XO./...."' analyze random "${ko[@]}" --moves c3
ok "retaking a ko at once is refused" refuses "repeat an earlier position" analyze random "${ko[@]}" --moves c3,b3
ok "suicide is refused" refuses "suicide" analyze random --game go:3 --moves a2,c3,b1,a1
ok "a board with a chain without liberties is refused" refuses "no liberty" draw --game go:2 --board XO/O. --depth 1
ok "the score is the area less komi" json_holds '.value == "17/2"' minimax --game go:3 --moves b2,pass,pass
ok "--eval stones counts the stones" json_holds '.value == "1"' minimax --game go:3 --depth 1 --eval stones
ok "a whole komi allows a draw" prints "Draw, score 0 − 0 − 0 = 0" play human human --game go:2 --komi 0 <<<$'pass\npass'
ok "minimax refuses a whole game of Go" refuses "--depth" minimax --game go:19
ok "uct runs its iterations on Go" json_holds '.nodes[0].visits == 40' uct --game go:3 --iterations 40 --seed 1
ok "guided beats mcts" json_holds '.wins[0] >= 5' match guided:rollouts=60 mcts:rollouts=60 --game go:7 --games 6 --swap --seed 1
ok "hybrid deepens late" json_holds '.counts.visited > 0' analyze hybrid:switch=6,nodes=500 "${ko[@]}"
ok "hybrid samples early" json_holds '.counts.rollouts == 50' analyze hybrid:rollouts=100 --game go:5
ok "hybrid recalls moves from earlier games" json_holds '.agents[0].recalled > 0' match hybrid:rollouts=20,nodes=100 greedy --game go:4 --games 20 --seed 1
ok "guided plays only Go" refuses "plays only Go" analyze guided --game tictactoe

plytree play random mcts:rollouts=20 "${ko[@]}" --seed 2 --json -o game.sgf >game.json
ok "a record reads back" json_holds ".nodes[0].board == $(jq .board game.json) and .value == $(jq .score game.json)" minimax game.sgf
ok "--until stops a record at that move" json_holds '.board == ".XO./XO.O/.XO./...."' analyze random game.sgf --until 0
printf '(;GM[1]SZ[3]KM[]C[a \\] (;]AB[aa:ba]\r\n;W[cc];W[bb](;B[tt];W[ab])(;B[ca]))' >odd.sgf
ok "a record may have comments, rectangles, variations and two moves in a row" json_holds '.board == "XX./OO./..O" and .to_move == "X"' analyze random odd.sgf
printf '(;;GaMe[1]SiZe[3]CA[ISO-8859-1]PB[M\374ller];Black[aa])' >old.sgf
ok "a record may have long property names and Latin-1" json_holds '.board == "X../.../..."' analyze random old.sgf
printf '(;B[ss])' >bare.sgf
ok "a record without a size is 19×19" json_holds '.board | length == 379 and endswith("X")' analyze random bare.sgf
printf '(;SZ[3];B[aa];W[aa])' >bad.sgf
ok "an illegal move in a record is refused with its place" refuses "bad.sgf:1:17: move 2 is illegal" analyze random bad.sgf
printf '(;SZ[3];B[aa]' >bad.sgf
ok "a record that breaks off is refused" refuses "breaks off" analyze random bad.sgf
quietly match random random --game go:3 --games 3 -o all.sgf
ok "a match's record has every game" test "$(grep -c '^(;' all.sgf)" = 3

# serves COMMANDS ANSWERS: both are lists with | between their lines.
serves() { tr '|' '\n' <<<"$1" | plytree gtp mcts:rollouts=200 --seed 1 | grep . | sed 's/ $//' | paste -sd '|' - | tee /dev/stderr | matches -xE -e "${2//|/\\|}"; }
ok "gtp handles ids, comments, errors and quit" serves $'1 protocol_version # v\r||\tknown_command\tplay|7 fly|boardsize 20|play b|quit|name' '=1 2|= true|\?7 unknown command|\? unacceptable size|\? syntax error|='
ok "gtp plays, scores, undoes and generates moves" serves 'boardsize 3|komi 0|play B b2|play b a1|play w b2|final_score|undo|undo|undo|genmove w' '=|=|=|=|\? illegal move|= B\+9|=|=|\? cannot undo|= [A-C][1-3]'
ok "a pass after the end can be undone" serves 'boardsize 2|komi 0|play b a1|play w pass|play b pass|genmove w|undo|undo|undo|play w a1' '=|=|=|=|=|= pass|=|=|=|\? illegal move'
ok "gtp places a fixed handicap" serves 'fixed_handicap 10|fixed_handicap 1|fixed_handicap x|fixed_handicap 5|fixed_handicap 2|undo|boardsize 12|fixed_handicap 2' '\? invalid number of stones|\? invalid number of stones|\? syntax error|= D16 Q16 K10 D4 Q4|\? board not empty|\? cannot undo|=|= K10 C3'
ok "gtp places a free handicap of any size" serves 'boardsize 3|fixed_handicap 2|place_free_handicap 9|place_free_handicap 8|boardsize 9|place_free_handicap 11' '=|\? invalid number of stones|\? invalid number of stones|=( [A-C][1-3]){8}|=|=( [B-H][2-8]){11}'
printf '(;SZ[3]KM[2];B[bb];W[aa];B[ab];W[];B[ba])' >short.sgf
ok "gtp loads a record, with its size, komi and moves" serves 'loadsgf short.sgf|final_score|undo|play w b3' '=|= B\+7|=|='
ok "gtp loads a record up to a move" serves 'loadsgf short.sgf 3|play b a3|play b a2|loadsgf short.sgf 99|play w b3' '=|\? illegal move|=|=|\? illegal move'
ok "gtp keeps its board if a file is no record" serves 'play b t19|loadsgf none.sgf|loadsgf bad.sgf|loadsgf trees/nim.tree|loadsgf -|loadsgf short.sgf x|play w t19' '=|\? cannot load file|\? cannot load file|\? cannot load file|\? cannot load file|\? syntax error|\? illegal move'

printf '(;SZ[2];B[ab];W[ba];B[bb];W[aa];B[ab];W[bb];B[ab])' >cycle.sgf
ok "a record may repeat a position, as simple ko allows" json_holds '.board == "../X."' analyze random cycle.sgf
ok "the searches keep to superko in such a position" json_holds '.counts.leaves == 3' minimax cycle.sgf --depth 1
quietly play random random cycle.sgf --seed 1 -o again.sgf
ok "a record of a game from there reads back" json_holds '.board == "../X."' analyze random again.sgf --until 7
ok "gtp accepts such moves" serves 'boardsize 2|play b a1|play w b2|play b b1|play w a2|play b a1|play w b1|play b a1' '=|=|=|=|=|=|=|='
ok "gtp refuses to retake a ko at once" serves 'boardsize 4|play b a3|play b b4|play b b2|play w b3|play w c4|play w c2|play w d3|play b c3|play w b3' '=|=|=|=|=|=|=|=|=|\? illegal move'
printf 'From: a friend\n\n(;SZ[19]KM[375];B[dd])' >mail.txt
ok "text before a record gets a note" prints "note: the text before the record is ignored" analyze random mail.txt
ok "a komi that cannot be meant gets a note" prints "note: a komi of 375" analyze random - <mail.txt
ok "a missing komi gets a note" prints "no komi, so it is 7.5" analyze random bare.sgf
ok "alpha is another name for explore" refuses "explore is given twice" analyze mcts:alpha=2,explore=1 --game go:3
ok "a sweep of alpha replaces explore" quietly match mcts:rollouts=5,explore=3 random --game go:3 --games 1 --sweep alpha=1,2
ok "plytree plays its own GTP server without a forfeit" json_holds '.agents[0].forfeits == 0 and .wins[0] == 2' match 'gtp:plytree gtp guided:rollouts=200' random --game go:5 --games 2 --swap --seed 1

cat >engine <<'END'
#!/bin/sh
while read -r command _; do
  case $command in
    genmove) case $1 in die) exit ;; stall) sleep 600 ;; babble) echo hello ;; *) printf '= %s\r\n\r\n' "$1" ;; esac ;;
    final_status_list) printf '? unknown command\n\n' ;;
    *) printf '=\n\n' ;;
  esac
done
END
chmod +x engine
ok "an engine that dies forfeits" prints "O wins: X forfeits, as it died" play 'gtp:./engine die' random --game go:5
ok "an engine that stalls forfeits" prints "it stalled" play 'gtp:./engine stall' random --game go:5 --patience 0.5
ok "an engine that does not speak GTP forfeits" prints "is not GTP: 'hello'" play 'gtp:./engine babble' random --game go:5
ok "an engine that plays an illegal move forfeits" prints "'C3' is illegal: that point is taken" play 'gtp:./engine C3' random --game go:5 --moves c3
ok "an engine that resigns loses" json_holds '.wins == [0, 2]' match 'gtp:./engine resign' random --game go:5 --games 2
runs_no_shell() { prints "is illegal" play 'gtp:./engine a1;touch\ ran' random --game go:5 && [ ! -e ran ]; }
ok "an engine's command line is not given to a shell" runs_no_shell
ok "a missing engine is refused" refuses "there is no program" play gtp:./nothing random --game go:5
dead=(--game go:7 --komi 0 --board '..XO.../.XXO.X./X.XOO../XXXO.OO/..XOOO./O.XO.OO/..XO.O.' --to-move X)
ok "dead stones do not count" json_holds '.score == "-7"' play 'gtp:./engine pass' 'gtp:./engine pass' "${dead[@]}"
if command -v gnugo >/dev/null; then
  ok "dead stones do not count against GNU Go" json_holds '.score == "-7"' play 'gtp:./engine pass' 'gtp:gnugo --mode gtp --chinese-rules' "${dead[@]}"
  stones=$(printf 'loadsgf game.sgf\nlist_stones b\nlist_stones w\n' | gnugo --mode gtp | grep -o '[A-D][1-4]' | wc -l)
  ok "GNU Go reads our records" json_file_holds "[.board | scan(\"[XO]\")] | length | . > 0 and . == $stones" game.json
else
  skip "GNU Go agrees on dead stones and reads our records" "no gnugo"
fi

train=(train --game go:4 --games 10 --teacher "guided:rollouts=20,network=0" --seed 1)
ok "a trained network names the winner more often than the count of stones does" \
  json_holds '.held_out > 40 and .baseline > 0.9 and .accuracy > .baseline' "${train[@]}" -o a.network --jobs 1
quietly "${train[@]}" -o b.network --jobs 3
ok "training gives the same weights on any number of jobs" same a.network b.network
ok "guided takes a trained network" json_holds '.counts.rollouts == 9' analyze guided:weights=a.network,rollouts=9 --game go:4
ok "a network for another size is refused" refuses "is for 4×4, and the board is 5×5" analyze guided:weights=a.network --game go:5
sed '6s/[1-8]/9/' a.network >changed.network
ok "a network with a changed weight is refused" refuses "checksum" minimax --game go:4 --depth 1 --eval network:changed.network
head -c 900 a.network >short.network
ok "a network that is cut short is refused" refuses "damaged" analyze guided:weights=short.network --game go:4
sed '1s/1/2/' a.network >later.network
ok "a network of a later version is refused" refuses "version 2" analyze guided:weights=later.network --game go:4
ok "a file that is no network is refused" refuses "not a network file" analyze guided:weights=game.sgf --game go:4
