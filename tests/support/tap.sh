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
  # What fails under `ok` is for that test to judge.
  [[ " ${FUNCNAME[*]} " != *" ok "* ]] || return 0
  echo "${0##*/}:$line: a set-up command ended with status $1" >>"$scratch/.failures"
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

# json_file_holds FILTER FILE [OPTIONS...]: jq's FILTER is true of FILE. Use this and not a plain
# `jq -e`, which succeeds on an empty file.
json_file_holds() {
  jq -ne "${@:3}" "input | ($1)" "$2" || { head -c 2000 "$2"; echo; return 1; }
}

# json_holds FILTER ARGUMENTS...: jq's FILTER is true of what plytree prints. The status must be 1
# if that is the verdict on a wrong answer, and otherwise 0.
json_holds() {
  local filter=$1 status=0
  shift
  plytree "$@" --json >.json || status=$?
  json_file_holds "$status == (if .correct == false then 1 else 0 end) and ($filter)" .json
}

# ends_with STATUS TEXT ARGUMENTS...: plytree exits with STATUS, and TEXT is among what it prints.
ends_with() {
  local status=$1 text=$2
  shift 2
  plytree "$@" >.out 2>&1
  local actual=$?
  cat .out
  [ "$actual" -eq "$status" ] && holds .out "$text"
}

prints() { ends_with 0 "$@"; }
refuses() { ends_with 2 "$@"; }

# matches GREP-ARGUMENTS...: use this and not `grep -q` or `grep >/dev/null`. Those stop at the
# first match, so a command that is still writing to them fails, on some runs only.
matches() { _=$(grep -c "$@"); }

# None of these is true of a missing or empty file.
holds() { [ -n "$2" ] && matches -F -e "$2" "$1"; }
lacks() { [ -s "$1" ] && ! holds "$@"; }
same() { cat "$1" >.first && [ -s .first ] && cmp .first "$2"; }

# Lists the commands that --help names, and fails if there are none.
command_names() { plytree --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' | grep .; }

# has_effect COMMAND OUTPUT: the command line, whose output was kept in the file OUTPUT, printed
# something or wrote the file that it names after > or -o.
has_effect() {
  local target='(>|-o) ([^ ]+)'
  [ -s "$2" ] || { [[ $1 =~ $target ]] && [ -s "${BASH_REMATCH[2]}" ]; }
}

# quietly ARGUMENTS...: plytree succeeds. What it says is shown only if it does not.
quietly() {
  local status=0
  plytree "$@" >"$scratch/.said" 2>&1 || status=$?
  [ "$status" -eq 0 ] || cat "$scratch/.said" >&2
  return "$status"
}

# What a PDF holds: its number of pages, its text on one line, and its blanks as an answer file.
pages() { pdfinfo "$1" | awk '/^Pages/ { print $2 }'; }
text_of() { pdftotext "$@" - | tr '\n' ' '; }
copy_key() { "$SOURCE/tests/support/copy-key" "$1"; }
