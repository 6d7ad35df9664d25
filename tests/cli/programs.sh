#!/usr/bin/env bash
# plytree test: students' programs that are right, that are wrong, and that never reply.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

cp "$SOURCE/tests/programs/student.py" .
student=(test alphabeta --run)
right="python3 student.py none"

ok "a right program passes" json_holds '.correct and .tried > 300 and .failed == 0 and .cutoff == "equal"
  and .counterexample == null and .bugs == [] and .checked == ["value", "move", "leaves"]' "${student[@]}" "$right"
for bug in starts-at-zero turn-not-passed returns-early root-ignored players-swapped right-to-left window-overwritten \
  window-shared bound-as-tie root-window missed-deep-cutoff; do
  ok "$bug alone is named, on four leaves at most" json_holds \
    ".bugs == [\"$bug\"] and (.counterexample.tree | flatten | length) <= 4" \
    "${student[@]}" "python3 student.py $bug" --seed "$count"
done
for bug in no-pruning wrong-bound-updated; do
  ok "$bug is named, with the bugs that look the same" json_holds ".bugs | index(\"$bug\")" "${student[@]}" "python3 student.py $bug"
done
ok "the counterexample has both replies" json_holds '.counterexample == {tree: [2, [1, 2]], root: "max", differs: "leaves",
  expected: {value: "2", move: 0, leaves: [2, 1]}, got: {value: "2", move: 0, leaves: [2, 1, 2]}}' \
  "${student[@]}" "python3 student.py root-window"
ok "a missed cut is called so" ends_with 1 "misses a cut on [2, [1, 2]]" "${student[@]}" "python3 student.py root-window"
ok "a rule for ties can be demanded" json_holds '.bugs == ["cutoff-rule"]' "${student[@]}" "$right" --cutoff strict
ok "two rules for ties are told apart" ends_with 1 "other rule for ties, at MIN only" "${student[@]}" "python3 student.py mixed"
ok "on a small tree" holds .out "misses a cut on [2, [2, 1]]"
ok "a rule has no effect on minimax" ends_with 1 "no effect" test minimax --run "$right" --cutoff strict
ok "minimax is no expectimax" json_holds '.bugs == ["chance-minimised"]' test expectimax --run "python3 student.py no-pruning"
ok "a value alone says that pruning is not checked" prints "pruning cannot be checked" "${student[@]}" "python3 student.py root-window value"
ok "a move alone is judged" json_holds '.checked == ["move"] and .bugs == ["bound-as-tie"]' "${student[@]}" "python3 student.py bound-as-tie move" --require move
ok "but only if that is asked for" ends_with 1 "gives no value" "${student[@]}" "$right move"
ok "a move that is always null is wrong" json_holds '.counterexample.differs == "move"' \
  test minimax --replies <(plytree test minimax --trials | python3 student.py no-pruning value | sed '/^{"value"/s/}$/, "move": null}/')
ok "a part can be required" ends_with 1 "gives no leaves" "${student[@]}" "$right value" --require leaves
ok "--root leaves the other root out" json_holds .correct "${student[@]}" "python3 student.py root-ignored" --root max

plytree test minimax --trials >trials
ok "the trials come smallest first, each once" json_file_holds '[., inputs] | length == (unique | length)
  and (map(.tree | flatten | length) | . == sort) and all(.tree | flatten | all(. >= -99 and . <= 99))' trials
python3 student.py window-shared <trials >replies
ok "replies in a file are judged alike" same <(plytree test alphabeta --replies replies || true) <(plytree "${student[@]}" "python3 student.py window-shared" || true)
python3 student.py no-pruning <trials | grep '^{"value' | jq -c '.leaves |= map(., .)' >twice
ok "a leaf that is read twice fails" ends_with 1 "more leaves than there are" test minimax --replies twice -o twice.svg
ok "and is marked as that" holds twice.svg "✗ is read again"
ok "a misspelt key is pointed out" prints 'The key "leafs" was ignored' test minimax --replies <(sed s/leaves/leafs/ twice)
ok "too few replies are a stop" json_holds '.stopped.cause == "ended" and .tried == 2' test alphabeta --replies <(head -3 replies)
ok "too many are an error" refuses "one reply more" test alphabeta --replies <(cat replies replies)
for value in null '"<b>"' NaN Infinity '[1]' true 1e999999; do
  ok "the value $value is wrong" json_holds '.counterexample.differs == "value" and .bugs == []' \
    test minimax --replies <(sed "s/.*/{\"value\": $value, \"leaves\": [7, \"x\"], \"move\": -1}/" trials) -o odd.svg -o odd.html
done

# stops CAUSE TEXT CODE: the Python CODE is said to stop for that cause, on the first tree.
stops() {
  json_holds ".stopped.cause == \"$1\" and .counterexample.tree == [1, 2] and .counterexample.got == null
    and (.stopped | .message + .errors | contains(\"$2\"))" "${student[@]}" "python3 -c '$3'" "${@:4}"
}
ok "a crash has its traceback" stops crashed ZeroDivisionError 'input(); 1 / 0'
ok "a long one has its start and its end" stops crashed 'cause\n1\n2\n3\n4\n5\n6\n7\n…\n90' \
  'import sys; print("cause", *range(1, 100), sep="\n", file=sys.stderr); sys.exit(1)'
ok "a signal is named" stops crashed Kill 'import os; os.kill(os.getpid(), 9)'
ok "an early end is no crash" stops ended "without a reply" 'input()'
ok "a flood is stopped" stops flooded MB 'while True: print("x" * 999)'
ok "so is one of errors" stops flooded again 'while True: __import__("sys").stderr.write("again" * 999)'
ok "a hang is stopped" stops hung "0.1 s" '__import__("time").sleep(99)' --patience 0.1
ok "a reply that waits for the end of the input is told from a hang" json_holds '.stopped.cause == "unflushed"' \
  "${student[@]}" "sh -c 'cat >/dev/null; echo {\\\"value\\\": 2}'" --patience 0.1
ok "a program that prints no JSON is shown its last line" ends_with 1 "Its last output: value 2" \
  "${student[@]}" "sh -c 'cat >/dev/null; echo value 2'" --patience 0.1
ok "its errors are quoted" ends_with 1 "[2J" "${student[@]}" "sh -c 'printf \"\\033[2J\\377\" >&2'"
ok "but cannot drive the terminal" lacks .out $'\033'

# leaves_nothing SIGNAL WRAPPER: the program's own child holds a pipe open for as long as it lives.
# The program ends once that child is under way, unless plytree gets the SIGNAL first.
leaves_nothing() {
  rm -f held ready && mkfifo held ready
  plytree "${student[@]}" "$2 sh -c 'exec 3>held; sleep 999 & echo >ready; [ -z \"$1\" ] || sleep 999'" --patience 999 &
  # shellcheck disable=SC2016
  timeout 120 sh -c 'exec <held; read -r line <ready; [ -z "$1" ] || kill "-$1" "$2"; cat' - "$1" $!
}
ok "no process is left at the end" leaves_nothing "" ""
ok "nor after plytree is killed" leaves_nothing KILL ""
ok "nor from a program that makes a group of its own" leaves_nothing "" "timeout 999"
ok "even then" leaves_nothing KILL "timeout 999"

plytree "${student[@]}" "python3 student.py root-window" -o wrong.svg -o wrong.html >/dev/null || [ $? -eq 1 ]
ok "the picture has both searches and the first difference" holds <(grep -c -e "The right search" -e ">Your program<" -e "✗ should be pruned" wrong.svg) 3
ok "the page steps to it" holds wrong.html '"landmark": "difference"'
ok "a right program replaces that picture" prints right "${student[@]}" "$right" -o wrong.svg
ok "with one that has no cross" lacks wrong.svg "✗"

marks() {
  plytree "${student[@]}" "$2" --gradescope results.json "${@:3}"
  json_file_holds "$1" results.json
}
ok "Gradescope gets full marks" marks '.score == 100 and (.tests | length) == 3' "$right"
ok "each part has its share" marks '.score == 4 and (.tests[2] | .score == 0 and .max_score == 2
  and .visibility == "after_published" and (.output | contains("root-window"))) and (.output | contains("later"))' \
  "python3 student.py root-window" --out-of 6
ok "the verdict can be shown at once" marks '.output | contains("misses a cut")' "python3 student.py root-window" --visibility visible
ok "a crash earns nothing, and is shown" marks '.score == 0 and (.output | contains("missing.py"))' "python3 missing.py"
ok "so does a program that is not there" marks '.score == 0 and (.output | contains("no program"))' ./missing
ok "which is otherwise an error" refuses "there is no program" "${student[@]}" ./missing

mkdir -p autograder/submission
sed 's/sys.argv\[1\]/"none"/' student.py >autograder/submission/search.py
sed -n '/^# run_autograder/,/^```/p' "$SOURCE/docs/programs.md" | sed "\$d; s|/autograder|$PWD/autograder|" >run_autograder
ok "the manual's autograder runs" bash run_autograder
ok "and marks the upload" json_file_holds '.score == 100' autograder/results/results.json

ok "a search must be named" refuses "takes one of minimax" test --run "$right"
ok "a misspelt one is corrected" refuses "alphabeta" test alfabeta --run "$right"
ok "one way to get the replies must be given" refuses "--run" test alphabeta
ok "a bug is no demand on a tree" refuses "unknown" generate --exposes returns-early

for example in "python3 python.py" "node javascript.mjs" "java java.java" "sbcl --script lisp.lisp"; do
  if command -v "${example%% *}" >/dev/null; then
    quietly examples "programs/${example##* }" -o "${example##* }"
    ok "the example for ${example%% *} is connected" json_holds '.correct and .checked == ["value", "leaves"]' \
      test minimax --run "$example" --patience 120
  else
    skip "the example for ${example%% *} is connected" "./bootstrap tools installs it"
  fi
done
