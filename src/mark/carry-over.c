#include "mark/carry-over.h"

/* The parts whose wrong entries in EARLIER the answer of MARKING may build on. As within one
 * question, nothing follows from an answer that shows no method. Values that a known wrong method
 * reproduces do show one. */
static PartSet
parts_to_carry (const Verdict *earlier, const Marking *marking)
{
  const Reference *one = earlier->marking->reference, *other = marking->reference;
  if (earlier->references->problem != marking->answer->problem || one->type != other->type
      || !one->type->shared_parts)
    return 0;
  PartSet worked = earlier->shows_method     ? G_MAXUINT
                   : earlier->misconceptions ? PART_BIT (PART_VALUES)
                                             : 0;
  return worked & one->type->shared_parts (one, other);
}

/* Copies the entry of MARK from EARLIER into JOINT, unless that states one of its own there. */
static gboolean
carry_entry (Answer *joint, const Answer *earlier, const Mark *mark)
{
  Claim *claim = &joint->claims[mark->node];
  const Claim *wrong = &earlier->claims[mark->node];
  if (mark->part == PART_VALUES && claim->relation == RELATION_NONE) {
    claim->relation = wrong->relation;
    claim->value = wrong->value;
    claim->visits = wrong->visits;
  } else if (mark->part == PART_WINDOWS && !claim_states_window (claim)) {
    claim->alpha = wrong->alpha;
    claim->beta = wrong->beta;
  } else if (mark->part == PART_SCORES && !value_is_set (claim->score.value)) {
    claim->score = wrong->score;
  } else if (mark->part == PART_PRUNED && !answer_states (joint, PART_PRUNED)) {
    for (NodeId id = 0; id < joint->problem->tree->count; id++) {
      joint->claims[id].in_pruned = earlier->claims[id].in_pruned;
      joint->claims[id].is_covered = earlier->claims[id].is_covered;
    }
  } else {
    return FALSE;
  }
  joint->stated |= PART_BIT (mark->part);
  return TRUE;
}

static gboolean
state_same_value (const Claim *one, const Claim *other)
{
  return value_is_set (one->value.value) && value_is_set (other->value.value)
         && value_equal (one->value.value, other->value.value) && one->visits == other->visits;
}

/* Adds the wrong entries of EARLIER, in the PARTS, to JOINT. A value that JOINT only repeats is
 * marked in IS_REPEATED, by node. Returns whether there was either. */
static gboolean
carry_entries (Answer *joint, const Marking *earlier, PartSet parts, guint8 *is_repeated)
{
  gboolean has_any = FALSE;
  for (guint i = 0; i < earlier->marks->len; i++) {
    const Mark *mark = &g_array_index (earlier->marks, Mark, i);
    if (!mark_is_error (mark) || !(parts & PART_BIT (mark->part)))
      continue;
    gboolean repeats
        = mark->part == PART_VALUES
          && state_same_value (&joint->claims[mark->node], &earlier->answer->claims[mark->node]);
    is_repeated[mark->node] |= repeats;
    has_any |= repeats || carry_entry (joint, earlier->answer, mark);
  }
  return has_any;
}

static gboolean
follows_in (const Marking *joint, const Mark *mark)
{
  for (guint i = 0; i < joint->marks->len; i++) {
    const Mark *twin = &g_array_index (joint->marks, Mark, i);
    if (twin->part == mark->part && twin->node == mark->node && twin->index == mark->index
        && twin->fault == mark->fault)
      return twin->follows;
  }
  return FALSE;
}

static void
free_consequences (Marking *marking, const Answer *answer, const guint8 *is_repeated)
{
  g_autoptr (Marking) joint = marking_of (marking->reference, answer, marking->rubric, NULL);
  if (!joint)
    return;
  marking_carry_errors (joint);
  for (guint i = 0; i < marking->marks->len; i++) {
    Mark *mark = &g_array_index (marking->marks, Mark, i);
    if (mark_is_error (mark))
      mark->follows |= follows_in (joint, mark)
                       || (mark->part == PART_VALUES && mark->fault == FAULT_WRONG
                           && is_repeated[mark->node]);
  }
}

gboolean
marking_carry_over (Marking *marking, const GPtrArray *earlier)
{
  if (!earlier || earlier->len == 0 || marking_count_errors (marking) == 0)
    return FALSE;
  Answer *joint = answer_copy (marking->answer);
  g_autofree guint8 *is_repeated = g_new0 (guint8, joint->problem->tree->count);
  gboolean has_any = FALSE;
  /* Where two questions state one entry, the later is the student's last word. */
  for (guint i = earlier->len; i-- > 0;) {
    const Verdict *verdict = earlier->pdata[i];
    has_any
        |= carry_entries (joint, verdict->marking, parts_to_carry (verdict, marking), is_repeated);
  }
  if (has_any)
    free_consequences (marking, joint, is_repeated);
  answer_copy_free (joint);
  return has_any;
}
