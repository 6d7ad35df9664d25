/* UCT = w/N + c·√((log N_parent)/N), for the searches by hand and live alike. */
#pragma once

#include <glib.h>
#include <math.h>

typedef enum { LOG_E, LOG_2, LOG_10 } LogBase;

typedef struct {
  double explore; /* c */
  LogBase base;
  gunichar symbol; /* the letter for c, or 0 */
} Formula;

#define MOST_EXPLORE 1e6

/* Scores closer than this are a tie, and not an accident of rounding. */
#define UCT_TIE 1e-12

static inline double
formula_log (const Formula *formula, double visits)
{
  if (formula->base == LOG_E)
    return log (visits);
  return formula->base == LOG_2 ? log2 (visits) : log10 (visits);
}

/* What c is multiplied by. */
static inline double
formula_novelty (const Formula *formula, double parent_visits, double visits)
{
  return sqrt (formula_log (formula, parent_visits) / visits);
}
