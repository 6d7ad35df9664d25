# shellcheck shell=bash
# The Go agents against each other.

for size in 9 5; do
  duel "guided : mcts, $size×$size, 500 rollouts each" guided mcts --game go:$size
  duel "guided : mcts, $size×$size, 0.01 s a move" guided:time=0.01 mcts:time=0.01 --game go:$size
  for opponent in random greedy; do
    duel "hybrid : $opponent, $size×$size, clock 0.5+0.005" hybrid $opponent --game go:$size --clock 0.5+0.005
  done
done
