#!/usr/bin/env bash
# generate, worksheet and TikZ, and the way from a roster to grades.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

plytree generate --depth 3 --branching 2:3 --pruned 3:6 --count 12 -o variants
ok "variants differ" test "$(for tree in variants/*; do tail -n +2 "$tree" | cksum; done | sort -u | wc -l)" -eq 12
ok "variants are equally difficult" test "$(for tree in variants/*; do
  plytree alphabeta "$tree" --json | jq -c '.counts | [.nodes, .evaluated] | select(all)'
done | sort -u | wc -l)" -eq 1
ok "a header makes its tree again" same variants/variant-07.tree <(bash -c "$(sed -n '1s/^# //p' variants/variant-07.tree)")
plytree generate --like trees/chance.tree -o like.tree
ok "--like keeps names and probabilities" json_holds '.nodes[3].probability == "1/6" and .nodes[2].name == "die"' minimax like.tree
ok "an impossible demand is refused" refuses "--deep-cutoff cannot be met" generate --depth 3 --deep-cutoff
ok "a demand that is not met within the work limit is refused" refuses "--pruned was not met within the work limit" \
  generate --depth 6 --branching 4 --range 5:5 --pruned 0

for tally in '--credit root' '--credit to-move' '--rewards 1,0,-1' '--credit root --rewards 3,1,0' '--rewards 100,50,0'; do
  # shellcheck disable=SC2086 # options
  plytree generate --kind mcts $tally --seed 3 --variant a -o counts.tree
  adds_up() { plytree uct counts.tree --winner max >/dev/null 2>doubts.txt && [ ! -s doubts.txt ]; }
  ok "generated counts add up under $tally" adds_up
  ok "a header makes its tree again under $tally" same counts.tree <(bash -c "$(sed -n '1s/^# //p' counts.tree)")
done
ok "--credit is refused for a tree without counts" refuses "without --kind mcts" generate --credit root
ok "a convention that no question has gets a warning" prints "--rewards has no effect" worksheet --rewards 1,0,-1 -o plain.pdf

printf 'id,name\na1,Ann\n../b2,"Bo, <b>"\n' >roster.csv
printf 'id,name\nc3,Cy\n../b2,Bo\na1,Ann\n' >grown.csv
quietly worksheet --seed 1 --pruned 2 --roster roster.csv -o first
quietly worksheet --seed 1 --pruned 2 --roster grown.csv -o second --paper letter
ok "a variant survives a new roster" same first/trees/a1.tree second/trees/a1.tree
ok "a second run changes no one's tree" refuses "from an earlier run" worksheet --seed 2 --roster roster.csv -o first
ok "an id stays inside the folder" test -s first/sheets/%2E.%2Fb2.pdf
quietly worksheet --seed 1 --pruned 2 --roster grown.csv --duplex -o duplex.pdf
ok "--duplex starts each student on a leaf" \
  test "$(pdftotext duplex.pdf - | awk -v RS='\f' '/Game-tree search/ { printf "%d ", NR }')" = "1 3 5 "
ok "--paper letter gives Letter pages" matches '612 x 792' <(pdfinfo second/sheets.pdf)
value=$(plytree minimax first/trees/a1.tree --json | jq -r .value)
sed "s/^a1,,/a1,,$value/" first/blank-answers.csv >filled.csv
ok "the blank table of answers can be filled in and graded" json_holds '[.students[].parts["[1] value"]] == [1, null]' grade first/manifest.csv filled.csv

# A folder as version 0.1.0 wrote it, with every kind of question, and the answers from its key.
released=$SOURCE/tests/released/homework
ok "a released homework folder is still graded" json_holds '.students[0] | .score == 1 and (.parts | length) == 19' grade "$released" "$released/answer.txt"
quietly worksheet trees/{three-replies,misere,mcts}.tree --cutoff strict --fail hard --explore 2 --winner min -o again
ok "the same options still give the released manifest" same "$released/manifest.csv" again/manifest.csv

compiles() { pdflatex -halt-on-error -interaction=batchmode "$1.tex" && pdftotext "$1.pdf"; }
if kpsewhich tikz.sty exam.cls ptmr8t.tfm >/dev/null 2>&1 && command -v pdflatex >/dev/null; then
  # shellcheck disable=SC2016 # TeX's dollar
  printf '%s\n' 'title: 50%_a&b #1 {x} $y^2~\relax--<<' 'r' ' "\\end{x}" -> é' '  = -inf' '  = 2' ' = 1' >odd.tree
  quietly alphabeta odd.tree --standalone -o odd.tex
  ok "TikZ compiles" compiles odd
  # shellcheck disable=SC2016
  ok "TikZ fills one page, with its text as text" test "$(grep -cF -e 'a&b #1 {x} $y' -e '\end{x}' -e $'\f' odd.txt)" -eq 3
  quietly expectimax trees/misere.tree --width 450 -o misere.tex
  quietly uct trees/mcts.tree --winner max --scale 0.6 -o uct.tex --plot plot.tex
  printf '%s\n' '\documentclass{article}\usepackage{tikz}\tikzset{plytree title/.style={opacity=0}}' \
    '\begin{document}\input{misere}\par\input{uct}\par\input{plot}\end{document}' >exam.tex
  shows_all_three() { compiles exam && holds exam.txt Expectimax && holds exam.txt '21/28' && holds exam.txt 'exploration constant c'; }
  ok "three TikZ pictures go into one document" shows_all_three
else
  skip "TikZ compiles" "TeX Live is not installed"
fi
