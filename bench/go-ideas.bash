# shellcheck shell=bash
# What each idea is worth: an agent with one option changed, against the same agent as it comes.

# Both get the same time, so an idea has to pay for what it costs.
guided=guided:time=0.008,resign=0.05
for change in capture=0 closeness=0 territory=0 border=0 network=0 atari=0 patterns=0 priors=0 ladders=off \
  rave=off,explore=0.2 reuse=off wild=0 slip=0 samples=3 reselect=0.8; do
  duel "guided with $change" "$guided,$change" "$guided" --game go:9
done

# On 5×5 Black wins whatever the options, so these are played on 7×7 with a fair komi.
for change in switch=50 haste=1 remember=0 reselect=0.8; do
  duel "hybrid with $change" "hybrid:$change" hybrid --game go:7 --komi 8.5 --clock 0.4+0.002
done
