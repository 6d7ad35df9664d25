#!/usr/bin/env bash
# A few pictures, byte for byte against tests/golden/.
#
# After a deliberate change to the pictures, redraw them on the system that CI uses, look at them,
# and commit them:
#
#   REDRAW=1 SOURCE=$PWD PATH=$PWD/build:$PATH tests/cli/golden.sh
#
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
golden=$SOURCE/tests/golden

# Every place in a picture follows from the measures of its text, and those follow from these.
{
  echo "Pango $(pkg-config --modversion pangocairo)"
  for font in 'Liberation Sans' 'Liberation Sans:bold' 'DejaVu Sans'; do
    fc-match --format '%{fullname} %{fontversion}\n' "$font"
  done
} >fonts.txt
if [ -n "${REDRAW-}" ]; then cp fonts.txt "$golden"; fi

# drawn FILE WHAT STATUS ARGUMENTS...: plytree exits with STATUS and draws tests/golden/FILE.
drawn() {
  local file=$1 name="$2 is drawn as in $1" expected=$3 status=0
  shift 3
  plytree "$@" -o "$file" >/dev/null || status=$?
  [ "$status" -eq "$expected" ]
  if [ -n "${REDRAW-}" ]; then cp "$file" "$golden"; fi
  if [ -s "$file" ] && ! cmp -s "$golden/$file" "$file" && ! cmp -s "$golden/fonts.txt" fonts.txt; then
    skip "$name" "text may measure differently here, as Pango or the fonts are not those of tests/golden/fonts.txt"
  else
    ok "$name" diff -u "$golden/$file" "$file"
  fi
}

small=(--tree '[[4, 8], [2, 9]]')
printf 'value: 4\npruned: none\nB = 4\n' >answer.txt
printf 'kind: mcts\n3/7\n 3/4\n  1/3\n  0/0\n 1/2\n' >counts.tree

drawn alphabeta.svg "an alpha-beta key" 0 alphabeta "${small[@]}"
drawn step.svg "one step of a search" 0 alphabeta "${small[@]}" --step 9
drawn marked.svg "a marked answer" 1 check "${small[@]}" answer.txt --hide title
drawn expectimax.svg "an expectimax tree with boards" 0 expectimax trees/misere.tree --board XO./XO./OXX
drawn uct.svg "a UCT update" 0 uct counts.tree --winner max
