#include "mark/marking.h"

Rubric
rubric_default (void)
{
  /* The child is part of the selected path, and would count twice. */
  Rubric rubric = { .optional = (PART_BIT (PART_COUNT) - 1) & ~PART_BIT (PART_CHILD) };
  for (Part part = 0; part < PART_COUNT; part++)
    rubric.points[part] = 1;
  return rubric;
}

void
reference_free (Reference *reference)
{
  reference->type->free (reference);
}

Mark *
marking_add (Marking *marking, Part part, NodeId node, Fault fault, guint time)
{
  Mark mark = { part, node, fault, time, .worth = 1 };
  return &g_array_index (g_array_append_val (marking->marks, mark), Mark, marking->marks->len - 1);
}

guint
marking_count_errors (const Marking *marking)
{
  guint errors = 0;
  for (guint i = 0; i < marking->marks->len; i++)
    errors += mark_is_error (&g_array_index (marking->marks, Mark, i));
  return errors;
}

static void
mark_missing_parts (Marking *marking)
{
  PartSet marked = marking->answer->stated;
  for (guint i = 0; i < marking->marks->len; i++)
    marked |= PART_BIT (g_array_index (marking->marks, Mark, i).part);
  for (Part part = 0; part < PART_COUNT; part++) {

    if ((marking->rubric->required & ~marked & PART_BIT (part)) && !part_is_per_node (part))
      marking_add (marking, part, ROOT, FAULT_NOT_STATED, AT_THE_END);
  }
}

/* Second searches, hits and passes are the working that the value and the count follow from. */
static int
rank_of (Part part)
{
  return part == PART_PASSES || part >= PART_AGAIN ? (int) part - PART_COUNT : (int) part;
}

/* Blanks come after all that was stated. */
static int
compare_marks (gconstpointer left, gconstpointer right)
{
  const Mark *a = left, *b = right;
  guint first = a->fault == FAULT_NOT_STATED ? G_MAXUINT : a->time,
        second = b->fault == FAULT_NOT_STATED ? G_MAXUINT : b->time;
  return first != second ? (first > second) - (first < second)
                         : rank_of (a->part) - rank_of (b->part);
}

Marking *
marking_of (const Reference *reference, const Answer *answer, const Rubric *rubric, GError **error)
{
  g_autoptr (Marking) marking = g_new (Marking, 1);
  *marking
      = (Marking){ reference, answer, rubric, .marks = g_array_new (FALSE, FALSE, sizeof (Mark)) };
  if (!reference->type->mark (marking, error))
    return NULL;
  mark_missing_parts (marking);
  g_array_sort (marking->marks, compare_marks);
  return g_steal_pointer (&marking);
}

Marking *
marking_new (const Reference *reference, const Answer *answer, const Rubric *rubric, GError **error)
{
  Answer *negated = reference->is_negated ? answer_negated (answer, reference->is_negated) : NULL;
  Marking *marking = marking_of (reference, negated ? negated : answer, rubric, error);
  if (marking)
    marking->negated = negated;
  else if (negated)
    answer_copy_free (negated);
  return marking;
}

void
marking_free (Marking *marking)
{
  if (marking->working)
    marking->free_working (marking->working);
  g_clear_pointer (&marking->negated, answer_copy_free);
  g_array_unref (marking->marks);
  g_free (marking);
}

void
marking_carry_errors (Marking *marking)
{
  if (marking->reference->type->carry_errors && marking_count_errors (marking) > 0)
    marking->reference->type->carry_errors (marking);
  gboolean has_cause = FALSE;
  for (guint i = 0; i < marking->marks->len; i++) {
    Mark *mark = &g_array_index (marking->marks, Mark, i);
    mark->follows = mark->follows && has_cause && mark->fault != FAULT_NONE;
    has_cause |= mark_is_error (mark);
  }
}

Mistake
marking_explain (const Words *words, const Marking *marking, const Mark *mark)
{
  Mistake told = mark->fault == FAULT_NOT_STATED
                     ? (Mistake){ .expected = "an answer", .why = "this is required" }
                     : marking->reference->type->explain (words, marking, mark);
  return (Mistake){ mark->part, mark->node,    mark->fault, mark->follows,
                    told.given, told.expected, told.why };
}

const char *
say_claimed_value (const Words *words, const Claim *claim)
{
  static const char *const signs[] = { "", "", "≤", "<", "≥", ">" };
  if (claim->relation == RELATION_NONE || claim->relation == RELATION_PRUNED)
    return claim->relation == RELATION_PRUNED ? "pruned" : NULL;
  return say (words, "%s%s",
              signs[claim->is_negated ? relation_negate (claim->relation) : claim->relation],
              claim->value.text);
}

const char *
say_claimed_window (const Words *words, const Claim *claim)
{
  if (!claim_states_window (claim))
    return NULL;
  const char *alpha = (claim->is_negated ? claim->beta : claim->alpha).text,
             *beta = (claim->is_negated ? claim->alpha : claim->beta).text;
  return say (words, "α %s, β %s", alpha ? alpha : "?", beta ? beta : "?");
}
