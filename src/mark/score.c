#include "mark/score.h"

#include <math.h>

/* An entry that the student's own search rightly never reaches neither earns nor costs. */
static gboolean
is_excused (const Mark *mark)
{
  return mark->follows && mark->fault != FAULT_WRONG;
}

gboolean
marking_shows_method (const Marking *marking)
{
  guint basic = 0, right = 0;
  for (guint i = 0; i < marking->marks->len; i++) {
    const Mark *mark = &g_array_index (marking->marks, Mark, i);
    if (!mark->is_basic || is_excused (mark))
      continue;
    basic += MAX (1, mark->worth + mark->is_surplus);
    right += mark->fault == FAULT_NONE || mark->follows;
  }
  return right > 0 && 2 * right >= basic;
}

gboolean
marking_charge_all (Marking *marking)
{
  gboolean had_any = FALSE;
  for (guint i = 0; i < marking->marks->len; i++) {
    Mark *mark = &g_array_index (marking->marks, Mark, i);
    had_any |= mark->follows;
    mark->follows = FALSE;
  }
  return had_any;
}

double
marking_score (const Marking *marking, Part part)
{
  guint asked = 0, lost = 0, repeated = 0;
  for (guint i = 0; i < marking->marks->len; i++) {
    const Mark *mark = &g_array_index (marking->marks, Mark, i);
    /* To go on where one's own numbers call for no cut is a decision, and not a blank. */
    gboolean is_decision = part == PART_PRUNED && mark->fault == FAULT_IS_PRUNED
                           && answer_states (marking->answer, PART_VALUES);
    if (mark->part != part || (is_excused (mark) && !is_decision))
      continue;
    asked += mark->worth;
    if (mark->fault != FAULT_NONE && !mark->follows)
      lost += MAX (1, mark->worth + mark->is_surplus);
    repeated += mark->fault == FAULT_NONE && mark->worth == 0;
  }
  if (lost > 0)
    return lost < asked ? (double) (asked - lost) / asked : 0;
  gboolean is_required = (marking->rubric->required & PART_BIT (part)) != 0;
  return asked == 0 && repeated > 0 && part_is_per_node (part) && !is_required ? NAN : 1;
}
