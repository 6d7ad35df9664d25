#!/usr/bin/env bash
# A worksheet's printed key and its marks agree, under the conventions that the sheet states.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

# set_sheet NAME OPTIONS: makes the folder NAME, and copies its key into NAME.txt.
set_sheet() {
  rm -rf "$1"
  # shellcheck disable=SC2086 # options
  quietly worksheet $2 --key -o "$1" && copy_key "$1/keys.pdf" >"$1.txt"
}

key_earns_everything() { set_sheet own "$1" && json_holds '.mean == 1' grade own own.txt; }
says() { pdftotext own/sheets.pdf - | tr '\n' ' ' | grep -F -e "$1"; }

searches=minimax,alphabeta,worst,best,expectimax
for kind in "--ask $searches" "--root min --ragged --branching 2:3 --ask $searches" \
  '--kind chance --ask minimax,alphabeta,expectimax' '--game misere'; do
  for rules in '' '--cutoff strict --fail hard' '--fail window'; do
    ok "the key earns full marks: $kind $rules" key_earns_everything "$kind $rules --seed 5"
  done
done
for rules in '' '--credit root --winner min' '--credit to-move --winner draw --log 2' '--rewards 1,0,-1 --explore sqrt2' \
  '--credit root --rewards 3,1,0 --winner draw --log 10 --root min'; do
  ok "the key earns full marks: --kind mcts $rules" key_earns_everything "--kind mcts $rules --seed 5"
done
for kind in '--ask windows' '--ask negamax' '--unknown' '--blanks 3' '--payoffs 3' '--exposes not-reordered --ask deepening' \
  '--order reverse' '--game misere --opponent uniform' '--depth 6 --ask windows'; do
  ok "the key earns full marks: $kind" key_earns_everything "$kind --seed 5"
done
set_sheet own "--kind mcts --credit root --rewards 3,1,0 --seed 5"
ok "the sheet states --credit and --rewards" says "the player at the root; win 3, draw 1, loss 0"
ok "the sheet states how the opponent's counts are scored" says "use 3 − w/N"

for kind in '--depth 3' '--kind chance' '--kind mcts' '--game misere'; do
  set_sheet own "$kind --seed 5"
  copy_key own/sheets.pdf >blank.txt
  holds blank.txt '[1]'
  ok "the sheet alone earns nothing: $kind" json_holds '.mean == 0' grade own blank.txt
done

# other_keys_lose SHEET CONVENTION...: under each convention, the key that is printed for any of the
# others loses marks.
other_keys_lose() {
  local sheet=$1 own other
  shift
  for ((own = 1; own <= $#; own++)); do
    set_sheet "rules$own" "$sheet ${!own}"
  done
  for ((own = 1; own <= $#; own++)); do
    for ((other = 1; other <= $#; other++)); do
      [ $own = $other ] || ok "a key for '${!other}' loses marks under '${!own}'" \
        json_holds '.mean | . != null and . < 1' grade "rules$own" "rules$other.txt"
    done
  done
}
other_keys_lose trees/tie.tree '' '--cutoff strict'
other_keys_lose 'trees/misere.tree --ask best' '' '--fail hard'
other_keys_lose trees/mcts.tree '' '--credit root' '--credit to-move' '--rewards 1,0,-1' '--explore 2' '--log 2' '--winner draw'

set_sheet own 'trees/mcts.tree --ask selection'
sed 's/,.*//' own.txt >start.txt
ok "the first step alone is not the selected path" json_holds '.mean > 0 and .mean < 1' grade own start.txt
