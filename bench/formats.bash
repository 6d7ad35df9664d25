# shellcheck shell=bash disable=SC2154 # bench/run sets scratch
# Ten times the input should cost about ten times the time and memory, in every reader and writer.

# A .tree file of about $2 nodes: a bush of branching ten, a star, or a chain.
make_tree() {
  case $1 in
    bush) echo "branching: 5 $(yes 10 | head -n $((${#2} - 1)) | xargs)" && echo "leaves: $(seq "$2" | xargs)" ;;
    star) echo "[$(seq "$2" | xargs)]" ;;
    chain) printf '[1 %.0s' $(seq "$(($2 / 2))") && printf ']%.0s' $(seq "$(($2 / 2))") ;;
  esac
}

# growth NAME COMMAND: runs it with SIZE as "small" and as "large".
growth() {
  local small large
  small=$(RUNS=3 milliseconds "${2//SIZE/small}")
  large=$(RUNS=2 milliseconds "${2//SIZE/large}")
  # shellcheck disable=SC2086 # a command line
  row "$1" "$large ms ($(ratio "$large" "$small")x), $(megabytes ${2//SIZE/large}) MB, from $(megabytes ${2//SIZE/small})"
}

for case in "bush 50000 500000" "star 50000 500000" "chain 2000 20000"; do
  read -r shape few many <<<"$case"
  make_tree "$shape" "$few" >"$scratch/small.in"
  make_tree "$shape" "$many" >"$scratch/large.in"
  for format in ${FORMATS:-tree py json dot efg tex}; do
    growth "write $format, $shape of $many" "plytree convert $scratch/SIZE.in -o $scratch/SIZE.$format"
    growth "read $format, $shape of $many" "plytree draw $scratch/SIZE.$format --summary"
  done
done

for case in "small 20000" "large 200000"; do
  read -r size count <<<"$case"
  echo "[$(seq "$count" | xargs)]" >"$scratch/$size.in"
  plytree alphabeta "$scratch/$size.in" --json >"$scratch/$size.json"
  jq -r '"order: " + (.order | join(" "))' "$scratch/$size.json" >"$scratch/$size.txt"
  { echo root && seq "$count" | sed 's/.*/  m& -> n& = &/'; } >"$scratch/$size.tree"
  { echo student,value && seq "$count" | sed 's/.*/s&,7/'; } >"$scratch/$size.csv"
  printf 'num_agents: "2"\nstart_state: "r"\nsuccessors: """\n%s\n"""\nevaluation: """\n%s\n"""\n' \
    "$(seq "$count" | sed 's/.*/r m& s&/')" "$(seq "$count" | sed 's/.*/s& &/')" >"$scratch/$size.test"
done
growth "read an outline of 200000" "plytree draw $scratch/SIZE.tree --summary"
growth "write an outline of 200000" "plytree convert $scratch/SIZE.tree"
growth "read a report of 200000" "plytree draw $scratch/SIZE.json --summary"
growth "write a report of 200000" "plytree alphabeta $scratch/SIZE.in --json"
growth "read a Pacman test of 200000" "plytree draw $scratch/SIZE.test --summary"
growth "check an answer of 200000" "plytree check $scratch/SIZE.in $scratch/SIZE.txt"
growth "grade a CSV of 200000" "plytree grade trees/deep-cutoff.tree $scratch/SIZE.csv -o $scratch/grades.csv"
