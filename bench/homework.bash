# shellcheck shell=bash disable=SC2154 # bench/run sets scratch
# A large class's sheets and keys, and a demand that blind retries would not reach.

seq -f 's%03g' 300 >"$scratch/roster.csv"
row "300 sheets and keys" \
  "$(RUNS=3 milliseconds "plytree worksheet --depth 4 --deep-cutoff --seed 1 --roster $scratch/roster.csv --key -o $scratch/homework") ms"
row "  of misere positions, five worked pictures each" \
  "$(RUNS=2 milliseconds "plytree worksheet --game misere --seed 1 --roster $scratch/roster.csv --key -o $scratch/misere") ms"
row "81 leaves, none pruned" "$(milliseconds "plytree generate --depth 4 --branching 3 --range 0:99 --pruned 0 --seed 1") ms"
