# shellcheck shell=bash
# The time to test a student's program, and how many mutants are caught and named.

student="python3 tests/programs/student.py"
tested=$(milliseconds "plytree test alphabeta --run '$student none'")
alone=$(milliseconds "sh -c 'plytree test alphabeta --trials | $student none'")
row "testing a right Python program" "$tested ms: $(ratio "$tested" "$alone") times as long as piping the trials into it"
row "naming the bug of a wrong one" "$(milliseconds "sh -c \"plytree test alphabeta --run '$student root-window' || true\"") ms"
row "mutants" "$(python3 tests/programs/mutants.py | jq -r '"\(.caught) of \(.wrong) wrong ones caught, \(.named) named; \(.right) right ones pass"')"
