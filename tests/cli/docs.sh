#!/usr/bin/env bash
# Runs the commands that the manual, the example trees and --help show.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
fence='```'
mkdir build
ln -s "$(command -v plytree)" build/plytree

# The command prints the lines of .expected in their order; "…" stands for lines that are left out.
# It may fail only if its output is shown, and it must print or write something.
behaves_as_shown() {
  bash -o pipefail -c "$1" >.actual 2>&1 </dev/null
  local status=$?
  cat .actual
  [ $status -eq 0 ] || { [ $status -le 2 ] && [ -s .expected ]; } || return 1
  has_effect "$1" .actual && awk '
    $0 == "…" || $0 == "" { next }
    { do found = getline line <".actual"; while (found > 0 && line != $0) }
    found <= 0 { print "not printed: " $0; exit 1 }' .expected
}

run_pending() {
  case $command in
    '' | ./bootstrap* | make*) ;;
    *) ok "$page shows what this does: ${command//#/}" behaves_as_shown "$command" ;;
  esac
  command=
  : >.expected
}

for path in "$SOURCE/README.md" "$SOURCE"/docs/*.md; do
  page=$(basename "$path")
  command=
  while IFS= read -r line; do
    case $line in
      '$ '*) run_pending; command=${line#'$ '} ;;
      '```'*) run_pending ;;
      *) echo "$line" >>.expected ;;
    esac
  done < <(sed -n "/^${fence}console\$/,/^$fence\$/p" "$path")
done

: >.expected
while IFS= read -r command; do
  ok "the example runs: $command" behaves_as_shown "$command"
done < <(
  sed -n 's/^#   //p' trees/*.tree
  for name in $(command_names); do
    plytree "$name" --help | sed -n 's/^  \(plytree .*\)/\1/p' | grep .
  done
)
