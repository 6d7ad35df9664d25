#!/usr/bin/env bash
# Every kind of input, saved in the ways that editors, spreadsheets and PDFs leave it, gives what the
# clean file gives.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

with_bom() { printf '\357\273\277' && cat; }
from_notepad() { with_bom | with_crlf | iconv -f UTF-8 -t UTF-16LE; }
big_endian() { with_bom | iconv -f UTF-8 -t UTF-16BE; }
with_crlf() { sed $'s/$/\r/'; }
with_cr() { tr '\n' '\r'; }
with_tabs() { sed $'s/  /\t/g'; }
wide_indent() { sed 's/^ */&&&/; s/$/  /'; }
blank_lines() { echo && sed G; }
no_final_newline() { printf %s "$(cat)"; }
hard_spaces() { sed $'s/ /\302\240/g'; }
unicode_minus() { sed $'s/-\\([0-9]\\)/\342\210\222\\1/g'; }
smart_quotes() { sed $'s/"""/\342\200\234\342\200\235\342\200\235/; s/"\\([^"]*\\)"/\342\200\234\\1\342\200\235/g'; }
fenced() { echo '```text' && cat && echo '```'; }
upper_case() { tr '[:lower:]' '[:upper:]'; }
semicolons() { sed 's/,/;/; s/,/;/; s/,/;/'; }
grouped() { echo 'Who,Values,,' && cat; }
titled() { printf 'Autumn term\n,,\n' && cat && echo ',,'; }

# same_as_clean FILE CHANGE COMMAND...: the command prints the same for the changed file as for FILE.
same_as_clean() {
  local file=$1 change=$2 copy
  shift 2
  copy=copy.${file##*.}
  cp "$file" "$copy" && "$@" "$copy" >clean.out && "$change" <"$file" >"$copy" && ! cmp -s "$file" "$copy" &&
    "$@" "$copy" >changed.out && [ -s clean.out ] && diff clean.out changed.out
}

# survives FILE COMMAND...: a change that has nothing to work on in FILE is left out.
declare -A tried
survives() {
  local file=$1 change
  shift
  for change in with_bom from_notepad big_endian with_crlf with_cr with_tabs wide_indent blank_lines \
    no_final_newline hard_spaces unicode_minus smart_quotes fenced; do
    "$change" <"$file" >changed.txt
    ! cmp -s "$file" changed.txt || continue
    tried[$change]=$((${tried[$change]-0} + 1))
    ok "$file reads the same after $change" same_as_clean "$file" $change "$@"
  done
}

# Spaces inside a name are the name's own.
tree_of() { plytree convert - <"$1" | sed $'s/\302\240/ /g'; }
value_of() { plytree minimax "$1" --json | jq '.value, .counts'; }
marks_of() { plytree check trees/deep-cutoff.tree "$1" --json | jq '.score, .parts'; }
grades_of() { plytree grade trees/deep-cutoff.tree "$1" --json | jq '.mean, [.students[].score]'; }
students_of() { rm -rf hw && plytree worksheet --depth 1 --ask minimax --seed 1 --roster "$1" -o hw && cut -d , -f 1 hw/manifest.csv; }

printf 'tree = [[-3, float("inf")],\n  [2, -1.5]]\n' >list.py
printf 'game: misere\nvalues: 2 7 6 / 9 -5 1 / 4 3 8\nboard:\n  X | 0 |  \n ---+---+---\n  O |   | X\n ---+---+---\n    | X | O\n' >drawn.tree
for file in list.py drawn.tree trees/{chance.tree,two-ghosts.tree,misere.tree,objects.json,fork.dot,market.efg,lecture.tex,pacman.test,named.py,children.py,edges.txt,flowchart.mmd}; do
  survives "$file" tree_of
  # In LaTeX and Mermaid, a keyword in capitals is no keyword.
  [[ $file == *.tex || $file == *.mmd ]] || ok "$file: upper_case" same_as_clean "$file" upper_case value_of
done
survives trees/mcts.tree tree_of

survives trees/answers/ada.txt marks_of
ok "an answer reads the same in upper case" same_as_clean trees/answers/ada.txt upper_case marks_of
survives trees/answers/class.csv grades_of
survives trees/roster.csv students_of
ok "each change was made to several files" test "$(printf '%s\n' "${tried[@]}" | awk '$1 >= 4' | wc -l)" = 13
for change in semicolons titled; do
  ok "class.csv reads the same after $change" same_as_clean trees/answers/class.csv $change grades_of
  ok "roster.csv reads the same after $change" same_as_clean trees/roster.csv $change students_of
done
ok "class.csv reads the same under a row that groups its columns" same_as_clean trees/answers/class.csv grouped grades_of
ok "class.csv reads the same in upper case" same_as_clean trees/answers/class.csv upper_case grades_of

for order in LE BE; do
  echo '[1, 2]' | iconv -t UTF-16$order >unmarked.tree
  ok "UTF-16$order without a mark is named" refuses "UTF-16 without a byte-order mark" minimax unmarked.tree
done
{ printf '[1,\n 2' | big_endian && printf x; } >cut.tree
ok "UTF-16 that breaks off is located" refuses "cut.tree:2:3: this is not UTF-16BE text" minimax cut.tree
: >empty.tree
ok "an empty file has no tree" refuses "there is no tree here" minimax empty.tree

# record_reads PROPERTIES: a record with these, in printf's escapes, reads under any name.
record_reads() {
  printf '(;SZ[3]%b;B[aa];W[bb])' "$1" | tee game.sgf >game.txt
  for input in game.sgf game.txt -; do
    json_holds '.board == "X../.O./..."' analyze random $input <game.txt || return
  done
}
ok "SGF: UTF-8 needs no CA" record_reads 'PB[Müller]'
ok "SGF: Latin-1 is decoded" record_reads 'CA[ISO-8859-1]PB[M\xfcller \x93M\x94]'
ok "SGF: a Shift_JIS character that ends in a backslash is no escape" record_reads 'CA[Shift_JIS]PB[\x95\x5c]'
ok "SGF: a Shift_JIS character that ends in ], before CA, closes nothing" record_reads 'PB[\x83\x5d!]\r\nCA[shift_jis]'
ok "SGF: an escape in Shift_JIS still escapes" record_reads 'CA[Shift_JIS]C[\x5c]!]'
ok "SGF: GBK under the name GB2312 is decoded" record_reads 'CA[gb2312]PB[\x81\x5c]'
ok "SGF: CA in a comment declares nothing" record_reads 'C[see CA[x\x5c]]'
printf '(;SZ[3]\nPB[M\374ller])' >game.sgf
ok "SGF: a missing CA is named" refuses "game.sgf:2:5: this record is not UTF-8, and has no CA" draw game.sgf
printf '(;SZ[3]\nCA[Klingon])' >game.sgf
ok "SGF: an unknown CA is named" refuses "game.sgf:2:4: unknown encoding 'Klingon'" draw game.sgf
printf '(;CA[UTF-8]\nPB[M\374ller])' >game.sgf
ok "SGF: a wrong CA is named" refuses "game.sgf:2:5: this is not UTF-8 text, as the file declares" draw game.sgf

ok "a fence in --tree is dropped" json_holds '.value == "3"' minimax --tree "$(echo '[[3, 12], [2, 4]]' | fenced)"
{ echo && echo '[1, !]' | fenced; } >fenced.tree
ok "an error in a fenced tree keeps its place" refuses "fenced.tree:3:5:" minimax fenced.tree
echo 'value: ?' | fenced >fenced.txt
ok "an error in a fenced answer keeps its place" refuses "fenced.txt:2:8:" check trees/tie.tree fenced.txt
printf 'student,value,Q1\nann,"%s","%s"\n' "$(echo 7 | fenced)" "$(echo 'best: B' | fenced)" >fenced.csv
ok "a fenced answer in a cell is read" json_holds '.students[0].parts == {value: 1, best: 1}' grade trees/deep-cutoff.tree fenced.csv
ok "a fence in another option is not dropped" refuses "--depth:1:1:" minimax trees/tie.tree --depth "$(echo 1 | fenced)"

printf 'value: 3,5\n' >comma.txt
ok "a decimal comma in an answer is read" json_holds .correct check --tree '[3.5, 1]' comma.txt
for text in '[3,5 2,5]' $'r\n = 3,5' '{"value": 3,5}' '[r [3,5]]' 'digraph { r -> a; a [label="3,5"] }' \
  'digraph { r -> a; a [label=3,5] }' 'EFG 2 R "" { "a" "b" } t "" 1 "" { 3,5 -3,5 }'; do
  ok "a decimal comma is named: ${text//$'\n'/ }" refuses "decimals with a point" minimax --tree "$text"
done

printf 'Student,ID,Section\n    Points Possible,,\n"Lee, Ann",101,A\n' >canvas.csv
ok "a gradebook as a roster gives its one student" prints "1 " worksheet trees/three-replies.tree --roster canvas.csv --seed 1 -o canvas/
printf 'Week 3\n\nAnn Lee\nBo Ng\n' >titled.csv
ok "a title without a header is not taken for a student" refuses "a title or a student" worksheet trees/three-replies.tree --roster titled.csv -o titled/

# students_are TABLE JSON: TABLE, in printf's escapes, holds these students, all with full marks.
students_are() {
  printf %b "$1" >table.csv
  json_holds "[.students[] | select(.score == 1).student] == $2" grade trees/deep-cutoff.tree table.csv
}
ok "CSV: doubled quotes, and a quote in a plain cell are text" students_are 'name,value\n"A ""B"", C",7\nD "E",7' '["A \"B\", C", "D \"E\""]'
ok "CSV: tabs, and an empty last cell are read" students_are 'name\tvalue\tnote\nLee, Ann\t7\t' '["Lee, Ann"]'
ok "CSV: a sep= line is passed over" students_are 'sep=;\nname;value\n"Lee; Ann" ; 7\n' '["Lee; Ann"]'
ok "CSV: lines are counted through cells and blanks" students_are 'name,value\n\nAl,"\n7"\n,7\n' '["Al", "line 5"]'
printf 'name;value\nAl;"7\nBo;7\n' >open.csv
ok "CSV: an open quote is located" refuses "open.csv:2:4: this quote is never closed" grade trees/tie.tree open.csv
printf 'name,value\nAl,"7\nBo,"7"\n' >open.csv
ok "CSV: an open quote swallows no row" refuses "open.csv:2:4: this quote is not closed" grade trees/tie.tree open.csv
printf 'name,value\n"=A ""B"", C",7\n' >quoted.csv
written_quoted() { quietly grade trees/deep-cutoff.tree quoted.csv -o out.csv && holds out.csv "\"'=A \"\"B\"\", C\",1,"; }
ok "CSV: a written cell is quoted, with its apostrophe inside" written_quoted
