# shellcheck shell=bash disable=SC2154 # bench/run sets scratch
# A homework picture, against Graphviz on the same tree, and the largest tree in common use.

plytree alphabeta trees/deep-cutoff.tree -o "$scratch/homework.dot" >/dev/null
ours=$(milliseconds "plytree alphabeta trees/deep-cutoff.tree --scale 1 -o $scratch/homework.png")
theirs=$(milliseconds "dot -Tpng $scratch/homework.dot -o $scratch/dot.png")
row "31 nodes to PNG, --scale 1 (target: 75 ms)" "$ours ms; dot takes $(ratio "$theirs" "$ours") times as long"
row "31 nodes to PNG, default scale" "$(milliseconds "plytree alphabeta trees/deep-cutoff.tree -o $scratch/homework.png") ms"

whole="plytree alphabeta --game misere --summary"
# shellcheck disable=SC2086 # a command line
row "all of misere, 549,946 nodes (target: 500 ms, 150 MB)" "$(milliseconds "$whole") ms, $(megabytes $whole) MB"
row "  with its folded picture" "$(milliseconds "$whole -o $scratch/whole.png") ms"
row "  in the best ordering" "$(milliseconds "$whole --order best") ms"
row "  in the worst ordering" "$(RUNS=2 milliseconds "$whole --order worst") ms"
