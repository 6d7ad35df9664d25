#!/usr/bin/env bash
# Runs the commands that the manual, the example trees and --help show.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
fence='```'
mkdir build
ln -s "$(command -v plytree)" build/plytree

# The command prints the lines of .expected in their order; "…" stands for lines that are left out.
# It may fail only if its output is shown.
behaves_as_shown() {
  bash -c "$1" >.actual 2>&1 </dev/null
  local status=$?
  cat .actual
  [ $status -eq 0 ] || { [ $status -le 2 ] && [ -s .expected ]; } || return 1
  grep -vx -e '…' -e '' .expected | awk '
    { do found = getline line <".actual"; while (found > 0 && line != $0) }
    found <= 0 { print "not printed: " $0; exit 1 }'
}

run_pending() {
  case $command in
    '' | ./bootstrap* | make*) ;;
    *) ok "$page: ${command//#/}" behaves_as_shown "$command" ;;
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

while IFS= read -r command; do
  ok "example: $command" bash -c "$command </dev/null"
done < <(
  sed -n 's/^#   //p' trees/*.tree
  for name in $(plytree --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    plytree "$name" --help | sed -n 's/^  \(plytree .*\)/\1/p'
  done
)
