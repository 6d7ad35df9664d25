#include "mark/score.h"

#include <math.h>

/* An entry that the student's own search rightly never reaches neither earns nor costs. */
static gboolean
is_excused (const Mark *mark)
{
  return mark->follows && mark->fault != FAULT_WRONG;
}

typedef struct {
  guint right, wrong;
} BasicCount;

/* Counts the basic entries of the PARTS. Blanks are wrong if it COUNTS_BLANKS. */
static BasicCount
count_basic (const Marking *marking, PartSet parts, gboolean counts_blanks)
{
  BasicCount count = { 0 };
  for (guint i = 0; i < marking->marks->len; i++) {
    const Mark *mark = &g_array_index (marking->marks, Mark, i);
    if (!mark->is_basic || is_excused (mark) || !(parts & PART_BIT (mark->part))
        || (mark->fault == FAULT_NOT_STATED && !counts_blanks))
      continue;
    gboolean is_right = mark->fault == FAULT_NONE || mark->follows;
    count.right += is_right;
    count.wrong += MAX (1, mark->worth + mark->is_surplus) - is_right;
  }
  return count;
}

/* Plain minimax gets the basic values right too, so those cannot vouch for the windows. One wrong
 * window is still allowed to be a slip. */
gboolean
marking_shows_method (const Marking *marking, gboolean has_shown)
{
  BasicCount all = count_basic (marking, G_MAXUINT, TRUE),
             windows = count_basic (marking, PART_BIT (PART_WINDOWS), FALSE);
  return (has_shown || all.right > 0) && all.right >= all.wrong
         && windows.right + 1 >= windows.wrong;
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
