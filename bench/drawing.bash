# shellcheck shell=bash disable=SC2154 # bench/run sets scratch
# Against Graphviz, which gets our own DOT for the same picture: an alpha-beta search of a tree of
# branching 3, with nothing folded.

# Writes the tree of depth $1 and its DOT, and sets `ours` and `theirs` to commands that draw format $2.
prepare() {
  awk -v count=$((3 ** $1)) 'BEGIN {
    print "branching: 3"
    printf "leaves:"
    for (x = 1; count--; ) printf " %d", (x = x * 75 % 65537) % 100
  }' >"$scratch/$1.tree"
  local search="plytree alphabeta $scratch/$1.tree --show-depth all --scale 1"
  $search -o "$scratch/$1.dot" >/dev/null 2>&1
  ours="$search -o $scratch/ours.$2"
  theirs="dot -T$2 $scratch/$1.dot -o $scratch/theirs.$2"
}

compare_png() {
  prepare "$1" png
  local our_time their_time
  our_time=$(milliseconds "$ours")
  their_time=$(milliseconds "$theirs")
  row "$2" "$our_time ms; dot $their_time ms, $(ratio "$their_time" "$our_time") times as long"
}

compare_png 3 "40 nodes to PNG"
compare_png 6 "1,093 nodes to PNG"

prepare 8 svg
our_time=$(milliseconds "$ours")
# shellcheck disable=SC2086 # a command line
/usr/bin/time -o "$scratch/dot.txt" -f '%e %M' $theirs 2>/dev/null
read -r seconds kilobytes <"$scratch/dot.txt"
row "9,841 nodes to SVG" \
  "$our_time ms; dot $seconds s, $(ratio "$seconds * 1000" "$our_time") times as long"
# shellcheck disable=SC2086 # a command line
row "  memory" "$(megabytes $ours) MB; dot $((kilobytes / 1024)) MB"
