# shellcheck shell=bash disable=SC2154 # bench/run sets scratch
# A homework picture, against Graphviz on the same tree, and the largest tree in common use.

plytree alphabeta trees/deep-cutoff.tree -o "$scratch/homework.dot" >/dev/null
ours=$(milliseconds "plytree alphabeta trees/deep-cutoff.tree --scale 1 -o $scratch/homework.png")
theirs=$(milliseconds "dot -Tpng $scratch/homework.dot -o $scratch/dot.png")
row "31 nodes to PNG, --scale 1" "$ours ms; dot takes $(ratio "$theirs" "$ours") times as long"
row "31 nodes to PNG, default scale" "$(milliseconds "plytree alphabeta trees/deep-cutoff.tree -o $scratch/homework.png") ms"

whole="plytree alphabeta --game misere --summary"
# shellcheck disable=SC2086 # a command line
row "all of misere, 549,946 nodes" "$(milliseconds "$whole") ms, $(megabytes $whole) MB"
row "  with its folded picture" "$(milliseconds "$whole -o $scratch/whole.png") ms"

# Each ordering is timed right after the given one, so that both meet the same load on the machine.
for order in best worst; do
  given=$(milliseconds "$whole")
  ordered=$(milliseconds "$whole --order $order")
  row "  in the $order ordering" "$ordered ms, $(ratio "$ordered" "$given") times as long as the given order"
done
