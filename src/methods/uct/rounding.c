#include "methods/uct/uct.h"

/* What is written down besides the win rate: the square root, that times c, or the whole score. */
typedef enum { TERM_ROOT, TERM_BONUS, TERM_SCORE, TERM_COUNT } Term;

typedef struct {
  int rate_places, places;
  Term term;
  double nudge; /* decides which way a half goes, as in 5/8 */
} Rounding;

/* The last stands for no rounding at all. */
static const int all_places[] = { 2, 3, 4, 12 };

enum { PLACES = G_N_ELEMENTS (all_places), ROUNDINGS = PLACES * PLACES * TERM_COUNT * 2 };

static Rounding
rounding_at (guint index)
{
  return (Rounding){ all_places[index % PLACES], all_places[index / PLACES % PLACES],
                     index / (PLACES * PLACES) % TERM_COUNT, index < ROUNDINGS / 2 ? 1e-7 : -1e-7 };
}

static double
round_to (double number, int places, double nudge)
{
  double scale = pow (10, places);
  return round (number * scale + nudge) / scale;
}

static Score
rounded_score (const UctResult *uct, NodeId child, Rounding rounding)
{
  Score score = uct_score (uct->problem.tree, &uct->formula, child);
  double c = uct->formula.explore;
  if (!isfinite (score.uct))
    return score;
  score.rate = round_to (score.rate, rounding.rate_places, rounding.nudge);
  if (rounding.term == TERM_ROOT || c == 0)
    score.novelty = round_to (score.novelty, rounding.places, rounding.nudge);
  else if (rounding.term == TERM_BONUS)
    score.novelty = round_to (c * score.novelty, rounding.places, rounding.nudge) / c;
  else
    score.novelty = (round_to (score.uct, rounding.places, rounding.nudge) - score.rate) / c;
  score.uct = score.rate + c * score.novelty;
  return score;
}

gboolean
stated_is_score (Stated stated, const UctResult *uct, NodeId child)
{
  for (guint i = 0; i < ROUNDINGS; i++) {
    if (stated_is_near (stated, rounded_score (uct, child, rounding_at (i)).uct))
      return TRUE;
  }
  return FALSE;
}

double
uct_score_leeway (const UctResult *uct, NodeId child)
{
  double exact = uct_score (uct->problem.tree, &uct->formula, child).uct, most = 0;
  for (guint i = 0; i < ROUNDINGS; i++) {
    Rounding rounding = rounding_at (i);
    double score = rounded_score (uct, child, rounding).uct;
    for (int places = FEWEST_PLACES; places <= 4; places++)
      most = MAX (most, fabs (round_to (score, places, rounding.nudge) - exact));
  }
  return ceil ((most + 1e-4) * 1e3) / 1e3;
}

gboolean
stated_is_crossing (Stated stated, const UctResult *uct, NodeId rival)
{
  NodeId leader = uct_leader (uct);
  for (guint i = 0; i < ROUNDINGS; i++) {
    Score lead = rounded_score (uct, leader, rounding_at (i)),
          other = rounded_score (uct, rival, rounding_at (i));
    double crossing = uct_crossing (lead, other);
    if (isfinite (crossing) && stated_is_near (stated, crossing))
      return TRUE;
  }
  return FALSE;
}
