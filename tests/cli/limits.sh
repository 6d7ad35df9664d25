#!/usr/bin/env bash
# Past a limit the refusal names it, and needs no more than 2 GB to get there.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

# A sanitizer reserves far more address space than this.
if (ulimit -v 2000000 && plytree --version; exit $?) >/dev/null 2>&1; then ulimit -v 2000000; fi

repeat() { TEXT=$1 awk -v count="$2" 'BEGIN { while (count-- > 0) printf "%s", ENVIRON["TEXT"] }'; }

# stops NAME TEXT FILE [COMMAND...]: what comes on standard input, saved as FILE, is refused with TEXT.
stops() {
  local name=$1 text=$2 file=$3
  shift 3
  [ $# -gt 0 ] || set -- minimax
  cat >"$file"
  ok "$name is refused with its limit" refuses "$text" "$@" "$file"
}

ok "a game without end in sight is refused" refuses "--depth" minimax --game mnk:5,5,5
for text in '[1e999999999]' '{"value": 1e999999999}' '[r [1e999999999]]' 'digraph { r -> 1e999999999 }' 'EFG 2 R "" { "a" "b" } t "" 1 "" { 1e999999999 0 }'; do
  ok "the huge number in $text is refused" refuses "limit of 1000 digits" minimax --tree "$text"
done
for format in tree json tex; do
  stops "a nest of a million brackets in a .$format" "10000 levels" t.$format < <(repeat '[' 1000000)
done
stops "a deep object" "10000 levels" t.json < <(repeat '{"children":[' 100000)
stops "a deep Gambit game" "10000 levels" t.efg < <(echo 'EFG 2 R "" { "a" "b" }' && repeat 'c "" 1 "" { "" 1 } 0 ' 20000)
stops "a deep graph" "10000 levels" t.dot < <(echo 'digraph {' && seq 20000 | awk '{ print $1, "->", $1 + 1 }' && echo '}')
stops "a large file" "64 MB" t.tree < <(head -c 70000000 /dev/zero)
stops "a long name" "1000 characters" t.json < <(echo "{\"name\": \"$(repeat x 1001)\", \"value\": 1}")
stops "a long board" "100000 characters" t.tree < <(echo "game: tictactoe" && echo "board: $(repeat 'X;' 60000)")
stops "an ever longer sum of probabilities" "20000 digits" t.tree < <(echo chance && seq 2 40000 | sed 's|.*| 1/& -> 1|')
ok "a game of long lines is refused as too large" refuses "5 million nodes" minimax --game grundy:1000
stops "a short test that unfolds without end" "5 million nodes" t.test < <(
  printf 'num_agents: "1"\ndepth: "60"\nstart_state: "a"\nevaluation: "a 1"\nsuccessors: """\na L a\na R a\n"""'
)

stops "a large graph" "600000 nodes" t.dot < <(echo 'digraph { r -> {' && seq 600001 && echo '}}')
stops "a deep nest of subgraphs" "limit of 20" t.dot < <(echo digraph && repeat '{' 1000000)
stops "a node with many attributes" "64 different attributes" t.dot < <(echo 'digraph { r [' && seq 100 | sed 's/.*/a&=1/' && echo ']}')
stops "a join of every node to every other" "600000 nodes or edges" t.dot < <(echo "digraph { { $(seq 50000) } -> { $(seq 50000) } }")
stops "such a join through a name" "600000 nodes or edges" t.dot < <(echo "digraph { subgraph s { $(seq 50000) } subgraph s {} -> subgraph s {} }")
stops "such a join through commas" "600000 nodes or edges" t.dot < <(echo "digraph { $(seq -s, 2000) -> $(seq -s, 2000) }")
stops "such a join through an inner subgraph" "600000 nodes or edges" t.dot < <(echo "digraph { { $(seq 50000) } -> { x { $(seq 50000) } } }")
stops "a long value" "100000 characters" t.dot < <(echo "digraph { r [tooltip=\"$(repeat x 100000)\"] }")
stops "a statement that cgraph would cut short" "too long" t.dot < <(echo "digraph { $(seq 9000 | sed 's/$/ ->/') 0 }")

stops "a long answer" "4 MB" a.txt check trees/tie.tree < <(echo "pruned: $(repeat 'E ' 2200000)")
stops "a table of many cells" "2 million cells" a.csv grade trees/tie.tree < <(echo "student$(repeat ,B 10000)" && seq 1000)
