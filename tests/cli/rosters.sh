#!/usr/bin/env bash
# Rosters as course sites export them, and the table of students that is made from them.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

# gives ROSTER TABLE [REMARK]: ROSTER gives this students.csv, both in printf's escapes, and plytree
# says REMARK.
gives() {
  rm -rf hw
  printf '%b' "$1" >roster.csv
  prints "${3:-Wrote}" worksheet --depth 1 --ask minimax --seed 1 --roster roster.csv -o hw &&
    diff hw/students.csv <(printf '%b' "$2")
}

canvas='Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (8801),Current Score,Final Grade
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,(read only),(read only)
"Lee, Ann",101,A77,alee,Morning,9.00,90.00,Pass
"Ng, Bo",102,A78,bng,Evening,4.00,40.00,Fail
"Student, Test",999,,0a1b2c3d,Morning,,,\n'
ok "Canvas's gradebook gives its students, without their grades" gives "$canvas" \
  'student,Student,ID,SIS User ID,SIS Login ID\n101,"Lee, Ann",101,A77,alee\n102,"Ng, Bo",102,A78,bng\n' "test student"
ok "Moodle's participants keep both names" \
  gives 'First name,Last name,ID number,Email address,Groups\nAnn,Lee,7,a@x.edu,One\nAnn,Ng,8,b@x.edu,One\n' \
  'student,First name,Last name,ID number,Email address\na@x.edu,Ann,Lee,7,a@x.edu\nb@x.edu,Ann,Ng,8,b@x.edu\n'
ok "a column of any heading is kept if it tells students apart" \
  gives 'student,GitHub,Midterm,Year\na,ann-l,71,Junior\nb,bo99,85.5,Junior\n' 'student,GitHub\na,ann-l\nb,bo99\n'

for header in NetID netid 'Net ID' AndrewID UID user_id 'SIS Login ID' 'Student No.' Emails Students 'Last name'; do
  ok "'$header' is a header" gives "$header\nab1\ncd2\n" "student,$header\nab1,ab1\ncd2,cd2\n" "'$header' is taken for the header"
done
for first in David DAVID ab123 user@x.edu 'Ann Lee'; do
  ok "'$first' is a student" gives "$first\nBo\n" "student\n$first\nBo\n" "'$first' is taken for a student"
done
ok "a header may follow a title" gives 'Week 3\n\nNetID\nab1\n' 'student,NetID\nab1,ab1\n'
ok "a login within a list is no header" gives 'ann\nuser\nbo\n' 'student\nann\nuser\nbo\n'
ok "lines above a header are not dropped in silence" gives 'Ann\nSid\nBo\n' 'student,Sid\nBo,Bo\n' "'Ann' is above the header"
ok "a usual heading still gives the id beside NetID" gives 'NetID,Name\nab1,Ann\n' 'student,NetID,Name\nAnn,ab1,Ann\n'
ok "NetID gives the id if no usual heading does" gives 'First name,NetID\nAnn,ab1\n' 'student,First name,NetID\nab1,Ann,ab1\n'
ok "a header may follow a line about the export" gives '# Exported: May 4\nNetID\nab1\n' 'student,NetID\nab1,ab1\n'
ok "Canvas's extra rows are known in any order of columns" \
  gives 'Quiz (1),ID,Student\nManual Posting,,\n10,,Points Possible\n9,101,Ann\n' 'student,ID,Student\n101,101,Ann\n'
ok "Canvas's export with the names apart has a test student too" \
  gives 'LastName,FirstName,ID\nLee,Ann,101\nStudent,Test,999\n' 'student,LastName,FirstName,ID\n101,Lee,Ann,101\n' "test student"

long=$(printf 'x%.0s' {1..300})
printf '%s\n' id सीता सुता a+1@x.edu a_1@x.edu 'a 1@x.edu' a/1 a%2F1 "${long}1" "${long}2" >odd.csv
quietly worksheet --depth 1 --ask minimax --seed 1 --roster odd.csv -o odd
ok "no two ids share a file" test "$(find odd/sheets -name '*.pdf' | wc -l)" = 9
ok "ids keep their letters and marks" test -s odd/sheets/सीता.pdf -a -s odd/sheets/a+1@x.edu.pdf
sed '1s/$/,value/; 2,$s/$/,3/' odd.csv >answers.csv
quietly grade trees/three-replies.tree answers.csv --feedback back
ok "nor does their feedback" test "$(find back -name '*.pdf' | wc -l)" = 9
