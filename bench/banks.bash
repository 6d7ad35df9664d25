# shellcheck shell=bash disable=SC2154 # bench/run sets scratch
# Question banks of 200 variants, each of which should take under 10 s.

cat >"$scratch/quiz.yaml" <<'END'
seed: 1
problems:
  - generate: {depth: 4, pruned: "3:7"}
    questions: [{ask: minimax, parts: [value, best]}, alphabeta]
END
for bank in bank.xml bank.zip; do
  /usr/bin/time -o "$scratch/seconds" -f '%e s, with %P of a core' \
    plytree worksheet "$scratch/quiz.yaml" --count 200 -o "$scratch/$bank" >/dev/null 2>&1
  row "200 variants as $bank" "$(cat "$scratch/seconds"), $(du -m "$scratch/$bank" | cut -f1) MB"
done
