/* Sentences about a UCT result, shared by the text, the JSON and the pictures. Their formulas
 * are markup. */
#pragma once

#include "base/markup.h"
#include "games/words.h"
#include "methods/uct/result.h"

extern const char *const log_names[];

#define PARENT_VISITS "N_{\\text{parent}}"

/* The letter for the exploration constant. */
const char *say_symbol (const Words *words, const UctResult *uct);

/* Four decimals. */
const char *say_real (const Words *words, double number);

/* "MAX wins", "draw", or "score 7". */
const char *say_playout_result (const Words *words, const UctResult *uct, Outcome outcome);

/* The result in a sentence: the recommended move, or the next selection. */
const char *say_uct_outcome (const Words *words, const UctResult *uct);
const char *say_next_selection (const Words *words, const UctResult *uct);

/* "25/36 + 1·√((ln 51)/36) = 0.6944 + 0.3305 = 1.0249", for CHILD in TREE. */
const char *say_uct_working (const Words *words, const UctResult *uct, const Tree *tree,
                             NodeId child);

/* The same up to the first "=", for a CHILD that has been visited. */
const char *say_uct_terms (const Words *words, const UctResult *uct, const Tree *tree,
                           NodeId child);

/* "0.69 + 0.33 ≈ 1.02": the win rate and the bonus, short enough for an edge. */
const char *say_score_parts (const Words *words, const UctResult *uct, Score score);

/* What happens as c goes up (DIRECTION 1) or down (-1), and why. Needs a leader. */
const char *say_switch (const Words *words, const UctResult *uct, int direction);

/* "UCT = w/N + c·√((ln N_parent)/N), c = 1" */
const char *say_formula (const Words *words, const UctResult *uct);

/* Whose wins a node counts, and what a playout adds. */
const char *say_tally (const Words *words, const UctResult *uct);

/* A warning if the wins of TREE do not add up under its credit, else NULL. */
const char *say_credit_doubt (const Words *words, const Tree *tree);

/* "above 1.1924, below none" */
const char *say_switch_points (const Words *words, const UctResult *uct);

/* The name of the first node of the next selection, or "none". */
const char *say_selected_child (const Words *words, const UctResult *uct);
