#!/usr/bin/env bash
# A person's marks, and the number that goes into the gradebook.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

cat >hw.yaml <<'END'
problems:
  - tree: '[[3, 12], [2, 4]]'
    questions:
      - {ask: minimax, parts: [value], points: 6}
      - {text: 'Why?', points: 4}
END
printf '%s\n' id,name,email 01,Ann,ann@x.edu 02,Bo,bo@x.edu 03,Cy,cy@x.edu 04,Di,di@x.edu >class.csv
quietly worksheet hw.yaml --roster class.csv -o hw
mkdir in
printf '[1]\nvalue: 3\n[2]\n=MIN, "always";\nnever 12\n' >in/01.txt
printf '[1]\nvalue: three\n[2]\nBecause.\n' >in/02.txt
echo '%PDF' >in/03.pdf

# marks ROW...: writes m.csv.
marks() { printf '%s\n' student,question,points,comment "$@" >m.csv; }
# totals JSON [FILTER]: the points, the maximum and the completeness of each student.
totals() { json_holds "[.students[] | [.points, .max_points, .complete]] == $1 and (${2:-true})" grade hw in --marks m.csv; }

ok "the table is made" prints "m.csv has 5 answers to mark" grade hw in --marks m.csv
cat >expected.csv <<'END'
student,question,points,comment,max,answer
02,1,,,6,value: three
03,1,,,6,(not read: 03.pdf)
01,2,,,4,"'=MIN, ""always"";
never 12"
02,2,,,4,Because.
03,2,,,4,(not read: 03.pdf)
END
ok "with a row for each essay and for all that could not be read" same m.csv expected.csv
ok "empty points are no marks" totals '[[6, 6, false], [0, 6, false], [null, 6, false], [null, 6, false]]'
ok "a second run adds nothing" same m.csv expected.csv
ok "no other output takes its place" refuses "holds the marks" grade hw in --marks m.csv -o m.csv
ok "not even in a run without it" refuses "holds the marks" grade hw in -o m.csv
ok "and it is not taken for answers" refuses "holds marks" grade hw m.csv

marks '01,2,3,Say what MIN has.' 01,total,-10%,Late. 01,total,+1, 02,1,5, 02,2,0, 03,1,2.5, 03,2,4, 04,2,4,
ok "marks, regrades and adjustments add up, and a scan is marked by a person alone" \
  totals '[[9.1, 10, true], [5, 10, true], [6.5, 10, true], [null, 10, true]]' '.students[1].review == [] and any(.notes[]; test("no score.*04"))'
quietly grade hw in --marks m.csv --feedback back -o grades.csv -o report.pdf
ok "they reach the feedback" matches '9.1 of 10 points.*Taken off: 0.9 points.*Late\..*Added: 1 point.*3 of 4 points.*Say what MIN has' <(text_of -layout back/01.pdf)
text_of back/02.pdf >said.txt
ok "which no longer says that a regraded answer earns nothing" lacks said.txt "earns nothing"
ok "the grades" matches '^never 12",3,0.1,yes$' grades.csv
ok "and the report" matches 'Mean 68.7%.*\[2\] .*58% .*marked by a person' <(pdftotext -layout report.pdf - | tr '\n' ' ')
marks 01,total,-6, 01,total,-2,
ok "penalties stop at zero" json_holds '.students[0].points == 0' grade hw in --marks m.csv

# grows TEXT [FILTER]: TEXT, in printf's escapes and saved through FILTER, gives 01 its marks and gains a row in the same style.
grows() {
  printf '%b' "$1" | ${3:-cat} >m.csv && json_holds '.students[0].points == 7.65' grade hw in/01.txt --marks m.csv &&
    quietly grade hw in/02.txt --marks m.csv && printf '%b' "$2" | ${3:-cat} | cmp - m.csv
}
excel='\xef\xbb\xbfStudent;Question;Points;Comment;Max;Answer\r\n1;2;2,5;"a\nb";;\r\n1;Total;\xe2\x88\x9210,00\xc2\xa0%;;;\r\n'
ok "a table from a European spreadsheet is read, and keeps its style" grows "$excel;;;;;\r\n" "${excel}02;1;;;6;value: three\r\n02;2;;;4;Because.\r\n;;;;;\r\n"
ok "so does UTF-16 with columns of a person's own" grows 'points\tby\tquestion\tstudent\n2.5\tKim\t[2]\tann@x.edu\n-10%\t\ttotal\tAnn' \
  'points\tby\tquestion\tstudent\tcomment\tmax\tanswer\n2.5\tKim\t[2]\tann@x.edu\n-10%\t\ttotal\tAnn\n\t\t1\t02\t\t6\tvalue: three\n\t\t2\t02\t\t4\tBecause.' 'iconv -f UTF-8 -t UTF-16'

# is_wrong TEXT ROW: the row, which is on line 3, is refused and the table stays.
is_wrong() { marks 01,2,3, "$2" && cp m.csv was.csv && refuses "$1" grade hw in --marks m.csv && holds .out m.csv:3: && same m.csv was.csv; }
while IFS='|' read -r row text; do
  ok "a wrong row is refused with its line: $row" is_wrong "$text" "$row"
done <<'END'
02,2,4.5,|above the maximum of 4
99,2,1,|for nobody
,2,1,|for nobody
02,3,1,|no question 3
02,essay,1,|neither the number
02,2,3/4,|no number of points
02,2,-1,|no number of points
02,2,50%,|no number of points
02,total,late,|no adjustment
02,total,-110%,|more than all
02,2,2,5,good|more cells
01,2,2,|line 2 has another mark
END

rm m.csv
quietly grade hw in --marks m.csv
sed -i 's/^02,2,,/02,2,1,/' m.csv
mkdir late && printf '[1]\nvalue: 3\n[2]\nA better reason.\n' | tee late/01.txt >late/02.txt
ok "a mark that was given to an earlier answer is pointed out" prints "another answer than the student's present one: 02 (line 6)" grade hw late --marks m.csv
ok "and a new answer that has none gets a row" holds m.csv '01,2,,,4,A better reason.'

sed -i 's/^01,2,,,4,A better/01,2,4,,4,A better/; s/^01,2,,/01,2,1,/; s/^03,\(.\),,/03,\1,2,/' m.csv
ok "each attempt has the mark that stands beside it" totals '[[7, 10, true], [1, 10, true], [4, 10, true], [null, 6, false]]'
ok "and late work says nothing of those who were on time" \
  json_holds '[.students[].points] == [10, 7, null, null] and (any(.notes[]; contains("no score")) | not)' grade hw late --marks m.csv
sed 's/points: 4/points: 8/' hw.yaml >dearer.yaml
quietly worksheet dearer.yaml --roster class.csv -o dearer
ok "a mark does not outlive its maximum" refuses "out of 4, and question 2 is now worth 8" grade dearer in --marks m.csv

mkdir scans chatty && cp in/03.pdf scans && sed '1i My homework' late/01.txt >chatty/01.txt
ok "a class of scans gets its table too" prints "2 answers to mark" grade hw scans --marks scans.csv
quietly grade hw chatty --marks chatty.csv
ok "stray text gets a row for an adjustment" holds chatty.csv '01,total,,,adjustment,outside any question: My homework'
sed -i 's/^01,total,,/01,total,6,/' chatty.csv
ok "points that are added are reported" prints "raises the points of 01 (from 6 to 12)" grade hw chatty --marks chatty.csv

# The maximum

# fills MAXIMUM CELLS [OPTIONS...]: Canvas's column, which has 1, EX and 5 for the students, then holds these.
fills() {
  printf '%s\n' 'Student,SIS Login ID,Quiz (77)' "Points Possible,,$1" Ann,01,1 Bo,02, Cy,03,EX Di,04,5 >book.csv
  plytree grade hw in --fill book.csv --as "${column:-Quiz}" -o up.csv "${@:3}" >said.txt && test "$(sed '1d; s/.*,//' up.csv | paste -sd ' ')" = "$2"
}
marks 01,2,3, 01,total,-10%, 02,1,5, 03,1,6, 03,2,4,
ok "a column for the automatic questions gets their points" fills 6 '6 6 0 EX 5'
ok "a number that is replaced is reported" holds said.txt 'Numbers replaced: 01 (1, now 6).'
ok "with regrades and penalties, and without the essay" fills 6 '6 5.4 5 EX 5' --marks m.csv
ok "a word that stays is reported" holds said.txt 'holds a word: 03 (EX).'
ok "a column for the whole waits for the essays" fills 10.00 '10.00 1  EX 5'
ok "and takes those who are complete" fills 10 '10 8.1  EX 5' --marks m.csv
ok "the others are named" holds said.txt 'all their marks: 02.'
ok "--out-of scales, to two places" fills 15.5 '15.5 12.56  EX 5' --marks m.csv --out-of 15.5
ok "another maximum is refused" refuses "--out-of 15.5" grade hw in --fill book.csv --as Quiz -o up.csv
ok "a column without a maximum gets the points" fills '' ' 8.1 5 EX 5' --marks m.csv
ok "and is said to be out of what they are" holds said.txt 'out of 10 or 6'
column=New ok "a new column is for the automatic questions" fills 10 '6 6 0  '
column=New ok "or for the whole, once there are marks" fills 10 '10 8.1  10 ' --marks m.csv
ok "the gradebook itself is not replaced" refuses "also an input" grade hw in --fill book.csv --as New -o book.csv
ok "--out-of needs --fill" refuses "goes with --fill" grade hw in --out-of 5

# becomes BOOK EXPECTED [OPTIONS...]: both in printf's escapes.
becomes() { printf '%b' "$1" >book.csv && quietly grade "${homework:-hw}" "${answers:-in}" --fill book.csv -o up.csv "${@:3}" && printf '%b' "$2" | cmp - up.csv; }
moodle='Identifier,Full name,Email address,Grade,Maximum grade\nParticipant 7,Ann Lee,ann@x.edu'
ok "Moodle's worksheet takes them under Grade" becomes "$moodle"',,"10,00"\n' "$moodle"',"8,1","10,00"\n' --marks m.csv
ok "whatever --as says" becomes "$moodle,,6.00\n" "$moodle,6,6.00\n" --as Quiz
printf '%b' "$moodle,,100.00\n" >book.csv
ok "and has a maximum of its own" refuses "--out-of 100" grade hw in --fill book.csv -o up.csv
printf 'Username,Quiz [Total Pts: 30 Score] |9\n01,\n' >book.csv
ok "so has Blackboard's column" refuses "--out-of 30" grade hw in --fill book.csv --as Quiz -o up.csv
ok "outside Canvas, a number in brackets is part of the name" becomes 'id,Quiz (2)\n01,4\n' 'id,Quiz (2),Quiz\n01,4,6\n' --as Quiz
ok "a list in some cell shows no decimal comma" becomes 'id,Section,Quiz\n01,"1,2",\n' 'id,Section,Quiz\n01,"1,2",8.1\n' --as Quiz --marks m.csv
ok "the students' ids are no place for points" refuses "not one for points" grade hw in --fill book.csv --as id -o up.csv
quietly worksheet hw.yaml -o everyone
mkdir -p 'site/Ann ONeil_7_assignsubmission_file' && cp in/01.txt site/Ann*/
names="First name,Last name,Quiz\nAnn,O'Neil,"
homework=everyone answers=site ok "without a roster, Moodle's names find their rows" becomes "$names\n" "${names}6\n" --as Quiz
echo "Ann,O'Neil," >>book.csv
ok "unless two rows have the name" refuses "line 2 is also for" grade everyone site --fill book.csv --as Quiz -o up.csv
