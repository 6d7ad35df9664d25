#!/usr/bin/env bash
# An assignment file's variants, sheets and keys.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

seq -f 's%02g' 30 | sed '1i id' >class.csv
plytree worksheet trees/homework.yaml --roster class.csv --key -o hw >report.txt 2>warnings.txt
ok "the example gets no warning" test ! -s warnings.txt
for tree in hw/trees/*.1.tree; do plytree alphabeta "$tree" --json; done >searches.json
for tree in hw/trees/*.1.tree; do plytree alphabeta "$tree" --cutoff strict --json; done >strict.json
for tree in hw/trees/*.3.tree; do plytree uct "$tree" --winner max --json; done >uct.json
over() { jq -se "$1" "$2"; }
ok "each best move is a third of the class's or more" over 'group_by(.chosen) | length == 2 and all(length >= 10)' searches.json
ok "the counts fill the range that was asked for" over 'map(16 - .counts.evaluated) | unique == [4, 5, 6]' searches.json
ok "the pruned sets differ" over 'map(.pruned) | unique | length >= 12' searches.json
ok "the demands hold" same <(jq -c .pruned searches.json) <(jq -c .pruned strict.json)
ok "the selections differ" over 'map(.selected) | group_by(.) | length >= 6 and all(length <= 10)' uct.json
ok "a header makes its variant again" same hw/trees/s07.1.tree <(bash -c "$(sed -n '1s/^# //p' hw/trees/s07.1.tree)")
printf 'id\nnew\ns07\n' >other.csv
quietly worksheet trees/homework.yaml --roster other.csv -o other
ok "a variant depends on nobody else" same <(cat hw/trees/s07.*) <(cat other/trees/s07.*)

# Everyone hands in the key of the student SHIFT places on.
mean_of_keys() {
  rm -rf copied && mkdir copied
  for ((i = 0; i < 30; i++)); do cp "key$(((i + $1) % 30 + 1)).txt" "$(printf 'copied/s%02d.txt' $((i + 1)))"; done
  plytree grade hw copied --json | jq .mean
}
for i in $(seq 30); do copy_key "$(printf 'hw/keys/s%02d.pdf' "$i")" >"key$i.txt"; done
ok "every key earns full marks" test "$(mean_of_keys 0)" = 1
for shift in 1 7 13 22; do mean_of_keys $shift; done >means.json
reported=$(awk '$1 == "all" { print $3 + 0 }' report.txt)
ok "a classmate's answers earn 30% or less, and about what was reported" over "add / length | . <= 0.3 and (100 * . - $reported | fabs) < 4" means.json
echo "{seed: 7, problems: [{generate: {depth: 4, deep-cutoff: true}}]}" >one.yaml
quietly worksheet one.yaml --roster class.csv -o from-file
quietly worksheet --depth 4 --deep-cutoff --seed 7 --roster class.csv -o from-options
ok "options give the folder of a one-problem assignment" diff -r from-file from-options
ok "few answers are warned of" prints "one fixed guess earns most of [2]" worksheet --depth 3 --seed 7 --roster class.csv -o small.pdf

# page_with TEXT: the lines of that page of a sheet. Where a page breaks depends on the fonts.
page_with() { pdftotext "${@:2}" hw/sheets/s01.pdf - | awk -v RS='\f' -v text="$1" 'index($0, text) && !found++'; }
sheet=$(text_of hw/sheets/s01.pdf)
ok "problems have headings and points" matches 'Problem 2: Misère tic-tac-toe .*12 points' <<<"$sheet"
ok "the sheet says how to letter the tree" matches 'Call the root A' <<<"$sheet"
ok "a position comes without its nodes" test "$(page_with 'Draw the tree here.' | grep -cxE '[B-Z]|Draw the tree here.')" = 1
ok "an update has a blank for every node" test "$(copy_key hw/sheets/s01.pdf | sed -n '/\[7\]/,/\[8\]/p' | grep -c =)" = \
  "$(plytree draw hw/trees/s01.3.tree --json | jq '.nodes | length')"
ok "a problem's further page repeats its tree" matches '(continued).* AE .*\[3\]' <(page_with '(continued)' -layout | tr '\n' ' ')
ok "a key has four pages at most" test "$(for key in hw/keys/*; do pages "$key"; done | sort -n | tail -1)" -le 4
ok "a key shows its arithmetic" matches 'Cut at .* = max(.*ln ' <(text_of hw/keys/s01.pdf)
# Of all text but the subscript in the formula for UCT.
smallest_type() {
  pdftohtml -xml -stdout -i -zoom 3 "$1" |
    awk -F '"' '/<fontspec/ { size[$2] = $4 } /<text/ && !/>parent</ { print size[$10] }' | sort -n | sed -n 1p
}
ok "a key's type has 8 points or more" test "$(smallest_type hw/keys.pdf)" -ge 24
quietly worksheet --depth 5 --ask windows --seed 1 --key -o wide.pdf
ok "so has that of a wide tree" test "$(smallest_type wide.pdf)" -ge 24

mkdir course
echo '[[3, 12, 8], [2, 4, 6], [14, 5, 1]]' >course/given.tree
cat >course/own.yaml <<'END'
title: "50% & <b>#1</b> $x_1$ \\relax"
problems:
  - file: given.tree
    vary: true
    questions:
      - {ask: alphabeta, text: Which nodes go unseen?, parts: pruned}
      - {ask: alphabeta, cutoff: strict, order: reverse, points: 2.5}
  - tree: [[5, 1], [1, 7]]
    range: "1:7"
    questions: [alphabeta]
  - game: nim:2,2
    given: position
    questions: [{ask: windows}]
END
ok "a tree that everyone has is warned of" prints "add 'vary: true'" worksheet course/own.yaml --roster class.csv --key -o own
pruned_by() { for tree in own/trees/*.1.tree; do plytree alphabeta "$tree" --cutoff "$1" --json | jq -c '[.pruned, (.best | length)]'; done; }
ok "variants keep a given tree's freedom from ties" same <(pruned_by equal) <(pruned_by strict | grep ',1]$')
quietly worksheet course/given.tree --seed 1 --ask alphabeta --roster class.csv -o given
ok "so do those of a tree file among the options" same <(cat own/trees/*.1.tree) <(cat given/trees/*)
ok "each question has its own conventions" same <(grep ^s01 own/manifest.csv | cut -d , -f 4- | grep -oE 'strict|reverse|range 1:7' | xargs) <(echo reverse strict range 1:7)
ok "the sheet has the instructor's wording, and the rules with it" matches 'For \[1\]: In alpha-beta, cut when v ≥.*Which nodes go unseen?.*For \[2\]: In alpha-beta, cut when v >' <(text_of -layout own/sheets/s01.pdf)
copy_key own/keys/s01.pdf >s01.txt
ok "the points are the file's" json_holds '.students[0] | .points == 5.5 and .max_points == 5.5' grade own s01.txt
ok "a title stays text in the page" holds own/pages/s01.html '&lt;b&gt;#1'
sed 's/$/\r/' course/own.yaml | iconv -t UTF-16 >course/saved.yml
quietly worksheet course/saved.yml --roster class.csv --key -o saved
ok "UTF-16 with CRLF gives the same folder" diff -r own saved

cat >demands.yaml <<'END'
problems:
  - {generate: {depth: 3, pruned: "2:3"}, order: reverse, questions: [alphabeta]}
  - {generate: {depth: 3, pruned: "2:3"}, range: "0:6", questions: [alphabeta]}
  - generate: {blanks: 3}
END
quietly worksheet demands.yaml --roster class.csv -o demands
# counts PROBLEM OPTIONS...: the different numbers of pruned leaves in the class.
counts() { for tree in demands/trees/*."$1".tree; do plytree alphabeta "$tree" "${@:2}" --json | jq '8 - .counts.evaluated'; done | sort -u | xargs; }
ok "demands hold in the problem's order" test "$(counts 1 --order reverse)" = "2 3"
ok "and under its known bound" test "$(counts 2 --range 0:6)" = "2 3"
ok "blanks stand in different places" test "$(for tree in demands/trees/*.3.tree; do tail -n +2 "$tree" | tr -d '0-9' | cksum; done | sort -u | wc -l)" -gt 1

echo 'problems: [{generate: {kind: chance}}]' >chance.yaml
quietly worksheet chance.yaml --roster class.csv -o chance
for tree in chance/trees/*; do plytree expectimax "$tree" --json; done >chance.json
# shellcheck disable=SC2016 # jq's variables
ok "every chance node needs its probabilities" over 'def real: split("/") | map(tonumber) | .[0] / (.[1] // 1);
  length == 30 and all(.[] | .nodes as $nodes | $nodes[] | select(.kind == "chance") | .name as $name
    | (.value | real) != ([$nodes[] | select(.parent == $name).value | real] | add / length); .)' chance.json

printf 'id\ns31\n' >late.csv
ok "a late student is added" prints "keeps 30 other students" worksheet trees/homework.yaml --roster late.csv -o hw
ok "and gets a key and a page" test -s hw/keys/s31.pdf -a -s hw/pages/s31.html
grep -v 'mirror image' trees/homework.yaml >shorter.yaml
ok "other numbers for the questions are refused" refuses "that this run numbers 3" worksheet shorter.yaml --roster late.csv -o hw

quietly worksheet trees/misere-and-mcts.yaml --key -o nine
copy_key nine/keys.pdf >nine.txt
ok "the second example's key earns its 60 points" json_holds '.students[0] | .points == 60 and (.questions | length) == 9' grade nine nine.txt

# A file and a folder as format 1 has them, with the answers from the key.
released=$SOURCE/tests/released/assignment
quietly worksheet "$released/assignment.yaml" --roster "$released/students.csv" -o again
ok "a released assignment gives the same trees" diff -r "$released/trees" again/trees
ok "and the same questions" same "$released/manifest.csv" again/manifest.csv
ok "its folder is still graded" json_holds '.students[0] | .points == .max_points and .points == 16' grade "$released" "$released/answer.txt"

compiles() { pdflatex -halt-on-error -interaction=batchmode "$1.tex" && pdftotext "$1.pdf" && lacks "$1.log" Overfull; }
if kpsewhich tikz.sty exam.cls ptmr8t.tfm >/dev/null 2>&1 && command -v pdflatex >/dev/null; then
  quietly worksheet trees/homework.yaml -o sheet.tex
  quietly worksheet trees/homework.yaml --key -o key.tex
  quietly worksheet course/own.yaml --roster other.csv --duplex -o own.tex
  for name in sheet key own; do ok "$name.tex compiles" compiles $name; done
  ok "its questions are text to edit" holds sheet.tex 'Does the mirror image of this tree'
  ok "a title stays text in TeX" holds own.txt "50% & <b>#1</b> \$x"
else
  skip "a sheet in LaTeX compiles" "TeX Live is not installed"
fi
