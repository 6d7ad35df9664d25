#!/usr/bin/env bash
# Unknown leaves and payoff tuples, from the command to the marks.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
unknown=trees/unknown.tree blanks=trees/blanks.tree players=trees/three-players.tree

ok "the cases have exact ends" json_holds '[.cases[].to] == ["4", "5", "5", "7", "inf"]' alphabeta $unknown
ok "--let fills the unknown in" json_holds '.value == "6" and .pruned == ["K"]' alphabeta $unknown --let x=6
ok "an average has a slope" json_holds '.cases[2].value == {constant: "1", slope: "1/2"}' expectimax --tree '[4, [x, 2]]'
ok "an unknown that is not read leaves the usual result" \
  json_holds '.value == "3" and .nodes[2].minimax == null' alphabeta --tree '[3, [1, x]]'
ok "two unknowns point the way" refuses "--let" minimax --tree '[x, y]'
ok "a blank points to prunable" refuses "prunable" alphabeta $blanks
ok "prunable refuses what it cannot settle" refuses "stands at two" prunable --tree '[[x, 1], [x, 2]]'
ok "a range makes a first grandchild prunable" json_holds '.sometimes == ["E", "F", "G"]' prunable --tree '[[?, ?], [?, ?]]' --range 0:9
ok "a title in JSON gets no note" diff /dev/null <(plytree prunable $blanks --title Quiz --json 2>&1 >/dev/null)

# marks FILTER ANSWER ARGUMENTS...
marks() { printf '%b\n' "$2" >answer.txt && json_holds "$1" check "$3" answer.txt "${@:4}"; }
ok "a condition may be written in any way" marks .correct 'H pruned: 4 >= x\nC best: x = 5 or x > 5' $unknown
ok "and as a sentence" marks .correct 'H and I are pruned if x ≤ 4 (a tie cuts)\nE is never pruned\nK pruned: >= 5, C best: x∈[5,∞)' $unknown
ok "a leaf is no move" refuses "no move from the root" check $unknown <(echo 'H best: never')
ok "a move that another unknown decides is not marked" refuses "another unknown" check --tree '[[3, 5], [3, y], [x, 4]]' <(echo 'C best: never')
ok "and the cases say so" json_holds '.maybe_best == ["C"]' alphabeta --tree '[[3, 5], [3, y], [x, 4]]'
ok "words at the leaves show that none is a name" json_holds '.nodes | length == 8' prunable --tree '[a, [b, c], [d, e]]'
ok "and so does an x that repeats" json_holds '.unknown == "x"' alphabeta --tree '[x, [x, 1]]'
printf 'student,I pruned,D best\ns1,x<=4,x<=5\ns2,x<=4,four\n' >own.csv
ok "columns say what is asked, and a bad cell loses itself" json_holds '[.students[].score] == [1, 0.5]' grade $unknown own.csv
ok "a wrong end earns half" marks '.score == 0.5' 'H pruned: x < 4' $unknown
ok "a wrong number earns nothing" marks '.score == 0' 'H pruned: x <= 3' $unknown
ok "strict ends throughout are named" marks '.misconception == "cutoff-rule"' 'H pruned: x < 4\nK pruned: x > 5' $unknown
ok "and are right under that rule" marks .correct 'H pruned: x < 4\nK pruned: x > 5' $unknown --cutoff strict
ok "a missing leaf costs its share" marks '.parts == {always: 1, sometimes: 0.5}' 'always: H\nsometimes: J' $blanks
ok "tuples are marked" marks .correct 'value: (2,5,3)\nD = 1, 2, 6' $players
ok "minimising the opponent is named" marks '.misconceptions | index("opponent-minimised")' 'A = (3, 0)\nB = (3, 0)\nC = (1, 2)' \
  <(echo 'payoffs: 2' && echo '[[(3, 0), (4, 6)], [(1, 2), (5, 5)]]')

ok "alphabeta says why it cannot prune tuples" refuses "one player's gain" alphabeta $players
ok "tuples without --payoffs get a note" prints "--payoffs 3" minimax --tree '[[(1, 2, 6), (4, 3, 2)], [(6, 1, 5), (7, 4, 5)]]'
quietly convert $players -o players.efg
ok "Gambit's file keeps them" json_holds '.value == ["2", "5", "3"]' minimax players.efg

for seed in 1 2 3; do
  quietly generate --unknown --seed $seed -o x.tree
  ok "x decides a cut and the move ($seed)" json_holds '[.cases | (map(.best), map(.pruned)) | unique | length > 1] == [true, true]' alphabeta x.tree
  quietly generate --blanks 3 --seed $seed -o blanks.tree
  ok "blanks leave leaves of each sort ($seed)" json_holds '[.always, .sometimes, .never] | all(length > 0)' prunable blanks.tree
  quietly generate --payoffs 3 --depth 4 --branching 3 --seed $seed -o payoffs.tree
  ok "payoffs have no tie ($seed)" json_holds '.ties == []' minimax payoffs.tree
  quietly generate --like $unknown --seed $seed -o like.tree
  ok "a variant has as many cases ($seed)" json_holds '.cases | length == 5' alphabeta like.tree
done
said_of() { plytree draw --tree "$1" 2>&1; }
ok "tuples that could be payoffs get a note" holds <(said_of '[(1, 2), (3, 4)]') "add --payoffs 2"
said_of "['chance', (0.25, 3), (0.75, 4)]" >odds.txt
ok "but the odds of a chance node do not" lacks odds.txt "--payoffs"
ok "demands on pruning do not go with payoffs" refuses "does not apply to payoffs" generate --payoffs 2 --pruned 1
ok "nor their mistakes without them" refuses "needs --payoffs" generate --exposes paranoid

quietly worksheet $unknown $blanks $players --key -o exam
printf '[1]\nH pruned: x <= 4\nK pruned: x >= 5\nC best: x >= 5\n[2]\nalways: H\nsometimes: J K\n[3]\n' >right.txt
plytree minimax $players --json | jq -r '"value: (\(.value | join(", ")))\nbest: \(.chosen)",
  (.nodes[1:7][] | "\(.name) = (\(.value | join(", ")))")' >>right.txt
ok "a sheet of all three is graded" json_holds '.students[0].score == 1' grade exam right.txt
printf 'student,[1] H pruned,[1] K pruned,[1] C best,[2] always,[2] sometimes\ns1,x<=4,x>=5,x>=5,H,"J, K"\n' >table.csv
ok "and so is a table" json_holds '.students[0].parts | .["[1] cases"] == 1 and .["[2] sometimes"] == 1' grade exam table.csv
ok "they vary by student" prints "3 sheets of 3 questions" worksheet $unknown $blanks $players --seed 1 --roster trees/roster.csv -o class
quietly worksheet $unknown --range 0:10 --exposes range-ignored --seed 1 --roster trees/roster.csv -o bounded
ok "and can be bounded" holds bounded/manifest.csv "--range 0:10"
quietly worksheet $unknown --let x=6 -o filled
ok "a sheet takes --let" holds filled/manifest.csv alphabeta
quietly worksheet --tree '[3, 5, 6, 9]' --branching 2 -o shaped
ok "and --branching" json_holds '.value == "6"' minimax shaped/trees/tree.tree
