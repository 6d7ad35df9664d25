#include "mark/verdict.h"

#include "mark/carry-over.h"
#include "mark/score.h"

#include <math.h>

/* How badly an answer fits a reference. A fresh mistake outweighs any number of those that only
 * follow, so that one slip does not make another --fail rule look nearer. */
static guint64
badness (const Marking *marking)
{
  guint64 total = 0;
  for (guint i = 0; i < marking->marks->len; i++) {
    const Mark *mark = &g_array_index (marking->marks, Mark, i);
    if (mark->fault != FAULT_NONE)
      total += mark->follows ? 1 : G_MAXUINT32;
  }
  return total;
}

static Marking *
mark_by_best_fit (const ReferenceSet *references, const Answer *answer, const Rubric *rubric,
                  GError **error)
{
  g_autoptr (Marking) best = NULL;
  for (guint i = 0; i < references->right->len && (!best || badness (best) > 0); i++) {
    g_autoptr (Marking) marking
        = marking_new (g_ptr_array_index (references->right, i), answer, rubric, error);
    if (!marking)
      return NULL;
    marking_carry_errors (marking);
    if (best && badness (marking) >= badness (best))
      continue;
    g_clear_pointer (&best, marking_free);
    best = g_steal_pointer (&marking);
  }
  return g_steal_pointer (&best);
}

/* Whether the work is right as far as it goes. On a page it may be unfinished, and then what a list
 * lacks is an error only if the student has entered something that comes after it. */
static gboolean
fits (const Marking *marking)
{
  gboolean has_blank = FALSE;
  guint reached = 0, first_error = G_MAXUINT;
  for (guint i = 0; i < marking->marks->len; i++) {
    const Mark *mark = &g_array_index (marking->marks, Mark, i);
    has_blank |= mark->fault == FAULT_NOT_STATED;
    if (!mark_is_omission (mark))
      reached = MAX (reached, mark->time);
    if (mark_is_error (mark))
      first_error = MIN (first_error, mark->time);
  }
  return marking_count_errors (marking) == 0
         || (marking->answer->problem->is_on_page && has_blank && first_error > reached);
}

/* A wrong way is held to the same RUBRIC as the right one. It therefore explains an answer only if
 * it would have made that answer right. */
static MisconceptionSet
find_misconceptions (ReferenceSet *references, const Answer *answer, const Rubric *rubric)
{
  const GPtrArray *ways = reference_set_wrong_ways (references);
  MisconceptionSet found = 0;
  for (guint i = 0; i < ways->len; i++) {
    const Reference *way = g_ptr_array_index (ways, i);
    g_autoptr (Marking) marking
        = (found & misconception_bit (way->misconception))
                  || (way->type->is_far_fetched
                      && way->type->is_far_fetched (reference_set_key (references), way, answer))
              ? NULL
              : marking_new (way, answer, rubric, NULL);
    if (marking && fits (marking))
      found |= misconception_bit (way->misconception);
  }
  return found;
}

static void
add_up (Verdict *verdict, const Rubric *rubric)
{
  const Answer *answer = verdict->marking->answer;
  PartSet marked = answer->stated | answer->unreadable;
  for (guint i = 0; i < verdict->marking->marks->len; i++)
    marked |= PART_BIT (g_array_index (verdict->marking->marks, Mark, i).part);
  for (Part part = 0; part < PART_COUNT; part++) {
    double score = !(marked & PART_BIT (part))            ? NAN
                   : answer->unreadable & PART_BIT (part) ? 0
                                                          : marking_score (verdict->marking, part);
    if (isnan (score))
      continue;
    verdict->parts |= PART_BIT (part);
    verdict->part_scores[part] = score;
    if ((rubric->required | rubric->optional) & PART_BIT (part))
      verdict->part_points[part] = rubric->points[part];
    verdict->score += verdict->part_points[part] * score;
    verdict->points += verdict->part_points[part];
  }
  if (verdict->points > 0)
    verdict->score /= verdict->points;
  else
    verdict->score = verdict->parts && verdict->mistakes->len == 0 && !answer->unreadable;
}

Verdict *
verdict_after (ReferenceSet *references, const Answer *answer, const Rubric *rubric,
               const GPtrArray *earlier, GError **error)
{
  Marking *marking = mark_by_best_fit (references, answer, rubric, error);
  if (!marking)
    return NULL;
  Verdict *verdict = g_new (Verdict, 1);
  *verdict = (Verdict){ references, marking, g_array_new (FALSE, FALSE, sizeof (Mistake)),
                        .words = words_new (references->problem) };
  gboolean has_carried = marking_carry_over (marking, earlier);
  verdict->shows_method = marking_shows_method (marking, has_carried);
  verdict->lacks_method = !verdict->shows_method && marking_charge_all (marking);
  gboolean has_own_error = FALSE;
  for (guint i = 0; i < marking->marks->len; i++) {
    const Mark *mark = &g_array_index (marking->marks, Mark, i);
    if (mark->fault == FAULT_NONE)
      continue;
    Mistake mistake = marking_explain (&verdict->words, marking, mark);
    g_array_append_val (verdict->mistakes, mistake);
    has_own_error |= mark_is_error (mark) && !mark->follows;
  }
  if (has_own_error && !fits (marking))
    verdict->misconceptions = find_misconceptions (references, answer, rubric);
  add_up (verdict, rubric);
  return verdict;
}

Verdict *
verdict_new (ReferenceSet *references, const Answer *answer, const Rubric *rubric, GError **error)
{
  return verdict_after (references, answer, rubric, NULL, error);
}

void
verdict_free (Verdict *verdict)
{
  marking_free (verdict->marking);
  g_array_unref (verdict->mistakes);
  words_clear (&verdict->words);
  g_free (verdict);
}

const char *
say_place (const Words *words, const Mistake *mistake)
{
  if (mistake->part == PART_CASES && mistake->node != ROOT)
    return say (words, "the condition for %s", say_name (words, mistake->node));
  gboolean is_of_whole = mistake->part >= PART_VALUE && mistake->part != PART_INCORRECT;
  if (is_of_whole || (mistake->fault == FAULT_NOT_STATED && mistake->part < PART_WINDOWS)
      || (mistake->fault == FAULT_NOT_STATED && mistake->part == PART_INCORRECT))
    return part_names[mistake->part];
  static const char *const singulars[PART_COUNT] = { [PART_WINDOWS] = "window",
                                                     [PART_VALUES] = "value",
                                                     [PART_PROBABILITIES] = "probability",
                                                     [PART_SCORES] = "UCT",
                                                     [PART_PRUNED] = "pruning" };
  return say (words, "%s at %s",
              singulars[mistake->part] ? singulars[mistake->part] : part_names[mistake->part],
              say_name (words, mistake->node));
}

const char *
say_mistake (const Words *words, const Mistake *mistake)
{
  if (!mistake->given)
    return say (words, "%s: not stated, and required.", say_place (words, mistake));
  return say (words, "%s: %s%s", say_difference (words, mistake), mistake->why,
              g_str_has_suffix (mistake->why, ".") ? "" : ".");
}

const char *
say_difference (const Words *words, const Mistake *mistake)
{
  if (mistake->fault == FAULT_IS_PRUNED || mistake->fault == FAULT_IS_VISITED)
    return say (
        words, "%s should be %s%s", say_name (words, mistake->node), mistake->expected,
        mistake->part == PART_PRUNED ? "" : say (words, " (in '%s')", part_names[mistake->part]));
  if (!mistake->given)
    return say (words, "%s is blank", say_place (words, mistake));
  if (mistake->part >= PART_ALWAYS)
    return say (words, "%s %s under '%s'", say_name (words, mistake->node),
                g_str_equal (mistake->expected, "listed") ? "is missing" : "does not belong",
                part_names[mistake->part]);
  if (mistake->part == PART_INCORRECT)
    return say (words, "%s should %sbe listed as incorrect", say_name (words, mistake->node),
                g_str_equal (mistake->expected, "listed") ? "" : "not ");
  return say (words, "%s should be %s, not %s", say_place (words, mistake), mistake->expected,
              mistake->given);
}
