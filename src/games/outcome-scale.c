#include "games/outcome-scale.h"

#include <math.h>

enum { MOST_LEVELS = 1000000 };

void
score_range_add (ScoreRange *range, Value score, ValuePool *pool)
{
  if (!value_is_set (range->unit))
    *range = (ScoreRange){ score, score, VALUE_ONE };
  range->lowest = value_min (range->lowest, score);
  range->highest = value_max (range->highest, score);
  if (value_to_double (range->unit) < 1e30)
    range->unit = value_common_unit (pool, range->unit, score);
}

OutcomeScale
outcome_scale_over (const ScoreRange *range, ValuePool *pool)
{
  Value spread = value_subtract (pool, range->highest, range->lowest);
  double steps = value_to_double (value_multiply (pool, spread, range->unit));
  return (OutcomeScale){ value_sign (spread) == 0 ? 2 : (guint) CLAMP (steps, 1, MOST_LEVELS), TRUE,
                         range->lowest, range->highest };
}

guint
outcome_of_score (const OutcomeScale *outcomes, Value score)
{
  if (value_equal (outcomes->lowest, outcomes->highest))
    return outcomes->top / 2;
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value share = value_divide (pool, value_subtract (pool, score, outcomes->lowest),
                              value_subtract (pool, outcomes->highest, outcomes->lowest));
  return (guint) lround (value_to_double (share) * outcomes->top);
}
