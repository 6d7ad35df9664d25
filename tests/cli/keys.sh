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
ok "a sheet says that its tree shows the counts from before the playout" says "counts from before it"
sed 's/,.*//' own.txt >start.txt
ok "the first step alone is not the selected path" json_holds '.mean > 0 and .mean < 1' grade own start.txt

# Follow-through. In the first tree D is 6, and in the second the playout makes B 21/28.
cat >slips.yaml <<'END'
problems:
  - tree: '[[[5, 6], [7, 9]], [[1, 4], [8, 2]]]'
    questions: [minimax, alphabeta, windows]
  - tree: |
      kind: mcts
      A = 14/40
        B = 20/27
          E = 5/16
            G = 7/10
              I = 0/0
            H = 3/5
          F = 2/10
        C = 6/10
        D = 0/3
    questions: [update, scores, switch]
END
quietly worksheet slips.yaml -o slips
# earns FILTER TEXT: FILTER is true of the questions' points for TEXT, in printf's escapes.
earns() { printf %b "$2" >slip.txt && json_holds "[.students[0].questions[].points] | $1" grade slips slip.txt; }
slip='[1]\nvalue: 4\nbest: C\nB=3, C=4, D=3, E=9, F=4, G=8\n' own_cuts='[2]\npruned: K, O\nevaluated: 6\n'
ok "cuts that follow from a slip in minimax cost nothing" earns '.[0] < 1 and .[1] == 1' "$slip$own_cuts"
ok "without the slip they do" earns '.[1] < 1' "$own_cuts"
ok "the slip excuses no other cuts" earns '.[1] == 0' "${slip}[2]\npruned: none\nevaluated: 8"
ok "a slip that is repeated is not charged again" earns '.[2] == 1' \
  "${slip}[3]\nA=4 [-inf,inf]\nB=3 [-inf,inf]\nC=4 [3,inf]\nD=3 [-inf,inf]\nE=7 [-inf,3]\nF=4 [3,inf]\nG=8 [3,4]"
own_scores='[5]\nuct(B)=1.08, uct(C)=1.21, uct(D)=1.11\n[6]\nswitch: below 0.47'
ok "scores and a switch point follow from a slip in the update" earns '.[3:] == [0.8, 1, 1]' \
  "[4]\nI=0/1, G=8/11, E=5/17, B=20/28, A=14/41\n$own_scores"
ok "and from crediting the wrong player" earns '.[3:] == [0, 1, 1]' "[4]\nI=1/1, G=7/11, E=6/17, B=20/28, A=15/41\n$own_scores"
ok "but not from counts that show no method" earns '.[3] == 0 and .[4] < 1 and .[5] == 0' "[4]\nB=20/28, F=1/10\n$own_scores"

# B and C are entered with β = ∞, and are left with 3 and 2.
quietly worksheet --tree '[[3, 12], [2, 4]]' --ask windows --key -o windows.pdf
pdftotext -layout windows.pdf - | sed -n '/The tree for/,$p' >picture.txt
ok "the picture for windows has those on entry" test "$(grep -o 'β *[0-9∞]' picture.txt | tr -d ' ' | xargs)" = 'β∞ β∞ β∞'
