#include "course/grade/grade.h"

#include "course/roster/roster.h"

const char *const attempt_names[] = { "first", "last", "best", NULL };

/* LOWER stands below UPPER in the table. Canvas lists the newest attempt first, so the numbers of
 * the attempts count for more than their places. */
static gboolean
replaces (const Grade *lower, const Grade *upper, AttemptRule rule)
{
  if (grade_rank (lower) != grade_rank (upper))
    return grade_rank (lower) > grade_rank (upper);
  if (rule == ATTEMPT_BEST)
    return lower->score > upper->score;
  gboolean is_later = lower->attempt >= upper->attempt;
  return is_later == (rule == ATTEMPT_LAST);
}

/* BASIS ends the sentence on which attempt counts. */
static void
note_repeats (Gradebook *gradebook, AttemptRule rule, const char *basis)
{
  const GPtrArray *students = gradebook->repeaters;
  if (students->len == 0)
    return;
  Strings *strings = gradebook->strings;
  const char *verb = students->len == 1 ? "has" : "have";
  const char *names = say_some (strings, students);
  if (rule == ATTEMPT_EACH)
    gradebook_note (gradebook,
                    "%s %s handed in more than once, and %s a row for each. --attempt first, last "
                    "or best keeps one.",
                    names, verb, verb);
  else
    gradebook_note (gradebook, "%s %s handed in more than once, and the %s attempt counts%s.",
                    names, verb, attempt_names[rule], basis);
}

void
attempts_choose (Gradebook *gradebook, AttemptRule rule, gboolean is_table)
{
  GArray *grades = gradebook->grades;
  g_autoptr (GHashTable) chosen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) is_listed = g_hash_table_new (NULL, NULL);

  const char *basis = "";
  /* The grades before KEPT stay, each in the place of its student's first row. */
  guint kept = 0;
  for (guint i = 0; i < grades->len; i++) {
    Grade *grade = &g_array_index (grades, Grade, i), copy = *grade;
    g_autofree char *key = student_key (grade->student);
    /* Two files that are both called "answer" are not one student's. */
    Grade *rival = grade->standing == STANDING_UNPLACED ? NULL : g_hash_table_lookup (chosen, key),
          *place = grade;
    if (rival && g_hash_table_add (is_listed, rival))
      g_ptr_array_add (gradebook->repeaters, (gpointer) rival->student);
    if (rival && rule != ATTEMPT_BEST && rival->attempt == grade->attempt)
      basis = is_table ? ", by the order of the rows" : ", by the order of the files' names";
    if (!rival || rule == ATTEMPT_EACH)
      place = &g_array_index (grades, Grade, kept++);
    else if (replaces (grade, rival, rule))
      place = rival;
    if (!rival)
      g_hash_table_insert (chosen, g_steal_pointer (&key), place);
    *grade = *place;
    *place = copy;
  }
  g_array_set_size (grades, kept);
  note_repeats (gradebook, rule, basis);
}
