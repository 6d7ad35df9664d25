#!/usr/bin/env bash
# A full disk, a closed pipe or an interrupt leaves every file old or new, whole, and nothing else.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
export LC_ALL=C
search=(alphabeta trees/deep-cutoff.tree --scale 1 -o out/a.txt -o out/b.png -o out/deep/er/c.svg)

mkdir old
echo old | tee old/a.txt >old/b.png
quietly "${search[@]}"
mv out new
reset() { rm -rf out && cp -R old out; }

# The limit is in kB. A PNG of this size is painted in several bands.
too_large() {
  reset
  (ulimit -f 2 && refuses "File too large" alphabeta trees/deep-cutoff.tree --steps -o "out/b.$1") && diff -r old out
}
for format in png svg pdf tex gif html dot json txt; do
  ok "a .$format that does not fit leaves the old files alone" too_large $format
done

if [ -w /dev/full ]; then
  full_output() { ! plytree minimax trees/tie.tree >/dev/full 2>message && holds message "No space left"; }
  ok "a full standard output is reported" full_output
else
  skip "a full standard output is reported" "there is no /dev/full"
fi

closed_pipe() {
  reset
  # The reader is gone before plytree starts.
  { trap '' PIPE; while echo; do :; done 2>/dev/null; trap - PIPE; plytree "${search[@]}" 2>message; echo $? >status; } | :
  [ "$(cat status)" = 2 ] && [ ! -s message ] && diff -r new out
}
ok "a closed pipe ends plytree quietly, with its files whole" closed_pipe

printf 'title: \xf4\x8f\xbf\xbd\n[1, 2]\n' >no-font.tree
plytree worksheet no-font.tree -o open.pdf >/dev/null 2>warning
holds warning font
plytree worksheet no-font.tree -o closed.pdf >/dev/null 2>&-
ok "with standard error closed, a warning stays out of the file" same open.pdf closed.pdf

# at_every CALL FAULT CHECK: CHECK holds after FAULT at the first CALL, at the second, and so on.
at_every() {
  local call=$1 fault=$2 check=$3 calls nth status
  local trace=(env --default-signal=INT ASAN_OPTIONS=detect_leaks=0 strace -o calls -e trace="$call")
  reset
  "${trace[@]}" plytree "${search[@]}" >/dev/null || return
  calls=$(grep -c '^[a-z].*(' calls)
  for nth in $(seq "$calls"); do
    reset
    # Without the trap, a shell whose child is interrupted stops too.
    status=$(trap : INT; "${trace[@]}" -e inject="$call:$fault:when=$nth" plytree "${search[@]}" >/dev/null; echo $?)
    "$check" "$status" || { echo "at call $nth, with status $status"; return 1; }
  done
  [ "$calls" -gt 0 ]
}
old_or_new() { diff -r old out || diff -r new out; }
was_stopped() { [ "$1" -gt 128 ] && old_or_new; }
has_failed() { [ "$1" -eq 2 ] && old_or_new; }

if strace -o /dev/null true 2>/dev/null; then
  for call in write /^mkdir /^rename fchmod; do
    ok "Ctrl-C at any ${call#/^} leaves the files all old or all new" at_every $call signal=INT was_stopped
  done
  ok "SIGTERM at any rename leaves the files all old or all new" at_every /^rename signal=TERM was_stopped
  for call in write /^mkdir; do
    ok "a full disk at any ${call#/^} leaves the files all old or all new" at_every $call error=ENOSPC has_failed
  done
else
  skip "a fault at any system call leaves the files all old or all new" "strace does not work here"
fi
