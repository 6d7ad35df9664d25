#!/usr/bin/env bash
# Pictures in documents: --width as a length, and TikZ in an article, an exam and a talk.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
three=trees/three-replies.tree

# near NUMBER EXPRESSION: they differ by less than 0.1.
near() { awk "BEGIN { exit !((($1) - ($2)) ^ 2 < 0.01) }" || { echo "$1 is not $2" && false; }; }
page_width() { pdfinfo "$1" | awk '/^Page size/ { print $3 }'; }
# word_at FILE OFFSET: four bytes, the highest first.
word_at() { od -An -tu1 -j"$2" -N4 "$1" | awk '{ print (($1 * 256 + $2) * 256 + $3) * 256 + $4 }'; }
is_silent() { quietly "$@" && ! holds .said warning; }

for pair in 12cm:12/2.54 '120 mm:12/2.54' 4.5in:4.5 300pt:300/72.27 480:5; do
  quietly alphabeta $three --width "${pair%:*}" -o sized.pdf
  ok "a PDF is ${pair%:*} wide" near "$(page_width sized.pdf)" "72 * ${pair#*:}"
done
quietly alphabeta $three --width 12cm -o twelve.svg -o twelve.png -o twelve.tex
ok "an SVG is 12 cm wide" near "$(sed -n '1s/.* width="\([0-9.]*\)".*/\1/p' twelve.svg)" '12 / 2.54 * 96'
dots=$(word_at twelve.png 16)
dots_per_metre=$(word_at twelve.png $(($(grep -abom1 pHYs twelve.png | cut -d: -f1) + 4)))
ok "a PNG is 120 mm wide" near "1000 * $dots / $dots_per_metre" 120
ok "and has 288 dots to the inch" test "$dots" = 1361

for width in 12em cm 12,5cm 1.2.3cm -4in 450.5 50% '0.5\linewidth' ''; do
  ok "'$width' is no width" refuses "such as 12cm" draw $three --width "$width" -o a.svg
done
ok "a length's range is in its own unit" refuses "from 1.33 to 866 cm" draw $three --width 1cm -o a.svg
ok "a forgotten unit is pointed out" refuses "add its unit" draw $three --width 12 -o a.svg

ok "a narrow chart is told what it needs" prints "Give the picture 12 by 7 cm" growth --seed 1 --width 5cm -o a.pdf
ok "TikZ that a line would make too small gets a warning" prints "line of 12 cm, the text is too small" alphabeta $three --compare -o compare.tex
ok "but not if the line is said to be longer" is_silent alphabeta $three --compare --width 16cm -o a.tex
ok "nor on a page of its own" is_silent alphabeta $three --compare --standalone -o a.tex
ok "overlays that a slide would make too small get a warning" prints "fit a slide, the text is too small" uct trees/mcts.tree --winner max --steps -o a.tex
ok "overlays that can be read get none" is_silent alphabeta $three --steps --pace cutoff -o steps.tex

if ! kpsewhich tikz.sty beamer.cls exam.cls mathptmx.sty ptmr8t.tfm >/dev/null 2>&1; then
  skip "TikZ fits its document" "TeX Live is not installed"
  exit
fi

quietly alphabeta $three -o tree.tex
quietly uct trees/mcts.tree --winner max -o uct.tex --plot plot.tex
quietly expectimax trees/misere.tree -o boards.tex
quietly alphabeta trees/deepening.tree --deepen -o deepening.tex
quietly growth --seed 1 -o growth.tex
quietly draw --tree '[[[[[[[[[[[[1]]]]]]]]]]]]' -o tall.tex
every() {
  for name in tree uct plot boards deepening growth compare tall; do printf '%s\\input{%s}%s\n' "$1" $name "$2"; done
}

# fits NAME: the document on standard input compiles, with nothing that sticks out.
fits() {
  cat >"$1.tex" && pdflatex -halt-on-error -interaction=nonstopmode "./$1.tex" >/dev/null &&
    ! grep -a -e Overfull -e 'Float too large' -e 'Missing character' "$1.log"
}
# only_fonts PDF PATTERN
only_fonts() { pdffonts "$1" | tail -n +3 >fonts.txt && [ -s fonts.txt ] && ! grep -vE "$2" fonts.txt; }
measured() { sed -n "s/^$1=\(.*\)pt/\1/p" paper.log; }

ok "every kind of picture fits an article" fits paper <<EOF
\documentclass{article}\usepackage{tikz}\begin{document}
$(every '' '\par')
\begin{figure}\centering\input{tall}\caption{A caption}\end{figure}
\sbox0{\input{twelve}}\typeout{twelve=\the\wd0}
\sbox0{\input{tree}}\typeout{shrunk=\the\wd0}
\sbox0{\def\plytreeheight{100pt}\input{tree}}\typeout{low=\the\ht0}
\end{document}
EOF
ok "in Computer Modern" only_fonts paper.pdf '\+CM'
ok "TikZ is 12 cm wide" near "$(measured twelve)" '12 / 2.54 * 72.27'
ok "a wider picture takes the whole line" near "$(measured shrunk)" 345
ok "the author can set the height" near "$(measured low)" 100
ok "LaTeX warns of deepening, --compare, the tall tree twice and the low one" test "$(grep -ac 'plytree Warning' paper.log)" = 5

ok "every kind of picture fits within an exam's questions" fits midterm <<EOF
\documentclass[answers]{exam}\usepackage{mathptmx,tikz}\begin{document}\begin{questions}
$(every '\question Look at this: ' ' What do you see?')
\begin{parts}\part\input{uct}\begin{solution}\input{tree}\end{solution}\end{parts}
\end{questions}\end{document}
EOF
ok "in Times, but for signs" only_fonts midterm.pdf 'NimbusRom|Symbol|StandardSym|\+CM(SY|MI|R)10'

ok "every kind of picture fits a slide in the theme Madrid" fits talk <<EOF
\documentclass[aspectratio=169]{beamer}\usetheme{Madrid}\usepackage{tikz}\begin{document}
\begin{frame}{Title}\input{steps}\end{frame}
$(every '\begin{frame}{Title}{Subtitle}' '\end{frame}')
\begin{frame}{Title}\begin{columns}\column{.4\textwidth}\input{tree}\end{columns}\end{frame}
\end{document}
EOF
places_of_leaf() { pdftotext -l 3 -bbox talk.pdf - | grep '>M<' | uniq -c | awk '{ print $1 }'; }
ok "a leaf's name is in one place on all three overlays" test "$(places_of_leaf)" = 3

ok "a handout compiles" fits handout <<'EOF'
\documentclass[handout]{beamer}\usetheme{Madrid}\usepackage{tikz}
\begin{document}\begin{frame}{Title}\input{steps}\end{frame}\end{document}
EOF
pdftotext handout.pdf
ok "and does not print the first step under the last" lacks handout.txt "not begun"

quietly draw --tree '[1, 2]' --title 'a "b" ą' --width 12cm --standalone -o own.tex
ok "a document of its own compiles, with letters that need another encoding" fits alone <own.tex
ok "on one page of 12 cm" near "$(pages alone.pdf) * $(page_width alone.pdf)" '12 / 2.54 * 72'
