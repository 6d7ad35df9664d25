# shellcheck shell=bash
# The best agent against GNU Go. Resigning lost games only saves time.

GAMES=${GAMES:-50} duel "guided at 1 s a move : GNU Go level 10, 9×9 (aim: 50%)" guided:time=1,resign=0.05 \
  'gtp:gnugo --mode gtp --level 10 --chinese-rules --capture-all-dead' --game go:9
