#!/usr/bin/env bash
# Other formats, through the command line and through the programs that they belong to.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

# The values were worked out by hand.
for case in pacman.test:4 market.efg:11/3 fork.dot:3 lecture.tex:3 objects.json:3/10; do
  file=trees/${case%:*} holds_value=".value == \"${case#*:}\""
  cp "$file" unnamed
  ok "$file is recognised by its extension" json_holds "$holds_value" minimax "$file"
  ok "$file is recognised by its content" json_holds "$holds_value" minimax unnamed
  ok "$file is read from standard input" json_holds "$holds_value" minimax - <"$file"
  ok "$file is read from --tree" json_holds "$holds_value" minimax --tree "$(cat "$file")"
done
echo '[[3] [5]]' | tee bare.tex >bare.tree
ok "bare brackets in a .tex file are a forest" json_holds '.counts.nodes == 3' draw bare.tex
ok "bare brackets in a .tree file are a list" json_holds '.counts.nodes == 5' draw bare.tree

strict='.settings.cutoff == "strict" and .pruned == ["feast"]'
ok "a Pacman test cuts strictly" json_holds "$strict" alphabeta trees/pacman.test
ok "--cutoff overrides a Pacman test's rule" json_holds '.pruned == ["caught", "feast", "d2"]' alphabeta trees/pacman.test --cutoff equal
ok "--depth counts moves in a Pacman test" refuses "stops at hall" minimax trees/pacman.test --depth 1
echo 'pruned: feast' >ada.txt
ok "check takes a Pacman test's rule" json_holds .correct check trees/pacman.test ada.txt
ok "grade takes a Pacman test's rule" json_holds '.mean == 1' grade trees/pacman.test ada.txt
quietly worksheet trees/pacman.test --ask alphabeta -o sheet
ok "a worksheet keeps a Pacman test's rule" json_holds "$strict" alphabeta sheet/trees/tree.tree
quietly generate --like trees/pacman.test --seed 1 --pruned 2 -o like.tree
ok "generate --like keeps a Pacman test's rule" json_holds '.settings.cutoff == "strict" and (.pruned | length) == 2' alphabeta like.tree

# same_nodes COMMAND FILE OTHER
same_nodes() { plytree "$1" "$2" --json | jq '.nodes[]' >a.nodes && plytree "$1" "$3" --json | jq '.nodes[]' >b.nodes && same a.nodes b.nodes; }
ok "convert writes several files" prints "Wrote 6 nodes to c.efg." convert --tree $'r\n go -> chance\n  0.1 -> "a b" = 1/3\n  0.9 -> = 2\n stay -> min\n  1' -o c.tree -o c.json -o c.dot -o c.efg -o c.tex
for format in json dot efg tex; do
  ok "c.$format reads back" same_nodes minimax c.tree c.$format
done
ok "jq reads a converted tree" json_file_holds '.children[0].children[0] == {name: "a b", probability: 0.1, value: "1/3"}' c.json
dot -Tdot c.dot >laid-out.dot
ok "a converted tree reads back after dot lays it out" same_nodes minimax c.tree laid-out.dot
quietly alphabeta c.tree -o picture.dot -o report.json -o traced.efg
dot -Tdot picture.dot >laid-out.dot
for file in picture.dot laid-out.dot report.json traced.efg; do
  ok "alphabeta's $file reads back" same_nodes minimax c.tree $file
done
quietly uct trees/mcts.tree --winner max --save after.tree --show-depth all -o after.json -o after.dot
for file in after.json after.dot; do
  ok "uct's $file reads back" same_nodes uct after.tree $file
done
for command in "expectimax trees/misere.tree" "indifference trees/tie.tree --between B C" "uct --game nim:2,2 --iterations 9 --seed 1"; do
  # shellcheck disable=SC2086 # a command line
  plytree $command --json >report.json
  ok "the JSON of $command reads back" json_holds "[.nodes[].name] == $(jq -c '[.nodes[].name]' report.json)" draw report.json
done

quietly minimax trees/tie.tree --show-depth 1 -o folded.dot
ok "a folded picture is not taken for the tree" refuses "folded away" minimax folded.dot
sed 's/<B>1</<B>9</' picture.dot >edited.dot
ok "a picture whose label was changed is refused" refuses "says otherwise" minimax edited.dot
ok "convert says what a format leaves out" prints "cannot hold the title" convert trees/tie.tree -o tie.py
ok "a .py file holds a nested list" matches -xF '[[4, 8], [4, 0], [7, 4, 9]]' tie.py
writes_neither() { refuses "infinite values" convert --tree '[1, inf]' -o kept.json -o inf.efg && [ ! -e kept.json ] && [ ! -e inf.efg ]; }
ok "a format that would change the problem is refused, and no file is written" writes_neither
keeps_input() { cp c.json before.json && refuses "also an input" convert c.json -o c.json && same before.json c.json; }
ok "convert does not replace its input" keeps_input
ok "convert refers a picture to draw" refuses "plytree draw" convert c.json -o c.png
ok "a guess at who moves is reported" prints "does not say who moves" minimax --tree 'digraph { r [shape=box]; r -> a -> 1 }'
ok "an ignored JSON key is reported" prints "'isMax' is ignored" minimax --tree '{"isMax": false, "children": [1, 2]}'

typesets() {
  printf '%s' '\documentclass{article}\usepackage{forest}\begin{document}\input{odd}\end{document}' >doc.tex
  pdflatex -interaction=nonstopmode -halt-on-error doc.tex && pdftotext doc.pdf && holds doc.txt '50% #1' && holds doc.txt 'input{x}, [y]'
}
quietly convert --tree $'r\n "50% #1" -> "\\\\input{x}, [y]" = -inf\n "α & b" -> chance\n  1/2\n  2.5' -o odd.tex
if kpsewhich elocalloc.sty >/dev/null 2>&1; then
  ok "LaTeX typesets the forest, with text as text" typesets
else
  skip "LaTeX typesets the forest, with text as text" "forest is not installed"
fi

for spaced in '[[1 000, 2], [3, 4]]' '[1 500, 2 600]' '(1 000 5)' $'[1\xe2\x80\xaf500 7]'; do
  ok "a space that could mark thousands is refused in $spaced" refuses "this space could be part of a number" convert --tree "$spaced"
done
ok "numbers of three digits are read in a plain list" json_holds '.value == "200"' minimax --tree '[[1 100 200], 5]' --layers max,max
ok "a DOT leaf with an unclear number is refused" refuses "not clear which number" convert --tree 'digraph { r -> b; b [label="b\nvisits=7"] }'
ok "a forest leaf with a second number beside it is refused" refuses "another, 7, beside it" convert --tree '[A [1, label=below:{7}] [2]]'
ok "the root chosen for an undirected graph is reported" prints "makes c the root" convert --tree 'graph { a -- b; c -- a; b [label=1] }'
ok "a drawn order that differs from the written one is reported" prints "'pos' draws some in another" convert --tree 'digraph { r -> 1; r -> 2; 1 [pos="90,0"]; 2 [pos="10,0"] }'
ok "a forest shape that names no player is reported" prints "does not say who moves" convert --tree '[, max [, circle [8] [2]] [, circle [4] [5]]]'
ok "the JSON key p is a probability" json_holds '.value == "9"' minimax --tree '{"children": [{"value": 10, "p": 0.9}, {"value": 0, "p": 0.1}]}'
ok "a JSON list of probabilities is refused" refuses "Give each child" minimax --tree '{"probabilities": [0.9, 0.1], "children": [10, 0]}'
plytree alphabeta trees/pacman.test --json >strict.json
ok "a report keeps its cutoff rule" json_holds '.counts.evaluated == 6' alphabeta strict.json
