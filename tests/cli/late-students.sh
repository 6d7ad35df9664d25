#!/usr/bin/env bash
# A second worksheet run into a folder adds students or is refused, and loses nothing.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

printf 'id,name\ns1,Ann Lee\ns2,Bo Ng\n' >class.csv
printf 'id,name,email\ns9,Cy Late,cy@x.edu\n' >late.csv
homework=(worksheet --depth 2 --seed 7 --title Week3)
students_in() { tail -n +2 "$1" | cut -d , -f 1 | uniq | xargs; }
names_in() { pdftotext "$1" - | sed -n 's/^Name: //p' | paste -sd ';'; }
start_again() { rm -rf hw && cp -R first hw; }

quietly "${homework[@]}" --roster class.csv --key -o first
start_again
quietly "${homework[@]}" --roster class.csv --key -o hw
ok "the same run again changes nothing" diff -r first hw

sed -i 's/^s1,,/s1, "B=3, C=2",/; s/$/\r/' hw/blank-answers.csv
cp hw/blank-answers.csv typed.csv
ok "a late student is added" prints "keeps 2 other students" "${homework[@]}" --roster late.csv -o hw
for table in manifest blank-answers students; do
  ok "$table.csv has everyone" test "$(students_in hw/$table.csv)" = "s1 s2 s9"
done
for file in sheets keys; do
  ok "$file.pdf has everyone by name" test "$(names_in hw/$file.pdf)" = "Ann Lee (s1);Bo Ng (s2);Cy Late (s9)"
done
ok "an earlier sheet stays as it was" same first/sheets/s1.pdf hw/sheets/s1.pdf
ok "typed answers stay as they were" same typed.csv <(head -n 3 hw/blank-answers.csv)
ok "students.csv gains the late roster's columns" same hw/students.csv \
  <(printf 'student,id,name,email\ns1,s1,Ann Lee,\ns2,s2,Bo Ng,\ns9,s9,Cy Late,cy@x.edu\n')

for save in 'tr , ;' 'iconv -t UTF-16'; do
  start_again
  $save <first/blank-answers.csv | tee hw/blank-answers.csv >typed.csv
  is_left() { prints "left as it is" "${homework[@]}" --roster late.csv -o hw && same typed.csv hw/blank-answers.csv; }
  ok "answers that were saved in another form are left alone: $save" is_left
done

# changes_nothing TEXT ARGUMENTS...: the run into hw is refused with TEXT.
changes_nothing() { refuses "$1" "${homework[@]}" "${@:2}" -o hw && diff -r first hw; }
start_again
for roster in class late; do
  ok "other trees are refused: $roster" changes_nothing "--seed 7 --spread --variant s1" --roster $roster.csv --seed 8
  ok "fewer questions are refused: $roster" changes_nothing "sheets of 2 questions" --roster $roster.csv --ask minimax
  ok "swapped questions are refused: $roster" changes_nothing "another question 1" --roster $roster.csv --ask alphabeta,minimax
  ok "another convention is refused: $roster" changes_nothing "--fail hard" --roster $roster.csv --fail hard
done
ok "one sheet for everyone is refused among variants" changes_nothing "a sheet for each student"
printf 'id\nS1\n' >capital.csv
ok "an id in another letter case is refused" changes_nothing "too like 's1'" --roster capital.csv
ok "a default that is spelled out is no change" quietly "${homework[@]}" --roster late.csv --cutoff equal --root max -o hw

# Version 0.1.0 wrote neither --fail soft nor students.csv.
start_again
sed -i 's/ --fail soft//' hw/manifest.csv
rm hw/students.csv
ok "a released folder takes a late student" prints "names are not on record" "${homework[@]}" --roster late.csv -o hw
ok "its students are then all marked by the stated rule" test "$(grep -c -e '--fail soft' hw/manifest.csv)" = 3
cp -R "$SOURCE/tests/released/homework" released
chmod -R u+w released
ok "the released folder can be made again" quietly worksheet trees/{three-replies,misere,mcts}.tree \
  --cutoff strict --fail hard --explore 2 --winner min -o released

mkdir own
printf 'ID,Name,Midterm\ns1,Ann Lee,71\n' | tee own/students.csv >grades.csv
ok "the roster may be the folder's students.csv" prints "left as it is" "${homework[@]}" --roster own/students.csv -o own
quietly "${homework[@]}" --roster late.csv -o own
ok "that roster is never replaced" same grades.csv own/students.csv
ok "that roster still gives the names" test "$(names_in own/sheets.pdf)" = "Ann Lee (s1);Cy Late (s9)"
start_again
echo 's3,s3,Di Added' >>hw/students.csv
quietly "${homework[@]}" --roster hw/students.csv -o hw
ok "a row added to students.csv adds a student" test "$(students_in hw/manifest.csv)" = "s1 s2 s3"

# overtaken FOLDER: one run waits for its roster while another finishes, and must then fail.
overtaken() {
  rm -f slow.csv && mkfifo slow.csv
  refuses "another run" "${homework[@]}" --roster slow.csv -o "$1" &
  { quietly "${homework[@]}" --roster late.csv -o "$1" && printf 'id\ns5\n'; } >slow.csv
  wait $! && holds "$1/manifest.csv" s9 && [ -z "$(find "$1" -name 's5*' -o -name '.*')" ]
}
start_again
ok "of two runs at once into a folder, one fails" overtaken hw
ok "of two runs at once into a new folder, one fails" overtaken new/hw
start_again
while_locked() { (flock 9 && changes_nothing "another run is writing" --roster late.csv) 9<hw; }
ok "a run does not write while another is writing" while_locked

# Version 0.1.0 wrote an underscore for a space.
printf 'name\nAnn Lee\n' >named.csv
quietly "${homework[@]}" --roster named.csv -o spaced
for file in spaced/*/'Ann Lee'.*; do mv "$file" "${file/ /_}"; done
sed -i 's|trees/Ann Lee|trees/Ann_Lee|' spaced/manifest.csv
quietly "${homework[@]}" --roster named.csv -o spaced
ok "a stored student's files keep their names" test "$(cd spaced && echo ./*/*)" = "./pages/Ann_Lee.html ./sheets/Ann_Lee.pdf ./trees/Ann_Lee.tree"
printf 'id\nAnn_Lee\n' >named.csv
ok "and no late student takes them" refuses "those of 'Ann Lee'" "${homework[@]}" --roster named.csv -o spaced

# Version 0.1.0 did not spread the variants of options, and let a chance node have equal children.
for kind in minimax chance; do
  quietly worksheet --kind $kind --seed 7 --roster class.csv -o $kind
  demands=(--pruned 1:5000)
  [ $kind = minimax ] || demands=()
  for id in s1 s2; do plytree generate --kind $kind "${demands[@]}" --seed 7 --variant $id >"$kind/trees/$id.tree"; done
  cp -R $kind/trees stored-$kind
  ok "a stored folder takes a late student: $kind" quietly worksheet --kind $kind --seed 7 --roster late.csv --key -o $kind
  ok "and keeps its trees: $kind" diff -r -x 's9*' stored-$kind $kind/trees
  copy_key $kind/keys/s1.pdf >s1.txt
  ok "which its keys are printed from: $kind" json_holds '.mean == 1' grade $kind s1.txt
  ok "another seed is still refused: $kind" refuses "another tree" worksheet --kind $kind --seed 8 --roster late.csv -o $kind
done
ok "and so is another shape" refuses "another tree" worksheet --depth 4 --seed 7 --roster late.csv -o minimax
ok "and other leaves" refuses "another tree" worksheet --kind minimax --range 100:200 --seed 7 --roster late.csv -o minimax

# Nor did it store the points: a lone question was worth one for each of its parts.
quietly worksheet --ask minimax --seed 7 --roster class.csv -o lone
rm lone/scheme.ini
echo 'value: 0' >s1.txt
quietly worksheet --ask minimax --seed 7 --roster late.csv -o lone
ok "a late student changes nobody's points" json_holds '.students[0].max_points == 3' grade lone s1.txt
