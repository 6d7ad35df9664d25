# shellcheck shell=bash disable=SC2154 # bench/run sets scratch
# A large class's sheets, keys, pages and feedback, and a demand that blind retries would not reach.

seq -f 's%03g' 300 >"$scratch/roster.csv"
setting="plytree worksheet trees/homework.yaml --roster $scratch/roster.csv --key -o $scratch/homework"
seconds() { /usr/bin/time -o "$scratch/seconds" -f '%e s, with %P of a core' "$@" >/dev/null 2>&1 && cat "$scratch/seconds"; }
# shellcheck disable=SC2086 # a command with its options
row "the example assignment for 300: sheets, keys and pages" "$(seconds $setting)"

# Each student hands in the next one's key, so that nearly every question has mistakes and a marked tree.
mkdir "$scratch/copied"
for student in $(seq 300); do
  tests/support/copy-key "$scratch/homework/keys/s$(printf %03d $((student % 300 + 1))).pdf" >"$scratch/copied/s$(printf %03d "$student").txt"
done
row "  their grades, with feedback" "$(seconds plytree grade "$scratch/homework" "$scratch/copied" --feedback "$scratch/returned")"
row "  what a classmate's answers earn" "$(plytree grade "$scratch/homework" "$scratch/copied" --json | jq '.mean * 100 | round')%"
row "81 leaves, none pruned" "$(milliseconds "plytree generate --depth 4 --branching 3 --range 0:99 --pruned 0 --seed 1") ms"
