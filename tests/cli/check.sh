#!/usr/bin/env bash
# plytree check.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
three=trees/three-replies.tree

# marks FILTER ANSWER ARGUMENTS...: jq's FILTER is true of the verdict on ANSWER.
marks() { json_holds "$1" check "${@:3}" - <<<"$2"; }

# right ANSWER ARGUMENTS...
right() { ok "'${1//[$'\n'#]/ }' is right" marks '.correct and .mistakes == []' "$@"; }

# wrong MISTAKES ANSWER ARGUMENTS...: the verdict has just MISTAKES, with "; " between them.
wrong() {
  local mistakes='[.mistakes[] | "\(.part) at \(.node) should be \(.expected)"] | join("; ")'
  ok "'${2//$'\n'/ }' is wrong: $1" marks ".correct == false and ($mistakes) == \"$1\"" "${@:2}"
}

# named MISCONCEPTION ANSWER ARGUMENTS...
named() { ok "the misconception $1 is named" marks ".misconception == \"$1\"" "${@:2}"; }

for answer in 'Pruned nodes: {i; j}.' 'pruned = C → I and C–J' 'C ≤ 3' 'c = ≤2' 'C < 3' 'D <= 2' 'I = pruned' \
  'A=3, B=3, C=2' 'D = 2 [3, +inf]' 'b = 3 a=−∞ b=3' 'C alpha=3 beta=∞  # before the cut' 'path: A-B-E'; do
  right "$answer" $three
done
for answer in 'C <= 4' 'C <= 1' 'C >= 2'; do
  wrong 'values at C should be ≤2' "$answer" $three
done
wrong 'values at B should be 3' 'B <= 3' $three
wrong 'pruned at J should be pruned' 'pruned: I' $three
wrong 'pruned at C should be visited' 'pruned: C' $three
wrong 'values at I should be pruned' 'I = 4' $three
wrong 'path at B should be A → B → E' 'path: A B' $three
wrong 'best at E should be B' 'best: E' $three
wrong 'windows at D should be α 3, β inf' 'D alpha=3 beta=5.5' $three
wrong 'value at A should be 3' 'value: 3.01' $three
for answer in 'C = 2, A = 3, B = 3' 'c=2, b=3' 'b=3, a=3' 'best: A->B' 'pruned: A-C-I, A-C-J' 'evaluated: 7 leaves'; do
  right "$answer" $three
done
wrong 'values at B should be 3' 'C=2, A=3, B=2' $three
wrong 'values at B should be 3' 'c=2, b=2' $three
right 'A = 3' $three --require value
right $'B = 20/27 -> 21 / 28\nscores: C = 1.21\nswitch: 1.19 above, 0.61 below' trees/mcts.tree --winner max
right 'best: D' trees/tie.tree
wrong 'best at C should be B or D' 'best: C' trees/tie.tree
right $'C = 3\nD = 3' $three
wrong 'values at C should be 2' $'C = 3\nD = 2' $three
wrong 'values at C should be 2; values at D should be 2' $'C = 3\nD = 3' $three --fail soft
right 'value: 7.67' $three --search expectimax
wrong 'value at A should be 23/3' 'value: 7.7' $three --search expectimax
wrong 'value at A should be 23/3' 'value: 7.66' $three --search expectimax
right 'best: middle right' trees/misere.tree
right 'best: D (middle right)' trees/misere.tree
right $'"bad luck" = -3\ndie = 13 / 3' trees/chance.tree

right $'p(G) = 0.17\np(h) = 83.3%' trees/misere.tree --between D C
wrong 'probabilities at G should be 1/6' 'p = 5/6' trees/misere.tree --between D C
right 'p: none' --tree '[1, [2, 3]]' --between B C
right 'p(D) = none, p(E) = none' --tree '[1, [2, 3]]' --between B C
right 'I = (1/2)/1' trees/mcts.tree --winner draw
right 'p(D) = 1/4, p(E) = 1/2' --tree '[4, [0, 4, 8]]' --between B C
wrong 'probabilities at D should be a solution; probabilities at E should be a solution' \
  'p(D) = 1/2, p(E) = 1/2' --tree '[4, [0, 4, 8]]' --between B C
right $'B = 21/28\nuct(C) = 1.21\nselected: C K\nswitch: above 1.19, below 0.612' trees/mcts.tree --winner max
wrong 'values at B should be 21/28' 'B = 3/4' trees/mcts.tree --winner max
wrong 'switch at A should be above 1.1924, below 0.6117' 'switch: below 1.19' trees/mcts.tree --winner max

# Students' own words.
for answer in 'pruned: (C,I), (C,J)' 'pruned: (I, J)' 'pruned: IJ' 'pruned: nodes I and J' 'pruned: I (4), J (6)' \
  'pruned: C to I, C to J because 2 < 3' 'best: Node B' 'best: B (because C gives 2)' 'best: (A,B)' 'path: ABE' \
  'path: A-B, B-E' 'order: ABEFG CH DKLM' 'evaluated: 7 of 9' 'evaluated: 7/9' 'evaluated: 7 leaves out of 9' \
  'value: 6/2 = 3' 'value: max(3, 2, 2) = 3 (from B)' 'Node B = 3 (the least of 3, 12, 8)' 'B=3,C=2' \
  'D = 2 (alpha=3, beta=inf)' 'B = 6/2 = 3, C = 2' $'student: 17\nvalue: 3'; do
  right "$answer" $three
done
for answer in 'pruned: CI, CJ' 'pruned: [[C, I], [C, J]]' 'pruned: [I, J]' 'pruned: I (J and J)' 'B=3 and C=2' \
  'B = min(3, 12, 8) = 3, C = 2' 'value: v = 3' 'evaluated: 9 - 2 = 7' 'evaluated: 7.0' \
  'pruned: I, J because C has 2, and A has 3'; do
  right "$answer" $three
done
wrong 'values at C should be 2' 'B=3 because it is least, C=9' $three --fail soft
for answer in 'best: B (or C)' 'best: B (B or C)' 'best: B (probably C)' 'best: B (C)' 'best: B or maybe C' 'best: BC'; do
  wrong 'best at C should be B' "$answer" $three
done
for answer in 'value: 7 2/3' 'value: 23/3 ≈ 7.66' 'value: 7.67 = 23/3' 'value: 7,67' 'A = 7 2/3, B = 7,67' 'value: 7.67 = 7.667'; do
  right "$answer" $three --search expectimax
done
for answer in 'value: -47/3 = -15.67' 'value: -15 2/3'; do
  right "$answer" --tree '[-15, -16, -16]' --root chance
done
for answer in 'probabilities: p=1/6' 'probabilities: 1/6, 5/6' 'p = 1/6, 1-p = 5/6' 'p: 0,17, 0,83' 'p: 17 %'; do
  right "$answer" trees/misere.tree --between D C
done
wrong 'probabilities at G should be 1/6; probabilities at H should be 5/6' 'p: 5/6, 1/6' trees/misere.tree --between D C
for answer in 'switch: 1,19' 'switch: 1.19,0.61' 'B = 21 of 28' 'B = 21/28 = 0.75' 'uct(C) = 1,21' 'selected: ACK' \
  'uct(C) = 0.6 + 1·√(ln 41 / 10) = 1.21' 'switch: 1.19, none'; do
  right "$answer" trees/mcts.tree --winner max
done

# unread CAUSE ANSWER ARGUMENTS...
unread() { ok "'$2' is refused: $1" refuses "$1" check "${@:3}" - <<<"$2"; }
for answer in 'value: 7 best: B B=7 C=3' 'value: 5 or 6, B = 3' 'value: != 3'; do
  unread "is not a number" "$answer" $three
done
unread "where this reason ends" 'pruned: I because 2 < 3, J because 2 < 3' $three
unread "where this reason ends" 'pruned: I because 2 < 3, J' $three
unread "a window is two numbers" 'B = 3 (3,12,8)' $three
unread "two counts" 'B = 20/27 = 21/28' trees/mcts.tree --winner max
unread "give one answer" 'switch: 1.19 (or 2)' trees/mcts.tree --winner max
unread "not equal" 'value: 3 = 4' $three
unread "is not a number" 'value: 3 (or 4)' $three
unread "mark thousands" 'value: 3,000' $three
unread "no node is called 'idk'" 'pruned: idk' $three
unread "no node is called 'IDK'" 'pruned: IDK' $three
unread "no edge from C to K" 'pruned: (C,I), (C,K)' $three
unread "C has 2 replies" 'p: 1/6, 5/6, 0' trees/misere.tree --between D C
unread "could be 0.1" 'p: 0,1' trees/misere.tree --between D C
unread "a spreadsheet has turned a fraction" 'p: 6-Jan' trees/misere.tree --between D C
unread "a spreadsheet has turned a fraction" 'B = 7/11/2026' trees/mcts.tree

# The moves a, b and c lead to the nodes B, C and D, of which C is best.
printf 'max\n  a -> = 3\n  b -> = 8\n  c -> = 1\n' >moves.tree
for answer in 'best: b' 'best: C' 'best: node c' 'best: A -> C' 'best: C (b)' 'path: A b'; do
  right "$answer" moves.tree
done
wrong 'best at D should be C (b)' 'best: c' moves.tree
wrong 'best at B should be C (b)' 'best: A' moves.tree
printf 'max\n  A -> = 3\n  B -> = 8\n' >capitals.tree
plytree check capitals.tree --template >/dev/null 2>warning.txt
ok "a word that names two moves gets a warning" holds warning.txt "'B' stands for both B and C"
unread "more than one move" 'best: b' capitals.tree

named players-swapped 'value: 6' $three
named root-window $'pruned: K\norder: A B D H I E J C F L M G N O' --tree '[[[3, 4], [5, 6]], [[1, 2], [0, 1]]]'
named unweighted-average 'die = 7' trees/chance.tree
named wrong-player-credited $'I = 1/1\nG = 7/11' trees/mcts.tree --winner max
named all-credited $'I = 1/1\nG = 8/11' trees/mcts.tree --winner max
named draw-as-loss 'I = 0/1' trees/mcts.tree --winner draw

ok "the score weighs its parts" json_holds '.score == 0.4 and (.mistakes | map(.part)) == ["pruned", "best"]' \
  check $three - --points pruned=2,best=2 --require value,best <<<$'pruned: I\nvalue: 3'
ok "an order that prunes nothing earns nothing" json_holds '.score == 0' \
  check $three - <<<'order: A B E F G C H I J D K L M'
ok "full windows earn nothing" json_holds '.score == 0' \
  check $three - --require windows <<<$'A [-inf, inf]\nB [-inf, inf]'
ok "plain minimax earns no window, and its missed cuts are charged" json_holds '.parts.windows == 0 and all(.mistakes[]; .follows | not)' \
  check --tree '[[[5, 6], [8, 9]], [[1, 2], [7, 4]]]' - --require values,windows <<<"$(printf '%s [-inf, inf]\n' A=6 B=6 C=2 D=6 E=9 F=2 G=7)"
ok "a part that was not asked for earns nothing" json_holds '.score == 0 and .parts.value == 1' \
  check $three - --require best <<<$'pruned: I\nvalue: 3'
ok "pruning everything excuses no blanks" json_holds '.parts.values | type == "number" and . < 0.5' \
  check $three - --require values <<<$'pruned: B C D\nA = 3'
ok "a wrong count costs once" json_holds '[.mistakes[].follows] == [false, true, true]' \
  check trees/mcts.tree - --winner max <<<$'B = 21/28\nC = 1/10\nuct(C) = 0.71\nselected: B'
ok "nothing follows from counts that are all wrong" json_holds '.score == 0 and all(.mistakes[]; .follows | not)' \
  check trees/mcts.tree - --winner max <<<$'C = 1/10\nuct(C) = 0.71\nselected: B'
ok "a list that is no path selects nothing" json_holds '.score == 0' \
  check trees/mcts.tree - --winner max --require selected <<<'selected: C B D'
ok "a required selection is the whole path" json_holds '.correct == false and .score == 0.5' \
  check trees/mcts.tree - --winner max --require selected <<<'selected: C'
ok "a path that stops early is blamed on no misconception" json_holds '.misconceptions == []' \
  check trees/mcts.tree - --winner max --require selected <<<'selected: C'
plytree check $three - --hint -o hint.svg >hint.txt <<<'B = 77' || [ $? -eq 1 ]
ok "a hint gives no value" test "$(cat hint.txt)" = \
  "Not right yet. Look again at B, in the part 'values': whose node is it, and what reaches it from below?"
ok "a hint's picture shows no correction" lacks hint.svg "→"
plytree check $three --template >template.txt
ok "a blank template states nothing" refuses "states nothing" check $three template.txt
sed -i.bak 's/^C = .*/C = 2 alpha= beta=inf/; s/^value:/value: 3/' template.txt
ok "a filled-in template is marked" json_holds '.correct and (.parts | length) == 3' check $three template.txt
ok "an unknown node gets a suggestion" refuses "Did you mean" check $three - <<<'pruned: I Z'
ok "an edge that is not there is refused" refuses "no edge from C to K" check $three - <<<'pruned: C-K'
ok "two values for one node are refused" refuses "stated twice" check $three - <<<$'B = 3\nB = 4'

# As Word, LaTeX and a hurried student spell it

# shellcheck disable=SC2016 # TeX's dollars
for answer in $'Root\xc2\xa0value:\xe2\x80\x893\vbest: B\xe2\x80\xa8pruned: I\xc2\xa0J' 'pruned: “I, J”' "pruned: ‘I’, ‘J’" 'incorrect: “none”' \
  'I = “pruned”' 'value: “3”' $'Root value:\n3\nPruned nodes:\n\nI J' $'value:\nB =\n3\nC =\n<= 2' $'best:\nB = 3' \
  'C: v = 2, α = 3, β = ∞' 'C: alpha = 3, beta = inf, v <= 2' 'C (v = 2, α = 3)' 'value: $\frac{6}{2}$' \
  'C = $2$ [$3$, $\infty$]' '\(C \le 2\)' 'value: α = 3' $'Q1\nvalue: 3' '1. value: 3'; do
  right "$answer" $three
done
ok "a byte that is not UTF-8 does no harm in a comment" json_holds .correct check $three - <<<$'value: 3 # caf\xe9'
ok "and is not passed over in a number" refuses "is not a number" check $three - <<<$'value: \x963'
# shellcheck disable=SC2016
for answer in 'value: 7½' 'value: $7\frac{1}{2}$' 'value: \dfrac{15}{2}'; do right "$answer" --tree '[[7.5, 9], [1, 2]]'; done
# shellcheck disable=SC2016
right 'best: $5' --tree $'r\n "$5" -> = 2\n "5" -> = 1'
right $'Q1: 3\nQ2 = 2' --tree $'r\n Q1\n  3\n Q2\n  2'
for answer in 'E pruned: x <= 6 2/3' $'E pruned:\nx <= 6 2/3' 'E pruned: x in (-inf, 6 2/3]' 'E pruned: x ≤ 6,67'; do
  right "$answer" --tree '[20/3, [x, 9]]' --search cases
done
for answer in 'switch: α = 1.19' $'Value of c at which the choice changes:\nc = 1.19'; do right "$answer" --winner max --tree \
  $'kind: mcts\n14/40\n 20/27\n  5/16\n   0/0\n 6/10\n 0/3' --leaf F; done
ok "a node that is wrongly called incorrect is named in a whole sentence" \
  ends_with 1 "B should not be listed as incorrect" check $three - <<<'incorrect: B'

for child in C 'A C' 'C K'; do
  ok "the child may be written '$child'" json_holds '.correct and .score == 1' \
    check trees/mcts.tree - --winner max --require child <<<"child: $child"
done
for child in B 'C, B' none; do
  ok "'$child' is not the child" json_holds '.score == 0 and .mistakes[0].expected == "C"' \
    check trees/mcts.tree - --winner max --require child <<<"child: $child"
done
