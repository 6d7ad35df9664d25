# shellcheck shell=bash
# The speed of the playing agents, each on one core.

# per_second COUNT ARGUMENTS...: the median of three runs of analyze, by its own count and clock.
per_second() {
  local count=$1
  shift
  for _ in 1 2 3; do plytree analyze "$@" --seed 1 --json; done |
    jq -s "map(.counts.$count / .seconds) | sort | .[1] / 1e3 | round / 1e3"
}

plain=$(plytree analyze alphabeta --game mnk:4,4,4 --json 2>/dev/null)
plain_time=$(jq '.seconds * 1000 | round' <<<"$plain")
solver_time=$(milliseconds "plytree analyze solver --game mnk:4,4,4")
row "alphabeta on 4,4,4" \
  "$(jq -r '"\(.counts.visited) nodes, \(.counts.visited / .seconds / 1e6 | round) million a second"' <<<"$plain")"
proof_time=$(plytree analyze solver --game mnk:4,4,4 --json | jq '.seconds * 1000')
row "solver on 4,4,4" "$proof_time ms; alphabeta $plain_time ms, $(ratio "$plain_time" "$proof_time") times as long"
row "  as a whole process" "$solver_time ms, $(ratio "$plain_time" "$solver_time") times"
row "alphabeta:depth=6 on 7,7,5" "$(per_second visited alphabeta:depth=6 --game mnk:7,7,5) million nodes a second"
row "alphabeta:depth=3 on 19,19,5" "$(per_second visited alphabeta:depth=3 --game mnk:19,19,5) million nodes a second"

for size in 3,3,3 4,3,3 4,3,4 4,4,3 5,5,5 5,5,4 6,6,5 6,5,4 6,6,4 7,6,5 7,7,5 8,8,4; do
  command=(plytree analyze solver --game "mnk:$size")
  row "solver on $size: $("${command[@]}" --json 2>/dev/null | jq -r .value)" "$(RUNS=3 milliseconds "${command[*]}") ms, $(megabytes "${command[@]}") MB"
done

for rollouts in 10000 1000000; do
  row "mcts:rollouts=$rollouts on 5,5,5" "$(per_second rollouts mcts:rollouts=$rollouts --game mnk:5,5,5) million a second"
done
row "mcts on Go 9×9" "$(per_second rollouts mcts:rollouts=50000 --game go:9) million a second"
row "guided on Go 9×9" "$(per_second rollouts guided:rollouts=20000 --game go:9) million a second"

# Two processes that share nothing show what the machine's two cores can give at all.
match="plytree match mcts mcts --game mnk:5,5,5 --seed 1"
half="$match --games 200 --jobs 1"
one=$(milliseconds "$match --games 400 --jobs 1")
for two in "$match --games 400 --jobs 2" "sh -c '$half & $half; wait'"; do
  time=$(milliseconds "$two")
  [[ $two = sh* ]] && label="  two separate processes" || label="match --jobs 2"
  row "$label" "$time ms; one job $one ms, $(jq -n "$one / $time * 100 | round / 100") times as long"
done
