#!/usr/bin/env bash
# Slides, frames, comparisons, growth and the terminal.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
three=trees/three-replies.tree

quietly alphabeta $three --steps -o slides.pdf -o 'frames/%02d.svg'
ok "slides have a 16:9 page for the start and each of 26 steps" test "$(pages slides.pdf)" = 27 -a "$(pdfinfo slides.pdf | grep -c '960 x 540')" = 1
ok "a slide has its sentence" matches "so I and J are pruned" <(pdftotext -f 15 -l 15 slides.pdf -)
ok "a cut shows from its step on" test "$(grep -c 'class="cut"' frames/13.svg) $(grep -c 'class="cut"' frames/14.svg)" = "2 6"
ok "a node stays in its place in every frame" test "$(grep -h '>M<' frames/*.svg | uniq -c | awk '{ print $1 }')" = 27
quietly alphabeta $three --step 13 -o moment.svg
ok "--step draws that frame" same moment.svg frames/13.svg
ok "a step's picture does not tell the result" lacks moment.svg "best move"
ok "a step past the end is refused" refuses "from 0 to 26" alphabeta $three --step 27 -o late.png
quietly alphabeta $three --steps --pace cutoff -o short.pdf
ok "--pace cutoff keeps only the start, the cutoff and the end" test "$(pages short.pdf)" = 3

quietly expectimax trees/chance.tree --step 9 -o sum.svg
ok "a chance node shows its sum as it builds" test "$(grep -c '>1/6 × 20<\|>sum 10/3<' sum.svg)" = 2

# Three iterations of four phases make 14 frames, with the start and the result.
quietly uct trees/nim.tree --iterations 3 --seed 1 --steps --scale 1 -o uct.gif -o 'uct/%02d.png'
mkdir gif
gifsicle --unoptimize --explode uct.gif -o gif/frame
for frame in gif/*; do giftopnm "$frame" >"$frame.pnm"; done
ok "a GIF has a frame for each step" test "$(find gif -name '*.pnm' -size +0 | wc -l)" -eq 14
ok "no two frames of a GIF are alike" test "$(cksum gif/*.pnm | cut -d ' ' -f 1 | sort -u | wc -l)" -eq 14

# A GIF has few colours, so a channel may be off by a little, though not by half its range.
frames_match() {
  local step
  for step in $(seq -w 0 13); do
    pngtopnm "uct/$step.png" >step.pnm && pamarith -difference step.pnm "gif/frame.0$step.pnm" >difference.pnm &&
      [ "$(pamsumm -max -brief difference.pnm)" -lt 128 ] || return
  done
}
ok "each frame of a GIF has the size and the picture of its step's PNG" frames_match

ok "--compare counts the leaves of four orderings" json_holds '.compare | map(.evaluated) == [7, 9, 5, 9]' alphabeta $three --compare -o four.png
# For three moves and depth 2, the mean over all orders of the nine leaves is 521/70.
ok "growth gives the full, best and mean counts of leaves" json_holds '.rows[1] | .minimax == 9 and .best == 5 and (.random - 521 / 70 | fabs) < 0.05' \
  growth --branching 3 --depth 4 --seed 1 -o growth.svg

if kpsewhich beamer.cls tikz.sty >/dev/null 2>&1; then
  quietly alphabeta $three --steps --pace cutoff --standalone -o talk.tex
  pdflatex -halt-on-error -interaction=batchmode talk.tex >/dev/null
  ok "Beamer overlays compile to a page for each step" test "$(pages talk.pdf)" = 3
else
  skip "Beamer overlays compile to a page for each step" "TeX Live is not installed"
fi

ok "--interactive needs a terminal" refuses "needs a terminal" alphabeta $three --interactive
if command -v tmux >/dev/null; then
  terminal() { LC_ALL=C.UTF-8 tmux -S "$scratch/tmux" "$@"; }
  shows() {
    for _ in $(seq 100); do terminal capture-pane -p | matches -e "$1" && return; sleep 0.1; done
    return 1
  }
  terminal new-session -d -x 100 -y 30 "plytree alphabeta $three --interactive"
  shows "Step 0"
  terminal send-keys c Right Left
  ok "keys step through the text tree" shows "so I and J are pruned"
  terminal send-keys q
else
  skip "keys step through the text tree" "tmux is not installed"
fi
