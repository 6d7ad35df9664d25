#!/usr/bin/env bash
# Assignments of format 2: what their texts become in each output, and what is refused.
# shellcheck source=tests/support/tap.sh disable=SC2016 # the dollars are mathematics
. "$SOURCE/tests/support/tap.sh"

# asking KEYS...: a.yaml has one question, with a line for each of the KEYS from line 4 on.
asking() {
  printf '%s\n' "format: ${format-2}" 'problems:' '  - questions:' "      - $1" >a.yaml
  shift
  [ $# -eq 0 ] || printf '        %s\n' "$@" >>a.yaml
}
plain_text() { rm -rf a && quietly worksheet a.yaml -o a && sed -n 's/^by-hand=//p' a/scheme.ini; }
reads_as() { asking "text: '$1'" && same <(printf '%s\n' "$2") <(plain_text); }
is_refused() { rm -f a.pdf && asking "${@:2}" && refuses "$1" worksheet a.yaml -o a.pdf && [ ! -e a.pdf ]; }

ok "a logarithm's quotient has its brackets" reads_as '$\sqrt{\frac{\ln P}{N}}$' '√((ln P)/N)'
ok "so has a fraction beside a factor" reads_as '$\frac{1}{2}x$' '(1/2)x'
ok "scripts" reads_as '$b^{d/2} + x_1^2$' 'b^(d/2) + x₁²'
ok "double-struck letters" reads_as '$\mathbb{E}[X] \in \mathbb{R}$' '𝔼[X] ∈ ℝ'
ok "a sign is no operator" reads_as '$v \ge -\infty$' 'v ≥ −∞'
ok "prices are no formula" reads_as 'Win $5, or lose $10.' 'Win $5, or lose $10.'
ok "nor is a comparison a quotation" reads_as '> 5' '> 5'
ok "nor a product an emphasis" reads_as '2*3*4, but *this* is.' '2*3*4, but this is.'
ok "a link shows its address" reads_as 'See [this](a.html).' 'See this (a.html).'

ok "an unknown command has its place" is_refused 'a.yaml:4:20: plytree cannot set \mystery' 'text: Let $\mystery{x}$ be.'
ok "but LaTeX is given it" quietly worksheet a.yaml -o a.tex
ok "as it was typed" holds a.tex '$\mystery{x}$'
ok "in a block, too, the place is right" is_refused 'a.yaml:6:19:' 'text: |' '  First.' '  Then $x^{2$.'
ok "a lone dollar" is_refused 'this $ starts no formula' 'text: Let $ x $ be.'
ok "LaTeX's other brackets" is_refused 'Write $x$' 'text: Let \(x\) be.'
ok "a heading" is_refused 'a heading or a rule' "text: '# Part one'"
ok "an image" is_refused 'an image cannot' "text: '![tree](t.png)'"
ok "a backslash that YAML has taken" is_refused 'single quotes' 'text: "$\alpha$"'
ok "even if that gives a tab" is_refused 'single quotes' 'text: "$a \times b$"'
ok "or a new line" is_refused 'single quotes' 'text: "$a \ne b$"'
ok "an answer that is no choice" is_refused 'a.yaml:6:17: this is none of the choices' 'text: Which?' 'choices: [a, b]' 'answer: c'
ok "choices without an answer" is_refused "no 'answer'" 'text: Which?' 'choices: [a, b]'
ok "a choice that is there twice" is_refused 'given twice' 'text: Which?' 'choices: [a, a]' 'answer: a'
ok "a choice that would be a bullet" is_refused 'would be a list' 'text: Which?' "choices: ['+', zero]" 'answer: zero'
ok "a choice that YAML has cut in two" is_refused 'ends at a comma' 'text: Which?' 'choices: [O(b, d), O(d)]' 'answer: O(d)'
ok "a number that it has cut in two" is_refused 'between two digits' 'text: How many?' 'choices: [512, 1,024]' 'answer: 512'
asking 'text: How many?' 'choices: [100,200,300]' 'answer: 200'
ok "but a list without spaces is a list" quietly worksheet a.yaml -o tight.pdf
asking 'text: What is the # of leaves?'
ok "a text that a comment cuts short gets a warning" prints 'a.yaml:4: warning: the # starts a comment' worksheet a.yaml -o short.pdf
ok "an answer in words" is_refused "call it the 'solution'" 'text: Why?' 'answer: Because.'
ok "an answer that rounds to nothing" is_refused "Give a 'tolerance'" 'text: How likely?' 'answer: 0.004'
ok "a tolerance without a number" is_refused "'tolerance' needs" 'text: Why?' 'tolerance: 1'
ok "a search without a tree" is_refused 'no tree to ask that of' 'ask: minimax'

format=1 asking 'text: Is **this** $\alpha$?'
ok "format 1 warns of markup" prints "a.yaml:4: warning: this seems to be Markdown" worksheet a.yaml -o plain.pdf
ok "and prints it as it is typed" holds <(text_of plain.pdf) 'Is **this** $\alpha$?'

asking "text: '**<script>a</script>** <img src=x onerror=a> [b](javascript:a) \$\\text{</math><script>}\$'"
rm -rf a && quietly worksheet a.yaml -o a
sed -n 's/^ *"html": \(".*"\),$/\1/p; s/.*"html": \("\([^"\\]\|\\.\)*"\).*/\1/p' a/pages/everyone.html | jq -r . | grep -o '<[a-z]*' | sort -u | xargs >tags.txt
ok "a page gets no tag from the instructor" same <(echo '< <math <mrow <mtext <strong') tags.txt

# Every formula in the manual's table is one question.
{
  printf '%s\n' 'format: 2' 'problems:' '  - questions:'
  sed -n '/^| Kind/,/^$/p' "$SOURCE/docs/markup.md" | grep -o '`[^`]*`' | tr -d '`' |
    sed "s/frac$/&{a}{b}/; s/'/''/; s/.*/\$a & b\$,/" | xargs -d '\n' -n 10 | sed "s/.*/      - {text: '&', lines: 0}/"
} >all.yaml
ok "a PDF can set all that the manual lists" quietly worksheet all.yaml -o all.pdf
pdftotext all.pdf
ok "and prints no command" lacks all.txt "\\"

quietly worksheet trees/midterm.yaml --key -o midterm
ok "a sheet has its heading" matches 'Intelligence.*3 March.*Version B.*Name:' <(text_of -layout midterm/sheets/B.pdf)
ok "a key has the model answers" holds <(text_of midterm/keys/A.pdf) 'Doubling leaves every comparison'
pdftotext midterm/sheets/A.pdf sheet.txt
ok "which the sheet lacks" lacks sheet.txt Doubling
ok "and so does the page" lacks midterm/pages/A.html Doubling
sed '1s/^/student,/; 2,$s/^/s/; 2,$s/^s\([AB]\)/s\1,\1/' midterm/keys.csv >copied.csv
ok "the table of keys earns every point that grade gives" json_holds '[.students[].score] == [1, 1]' grade midterm copied.csv
ok "versions take no roster" refuses "take the place of" worksheet trees/midterm.yaml --roster trees/roster.csv -o other

if ! kpsewhich tikz.sty exam.cls mathptmx.sty ptmr8t.tfm >/dev/null 2>&1; then
  skip "LaTeX compiles" "TeX Live is not installed"
  exit
fi
compiles() { pdflatex -halt-on-error -interaction=batchmode "$1.tex" && pdftotext "$1.pdf" && lacks "$1.log" Overfull; }
quietly worksheet all.yaml -o all.tex
quietly worksheet trees/midterm.yaml -o sheet.tex
quietly worksheet trees/midterm.yaml --key -o key.tex
for name in all sheet key; do ok "$name.tex compiles" compiles $name; done
top_of() { pdftotext -l 1 -bbox key.pdf - | sed -n "s/.*yMin=\"\([0-9]*\).*>$1<.*/\1/p" | sed -n 1p; }
ok "a heading stands clear of its first question" test $(($(top_of Alpha-beta) - $(top_of Warming))) -gt 12
ok "the key has solutions" holds key.tex '\begin{solution}'
ok "the sheet keeps yours in its source" holds sheet.tex Doubling
ok "but prints none" lacks sheet.txt Doubling
ok "and marks no right choice" lacks sheet.tex CorrectChoice
printf '%s\n' '\newcommand{\mystery}[1]{\mathrm{solved}}' >own.sty
asking 'text: Let $\mystery{x}$ be.'
echo 'preamble: own.sty' >>a.yaml
quietly worksheet a.yaml -o a.tex
ok "a preamble defines commands" compiles a
ok "for the formulas" holds a.txt solved
