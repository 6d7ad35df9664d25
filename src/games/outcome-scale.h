/* The outcome of a game as a whole number, its level, from 0 for MAX's worst up to TOP. MCTS adds
 * up levels, and so keeps exact totals without fractions. */
#pragma once

#include "base/value.h"

typedef struct {
  guint top;
  gboolean is_scaled;    /* if not, the levels are loss, draw and win */
  Value lowest, highest; /* the scores at either end */

} OutcomeScale;

enum { OUTCOME_LOSS, OUTCOME_DRAW, OUTCOME_WIN };

#define WIN_DRAW_LOSS ((OutcomeScale){ .top = OUTCOME_WIN })

/* Start with the zeroed structure, add every finite score that can occur, and then finish. */
typedef struct {
  Value lowest, highest, unit;
} ScoreRange;
void score_range_add (ScoreRange *range, Value score, ValuePool *pool);

/* Scores that need more than a million levels are rounded to the nearest of a million. */
OutcomeScale outcome_scale_over (const ScoreRange *range, ValuePool *pool);

/* SCORE is one of those that were added. */
guint outcome_of_score (const OutcomeScale *outcomes, Value score);
