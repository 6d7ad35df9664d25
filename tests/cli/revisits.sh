#!/usr/bin/env bash
# Windows, Scout, tables and MTD(f): their reports, pictures, marking, questions and refusals.
# shellcheck disable=SC2016 # the dollar signs are jq's
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

scout=trees/scout.tree nim=trees/transpositions.tree three=trees/three-replies.tree

ok "a window fails low" json_holds '.failed == "low" and .value == "5"' alphabeta $three --window 5:9
ok "or high" json_holds '.failed == "high" and .value == "3"' scout $three --window -4:1
ok "or holds the value" json_holds '.failed == null and .value == "3" and .chosen == "B"' negamax $three --window 2:
ok "a failure says what it proves" prints "proves only that the value is at most 5" alphabeta $three --window 5:9
echo 'best: B' >move.txt
ok "and has no move to mark" refuses "'best' is no part" check $three move.txt --window 5:9
echo 'value: ≤ 5' >low.txt
echo 'value: >=5' >high.txt
ok "its result may be written as a bound" json_holds .correct check $three low.txt --window 5:9
ok "but not as the other one" json_holds '.correct == false' check $three high.txt --window 5:9
for bound in '>=5' '>5' '<5'; do
  ok "nor does $bound follow from a missed cut" json_holds '.parts.value == 0' check $three <(printf 'value: %s\npruned: F, G, I, J\n' "$bound") --window 5:9
done
printf 'value: 3\npruned: I, J\n' >plain.txt
ok "ignoring the window is named" json_holds '.misconceptions == ["window-ignored"]' check $three plain.txt --window 5:9
ok "the window's edge is told from a fail-soft result" ends_with 1 "not the edge of the window" check $three <(echo 'value: <=6') --window 6:9 --fail soft
ok "a window must be open" refuses "up to a higher β" alphabeta $three --window 3:3

ok "Scout tests C, and searches it again from the result" \
  json_holds '[.calls[] | select(.node == "C") | [.alpha, .beta, .value]] == [["5", "6", "6"], ["6", "inf", "9"]]' scout $scout
ok "or with the whole window" json_holds '[.calls[] | select(.node == "C") | .alpha] == ["5", "5"]' scout $scout --again window
ok "a leaf that is read twice counts twice" json_holds '.counts.evaluated == 11' scout $scout
ok "the unit follows the leaves" json_holds '.calls[2] | .alpha == "1/2" and .beta == "2/3"' scout --tree '[1/2, 1/3]'
ok "a step says why the search is repeated" prints "gives only the bound ≥ 6, so it is searched again" scout $scout --steps

ok "a step says why a bound is of no use" prints "the table’s ≥ 1 is only a bound, and 1 is below β = ∞" alphabeta $nim --table --steps
printf 's: [a, b]\na: [c, d]\nb: [d, e]\nc=5\nd=3\ne=1\n' >graph.txt
ok "a graph's state is a position" json_holds '[.calls[] | select(.from_table) | .node] == ["d_2"]' minimax graph.txt --unfold --table
ok "but not on a sheet" refuses "a position of its own" worksheet graph.txt --unfold --ask table -o graph.pdf
ok "no two nodes of a plain tree are" json_holds '.counts.hits == 0' minimax --tree '[[1, 2], [1, 2]]' --table
ok "MTD(f) closes in" json_holds '[.passes[] | [.beta, .value]] == [["7", "7"], ["8", "9"], ["10", "9"]]' mtdf $scout --guess 7

printf 'cutoff: strict\n[[3, 4], [3, 5]]\n' >strict.tree
for search in scout mtdf "negamax --table"; do
  read -ra words <<<"$search"
  ok "$search says that it cuts on a tie, whatever the file asks" prints "The tree asks for strict cutoffs" "${words[@]}" strict.tree
done

for search in scout mtdf "minimax --table" "alphabeta --window 1:2"; do
  read -ra words <<<"$search"
  ok "$search refuses chance" refuses "without chance nodes" "${words[@]}" trees/chance.tree
  ok "and payoffs" refuses "a payoff for each player" "${words[@]}" --payoffs 2 --tree '[(1, 2), (3, 4)]'
done
ok "a table refuses other rules" refuses "fail-soft" alphabeta $nim --table --fail hard
ok "and Go" refuses "earlier positions" alphabeta --game go:2 --depth 2 --table

quietly scout $scout -o scout.svg -o scout.dot -o scout.html
ok "a node that is searched twice shows both calls" test "$(grep -c -e '(5, 6): ≥6' -e '(6, ∞): 9' scout.svg)" = 4
ok "a test has an edge of its own" holds scout.svg edge-test
ok "for Graphviz too" holds scout.dot odot
quietly alphabeta $nim --table -o table.svg -o table.dot
ok "a stub points to its entry" holds table.svg "→ G"
ok "for Graphviz too" holds table.dot "→ G"
ok "the table stands beside the tree" holds table.svg "G: 1,1, MAX"
ok "a bound that was of no use is marked" holds table.svg "entry ≥ 1:"
quietly mtdf $scout --guess 7 -o passes.svg
ok "each pass is drawn" test "$(grep -c '>Pass [123], window' passes.svg)" = 3
ok "with its bounds on a number line" holds passes.svg "after pass 3"

ok "--compare sets Scout beside alpha-beta" prints "9 (18)      11 (23)  more" scout $scout --compare
ok "growth shows where Scout wins and loses" json_holds '[.compare[] | select(.depth == 6) | .evaluated] | .[1] > .[0] and .[4] < .[3]' \
  growth --compare --branching 3 --depth 6 --seed 1

printf 'value: 9\nbest: C\nagain: C\npruned: J, N\nevaluated: 11\n' >right.txt
printf 'value: 6\nagain: none\nevaluated: 7\n' >once.txt
printf 'passes: 5, 5\n' >trusting.txt
printf 'hits: J K N O R T U AA AD\n' >weak.txt
ok "a right answer for Scout passes" json_holds .correct check $scout right.txt --search scout
echo 'passes: >=7, ≥ 9 <=9' >bounds.txt
ok "so do passes that are written as bounds" json_holds .correct check $scout bounds.txt --search mtdf --guess 7
for passes in '(7, 9, 9)' '[7; 9; 9]' '7 → 9 → 9.'; do
  ok "or as $passes" json_holds .correct check $scout <(echo "passes: $passes") --search mtdf --guess 7
done
for passes in '1) 7 2) 9 3) 9' '1. 7 2. 9 3. 9' '(6,7) 7, (7,8) 9, (9,10) 9' '7 (5), 9 (1), 9 (2)'; do
  ok "no other number in $passes is taken for a pass" refuses "only what each pass returns" check $scout <(echo "passes: $passes") --search mtdf --guess 7
done
ok "never searching again is named" json_holds '.misconceptions == ["never-again"]' check $scout once.txt --search scout
ok "so is taking a bound for a value" json_holds '.misconceptions == ["bound-as-value"]' check $scout trusting.txt --search mtdf
for hits in 'K → G' 'K (G)'; do
  ok "$hits is not taken for two hits" refuses "which of these are hits" check $nim <(echo "hits: $hits") --table
done
ok "a hit on a mere bound is explained" ends_with 1 "at N (1,0, MAX), the table’s ≥ 1 is only a bound" check $nim weak.txt --table

for wanted in 0 1 3; do
  plytree generate --depth 4 --second-searches $wanted --seed 1 >made.tree
  ok "a tree is made for $wanted second searches" json_holds "[.calls[] | select(.purpose == \"again\")] | length == $wanted" scout made.tree
done
plytree generate --game misere --empty 4 --hits 3 --seed 1 >made.tree
ok "a position is made for 3 hits" json_holds '.counts.hits == 3' alphabeta made.tree --table
ok "leaves are never searched again" refuses "needs a depth of 2" generate --depth 1 --second-searches 1

cat >hw.yaml <<'END'
seed: 3
problems:
  - generate: {depth: 3, second-searches: "1:2"}
    questions: [scout, {ask: mtdf, guess: 10}, {ask: aspiration, window: "8:12"}]
  - generate: {game: misere, empty: 3}
    questions: [table]
END
printf 'id\nann\n' >class.csv
quietly worksheet hw.yaml --roster class.csv --key -o hw
ok "the sheet states the rule for a second search" matches 'searched again with (x, β) at MAX' <(text_of hw/sheets/ann.pdf)
copy_key hw/keys/ann.pdf >ann.txt
ok "a copy of the key earns every point" json_holds '.students[0] | .points == 4' grade hw ann.txt

# The first pass goes into B alone.
printf '%s\n' 'problems:' '  - questions: [{ask: mtdf, guess: 4}]' \
  '    tree: "[[[4,1,2],[4,3,2],[4,1,1]], [[3,1,2],[8,3,2],[9,1,1]], [[2,1,2],[7,3,2],[6,1,1]]]"' >wide.yaml
quietly worksheet wide.yaml --key -o wide.pdf
ok "a key has each pass with the subtrees that it goes into" same <(printf '%s\n' 1 1 B 2 2 B 2 C 2 D) \
  <(pdftotext wide.pdf - | sed -nE 's/.*(The tree .* Pass ([0-9])|The subtree at ([A-Z])).*/\2\3/p')

printf '%s\n' 'versions: [A, B, C, D, E, F]' 'seed: 1' 'problems:' '  - {generate: {depth: 3}, questions: [{ask: scout, parts: [again]}]}' \
  '  - {generate: {game: misere}, questions: [{ask: table, parts: [hits]}]}' >even.yaml
quietly worksheet even.yaml --key -o even
ok "every version has a second search and a hit to find" lacks even/keys.csv none
quietly worksheet --depth 3 --ask scout --seed 1 --roster trees/roster.csv --key -o asked
ok "so has every variant that is made from options" lacks asked/keys.csv none
ok "a tree that has no room for one is made all the same" prints "no such tree was found" worksheet --depth 2 --ask scout --seed 1 -o small.pdf
