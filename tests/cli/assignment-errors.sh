#!/usr/bin/env bash
# A mistake in an assignment file has its line, its column and a way out.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

# faulty PLACE TEXT YAML: the file, with \n for its line ends, is refused at PLACE with TEXT.
faulty() {
  printf '%b\n' "$3" >hw.yaml
  refuses "$2" worksheet hw.yaml -o hw.pdf && matches "^hw.yaml:$1: " .out && [ ! -e hw.pdf ]
}
tree='problems:\n- tree: "[[3, 12], [2, 4]]"'
ask="$tree"'\n  questions:\n  - '

ok "a mistyped key of the file" faulty 1:1 "Did you mean 'title'?" "titel: A\n$tree"
ok "after a line separator from a word processor" faulty 4:3 "Did you mean 'questions'?" "title: 'A\xe2\x80\xa8B'\n$tree\n  qestions: []"
ok "in a tree with an anchor" faulty 2:21 "not a number" 'problems:\n- tree: &t [[1, 2], 3.3.3]'
ok "of a problem" faulty 3:3 "Did you mean 'questions'?" "$tree\n  qestions: []"
ok "of a question" faulty 4:20 "Did you mean 'points'?" "$ask{ask: minimax, pionts: 2}"
ok "of generate" faulty 2:14 "Did you mean 'depth'?" 'problems:\n- generate: {dept: 3}'
ok "a key twice" faulty 3:3 "given twice" "$tree\n  tree: '[1, 2]'"
ok "a key without a value" faulty 3:3 "has no value" "$tree\n  cutoff:"
ok "a question's key on a problem" faulty 3:3 "belongs to a question" "$tree\n  points: 3"
ok "a mistyped question" faulty 4:11 "Did you mean 'alphabeta'?" "$ask{ask: alfabeta}"
ok "a question that the tree has no use for" faulty 4:11 "cannot be asked" "$ask{ask: update}"
ok "a mistyped part" faulty 4:38 "Did you mean 'evaluated'?" "$ask{ask: alphabeta, parts: [pruned, evaluted]}"
ok "a part of another method" faulty 4:28 "has no part 'switch'" "$ask{ask: minimax, parts: [switch]}"
ok "a part without a blank" faulty 4:22 "add 'values'" "$ask{ask: alphabeta, parts: [windows]}"
ok "a list without brackets" faulty 4:37 "[ ] around a list" "$ask{ask: alphabeta, parts: pruned, evaluated}"
ok "points that are no number" faulty 4:28 "many" "$ask{ask: minimax, points: many}"
ok "a question that asks nothing" faulty 4:5 "asks nothing" "$ask{points: 2}"
ok "parts of a written question" faulty 4:18 "needs an 'ask'" "$ask{text: Why?, parts: [value]}"
ok "a mistyped convention" faulty 3:11 "Did you mean 'strict'?" "$tree\n  cutoff: strct"
ok "a fault in a quoted tree" faulty 2:23 "a number is missing" 'problems:\n- tree: "[[3, 12], [2,, 4]]"'
ok "a fault in a tree of several lines" faulty 5:11 "is not a number" 'problems:\n- tree: |\n    A max\n      B = 3\n      C = = 4'
ok "a demand that cannot be met" faulty 2:24 "'pruned' cannot be met" 'problems:\n- generate: {depth: 2, pruned: 3}'
ok "a range as a list" faulty 2:22 'as in "4:6"' 'problems:\n- generate: {pruned: [1, 2]}'
ok "a demand without vary" faulty 3:3 "vary: true" "$tree\n  unambiguous: true"
ok "a demand beside generate" faulty 3:3 "move it into 'generate'" 'problems:\n- generate: {}\n  depth: 4'
ok "a switch that is neither true nor false" faulty 3:9 "true or false" "$tree\n  vary: often"
ok "two trees" faulty 2:3 "second tree" "$tree\n  generate: {}"
ok "no tree" faulty 2:3 "has no tree" 'problems:\n- title: A'
ok "a missing file" faulty 2:3 "cannot read none.tree" 'problems:\n- file: none.tree'
ok "a tree has no position" faulty 3:10 "no position" "$tree\n  given: position"
ok "no problems" faulty 1:1 "has no 'problems'" 'title: A'
ok "a later format" faulty 1:9 "newer" "format: 3\nsurprise: 1\n$tree"
ok "a colon in a title" faulty 1:14 "quotes" "title: Week 3: games\n$tree"
ok "a number sign in a title" faulty 1:17 "cut the text short" "title: Homework #2\n$tree"
ok "a convention both inside generate and beside it" faulty 3:3 "in 'generate' too" 'problems:\n- generate: {cutoff: strict}\n  cutoff: equal'
ok "a tab" faulty 2:1 "tabs" 'problems:\n\t- tree: "[1, 2]"'
ok "an open quote" faulty 1:8 "Close the quote" "title: 'A\nproblems: []"
ok "a second document" faulty 3:1 "second document" "$tree\n---\ntitle: B"

printf '%b\n' "$tree\n  explore: 2" >hw.yaml
ok "a convention that nothing uses gets a warning" prints "hw.yaml:3:3: warning: 'explore' has no effect" worksheet hw.yaml -o hw.pdf
ok "a seed that no tree follows gets a warning" prints "--seed has no effect" worksheet hw.yaml --seed 4 -o seeded.pdf
ok "an option that belongs in the file is refused" refuses "as the key 'cutoff'" worksheet hw.yaml --cutoff strict -o other.pdf
