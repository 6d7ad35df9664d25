#!/usr/bin/env bash
# From a course site's download to feedback, the class report and its gradebook.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

cat >hw.yaml <<'END'
title: Week 3
problems:
  - tree: '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]'
    questions:
      - {text: 'Why prune?', points: 2}
      - {ask: minimax, parts: [value], points: 1}
      - {ask: alphabeta, parts: [pruned, evaluated], points: 3}
END
printf '%s\n' 'Student,ID,SIS Login ID,Email' '"Lee, Ann",501,s1,ann@x.edu' '"Ng, Bo",502,s2,bo@x.edu' '"Oz, Cy",503,s3,cy@x.edu' \
  '"Pi, Di",504,s4,di@x.edu' >class.csv
quietly worksheet hw.yaml --roster class.csv -o hw
right=$'[2]\nvalue: 3\n[3]\npruned: I J\nevaluated: 7' unpruned=$'[2]\nvalue: 3\n[3]\npruned: none\nevaluated: 9'
# hand_in PATH TEXT
hand_in() { mkdir -p "$(dirname "$1")" && echo "$2" >"$1"; }

# keeps ESSAY: it stays whole, before the other answers and after them.
keeps() {
  local text
  for text in $'[1]\n'"$1"$'\n'"$right" "$right"$'\n[1]\n'"$1"; do
    hand_in s1.txt "$text" && json_holds ".students[0] | .points == 4 and .questions[0].written == $(printf %s "$1" | jq -Rs)" grade hw s1.txt || return
  done
}
ok "an essay may cite" keeps $'As in\n[1] where time is saved,\n[2] says so, and\n[17] too.'
ok "an essay may hold a list" keeps $'Because:\n1. It is quick.\n2. It is exact.\n3. It is neat.'
ok "an essay may cite on a line of its own" keeps $'See\n[17]\nfor that.'
hand_in s1.txt $'[1]\n1. Quick.\n2. Exact.\n3. Neat.\n[2]\nvalue:\n3.'
ok "a list is no heading, even for a question that is left out" json_holds '.students[0] | .points == 1 and (.questions[0].written | endswith("Neat."))' grade hw s1.txt
ok "a stray byte in an essay costs nothing" keeps $'It doesn\x92t matter.'

rm -rf in
hand_in 'in/leeann_501_9002_a.txt' "[1]"$'\n> To save\n> [2] time.\n'"$right"
hand_in 'in/leeann_501_990_z.txt' "$unpruned"
hand_in 'in/ngbo_LATE_502_9003_a.txt' "$unpruned"
hand_in 'in/Cy Oz_3_assignsubmission_file/a.txt' "${right/7/about seven}"
printf '%%PDF\0' >'in/Cy Oz_3_assignsubmission_file/scan.pdf'
hand_in 'in/leeann_504_1_a.txt' "$right"
hand_in 'in/old/s4.txt' "$right"
hand_in 'in/__MACOSX/s4/._a.txt' "$right"
ok "what is missing, unplaced or repeated is reported" \
  json_holds '.missing == ["504"] and .unplaced == ["leeann_504_1_a.txt"] and .repeated == ["501"]' grade hw in
ok "so is what was passed over" json_holds '.notes | join(" ") | test("plain text too: Cy Oz.*scan.pdf") and test("naming no student: old/s4.txt")' grade hw in
ok "Canvas's numbers tell which attempt is the last" json_holds '.students[] | select(.student == "501") | .points == 4' grade hw in --attempt last
ok "lateness is shown, and costs nothing" json_holds '.students[] | select(.late) | .student == "502" and .questions[1].points == 1' grade hw in
ok "a person's question is listed, and left out of the points" \
  json_holds '.by_hand == [{question: 1, label: "[1]", points: 2, text: "Why prune?"}] and all(.students[]; .max_points == 4)' grade hw in

quietly grade hw in --attempt last --feedback back -o grades.csv -o report.pdf
ok "grades.csv has names and points by question" holds grades.csv 'max_points,review,name,late,[1] written,[2] points,[3] points'
ok "and what was written" same <(grep -A 1 ^501 grades.csv | grep -o '4,,"Lee.*\|^\[2.*') <(printf '4,,"Lee, Ann",,"To save\n[2] time.",1,3\n')
ok "each student who handed in has feedback" test "$(cd back && echo ./*)" = "./501.pdf ./502.pdf ./503.pdf"
ok "it has the points, the reason, the misconception and the tree" \
  matches '1 of 4 points.*0 of 3 points.*I should be pruned: .*2 ≤ α = 3.*what you would get if you.*\[3\], marked' <(text_of back/502.pdf)
ok "it says what could not be read" matches '“about seven” could not be read' <(text_of back/503.pdf)
ok "the report is one page" matches 'Pages: *1$' <(pdfinfo report.pdf)
ok "it has the scores, the hardest question, the misconception and the review" \
  matches 'Mean 62.5%.*\[3\] .*50%.*\[2\] .*100%.*no-pruning.*503, \[3\] evaluated' <(pdftotext -layout report.pdf - | tr '\n' ' ')
quietly grade trees/deep-cutoff.tree trees/answers/class.csv --feedback plain -o plain.pdf
ok "a class with one tree gets feedback too" test "$(find plain -name '*.pdf' | wc -l)" = 5
on_full_disk() { (trap '' XFSZ && ulimit -f 40 && refuses "File too large" grade hw in --feedback full) && test ! -e full; }
ok "a write that fails names its cause, and leaves nothing" on_full_disk

cp -R in more
hand_in more/leeann_501_9999_note.txt 'Sorry, I had trouble with this.'
hand_in more/ngbo_502_99999_a.txt $'student: 501\n'"$unpruned"
hand_in more/s4.csv "$right"
ok "neither a note nor another's upload displaces an answer" \
  json_holds '.students[] | select(.student == "501") | .points == 4' grade hw more --attempt last
ok "a student's table is passed over with a word" prints "s4.csv" grade hw more
cp hw/pages/504.html more/s4.html
ok "the page itself is no answer" prints "a .html file cannot be marked" grade hw more

# What no output may replace

# leaves_all TEXT OPTIONS...: grade refuses, and every file is as it was.
leaves_all() {
  find hw in kept -type f -exec cksum {} + | sort >before.txt
  refuses "$1" grade hw "${@:2}" && find hw in kept -type f -exec cksum {} + | sort | cmp - before.txt
}
hand_in kept/501.txt "$right"
hand_in kept/501.pdf '%PDF a scan'
hand_in kept/502.csv 'a table of working'
cp -R hw kept/other
ln -s hw/blank-answers.csv link.csv
ok "feedback replaces no scan" leaves_all "kept/501.pdf" kept --feedback kept
ok "nor one that this run has not looked at" leaves_all "kept/501.pdf" in --feedback kept
ok "nor a sheet" leaves_all "hw/sheets/50" in --feedback hw/sheets
for output in hw/blank-answers.csv hw/sheets.pdf hw/sheets/501.pdf kept/other/students.csv link.csv; do
  ok "-o leaves $output" leaves_all "worksheet wrote" in -o $output
done
ok "and so does --gradescope" leaves_all "worksheet wrote" kept/501.txt --gradescope hw/pages/501.html
for output in kept/501.pdf kept/502.csv; do
  ok "-o leaves a student's $output" leaves_all "among the answers" kept -o $output
done
ok "a new file in the homework's folder is fine" quietly grade hw in -o hw/grades.csv
ok "and so is writing it again" quietly grade hw in -o hw/grades.csv
cp -R in again
quietly grade hw again --feedback again/back
ok "feedback replaces feedback, and is not taken for an answer" json_holds '.notes | join(" ") | contains("back/") | not' grade hw again --feedback again/back

quietly grade hw again --feedback again/back.zip
ok "and so does its zip" quietly grade hw again --feedback again/back.zip

hand_in late/pidi_LATE_504_9100_a.txt "$right"
hand_in late/ngbo_LATE_502_9101_b.txt "$right"
cksum back/50[13].pdf >before.txt
quietly grade hw late --feedback back
ok "late work leaves the others' feedback alone" same before.txt <(cksum back/50[13].pdf)
ok "and gets its own" matches '4 of 4 points' <(text_of back/504.pdf)

# Feedback for the course site

zipped() { test "$(LC_ALL=C.UTF-8 unzip -Z1 back.zip | LC_ALL=C sort | paste -sd '|')" = "$1"; }
quietly grade hw in --feedback back.zip
ok "a zip names feedback as each site wants it" zipped 'Cy Oz_3_assignsubmission_file/feedback.pdf|leeann_501_9002_a.pdf|ngbo_LATE_502_9003_a.pdf'
ok "and holds it" matches '1 of 4 points' <(unzip -p back.zip ngbo_LATE_502_9003_a.pdf | text_of -)
ok "late work keeps the others in it" prints "keeps the feedback of 2 other students" grade hw late --feedback back.zip
ok "and takes the place of its student's earlier work" \
  zipped 'Cy Oz_3_assignsubmission_file/feedback.pdf|leeann_501_9002_a.pdf|ngbo_LATE_502_9101_b.pdf|pidi_LATE_504_9100_a.pdf'
rm back.zip
hand_in odd/leeann_501_1_réponse.txt "$right"
hand_in odd/s2.txt "$right"
hand_in 'odd/Cy Oz_3_assignsubmission_file_a.txt' "$right"
LC_ALL=C ok "a student without an upload is named" prints "uploaded no file to it: 502" grade hw odd --feedback back.zip
ok "names stay whole in any locale" zipped '502.pdf|Cy Oz_3_assignsubmission_file_feedback.pdf|leeann_501_1_réponse.pdf'
echo 'the download' >kept/download.zip
ok "another zip is not replaced" leaves_all "not feedback" in --feedback kept/download.zip

# The gradebook

# fills BOOK HEADER EXPECTED [FILTER]: both are for printf, and are saved through FILTER.
fills() {
  # shellcheck disable=SC2059,SC2086 # formats, and a command with its options
  printf "$1" | ${4:-cat} >book.csv && quietly grade hw in --attempt last --fill book.csv --as "$2" -o up.csv && printf "$3" | ${4:-cat} | cmp - up.csv
}
ok "Canvas's column is filled, and nothing else changes" fills \
  'Student,SIS Login ID,Week 3 (77),Note\r\n    Points Possible,,4,\r\n"Ng, Bo", s2 ,"0.00","a\nb"\r\n\r\n"Pi, Di",s4,EX,=1\r\nAnn,S1' 'Week 3' \
  'Student,SIS Login ID,Week 3 (77),Note\r\n    Points Possible,,4,\r\n"Ng, Bo", s2 ,1,"a\nb"\r\n\r\n"Pi, Di",s4,EX,=1\r\nAnn,S1,4'
ok "a missing column is added, with its maximum" fills \
  '\xef\xbb\xbfName,ID\nPoints Possible\nCy,503\nEd,505\n' 'Week 3, "late"' \
  '\xef\xbb\xbfName,ID,"Week 3, ""late"""\nPoints Possible,,4\nCy,503,2.5\nEd,505,\n'
ok "Moodle's is matched by e-mail, with its decimal commas" fills \
  'Surname;Email address;Assignment: Week 3 (Real);Other\nOz;cy@x.edu;-;7,50\n' 'Week 3' \
  'Surname;Email address;Assignment: Week 3 (Real);Other\nOz;cy@x.edu;2,5;7,50\n'
ok "a header that only starts alike is another column" fills 'ID,W3 (Late) (78)\n501,5\n' W3 'ID,W3 (Late) (78),W3\n501,5,4\n'
ok "UTF-16 stays UTF-16" fills 'Näme\tUsername\tW3\nÅ\ts2\t\n' W3 'Näme\tUsername\tW3\nÅ\ts2\t1\n' 'iconv -f UTF-8 -t UTF-16'
ok "students without a row are named" prints "no row for 503 and 501" grade hw in --attempt last --fill book.csv --as W3 -o up.csv
printf 'ID,W3\n501,\n' >book.csv
ok "attempts that differ must be settled" refuses "--attempt" grade hw in --fill book.csv --as W3 -o up.csv
printf 'Name,W3\n"Lee, Ann",\n' >book.csv
ok "a name alone matches nobody" refuses "no column" grade hw in --attempt last --fill book.csv --as W3 -o up.csv
ok "--fill needs its column" refuses "--as" grade hw in --attempt last --fill book.csv -o up.csv
ok "and a file to write" refuses "-o upload.csv" grade hw in --fill book.csv --as W3
ok "a refused run leaves no feedback" refuses "no column" grade hw in --attempt last --fill book.csv --as W3 -o up.csv --feedback none
ok "not even its folder" test ! -e none

# The script is the manual's, with Gradescope's folder moved into this one.
mkdir -p autograder/{source,submission,results}
cp -R hw autograder/source/homework
# shellcheck disable=SC2016 # Markdown's fence
sed -n '/^# run_autograder/,/^```/{/^```/!p}' "$SOURCE/docs/grading.md" | sed "s|/autograder|$PWD/autograder|g" >run_autograder
# uploads EMAIL FILTER
uploads() {
  jq -n --arg email "$1" '{users: [{email: $email, name: "A student"}]}' >autograder/submission_metadata.json
  bash run_autograder && json_file_holds "$2" autograder/results/results.json
}
hand_in autograder/submission/anything.txt $'student: 502\n'"$right"
ok "the manual's autograder marks an upload" uploads ann@x.edu '.score == 4 and ([.tests[].max_score] | add) == 4'
ok "as the uploader's own" uploads who@x.edu '.score == 0 and (.output | contains("not on the roster") and (test("name"; "i") | not))'
