# shellcheck shell=bash
# For the tests of the command line. Sourcing this moves to an empty folder that has trees/ in it.
#
# A command that fails outside `ok` fails the script, also in a function, a pipeline or a
# substitution. As with `set -e`, a condition is exempt, and so is the left side of && and ||.

scratch=$(mktemp -d) || exit 1
count=0

# note_failure STATUS: keeps the script's line in a file, because this may run in a subshell.
note_failure() {
  local line=${BASH_LINENO[${#BASH_LINENO[@]} - 2]}
  # Status 141 is SIGPIPE, which only means that a reader such as head has had enough.
  [ "$1" -eq 141 ] || echo "${0##*/}:$line: a set-up command ended with status $1" >>"$scratch/.failures"
}

# Reports each line that failed as a failed test, and then the plan.
finish() {
  local status=$? failure
  if [ -e "$scratch/.failures" ]; then
    status=1
    while read -r failure; do
      count=$((count + 1))
      echo "not ok $count - $failure"
    done < <(awk '!seen[$1]++' "$scratch/.failures")
  fi
  rm -rf "$scratch"
  echo "1..$count"
  exit "$status"
}

set -o errtrace -o pipefail
trap 'note_failure $?' ERR
trap finish EXIT
cd "$scratch" || exit 1
cp -R "$SOURCE/trees" .
chmod -R u+w trees

# ok NAME COMMAND...: the command succeeds.
ok() {
  local name=$1
  shift
  count=$((count + 1))
  if "$@" >.log 2>&1; then
    echo "ok $count - $name"
  else
    echo "not ok $count - $name"
    sed 's/^/# /' .log
  fi
}

skip() {
  count=$((count + 1))
  echo "ok $count - $1 # SKIP $2"
}

# json_holds FILTER ARGUMENTS...: jq's FILTER is true of what plytree prints.
json_holds() {
  local filter=$1
  shift
  plytree "$@" --json >.json
  [ $? -le 1 ] && [ -s .json ] && jq -e "$filter" .json
}

# ends_with STATUS TEXT ARGUMENTS...: plytree exits with STATUS, and TEXT is among what it prints.
ends_with() {
  local status=$1 text=$2
  shift 2
  plytree "$@" >.out 2>&1
  local actual=$?
  cat .out
  [ "$actual" -eq "$status" ] && grep -qF -e "$text" .out
}

prints() { ends_with 0 "$@"; }
refuses() { ends_with 2 "$@"; }
holds() { grep -qF -e "$2" "$1"; }
lacks() { [ -s "$1" ] && ! holds "$@"; }

# quietly ARGUMENTS...: plytree succeeds. What it says is shown only if it does not.
quietly() {
  local status=0
  plytree "$@" >"$scratch/.said" 2>&1 || status=$?
  [ "$status" -eq 0 ] || cat "$scratch/.said" >&2
  return "$status"
}
