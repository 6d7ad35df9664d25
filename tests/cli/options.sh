#!/usr/bin/env bash
# Tries every option of every command. One gets a note if and only if the result is the same without it.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
deep=$PWD/trees/deep-cutoff.tree mcts=$PWD/trees/mcts.tree chance=$PWD/trees/chance.tree
answer=$PWD/trees/answers/ben.txt class=$PWD/trees/answers/class.csv
misere='--game misere --board XO./O.X/.XO' board='--game tictactoe --board XO./.X./O..'

# Values for the options whose help does not spell them out. None is a default.
declare -A samples=(
  [tree]='[[1,2],[3]]' [layers]=min [players]='Ann,Bo' [title]=Quiz [depth]=2 [game]=nim:2
  [board]='XO./.../...' [values]='1,2,3/4,5,6/7,8,9' [line-bonus]=9 [komi]=3 [moves]=c3 [until]=1
  [eval]=lines [output]=more.txt [to]=txt [step]=1 [scale]=2 [width]=900 [show]=names [hide]=title
  [show-depth]=1 [focus]=B [range]=-99:99 [between]='C B' [winner]=min [leaf]=B [explore]=3
  [rewards]='1,0,-1' [iterations]=3 [seed]=5 [save]=saved.tree [plot]=plot.svg [search]=minimax
  [require]=order [points]='pruned=5' [column]='value=ignore' [gradescope]=results.json
  [branching]=4 [like]=$deep [empty]=4 [pruned]=1 [cutoffs]=1 [exposes]=cutoff-rule [count]=2
  [variant]=7 [roster]=$PWD/trees/roster.csv [ask]=best [games]=6 [sweep]='ties=first,last'
  [payoffs]=2 [blanks]=2 [let]='x=1' [jobs]=1 [patience]=9 [clock]=50 [teacher]=greedy [opponent]=uniform
  [marks]=marks.csv [out-of]=30 [feedback]=back
)

# Prints each option that COMMAND offers, on a line with a value for it.
offers() {
  local flag argument
  plytree "$1" --help | sed -n 's/^  \(-o, \)\?\(--[a-z-]*\)\( [^ ]*\)\?.*/\2\3/p' |
    while read -r flag argument; do
      case $argument in
        '') echo "$flag" ;;
        *) echo "$flag ${samples[${flag#--}]-${argument##*|}}" ;;
      esac
    done
}

# Prints a digest of all that the command prints and writes, without times and recipes. Its notes go
# to the file "notes".
digest() {
  rm -rf run && mkdir run || return
  (cd run && plytree "$@" >printed 2>../notes </dev/null; [ $? -lt 2 ]) || return
  find run -type f -print0 | sort -z | xargs -0 cat |
    LC_ALL=C sed -E '/^# plytree generate/d; /econds/d; s/ *[0-9.,]+ (µs|ms|s)\b//g' | cksum
}

# notes_are_true 'COMMAND LINE' [QUIET] [ONLY]: adds each option in turn, or each that matches ONLY.
# The options in QUIET apply, but happen to change nothing for this input.
notes_are_true() {
  local line=$1 quiet=" ${2-} " only=${3-.} before after option name wrong=0 tried=0
  # shellcheck disable=SC2086
  before=$(digest $line) && ! grep 'has no effect' notes || return
  while read -r option; do
    name=${option%% *}
    [[ " $line " != *" $name "* ]] || continue
    # shellcheck disable=SC2086
    after=$(digest $line $option) || continue
    tried=$((tried + 1))
    if matches -e "$name has no effect" notes; then
      [ "$after" = "$before" ] || { echo "a false note on $option"; wrong=1; }
    elif [[ $after == "$before" && $quiet != *" ${name#--} "* ]]; then
      echo "no note on $option"
      wrong=1
    fi
  done < <(offers "${line%% *}" | grep -E -e "$only" | grep -v '^--\(to\|output\) ')
  [ $wrong -eq 0 ] && [ $tried -gt 0 ]
}
try() { ok "the notes are true of ${1//$PWD\//}" notes_are_true "$@"; }

set -f
looks='^--(theme|scale|width|standalone|title|no-|show|hide|boards|collapse|focus|step|pace|summary)'
try "alphabeta $deep" "range players"
for format in svg tex dot tree json; do
  try "alphabeta $deep --to $format" "" "$looks"
done
try "alphabeta $deep --to html" steps "$looks"
try "alphabeta $deep --steps --to pdf" "" 'scale|width|pace|theme'
try "alphabeta $deep --step 9 --scale 0.3 --to png" "" 'pace|theme|standalone|steps'
try "alphabeta --tree [3,1] --to gif" "" 'pace|theme|standalone|scale'
try "alphabeta $deep --practice --to html" "" pace
try "alphabeta $deep --compare --to svg" "" 'collapse|focus|boards|title'
try "draw $misere --to svg" symmetry
try "minimax $board --moves a2,c2" symmetry
try "expectimax $chance" players
try "expectimax $misere" "" opponent
try "indifference --tree [[1,9],[3,4]] --between C B" "depth players"
try "cases $PWD/trees/unknown.tree" "players"
try "prunable $PWD/trees/blanks.tree" "depth players"
try "maxn $PWD/trees/three-players.tree"
try "negamax $deep" "range players"
try "generate --seed 1 --payoffs 2" "unique-best"
try "uct $mcts"

try "uct $mcts --winner max --plot a.svg" "" 'theme|focus|no-legend|scale'
try "uct $board --iterations 9 --seed 1" symmetry
try "check $deep $answer" "range players"
try "check $deep --template" "" 'hint|points|require'
try "grade $deep $class" "attempt fail range players"
try "convert $deep"
try "examples"
try "growth --depth 3 --seed 1"
try "generate --seed 1" "distinct unique-best unambiguous cutoff order bounded"
try "generate --seed 1 --kind mcts"
try "generate --seed 1 --game misere" "" 'unique|empty|cutoff'
try "worksheet $deep --ask minimax -o a.pdf"
try "worksheet $mcts -o a.pdf" "" 'winner|explore|rewards|credit|log|fail|cutoff'
try "play random mcts $board --seed 1"
try "play alphabeta greedy $board --seed 1 -o a.svg" force 'depth|eval|force|title|theme'
try "match random greedy $board --games 4 --seed 1" "jobs eval"
try "analyze mcts $board --seed 1"
try "analyze alphabeta $board" "exact force"
try "train --game go:3 --games 5 --teacher random --seed 1 -o a.network" jobs
set +f

# notes TEXT ARGUMENTS...: plytree succeeds, with TEXT on standard error.
notes() { plytree "${@:2}" >printed 2>said && holds said "$1"; }
is_silent() { plytree "$@" >printed 2>said && diff /dev/null said; }
last='is given more than once, and only the last counts'
ok "a second --game gets a note" notes "--game $last" minimax --game nim:1 --game nim:2
ok "a second --like gets a note" notes "--like $last" generate --like "$chance" --like "$deep"
ok "a second --between gets a note" notes "--between $last" worksheet --tree '[[1,9],[3,4]]' --ask indifference --between B C --between C B -o a.pdf
ok "repeatable options get none" is_silent draw "$deep" --hide title --hide legend -o a.svg -o a.tex
ok "one file is enough to use an option" is_silent draw "$deep" --standalone -o a.tex -o a.svg
ok "another name for an option gets a note too" notes "--alpha has no effect" worksheet "$deep" --alpha 2 -o a.pdf
ok "a demand that a varied tree ignores gets a note" notes "--unique-best has no effect" worksheet "$mcts" --roster trees/roster.csv --seed 1 --unique-best -o a.tex
ok "no tree is generated for the best order" refuses "The questions 'best' and 'worst'" worksheet --order best -o a.tex
ok "a bad value is an error even where it has no effect" refuses "unknown choice 'drak'" minimax "$deep" --theme drak
fails_without_note() { refuses "format" minimax "$deep" --pace node -o a.doc && lacks .out "no effect"; }
ok "a command that fails gives no such note" fails_without_note
ok "a wrong answer keeps its status and gets the note" ends_with 1 "--theme has no effect" check "$deep" "$answer" --theme dark

# The compiler cannot check the names in OPT (), by which a message refers to an option.
names_in() { find "$SOURCE/src" -name '*.[ch]' -exec cat {} + | tr -s ' \n' ' ' | grep -oP "$1" | sort -u; }
names_in 'OPT \( ?"\K[a-z-]+' >referred
names_in '"\K[a-z-]+(?=", FIELD)' >declared
ok "every option that a message refers to is declared" same referred <(comm -12 referred declared)

# is_not_offered COMMAND OPTION: neither help nor completion shows it, though both show others.
is_not_offered() {
  { plytree "$1" --help && plytree --complete "$1" --; } >offered && lacks offered "$2"
}
ok "uct does not offer --practice" is_not_offered uct --practice
ok "growth does not offer --summary" is_not_offered growth --summary
ok "expectimax does not offer --collapse-pruned" is_not_offered expectimax --collapse-pruned
ok "but it takes it, with a note" notes "--collapse-pruned has no effect on expectimax" expectimax "$deep" --collapse-pruned -o a.svg

# prints_file FORMAT ARGUMENTS...: --to prints the bytes that -o writes beside it, and nothing else.
prints_file() { rm -f both.* && plytree "${@:2}" --to "$1" -o "both.$1" >printed && same "both.$1" printed; }
for format in png svg pdf tex gif html dot tree efg json txt; do
  ok "--to $format prints the file" prints_file "$format" alphabeta --tree '[3, 1]'
done
ok "check has --to" prints_file txt check "$deep" --template
ok "grade has --to" prints_file csv grade "$deep" "$class"
ok "growth has --to" prints_file svg growth --depth 3
ok "play has --to" prints_file sgf play random random --game go:3
ok "match has --to" prints_file sgf match random random --game go:3 --games 2
ok "analyze has --to" prints_file svg analyze solver --game nim:1,2
ok "convert has --to" prints_file forest convert "$deep"
ok "generate has --to" prints_file tree generate
ok "worksheet has --to" prints_file pdf worksheet "$deep"
ok "train has --to" prints_file network train --game go:3 --games 5 --teacher random
ok "examples has --to" prints_file tree examples tie
ok "--to reports a seed that the text would have" notes "seed " match random random --game nim:3 --to csv
ok "--to lists the formats" refuses "Use --to png, svg" draw "$deep" --to csv
ok "--to takes no file" refuses "For a file, use -o" draw "$deep" --to a.svg
ok "--to and --json conflict" refuses "Give one of them" draw "$deep" --to svg --json
ok "--to prints no folder" refuses "one file" generate --count 2 --to tree
prints_nothing() { ! plytree draw "$deep" --to svg -o "$deep/a.svg" >printed && [ ! -s printed ]; }
ok "--to prints nothing if a file fails" prints_nothing
spares_terminal() { "$SOURCE/tests/support/type-into" "plytree draw $deep --to png" '' '' >shown; holds shown "cannot show png"; }
ok "--to sends no binary format to a terminal" spares_terminal
notebook=$(sed -n 's/^SVG(subprocess.check_output("\(.*\)", shell=True))$/\1/p' "$SOURCE/docs/pictures.md")
draws_svg() { [ "$(bash -c "$1" | xmllint --xpath 'local-name(/*)' -)" = svg ]; }
ok "the manual's command for Jupyter prints an SVG" draws_svg "$notebook"

# called NAME: a tree with a leaf of that name.
called() { jq -n --arg name "$1" '{children: [{name: $name, value: 1}, 2]}'; }
ok "Gambit takes single spaces" is_silent convert --tree "$(called 'a b')" --title 'é  é' --to efg
for name in 'a  b' 'café'; do
  ok "Gambit rejects '$name'" notes "reject the name '$name'" convert --tree "$(called "$name")" --to efg
done
ok "Gambit rejects a player's name" notes "reject the name 'Zoë'" minimax "$deep" --players Zoë,Bo -o a.efg
ok "the characters that pdflatex lacks are named, once each" notes "cannot set 木 ж" draw --tree "$(called '木é木ж')" -o a.tex

# warns_if_tex_fails TEX ARGUMENTS...: plytree warns if and only if pdflatex stops at TEX.
warns_if_tex_fails() {
  local warned=no failed=no
  plytree "${@:2}" 2>said || return
  ! holds said ": warning: " || warned=yes
  pdflatex -halt-on-error -interaction=batchmode -draftmode -jobname doc \
    "\\documentclass{article}\\usepackage{forest}\\begin{document}$1\\end{document}" || failed=yes
  [ $warned = $failed ]
}
if kpsewhich elocalloc.sty >/dev/null 2>&1; then
  for name in 'éőłß€→α≤–…' 'ą"' 'ħ' '▲'; do
    ok "TikZ warns of $name as pdflatex does" warns_if_tex_fails '\input{a}' draw --tree "$(called "$name")" -o a.tex
    ok "forest warns of $name as pdflatex does" warns_if_tex_fails '\input{a}' convert --tree "$(called "$name")" -o a.tex
  done
  for width in 21760 21770; do
    ok "a PDF of $width pixels warns as pdflatex does" warns_if_tex_fails '\includegraphics{a.pdf}' draw "$deep" --width $width -o a.pdf
  done
else
  skip "the warnings agree with pdflatex" "no pdflatex with forest"
fi

three='[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]'
echo "$three" >turns.tree
printf 'layers: max max min\n%s\n' "$three" >twice.tree
ok "three levels in turn have no deep cutoff" refuses "needs a depth of 4" generate --like turns.tree --deep-cutoff
differs_from_shallow() {
  plytree generate --like twice.tree --deep-cutoff --seed 1 -o found.tree &&
    json_holds ".pruned != $(plytree alphabeta found.tree --shallow --json | jq -ce .pruned)" alphabeta found.tree
}
ok "three levels have one if a player moves twice" differs_from_shallow
