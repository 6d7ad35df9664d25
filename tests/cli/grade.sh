#!/usr/bin/env bash
# plytree grade: unreadable cells, weights, columns, the exports of course sites, and Gradescope.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
three=trees/three-replies.tree

# table LINE...: writes class.csv.
table() { printf '%s\n' "$@" >class.csv; }

# A homework of two questions. For s1 the answers are 3, B and I J; for s2 they are 5, C and none.
mkdir -p hw/trees
cp $three hw/trees/s1.tree
echo '[[1, 2, 3], [5, 6, 7], [9, 8, 4]]' >hw/trees/s2.tree
{
  echo student,question,tree,options
  for id in s1 s2; do
    echo "$id,1,trees/$id.tree,\"'--search minimax --require value,best\""
    echo "$id,2,trees/$id.tree,'--search alphabeta --require pruned"
  done
} >hw/manifest.csv
cat >hw/students.csv <<'END'
student,Student,ID,Matriculation,Email,Section,Homework 1 (77),Tutor
s1,"Lee, Ann",501,88001,ann@example.org,Monday,2,Kim
s2,"Ng, Bo",502,88002,bo@example.org,Friday,1,Kim
END

# What cannot be read

table student,value,pruned s1,3,idk 's2,?,I J' 's3,3,I ZZ' 's4,?,idk' s5,, 's6,3,I J'
ok "an unreadable cell costs its part alone" json_holds '[.students[].score] == [0.5, 0.5, 0.5, null, null, 1]' grade $three class.csv -o grades.csv
ok "each unreadable part is up for review" json_holds '[.students[].review] == [["pruned"], ["value"], ["pruned"], ["value", "pruned"], [], []]' grade $three class.csv
ok "only an answer with no mistake and nothing to review is right" json_holds '.right == 1 and .marked == 4' grade $three class.csv
ok "JSON has what was typed, and the reason" json_holds '.students[2] | .unread[0].typed == "I ZZ" and (.error | contains("ZZ")) and .mistakes == []' grade $three class.csv
ok "the text has what was typed" prints "s1, pruned: idk" grade $three class.csv
ok "the CSV has what was typed" matches '^s1,0.5,1,.*,2,pruned: idk,,,1$' grades.csv
table student,B,C,D 's1,3,2 or so,2'
ok "an unreadable cell about one node leaves that entry blank" json_holds '.students[0] | (.score * 3 | round) == 2 and .review == ["values"]' grade $three class.csv --search minimax
table student,value,pruned '=1+1,3,"=HYPERLINK(""x"")"'
quietly grade $three class.csv -o grades.csv
ok "no cell of the grades starts a formula" lacks grades.csv ',"='
ok "a formula for a name stays text" holds grades.csv "'=1+1,0.5,"

# paper_holds TEXT FILTER [OPTIONS...]: FILTER is true of the grade for s1's file TEXT.
paper_holds() { printf %b "$1" >s1.txt && json_holds ".students[0] | $2" grade hw s1.txt "${@:3}"; }
first='[1]\nvalue: 3\nbest: B\n'
ok "stray text unscores nothing" paper_holds "Hello!\n${first}[2]\npruned: I J\n" '.score == 1 and .unread[0].typed == "Hello!"'
ok "a question that is not on the sheet unscores nothing" paper_holds "${first}[9]\nvalue: 4\n[2] pruned: I J" '.score == 1 and .review == ["answer"]'
ok "two answers to one question earn nothing for it" paper_holds "${first}[2]\npruned: K\n[2]\npruned: I J\n" '.score == 0.5 and .parts["[2] pruned"] == 0'
for heading in Q%s Q%s: %s. '(%s)' '%s)' 'Question %s' '[%s]:'; do
  # shellcheck disable=SC2059 # the heading is a format
  ok "a question may be headed $heading" paper_holds "$(printf "$heading\nvalue: 3\nbest: B\n$heading pruned: I J" 1 2)" '.score == 1 and .review == []'
done
ok "a lone blank needs no label" paper_holds "${first}[2]\nI, J" '.score == 1 and .review == []'
head -c 4500000 /dev/zero | tr '\0' '\n' >long.txt
ok "the limit holds for the whole of an answer" refuses "4 MB" grade $three long.txt

# Weights

ok "a right first question and a blank second earn half" paper_holds "$first" '.score == 0.5 and .points == 1 and .max_points == 2'
ok "--points weighs the parts instead" paper_holds "$first" '.points == 2 and .max_points == 8' --points pruned=6
ok "a part that the sheet does not ask for earns nothing" paper_holds '[2]\nvalue: 3\nbest: B\n' '.score == 0'
ok "--points adds no part to a question" paper_holds '[1]\npruned: none\n' '.points == 0 and .max_points == 8' --points pruned=6
ok "each mistake names its question" paper_holds "${first}[2]\npruned: I J M\n" '[.mistakes[] | [.question, .node, .part]] == [[2, "M", "pruned"]]'
echo 'value: 4' >four.txt
plytree check $three four.txt --json >checked.json || true
ok "mistakes are given as check gives them" json_holds "[.students[0].mistakes[] | del(.question)] == $(jq -c .mistakes checked.json)" grade $three four.txt
: >empty.txt
ok "an empty file scores 0 and is not right" json_holds '.students[0].score == 0 and .right == 0' grade $three empty.txt
table student,pruned,values 's1,K,"I = pruned, B = 3 alpha=-inf beta=inf"'
ok "a part without a column earns nothing" json_holds '.students[0].max_points == 2' grade $three class.csv

# Columns

# is_read_as MEANING HEADER
is_read_as() {
  table "student,path,\"$2\"" 's1,A B E,'
  json_holds ".columns[2].read_as == \"$1\"" grade $three class.csv
}
while IFS='|' read -r meaning header; do
  ok "'$header' is read as $meaning" is_read_as "$meaning" "$header"
done <<'END'
pruned|Which nodes are pruned? (4 pts)
value|What is the minimax value of the root node?
best|Best move (1.5 pts)
pruned|List the pruned nodes.
value|1. Root value - 2 points
best|What is the best move for MAX?
values|What are the values of the inner nodes?
evaluated|How many leaves are evaluated?
best|What’s the best move?
value|Give the root’s value
value|What is the value of the root node A?
best|What is the best move at node A?
order|In what order are the nodes visited?
ignore|Which nodes are not pruned?
ignore|Which nodes aren’t pruned?
ignore|Which nodes escape being pruned?
ignore|Which nodes are un-pruned?
ignore|unpruned
ignore|Run alpha-beta on the tree. Which nodes does it prune?
ignore|Your partner's e-mail
student|What is your NetID?
student|SIS Login ID
ignore|How many nodes are pruned?
ignore|Pruned (how many?)
ignore|# pruned
ignore|% pruned
ignore|Why is E pruned?
ignore|Is E pruned?
ignore|Are the nodes pruned?
ignore|Which nodes are pruned? Explain.
ignore|Which nodes are pruned below C?
ignore|Consider node C. What is the value?
ignore|Value of B
ignore|What is the value of node B?
ignore|Which nodes are pruned below A?
ignore|Best move (C)
ignore|Value (B or C)
ignore|Pruned (number)
ignore|value(B)
ignore|What is the value of each node?
ignore|Alpha value
ignore|Second best move
ignore|Which leaves are evaluated?
ignore|Which leaves are visited?
ignore|Value? Best move?
ignore|n incorrect
ignore|At which nodes do you prune?
ignore|Under which nodes do you prune?
ignore|Below which nodes do you prune?
ignore|Pruning order
ignore|Value (left child)
ignore|Value (alpha)
ignore|Best move (second best)
END

table 'student,value,Which nodes are not pruned?' 's1,3,A B'
ok "the text says why a column is passed over" prints "passed over: no known phrase" grade $three class.csv
table 'student,Root value,Minimax value' s1,3,4
ok "two columns for one part are not guessed between" refuses "both read as 'value'" grade $three class.csv
ok "--column settles which of them counts" json_holds '.students[0].score == 0' grade $three class.csv --column 'Minimax value=value'
ok "--column can leave one out" json_holds '.students[0].score == 1' grade $three class.csv --column 'minimax value=ignore'
table 'note,who,v(B) = ?,Cuts' 'x,s1,3,I J'
ok "--column names students, nodes and parts, and a header may hold =" json_holds '.students[0] | .student == "s1" and .parts == {pruned: 1, values: 1}' grade $three class.csv --column who=student --column 'v(B) = ?=B' --column Cuts=pruned
ok "an unknown header gets a suggestion" refuses "Did you mean 'Cuts'?" grade $three class.csv --column Cust=pruned
ok "an unknown part gets a suggestion" refuses "Did you mean 'pruned'?" grade $three class.csv --column Cuts=prunde
ok "--column must fit the paper" refuses "there is no question 3" grade hw class.csv --column 'Cuts=[3] pruned'
table student,value s1,idk
ok "if nobody can be marked, the error says how to name columns" refuses "--column 'HEADER=value'" grade $three class.csv
table 'student,Root value,Which nodes are pruned?' 's1,3,I J'
ok "a column without a number goes to the question that asks for it" json_holds '[.columns[].read_as] == ["student", "[1] value", "[2] pruned"]' grade hw class.csv
ok "a required part without a column is pointed out" prints "No column holds [1] best" grade hw class.csv
table 'student,1. What is the value of the root?,2. What is the best move?' s1,3,B
ok "a column for a part that its question does not ask is passed over" prints "question 2 does not ask for best" grade hw class.csv
ok "such a column adds no part to the sheet" json_holds '.students[0] | .score == 0.25 and (.parts | has("[2] best") | not)' grade hw class.csv
ok "--column cannot add one either" refuses "question 2 does not ask for best" grade hw class.csv --column '2. What is the best move?=[2] best'
table 'student,tree,[1] value' 's1,"[1, 2]",2'
ok "a column 'tree' does not override the manifest" json_holds '.students[0].parts["[1] value"] == 0' grade hw class.csv
ok "a column 'tree' serves without a common tree" json_holds '.students[0].score == 1' grade class.csv

# Attempts

table student,value s1,4 s2,3 S1,3 s1,idk
ok "each attempt has a row, unless one is chosen" json_holds '(.students | length) == 4 and (.notes[0] | contains("--attempt"))' grade $three class.csv
ok "--attempt first keeps the top row" json_holds '[.students[].score] == [0, 1]' grade $three class.csv --attempt first
ok "--attempt last keeps the bottom row that can be read" json_holds '[.students[].score] == [1, 1]' grade $three class.csv --attempt last
ok "the note says that the order of the rows decided" prints "by the order of the rows" grade $three class.csv --attempt last
ok "--attempt best counts no mistakes of the others" json_holds '[.students[].score] == [1, 1] and .mistakes == {}' grade $three class.csv --attempt best

table student,attempt,value s1,2,3 s1,1,4
ok "the note does not say so if the attempts have numbers" json_holds '.notes[0] | endswith("the last attempt counts.")' grade $three class.csv --attempt last

# Exports, and whose they are

# both_are_right [OPTIONS...]: class.csv holds the right answers of s1 and s2, and nothing else.
both_are_right() { json_holds '[.students[].student] == ["s1", "s2"] and .right == 2' grade hw class.csv "$@"; }

table 'name,id,sis_id,section,section_id,submitted,attempt,880105: [1] value,1.0,880106: [1] What is the best move?,1.0,880107: [2] pruned,2,n correct,n incorrect,score' \
  'Ann Lee,501,,Monday,502,2026-09-02 10:00:00 UTC,2,3,0.0,B,0.0,"I, J",0.0,0,3,0.0' \
  'Bo Ng,502,,Friday,501,2026-09-01 11:00:00 UTC,1,5,0.0,C,0.0,none,0.0,0,3,0.0' \
  'Ann Lee,501,,Monday,502,2026-09-01 10:00:00 UTC,1,4,0.0,D,0.0,K,0.0,0,3,0.0'
ok "Canvas: the last attempt is the one with the highest number" both_are_right --attempt last
table 'Timestamp,Username,Total score,[1] value,[1] value [Score],[1] value [Feedback],[1] best,[2] pruned,[2] pruned [Score]' \
  '2026/09/01 10:00:00 AM GMT,Ann@Example.org,0.00 / 3,3,-- / 1,,B,I J,-- / 1' \
  '2026/09/01 11:00:00 AM GMT,bo@example.org,0.00 / 3,5,-- / 1,,C,none,-- / 1'
ok "Google Forms: an e-mail finds the student" both_are_right
table 'ID,Start time,Completion time,Email,Name,Total points,Quiz feedback,Matriculation,Points - Matriculation,[1] value,Points - [1] value,Feedback - [1] value,[1] best,[2] pruned' \
  '502,9/1/26 10:00,9/1/26 10:05,anonymous,,0,,88001,,3,0,,B,I J' \
  '503,9/1/26 11:00,9/1/26 11:05,anonymous,,0,,88002,,5,0,,C,none'
ok "Microsoft Forms: a column of the roster finds the student, and the row's number does not" both_are_right
table 'Last name,First name,Email address,State,Grade/3.00,Question 1,Response 1,Right answer 1,Response 2,Response 3' \
  'Lee,Ann,,Finished,-,What is the value?,3,-,B,I J' \
  'Ng,Bo,bo@example.org,Finished,-,What is the value?,5,-,C,-' \
  'Overall average,,,,-,,,,,'
ok "Moodle: the responses have to be named" refuses "--column" grade hw class.csv
ok "Moodle: a dash is no response, and the average is no student" json_holds '[.students[] | [.student, .score]] == [["s1", 1], ["s2", 0.5]]' \
  grade hw class.csv --column 'Response 1=[1] value' --column 'Response 2=[1] best' --column 'Response 3=[2] pruned'

table 'id,email,Tutor,Section,[1] value' 501,bo@example.org,,,3 ,,Kim,,3 2,,,Monday,3 s2,,Kim,,5
ok "a row that names two students is reported" json_holds '.students[0] | .score == null and (.error | contains("two students"))' grade hw class.csv
ok "a shared value, a score and a section identify nobody" json_holds '[.students[1, 2, 3].score] == [null, null, 0.25]' grade hw class.csv
mkdir answers
printf 'student: S2\n[1]\nvalue: 5\n' >answers/s1.txt
ok "a file's name counts for more than its line 'student:'" json_holds '[.students[] | [.student, .score]] == [["s1", 0], ["s2", null]] and (.notes[0] | contains("student: S2"))' grade hw answers

mkdir broken && head -2 hw/manifest.csv >broken/manifest.csv
ok "trouble in a manifest has its line" refuses "manifest.csv:2: " grade broken answers

# Gradescope

# results_hold FILTER ANSWERS [OPTIONS...]: the file has the homework's tests, and FILTER is true.
results_hold() {
  rm -f results.json
  quietly grade hw "${@:2}" --gradescope results.json &&
    json_file_holds "[.tests[] | [.name, .max_score]] == [[\"[1] value\", 0.5], [\"[1] best\", 0.5], [\"[2] pruned\", 1]] and ($1)" results.json
}
mkdir upload
ok "Gradescope: no upload scores 0" results_hold '.score == 0 and (.output | contains("no answers"))' upload
ok "Gradescope: a missing file scores 0" results_hold '.score == 0 and (.output | contains("s1.txt"))' upload/s1.txt
: >upload/s1.txt
ok "Gradescope: an empty file scores 0" results_hold '.score == 0 and (.output | contains("blank"))' upload/s1.txt
printf '\211PNG\0\377' >upload/s1.txt
ok "Gradescope: a file that is no text scores 0" results_hold '.score == 0' upload/s1.txt
mv upload/s1.txt upload/photo.png
printf %b "$first" >upload/homework.txt
ok "Gradescope: a misnamed file is told how to say whose it is" results_hold '.score == 0 and (.output | contains("student: "))' upload/homework.txt
printf 'student: s1\n[1]\nvalue: 4\nbest: B\n[2]\npruned: idk\n' >upload/homework.txt
echo 'student: s1' >upload/blank.txt
ok "Gradescope: the answer is found among other files" results_hold '.score == 0.5' upload
ok "Gradescope: only what could not be read is shown at once" results_hold 'all(.tests[]; .visibility == "after_published") and (.output | contains("idk") and (contains("should be") | not))' upload
ok "Gradescope: --visibility shows the marks at once" results_hold 'all(.tests[]; .visibility == "visible") and (.output | contains("should be 3"))' upload --visibility visible
cp upload/homework.txt upload/other.txt
ok "Gradescope: two answers are not guessed between" results_hold '.score == 0 and (.output | contains("just one"))' upload
table 'student,[1] value' s1,3 s2,5
ok "Gradescope: a table of two rows scores 0" results_hold '.score == 0 and (.output | contains("2 rows"))' class.csv
mkdir -p zipped/homework zipped/__MACOSX
touch zipped/.DS_Store
printf %b "$first" >zipped/homework/s1.txt
ok "Gradescope: the answer is found in an upload's only folder" results_hold '.score == 1' zipped
mkdir zipped/other
ok "Gradescope: two folders are not guessed between" results_hold '.score == 0' zipped
tests_for() { quietly grade $three "$1" --gradescope results.json && jq -c '[.tests[] | [.name, .max_score]]' results.json; }
tests_for empty.txt >empty.json
tests_for four.txt >four.json
ok "Gradescope: the tests are the same without --require too" same empty.json four.json
ok "Gradescope: a missing tree is still an error" refuses "nowhere.tree" grade nowhere.tree four.txt --gradescope results.json

printf 'Homework 1\n\nTimestamp;Name;Value;Pruned nodes;C;tree\n1;=cmd();3;I, J;<=2;\n2;blank;;;;\n3;odd;3;I ??;2;\n4;own;1;none;0;[[1], [0]]\n' >class.csv
ok "grade scores each row of a CSV" json_holds '[.students[].score | values * 3 | round] == [3, 2, 3] and .missing == ["blank"]' grade trees/three-replies.tree class.csv -o grades.csv
ok "a formula in a name stays text in the grades" holds grades.csv "'=cmd(),1,3,"
ok "an unreadable cell is reported in its row" matches "^odd,0.6667,2,.*no node is called '??'" grades.csv
printf 'Name,Homework 3\nFirst name,Last name,1. Value (2 pts),Which nodes are pruned?\nAl,One,3,K\n' >form.csv
ok "grade understands a form's headers" json_holds '.students == [.students[0] | select(.student == "Al One" and .score == 0.5)]' grade trees/three-replies.tree form.csv
ok "grade counts the mistakes in a folder of answers" json_holds '.mistakes == {"pruning at AA": 1, "pruning at Y": 1}' grade trees/deep-cutoff.tree trees/answers
quietly grade trees/deep-cutoff.tree trees/answers/ben.txt --points pruned=5 --gradescope results.json
ok "Gradescope's file has the points and their total" json_file_holds '.score == 7 and ([.tests[].max_score] | add) == 14' results.json
