# shellcheck shell=bash disable=SC2154 # bench/run sets scratch
# A large class, in which four answers of five are wrong and so are tried against every wrong method.

{
  echo "student,value,best,pruned,values"
  answers=("S K Y AA G" "S K G" "none" "S K Y G" "V W")
  for student in $(seq 1000); do echo "s$student,7,B,${answers[student % 5]},B=7; C<=6; D=7; E>=8"; done
} >"$scratch/class.csv"
row "grading 1,000 answers" \
  "$(milliseconds "plytree grade trees/deep-cutoff.tree $scratch/class.csv -o $scratch/grades.csv") ms"
