# shellcheck shell=bash
# For the tests of the command line. Sourcing this moves to an empty folder that has trees/ in it.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"; echo "1..$count"' EXIT
cd "$scratch" || exit 1
cp -R "$SOURCE/trees" .
chmod -R u+w trees
count=0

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
quietly() { plytree "$@" >/dev/null 2>&1; }
