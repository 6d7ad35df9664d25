#!/usr/bin/env bash
# Question banks. tests/support/read-bank.py reads them as the sites would, and has check mark them.
# shellcheck source=tests/support/tap.sh disable=SC2016 # the dollars are jq's, or mathematics
. "$SOURCE/tests/support/tap.sh"

# banks NAME COUNT [QUESTION OPTIONS]...: writes NAME.yaml for both sites, and reads the banks into
# NAME.xml.json and NAME.zip.json. What the run says is in NAME.said.
banks() {
  plytree worksheet "$1.yaml" --count "$2" -o "$1.zip" >"$1.said" 2>&1 &&
    plytree worksheet "$1.yaml" --count "$2" -o "$1.xml" >"$1.said" 2>&1 &&
    "$SOURCE/tests/support/read-bank.py" "$1.xml" "${@:3}" >"$1.xml.json" &&
    "$SOURCE/tests/support/read-bank.py" "$1.zip" "${@:3}" >"$1.zip.json" && return
  cat "$1.said"
  return 1
}

terms='def field($question): first(.[].fields[] | select(.question == $question));
  def right: [.responses[] | select(.right) | .text];
  def accepts($number): any(.responses[]; .right and .low <= $number and $number <= .high);'
moodle() { json_file_holds "$terms $2" "$1.xml.json"; }
canvas() { json_file_holds "$terms $2" "$1.zip.json"; }
both() { moodle "$@" && canvas "$@"; }

cat >quiz.yaml <<'END'
format: 2
title: Quiz 3
seed: 5
problems:
  - title: Pruning
    generate: {depth: 4, pruned: "3:7", deep-cutoff: true}
    questions:
      - {ask: minimax, parts: [value, best], points: 1.5}
      - {ask: alphabeta, parts: [pruned], points: 2, solution: Mind the *deep* cutoff.}
      - {text: "Why may MIN stop once $v \\le \\alpha$?", points: 3, solution: MAX has better.}
  - tree: "[[3, 12], [3, 4], [1, 9]]"
    questions: [{ask: minimax, parts: [best, values], points: 1}]
END
ok "check agrees with both banks on the trees in the alt texts" \
  banks quiz 4 '[1]' '--search minimax' '[2]' '--search alphabeta' '[4]' '--search minimax'
ok "a problem is a category, an essay another, and a fixed tree a pool of one" moodle quiz \
  '[.[].pool] | group_by(.) | map([.[0], length])
   == [["Essay [3] of problem 1 (3 points)", 4], ["Problem 1: Pruning (3.5 points)", 4], ["Problem 2 (1 point)", 1]]'
ok "the variants differ, and their trees are in brackets" moodle quiz \
  '[.[:4][].tree | select(startswith("[["))] | unique | length == 4'
ok "whole weights keep the proportions of the points" moodle quiz \
  '(.[0].fields | map(.weight)) == [3, 3, 8] and (.[-1].fields | map(.weight)) == [4, 1, 1, 1, 1]'
ok "Canvas has a group for each part, with its points" canvas quiz \
  'group_by(.pool) | map(.[0] | [.draws, .points]) == [[1, 0.75], [1, 0.75], [1, 2], [1, 3], [1, 0.5], [4, 0.125]]'
ok "every item stands alone, with its tree and its rules" both quiz \
  'all(.tree) and all(.[] | select(any(.fields[]; .question == "[2]")); .text | contains("In alpha-beta"))'
ok "each of two best moves is right" both quiz 'field("[4]") | right == ["B", "C"]'
ok "every leaf is a choice, whatever is pruned" both quiz \
  '[.[].fields[] | select(.question == "[2]") | .responses | map(.text)] | unique | map(length) == [17]'
ok "a leaf that only a wrong method prunes gets its reason" both quiz \
  'any(.[].fields[].responses[]; .feedback | contains("swapped the roles of MAX and MIN"))'
ok "no right response has a reason" both quiz 'all(.[].fields[].responses[] | select(.right); .feedback == "")'
ok "the feedback has the working, the model answer and the solved tree" both quiz \
  'map(select(any(.fields[]; .question == "[2]"))) | length == 4
   and all(.solved_pictures > 0 and (.solution | contains("Cut ") and contains("Mind the deep cutoff.")))'
ok "an essay has its formula, its points and its model answer" both quiz \
  'map(select(.fields == [])) | length == 4 and all((.points | tonumber) == 3
   and (.text | contains("\\(v \\le \\alpha\\)")) and (.solution | contains("MAX has better.")))'
ok "no question holds its solution" both quiz 'all(.text | test("MAX has better|Mind the|Cut ") | not)'
ok "the run names the essay" holds quiz.said "[3] is an essay"
plytree worksheet quiz.yaml --count 4 -o again.zip >/dev/null 2>&1
ok "a second run gives the same bytes" same quiz.zip again.zip

cat >parts.yaml <<'END'
problems:
  - tree: "[[3, 12], [2, [4, 6]], [14, 1]]"
    questions:
      - {ask: alphabeta, parts: [value, path, visited, incorrect, evaluated]}
      - windows
      - negamax
  - tree: "[[1, 2], [3, 4]]"
    questions: [{ask: alphabeta, parts: [pruned]}]
  - tree: "[[1, 2, 4], [1, -2, -6], [1000, 1001, -1997.5]]"
    questions: [expectimax]
  - tree: "[[-inf, 2], [3, inf]]"
    questions: [minimax]
  - tree: "[[(1, 1), (-2, 0)], [(3, -1), (2, 5)]]"
    payoffs: 2
  - tree: "[[?, ?], [?, ?]]"
  - tree: "[[4, 6], [2, 10]]"
    questions: [{ask: indifference, between: [B, C]}]
  - tree: "[[1000, 1001, 1003], [5, 6]]"
    questions: [expectimax]
END
ok "check agrees on every kind of part" banks parts 1 '[1]' '--search alphabeta' '[2]' '--search alphabeta --fail soft' \
  '[3]' '--search negamax --fail soft' '[4]' '--search alphabeta' '[5]' '--search expectimax' '[6]' '--search minimax' \
  '[7]' '--search maxn' '[8]' '--search prunable' '[9]' '--search indifference --between B C' '[10]' '--search expectimax'
ok "none of them is an essay" both parts 'all(.fields != [])'
ok "an empty set is answered with none" both parts 'field("[4]") | right == ["none"]'
ok "a third is asked for as a decimal" both parts \
  '(field("[5]") | accepts(2.33) and accepts(2.333) and (accepts(2.34) | not))
   and any(.text | contains("not as a fraction"))'
ok "a long number keeps its decimals" both parts 'field("[10]") | accepts(1001.33) and (accepts(1001) | not)'
ok "Moodle gives the reason for a wrong number" moodle parts \
  'any(.[0].fields[].responses[]; .low == 7 and (.feedback | contains("plain minimax")))'

cat >uct.yaml <<'END'
seed: 2
problems:
  - generate: {kind: mcts}
    questions: [update, scores, selection, {ask: selection, parts: [child]}, switch]
END
ok "an MCTS problem reads back" banks uct 1
ok "its switch is an essay" holds uct.said "[5] is an essay, for a person to mark: the site cannot mark its 'switch'"
cat >counts.yaml <<'END'
problems:
  - file: trees/mcts.tree
    winner: max
    questions: [update, scores, selection, {ask: selection, parts: [child]}]
END
marking='--search uct --winner max'
ok "check agrees on counts, scores and selections" \
  banks counts 1 '[1]' "$marking" '[2]' "$marking" '[3]' "$marking --require selected" '[4]' "$marking"

cat >essays.yaml <<'END'
problems:
  - tree: "[[3, 12], [2, 4]]"
    questions: [best, worst]
  - tree: "[3, [x, 1]]"
  - tree: "[[4, 6], [2, 4, 10]]"
    questions: [{ask: indifference, between: [B, C]}]
END
ok "questions with many right answers read back" banks essays 1
ok "and are all essays" both essays 'length == 4 and all(.fields == [])'
ok "each of which says what it asks" both essays '.[2].text | contains("pruned: …")'

cat >hostile.tree <<'END'
"<b>&amp;"
  "=a~b"
    "%50%" = 3
    "x}#{1:SA:=y" = 5
  "</text>]]>"
    "none\\" = 2
    "&" = 9
END
cat >hostile.yaml <<'END'
format: 1
title: /A/B <script> & "C"/
problems:
  - title: x/y <i>
    text: "{1:SHORTANSWER:=x} {#1} ]]> <script>alert(1)</script>"
    file: hostile.tree
    questions:
      - {ask: alphabeta, parts: [best, pruned]}
      - {text: Pick., choices: ["=a", "%50%b", "c~d}#e\\", "<b>&amp;", "\\}\\#"], answer: "c~d}#e\\"}
      - {text: Tick., choices: [p, q], answer: []}
      - {text: Type., answer: -7/3}
      - {text: Guess., answer: 100, tolerance: 5}
      - {text: Small., answer: 0.00004, tolerance: 0.00001}
      - {ask: minimax, parts: [value], tolerance: 1}
      - {text: Any., choices: [p, None of the above], answer: []}
END
ok "hostile names and texts read back" banks hostile 1 '[1]' '--search alphabeta'
ok "the title stays as it is" both hostile 'all(.title == "/A/B <script> & \"C\"/")'
ok "so does a text that looks like a field" both hostile \
  'all(.text | contains("{1:SHORTANSWER:=x} {#1} ]]> <script>alert(1)</script>"))'
ok "and each choice" both hostile \
  'field("[2]") | (.responses | map(.text)) == ["=a", "%50%b", "c~d}#e\\", "<b>&amp;", "\\}\\#"] and right == ["c~d}#e\\"]'
ok "a quiz with no right choice offers none" both hostile 'field("[3]") | right == ["none of these"]'
ok "but not beside a choice that says so" both hostile 'field("[8]") | right == ["None of the above"] and (.responses | length) == 2'
ok "a quiz's fraction becomes a decimal" both hostile 'field("[4]") | accepts(-2.33) and (accepts(-2.34) | not)'
ok "its tolerance is kept" both hostile 'field("[5]") | accepts(95) and accepts(105) and (accepts(106) | not)'
ok "however small it is" both hostile 'field("[6]") | accepts(0.000045) and (accepts(0) | not)'
ok "and is then stated" both hostile 'any(.text | contains("Small. Give it to within 0.00001."))'
ok "but makes no other value of a tree right" both hostile 'field("[7]") | accepts(3) and (accepts(4) | not)'

cat >small.yaml <<'END'
seed: 1
problems:
  - generate: {depth: 2, branching: 2, range: "1:2"}
    questions: [{ask: alphabeta, parts: [pruned]}]
END
ok "a small pool reads back" banks small 30
ok "it repeats no tree" both small 'length <= 16 and length == (map(.tree) | unique | length)'
ok "the run says so" holds small.said "the others repeat a tree"
ok "and warns that it has few answers" holds small.said "have only 1 answer for 'pruned'"
ok "a pool of four is too small to tell" lacks quiz.said "different answers for 'pruned'"
