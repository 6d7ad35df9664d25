#!/usr/bin/env bash
# Whose an answer is, and what counts as handed in.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

tree='[[3, 12], [2, 4]]'
printf 'problems:\n  - tree: "%s"\n    questions: [{ask: minimax, parts: [value], points: 6}]\n' "$tree" >hw.yaml
printf '%s\n' 'Student,ID,SIS Login ID' '"Lee, Ann",501,s1' "\"O'Ng, Bo Jo\",502,s2" '"Oz, Cy",503,s3' '"Oz, Cy",0504,s4' >class.csv
quietly worksheet hw.yaml --roster class.csv -o hw
quietly worksheet hw.yaml -o everyone
right='value: 3' wrong='value: 4'

# hand_in PATH TEXT...: the folder in/ then holds just these files.
hand_in() {
  rm -rf in
  while [ $# -gt 0 ]; do
    mkdir -p "in/$(dirname "$1")" && printf '%b\n' "$2" >"in/$1"
    shift 2
  done
}
# earn POINTS [FILTER [OPTIONS...]]: those who have points have these, by id.
earn() {
  json_holds "([.students[] | select(.points) | {(.student): .points}] | add) == $1 and (${2:-true})" grade "${homework:-hw}" "${answers:-in}" "${@:3}"
}
noted() { echo "any(.notes[]; contains(\"$1\"))"; }

for path in leeann_501_9001_answer.txt leeann_LATE_501_9001_my_answer-2.txt x_501_9001_a.txt leeann_501_9001_502.txt \
  'Ann Lee_17_assignsubmission_file/502.txt' 'Ann Lee_17_assignsubmission_file_a.txt' 'zip/Ann Lee_17_assignsubmission_file_/work/a.txt' \
  s1/answer.txt 's1 (2).txt' Ann_Lee.txt; do
  hand_in "$path" "$right"
  ok "a file is placed by its path: $path" earn '{"501": 6}' '.students[0].name == "Lee, Ann"'
  hand_in "$path" "student: 502\n$right" 502.txt "$wrong"
  ok "whatever its first line says, which is reported" earn '{"501": 6, "502": 0}' "$(noted 'student: 502')" --attempt last
done
for path in 'Bo Jo ONg_5_assignsubmission_file/a.txt' ongbojo_502_2_a.txt; do
  hand_in "$path" "$right"
  ok "a site may drop an apostrophe: $path" earn '{"502": 6}'
done
hand_in ozcy_503_1_a.txt "$right" ozcy_504_2_a.txt "$wrong"
ok "Canvas's numbers tell namesakes apart" earn '{"503": 6, "0504": 0}'
hand_in 'Cy Oz_1_assignsubmission_file/a.txt' "student: s3\n$right" 'Cy Oz_2_assignsubmission_file/a.txt' "student: s4\n$wrong"
ok "in Moodle their first lines do, with a note" earn '{"503": 6, "0504": 0}' "$(noted 'does not show who uploaded')"
hand_in 'Cy Oz_1_assignsubmission_file/a.txt' "student: s3\n$right" 'Cy Oz_2_assignsubmission_file/a.txt' "student: s3\n$wrong" s1.txt "$right"
ok "two uploaders are never one student" earn '{"501": 6}' '.unplaced | length == 2'
hand_in s2.txt "$right" leeann_777_2_a.txt "$wrong"
ok "a namesake with another number is not on the roster" earn '{"502": 6}' '.unplaced == ["leeann_777_2_a.txt"]' --attempt last
hand_in stranger_900_1_501.txt "student: 501\n$right" s2.txt "$right"
ok "a stranger cannot hand in for a student" earn '{"502": 6}' '.unplaced == ["stranger_900_1_501.txt"]'
hand_in late/s1.txt "student: 502\n$right" hw_2026_10_05.txt "student: 503\n$right"
ok "a file's name counts in any folder, and a date is not Canvas's" earn '{"501": 6, "503": 6}'
printf '%s\n' 'Identifier,Full name,Email address' 'Participant 17,Ann Lee,a@x.edu' 'Participant 18,Ann Lee,b@x.edu' >moodle.csv
quietly worksheet hw.yaml --roster moodle.csv -o moodle
hand_in 'Ann Lee_17_assignsubmission_file/a.txt' "student: b@x.edu\n$right"
homework=moodle ok "Moodle's numbers tell namesakes apart, if the roster has them" earn '{"a@x.edu": 6}'
printf 'id\n501\n502\n' >numbers.csv
quietly worksheet hw.yaml --roster numbers.csv -o numbers
hand_in leeann_501_1_a.txt "$right" stranger_900_2_502.txt "student: 502\n$right"
homework=numbers ok "a roster of Canvas's numbers alone keeps strangers out too" earn '{"501": 6}'
hand_in leeann_502_1_a.txt "$right" s3.txt "$right"
ok "a path that names two students is not placed" earn '{"503": 6}' '.students[0].error | contains("two students")'

hand_in leeann_501_1_502.txt "student: 502\n$right" 'Bo Ng_3_assignsubmission_file/a.txt' "$wrong" mine.txt "student: cy\n$right"
homework=everyone ok "without a roster, an upload is its uploader's too" earn '{"501": 6, "Bo Ng": 0, "cy": 6}' "$(noted "501 ('502')")"

hand_in s1.txt "$right" ozcy_503_text.html '<p>value: 3</p>' 'Bo Jo ONg_5_assignsubmission_onlinetext/onlinetext.html' '<p>3</p>'
ok "what was typed into the site is said to be there" earn '{"501": 6}' ".missing == [\"0504\"] and $(noted ozcy_503_text.html)"
echo "$right" >in/ozcy_503_text.txt
ok "and is marked once it is saved as text" earn '{"501": 6, "503": 6}' '.repeated == []'
hand_in leeann_501_1_a.txt "$right" leeann_501_2_b.txt '' s2.txt ''
ok "an empty file displaces no answer, and alone is named" earn '{"501": 6, "502": 0}' "$(noted 'blank: s2.txt')" --attempt last
: >all.zip
ok "a zip has to be unzipped" refuses "Unzip" grade hw all.zip

printf '%s\n' 'student,[1] value' 501,3 502, 501, nobody, 504,4 >rows.csv
answers=rows.csv ok "an empty row is no submission" earn '{"501": 6, "0504": 0}' '.missing == ["502", "503"] and .unplaced + .repeated == []'
ok "a blank table gives nobody a zero" refuses "nobody could be marked" grade hw hw/blank-answers.csv
quietly grade hw rows.csv -o grades.csv
ok "the grades are no answers" refuses "holds grades" grade hw grades.csv
{ printf 'student,answer\n501,value: 3\n502,' && head -c 4500000 /dev/zero | tr '\0' x; } >long.csv
answers=long.csv ok "a cell has the limit of a file" earn '{"501": 6}' '.students[1].error | contains("4 MB")'

# Answers to another sheet

printf 'id\ns1\ns2\ns3\n' >three.csv
quietly worksheet trees/homework.yaml --roster three.csv --key -o varied
# saved PAGE KEY: what the answer page would save, with the answers of the key.
saved() { printf 'student: s1\n# sheet %s: Homework\n%s' "$(sed -n 's/^ *"code": "\(.*\)",$/\1/p' "$1")" "$(copy_key "$2")"; }
# notes_hold FILTER [OPTIONS...]: FILTER is true of the notes as one text.
notes_hold() { json_holds ".notes | join(\" \") | $1" grade varied in "${@:2}"; }

hand_in s1.txt "$(copy_key varied/keys/s3.pdf)" s2.txt "$(copy_key varied/keys/s2.pdf | sed 's/ = [0-9]*$/ = 5/')"
ok "a classmate's answers are reported, and wrong ones are not" notes_hold '[scan("of (s.) fits the variant of (s.)")] == [["s1", "s3"]]'
hand_in s1.txt "$(copy_key varied/keys/s1.pdf | sed '/^\[3\]/,$!d' && copy_key varied/keys/s2.pdf | sed '/^\[3\]/,$d')"
ok "so is one problem that is copied" notes_hold 'contains("s1 fits the variant of s2")'
hand_in s1.txt "$(saved varied/pages/s1.html varied/keys/s1.pdf)"
ok "a file from the student's own page gets no note" notes_hold 'test("page|variant") | not'
saved varied/pages/s2.html varied/keys/s2.pdf >'in/s1 (2).txt'
saved hw/pages/501.html varied/keys/s3.pdf >'in/s1 (3).txt'
ok "one from a classmate's page, or another homework's, is reported" notes_hold 'test("2..txt was saved from the page of s2.*3..txt was saved from the page of another homework")'
homework=varied ok "and displaces no answer" earn '{"s1": 28}' true --attempt last
ok "a page's code stays the same in every release" holds hw/pages/501.html '"code": "8226a2dc"'

ok "an assignment file is not its folder" refuses "plytree worksheet hw.yaml -o" grade hw.yaml in
ok "the folders have an order" refuses "comes first" grade in hw
