#include "games/outcome-scale.h"

#include <math.h>

enum { MOST_GRADES = 1000000 };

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

Grades
grades_over (const ScoreRange *range, ValuePool *pool)
{
  Value spread = value_subtract (pool, range->highest, range->lowest);
  double steps = value_to_double (value_multiply (pool, spread, range->unit));
  return (Grades){ value_sign (spread) == 0 ? 2 : (guint) CLAMP (steps, 1, MOST_GRADES), TRUE,
                   range->lowest, range->highest };
}

guint
grades_of (const Grades *grades, Value score)
{
  if (value_equal (grades->lowest, grades->highest))
    return grades->top / 2;
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value share = value_divide (pool, value_subtract (pool, score, grades->lowest),
                              value_subtract (pool, grades->highest, grades->lowest));
  return (guint) lround (value_to_double (share) * grades->top);
}
