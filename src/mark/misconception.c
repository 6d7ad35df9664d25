#include "mark/misconception.h"

#include <stddef.h>

const char *const misconception_names[] = { "none",
                                            "cutoff-rule",
                                            "missed-deep-cutoff",
                                            "players-swapped",
                                            "right-to-left",
                                            "root-window",
                                            "no-pruning",
                                            "unweighted-average",
                                            "range-ignored",
                                            "max-side",
                                            "leaf-not-negated",
                                            "value-not-negated",
                                            "window-not-swapped",
                                            "window-unchanged",
                                            "not-reordered",
                                            "only-root-reordered",
                                            "wrong-player-credited",
                                            "all-credited",
                                            "draw-as-loss",
                                            "opponent-minimised",
                                            "paranoid",
                                            "first-payoff",
                                            "never-again",
                                            "bound-as-value",
                                            "window-ignored",
                                            "starts-at-zero",
                                            "turn-not-passed",
                                            "returns-early",
                                            "root-ignored",
                                            "window-overwritten",
                                            "wrong-bound-updated",
                                            "window-shared",
                                            "bound-as-tie",
                                            "sum-not-divided",
                                            "chance-minimised",
                                            NULL };

const char *const misconception_descriptions[]
    = { "made no mistake",
        "used the other rule for ties",
        "compared with the parent’s bound only",
        "swapped the roles of MAX and MIN",
        "searched in the other direction",
        "searched each child of the root with a fresh window",
        "ran plain minimax",
        "ignored a chance node’s probabilities",
        "made no use of the known bounds on the leaves",
        "gave every number from MAX’s side, as in alpha-beta",
        "took a leaf’s value for MAX although MIN is to move there",
        "did not negate the values that the children return",
        "passed (−α, −β) down instead of (−β, −α)",
        "passed (α, β) down instead of (−β, −α)",
        "kept the order of the children from round to round",
        "reordered only the root’s children",
        "gave the win to the other player’s nodes",
        "gave the win to every node on the way",
        "counted the draw as a loss",
        "minimised the others’ payoffs instead of maximising the mover’s own",
        "ran minimax on the first player’s payoff",
        "maximised the first player’s payoff at every node",
        "took a test’s result for the value, and never searched again",
        "took a bound in the table for the position’s value",
        "started from −∞ and ∞, and not from the given window",
        "started the best value at 0, and not at −∞ or ∞",
        "gave a child the same player as its parent",
        "returned, or left its loop, after the first child",
        "let MAX move first in every tree",
        "set α or β to each child’s value, without max or min",
        "raised α at MIN, where it should lower β",
        "kept one α and one β for the whole search",
        "took a later move whose value only ties as a bound",
        "added a chance node’s children up, and did not divide",
        "took the least of a chance node’s children, and not their mean",
        NULL };

void
misconceptions_write_json (Json *json, MisconceptionSet misconceptions)
{
  json_open_array (json, "misconceptions");
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {
    if (misconceptions & misconception_bit (one))
      json_string (json, NULL, misconception_names[one]);
  }
  json_close_array (json);
}
