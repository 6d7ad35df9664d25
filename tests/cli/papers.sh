#!/usr/bin/env bash
# Quizzes, model answers, lettered parts and versions, from the homework's folder to the feedback.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

cat >quiz.yaml <<'END'
problems:
  - questions:
      - {text: 'Deeper?', choices: ['true', 'false'], answer: 'false', points: 2, solution: Only at best.}
      - {text: 'Which?', choices: ['deep, narrow', deep, wide, flat], answer: ['deep, narrow', wide, flat], points: 3}
      - {text: 'Pruned?', choices: [C, B, A], answer: []}
      - {text: 'Mean?', answer: 7/3}
      - {text: 'About?', answer: 1000000, tolerance: 0.1}
      - {text: 'Signs?', choices: ['-1', '1', '1.5', '5', '> 1'], answer: ['1', '5']}
      - {text: 'Cases?', choices: [ln N, ln n], answer: ln n}
      - {text: 'Closely?', answer: 1/3, tolerance: 0.0001}
END
ok "a paper needs no tree" quietly worksheet quiz.yaml -o quiz
ok "its table has a column for each quiz" same <(echo 'student,[1],[2],[3],[4],[5],[6],[7],[8]') quiz/blank-answers.csv
ok "an earlier release refuses its scheme" holds quiz/scheme.ini format=2

# earns NUMBER POINTS TEXT...: each TEXT earns that, as a cell and in a file. "review" earns 0.
earns() {
  local number=$1 points=$2 review=0 text index=0
  shift 2
  [ "$points" != review ] || points=0 review=1
  rm -rf in && mkdir in
  # One answer has to be readable, or the run fails as a whole.
  printf '%s\n' "student,[$number],answer" 'other,,[1] A' >in.csv
  echo '[1] A' >in/other.txt
  for text; do
    index=$((index + 1))
    printf 's%s,"%s",\n' "$index" "${text//\"/\"\"}" >>in.csv
    printf '[%s]\n%s\n' "$number" "$text" >"in/s$index.txt"
  done
  local filter="[.students[1:][] | [.points // 0, (.review | length)]] == [range($#) | [$points, $review]]"
  json_holds "$filter" grade quiz in && json_holds "$filter" grade quiz in.csv
}

ok "a choice goes by its text or its letter" earns 1 2 false F f FALSE ' False. ' b B '(B)' 'B. false' '"false"' 'Answer: B'
ok "a wrong one earns nothing" earns 1 0 true a T
ok "anything else is for a person" earns 1 review x AB 'A, B' 'A or B' 'not true' 'B. true' C none falsehood $'A\nB'
ok "several choices are a set" earns 2 3 'A, C, D' ACD 'd c a' 'deep, narrow, wide, flat' 'wide;flat;deep, narrow;' 'A, C and D' $'A\nC\nD\nD'
ok "each right pick earns a share" earns 2 1 A 'deep, narrow'
ok "a wrong pick cancels a right one" earns 2 2 'A, B, C, D' 'A C'
ok "but the points stay at 0" earns 2 0 B deep 'deep, wide' none
ok "'none' beside a choice is no answer" earns 2 review $'none\nA' 'A, none' 'narrow'
ok "where no choice is right, 'none' is" earns 3 1 none None. 'none of these'
ok "and letters are then the choices themselves" earns 3 0 A 'b, c'
ok "a number is exact or rounded" earns 4 1 7/3 2.33 2.333 2.334 '2 1/3' 2,33 '14/6 = 2.33' 2.33.
ok "and not too roughly" earns 4 0 2.3 2 2.34 -7/3
ok "words and second thoughts are for a person" earns 4 review two '2.33 or 2.5' $'2.33\n2.5' 7-Mar
ok "a tolerance holds to its very ends" earns 5 1 1000000.1 999999.9 1e6
ok "and no further" earns 5 0 1000000.1000001 999999 inf
ok "it may be stricter than rounding" earns 8 0 0.33 0.333
ok "numbers can be choices" earns 6 1 1,5 '5 1' 'B, D'
ok "and are not taken apart" earns 6 0 1.5 −1 '> 1'
ok "nor read into other numbers" earns 6 review 15 .5 5.1 -5
ok "capitals count where they alone differ" earns 7 1 'ln n' b
ok "so the other is wrong" earns 7 0 'ln N'

printf '%s\n' 'student,[1],[3],[4]' ann,true,,7/3 bo,maybe,none,2 >quiz.csv
ok "a blank is not 'none'" json_holds '[.students[].questions[2].points] == [0, 1]' grade quiz quiz.csv
ok "a wrong choice is a mistake" json_holds '.mistakes["[1] answer"] == 1 and (.students[0].mistakes[0]
  | [.question, .given, .expected, .why] == [1, "true", "false", "Only at best."])' grade quiz quiz.csv
ok "a quiz without a column is noted" prints "No column holds [2] answer, [5] answer" grade quiz quiz.csv
printf '[4] 7/3\n[1] false\n[3] A\n[3] none\n' >ann.txt
ok "quizzes come in any order, but once" json_holds '.students[0] | .points == 3 and .review == ["[3] answer"]' grade quiz ann.txt
quietly grade quiz ann.txt --gradescope results.json
ok "Gradescope has a test for each" json_file_holds '.score == 3 and ([.tests[].max_score] | add) == 11' results.json
printf 'student,Quiz\nann,\nbo,\n' >book.csv
quietly grade quiz quiz.csv --fill book.csv --as Quiz -o upload.csv -o report.pdf
ok "the gradebook is filled" same <(printf 'student,Quiz\nann,1\nbo,1\n') upload.csv
ok "the report names the quizzes" holds <(text_of report.pdf) 'Deeper?'

printf '%s\n' id,name ann,Ann bo,Bo cy,Cy >class.csv
quietly worksheet quiz.yaml --roster class.csv --key -o class
ok "a roster needs no tree either" json_holds '.missing == ["cy"] and .marked == 2' grade class quiz.csv
cp class/keys/cy.pdf old-key.pdf
sed "s/answer: 'false'/answer: 'true'/" quiz.yaml >mended.yaml
head -2 class.csv >ann.csv
ok "an answer can be corrected" prints "The answer to [1] was 'false', and is now 'true'." worksheet mended.yaml --roster ann.csv -o class
ok "and then counts" json_holds '.students[0].points == 3' grade class quiz.csv
ok "in every student's key" bash -c '! cmp -s old-key.pdf class/keys/cy.pdf'
ok "but shows on no page" same <(quietly worksheet quiz.yaml --roster class.csv -o unmended && cat unmended/pages/ann.html) class/pages/ann.html
for change in "s/'true', 'false'/'false', 'true'/" 's/Deeper/Wider/' "s/answer: 'false'/answer: ['false']/" '/Closely/d' 's/, answer: 7.3//'; do
  sed "$change" quiz.yaml >other.yaml
  ok "a quiz that was handed out stays: $change" refuses "has another question" worksheet other.yaml -o quiz
done
sed '1i numbering: parts' quiz.yaml >other.yaml
ok "so do the labels" refuses "that this run calls 1(a)" worksheet other.yaml -o quiz
cp -R quiz damaged
sed -i 's/^right=2;/right=3;/' damaged/scheme.ini
ok "a damaged answer is refused" refuses "the answer to question 1 is damaged" grade damaged quiz.csv
rm damaged/scheme.ini
ok "and so is a folder without its scheme" refuses "do not have the same questions" grade damaged quiz.csv

cat >near.yaml <<'END'
problems:
  - tree: '[[1, 2, 4]]'
    questions: [{ask: expectimax, parts: [value], tolerance: 0.05}, {ask: minimax, parts: [value], tolerance: 1}]
END
quietly worksheet near.yaml -o near
printf '%s\n' 'student,[1] value,[2] value' a,2.3,1 b,2.2,2 >near.csv
ok "a tolerance widens the rounding of a method" json_holds '[.students[] | [.questions[].points]] == [[1, 1], [0, 0]]' grade near near.csv

cat >exam.yaml <<'END'
format: 2
seed: 3
versions: [A, B]
numbering: parts
problems:
  - questions:
      - {text: 'Deeper?', choices: ['true', 'false'], answer: 'false'}
      - {text: 'Why?', points: 4, solution: 'Since $v \le \alpha$, **always**.'}
  - generate: {depth: 3}
    questions: [{ask: minimax, parts: [value], points: 2}]
END
quietly worksheet exam.yaml -o exam
a=$(plytree minimax exam/trees/A.2.tree --json | jq -r .value)
b=$(plytree minimax exam/trees/B.2.tree --json | jq -r .value)
ok "the versions differ" test "$a" != "$b"
printf '%s\n' 'versions: [A, B, C]' 'problems: [{generate: {depth: 2, branching: 3, unique-best: true}, questions: [{ask: minimax, parts: [best]}]}]' >three.yaml
for seed in 1 2 3; do
  quietly worksheet three.yaml --seed $seed --key -o three$seed
  ok "three versions share no best move, with the seed $seed" test "$(sed 1d three$seed/keys.csv | cut -d, -f2 | sort | xargs)" = 'B C D'
done
ok "the table asks for the version" same <(echo 'student,version,1(a),2(a) value') exam/blank-answers.csv
printf '%s\n' 'student,Version,1a,[3] value' "s1,A,B,$a" "s2,version b,B,$b" "s3,B,B,$a" "A,,B,$a" "s5,C,B,$a" >exam.csv
ok "each answer is marked by its own, which is never guessed" json_holds '.missing == [] and
  [.students[] | [.version, .points]] == [["A", 3], ["B", 3], ["B", 1], [null, null], [null, null]]' grade exam exam.csv
ok "and those without one are listed" prints "since the version is not known: A and s5." grade exam exam.csv -o grades.csv
ok "the grades have the sheet's labels" holds grades.csv '1(a) answer,2(a) value,max_points,review,name,late,version,1(a) points,1(b) written'
printf '%s\n' 'version: A' '1(b) Because.' 2a "value: $a" >mixed.txt
printf '%s\n' 'version: A' '1(b) It reads' '2a leaves, or fewer.' >prose.txt
quietly grade exam prose.txt -o prose.csv
ok "a line of an essay is no heading" holds prose.csv '2a leaves, or fewer.'
ok "one file may spell its headings in both ways" json_holds '.students[0].points == 2' grade exam mixed.txt
printf '%s\n' 'student,version,Q1,2(c),1(a)' s1,A,B,B,A >bare.csv
ok "a bare number is no column's question" json_holds '[.columns[].read_as] == ["student", "version", "ignore", "ignore", "1(a) answer"]' grade exam bare.csv

rm -rf in && mkdir in
printf 'Version B\nstudent: s1\n1(a) false\n1 (b)\nVersion A is harder.\n2(a) shows it.\n2(a)\n%s\n' "$b" >in/first.txt
printf 'version: a\n[1] maybe\n[3] %s\n' "$a" >in/s2.txt
printf 'version: A\nversion: B\n[1] false\n' >in/s3.txt
printf 'version: A\nQ1 false\n2(a) %s\n' "$a" >in/s4.txt
ok "a file names its version and its parts" json_holds '[.students[] | [.student, .points, .review]] ==
  [["s1", 3, []], ["s2", 2, ["1(a) answer"]], ["s3", null, []], ["s4", 2, ["answer"]]]' grade exam in
rm in/s[34].txt
printf 'version: A\nProblem 1\n(a) false\n(b) Because.\nProblem 2: Pruning\n(a)\nRoot value: %s\n' "$a" >as-printed.txt
ok "or is laid out as the sheet is" json_holds '.students[0] | [.points, .review, .questions[1].written] == [3, [], "Because."]' grade exam as-printed.txt
quietly grade exam in --marks marks.csv
ok "the marks table has the labels" holds marks.csv 's2,1(a),,,1,answer: maybe,Answer: false'
ok "and the solution" holds marks.csv '"Since v ≤ α, always."'
printf '%s\n' student,question,points 's1,1(b),3' 's2,[2],1' s2,1a,0.5 >marks.csv
ok "it takes either name of a question" json_holds '[.students[].points] == [6, 3.5]' grade exam in --marks marks.csv --feedback back
ok "the feedback has the solution" matches -E 'Since v ?≤ ?α, always' <(text_of back/s1.pdf)
ok "with its formula in italics" holds <(pdffonts back/s1.pdf) Italic
ok "and the right choice" holds <(text_of back/s2.pdf) 'The right answer: false'
printf '%s\n' student,version,1b s1,,Because. s2,A,Why. >late.csv
quietly grade exam late.csv --marks late-marks.csv
sed -i 's/^s1,,/s1,A,/' late.csv
quietly grade exam late.csv --marks late-marks.csv
sed -i 's/^s1,1(b),\(.*not read\)/s1,1(b),3\1/' late-marks.csv
ok "a mark in an outdated row is pointed out" prints "These marks do not count" grade exam late.csv --marks late-marks.csv
echo s1,2,1 >>marks.csv
ok "a bare number is no mark's question" refuses "could be that of a problem" grade exam in --marks marks.csv

sed 's/\[A, B\]/[C]/' exam.yaml >more.yaml
ok "a version can be added" prints "keeps 2 other versions" worksheet more.yaml -o exam
sed /versions/d exam.yaml >one.yaml
ok "but students cannot" refuses "exam has versions" worksheet one.yaml --roster class.csv -o exam

printf '%s\n' 'problems: [{questions: [{text: "How likely?", choices: [0.25, 0.5, 2], answer: 0.5}]}]' >odds.yaml
quietly worksheet odds.yaml -o odds
printf '%s\n' 'student,[1]' s1,0.50 s2,.5 s3,1/2 s4,1/4 s5,2.0 >odds.csv
ok "a number picks the choice that it equals" json_holds '[.students[].points] == [1, 1, 1, 0, 0] and all(.students[]; .review == [])' grade odds odds.csv
printf '%s\n' 'problems: [{file: trees/mcts.tree, questions: [{ask: scores, tolerance: 0.0001}]}]' >fine.yaml
ok "a tolerance that could not be kept is refused" refuses "can only allow more" worksheet fine.yaml -o fine.pdf
