#!/usr/bin/env bash
# Puts right programs to plytree test, with each of their small mutations in turn.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

ok "every wrong mutant is caught, every right one passes, and each name holds on other trials" \
  python3 "$SOURCE/tests/programs/mutants.py" --list
cp .log mutants
ok "there are many of each" json_file_holds '.right > 20 and .caught > 200 and .named > 60' <(tail -1 mutants)

# names MUTATION BUG: every mutant with that change has the bug's name and no other.
names() { grep -F ": $1 False" mutants | sed 's/.*False //' | sort -u | cmp - <(echo "['$2']"); }
ok "a turn that is not passed" names "not is_max → is_max" turn-not-passed
ok "a bound that is overwritten" names "max(alpha, v) → v" window-overwritten
ok "a tie that is taken" names "x > v → x >= v" bound-as-tie
ok "a leaf that is not negated" names "sign * read(node) → read(node)" leaf-not-negated
ok "a sum that is not divided" names "total / len(node) → total" sum-not-divided
