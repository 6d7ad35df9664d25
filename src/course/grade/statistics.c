#include "course/grade/statistics.h"

#include "course/grade/total.h"

static int
compare_frequencies (gconstpointer left, gconstpointer right)
{
  const Frequency *a = left, *b = right;
  return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                              : strcmp (a->name, b->name);
}

/* Each student counts once at each place where they made a fresh mistake. */
static void
count_mistakes (const Grade *grade, GHashTable *counts)
{
  g_autoptr (GHashTable) counted = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < grade->mistakes->len; i++) {
    const GradedMistake *mistake = &g_array_index (grade->mistakes, GradedMistake, i);
    gpointer place = (gpointer) mistake->place;
    if (!mistake->follows && g_hash_table_add (counted, place))
      g_hash_table_insert (
          counts, place,
          GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (counts, place)) + 1));
  }
}

GArray *
mistake_frequencies (const Gradebook *gradebook)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < gradebook->grades->len; i++)
    count_mistakes (gradebook_at (gradebook, i), counts);
  GArray *frequencies = g_array_new (FALSE, FALSE, sizeof (Frequency));
  GHashTableIter iterator;
  g_hash_table_iter_init (&iterator, counts);
  for (gpointer name, count; g_hash_table_iter_next (&iterator, &name, &count);)
    g_array_append_vals (frequencies, &(Frequency){ name, GPOINTER_TO_UINT (count) }, 1);
  g_array_sort (frequencies, compare_frequencies);
  return frequencies;
}

GArray *
misconception_frequencies (const Gradebook *gradebook)
{
  GArray *frequencies = g_array_new (FALSE, FALSE, sizeof (Frequency));
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {
    Frequency frequency = { misconception_names[one], 0 };
    for (guint i = 0; i < gradebook->grades->len; i++)
      frequency.count += gradebook_at (gradebook, i)->misconceptions >> one & 1;
    if (frequency.count > 0)
      g_array_append_val (frequencies, frequency);
  }
  g_array_sort (frequencies, compare_frequencies);
  return frequencies;
}

double
mean_score (const Gradebook *gradebook, guint *marked, guint *right)
{
  double total = 0;
  *marked = *right = 0;
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    *marked += grade->has_score;
    *right += grade_is_right (grade);
    total += grade->score;
  }
  return *marked > 0 ? total / *marked : NAN;
}

const char *
say_misconceptions (Strings *strings, MisconceptionSet misconceptions)
{
  GString *names = g_string_new (NULL);
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {
    if (misconceptions >> one & 1)
      g_string_append_printf (names, "%s%s", names->len ? " " : "", misconception_names[one]);
  }
  return strings_take (strings, g_string_free (names, FALSE));
}

guint
count_to_review (const Gradebook *gradebook)
{
  guint count = 0;
  for (guint i = 0; i < gradebook->grades->len; i++)
    count += gradebook_at (gradebook, i)->review->len > 0;
  return count;
}

GPtrArray *
list_standing (const Gradebook *gradebook, Standing standing)
{
  GPtrArray *names = g_ptr_array_new ();
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    if (grade->standing == standing && !grade->has_score)
      g_ptr_array_add (names, (gpointer) (grade->file ? grade->file : grade->student));
  }
  return names;
}

double
mean_share (const Gradebook *gradebook, guint question)
{
  double points = 0, most = 0;
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    if (!grade->has_score || question >= grade->questions->len
        || question_waits (grade_question (grade, question)))
      continue;
    points += grade_question (grade, question)->points;
    most += grade_question (grade, question)->max_points;
  }
  return most > 0 ? points / most : NAN;
}

const char *
say_part (Strings *strings, Part part)
{
  const char *label = part_labels[part];
  if (!label)
    return part == PART_SCORES ? "UCT values" : part_names[part];
  return strings_printf (strings, "%c%s", g_ascii_tolower (label[0]), label + 1);
}
