/* The grades of a class as text, JSON and CSV. */
#include "base/csv.h"
#include "base/json.h"
#include "base/table.h"
#include "course/grade/gradebook.h"

enum { MISTAKES_LISTED = 15, STUDENTS_LISTED = 50, REVIEW_LISTED = 10 };

typedef struct {
  const char *name;
  guint count;
} Frequency;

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

static GArray *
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

static GArray *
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

/* NAN if no answer could be marked. */
static double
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

static const char *
say_misconceptions (Strings *strings, guint misconceptions)
{
  GString *names = g_string_new (NULL);
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {
    if (misconceptions >> one & 1)
      g_string_append_printf (names, "%s%s", names->len ? " " : "", misconception_names[one]);
  }
  return strings_take (strings, g_string_free (names, FALSE));
}

static void
write_frequencies (const char *title, const GArray *frequencies, FILE *out)
{
  if (frequencies->len > 0)
    fprintf (out, "\n%s\n", title);
  for (guint i = 0; i < MIN (frequencies->len, MISTAKES_LISTED); i++)
    fprintf (out, "%6u  %s\n", g_array_index (frequencies, Frequency, i).count,
             g_array_index (frequencies, Frequency, i).name);
  if (frequencies->len > MISTAKES_LISTED)
    fprintf (out, "        and %u rarer ones, which --json lists\n",
             frequencies->len - MISTAKES_LISTED);
}

static void
write_columns (const Gradebook *gradebook, FILE *out)
{
  g_autoptr (Table) table = table_new ();
  g_autoptr (Strings) strings = strings_new ();
  for (guint i = 0; i < gradebook->columns->len; i++) {
    const ColumnReading *column = &g_array_index (gradebook->columns, ColumnReading, i);
    if (column->is_ignored && !column->reason)
      continue;
    table_add (table, strings_printf (strings, "  %s", say_on_one_line (strings, column->header)));
    table_add (table, column->reason ? strings_printf (strings, "passed over: %s", column->reason)
                                     : column->meaning);
    table_end_row (table);
  }
  if (gradebook->columns->len > 0)
    fputs ("\nHow the columns were read (--column 'HEADER=PART' changes one):\n", out);
  table_write (table, out);
}

/* In a large class, only the students who could not be marked are listed. */
static void
write_students (const Gradebook *gradebook, FILE *out)
{
  g_autoptr (Table) table = table_new ();
  g_autoptr (Strings) strings = strings_new ();
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    if (grade->has_score && gradebook->grades->len > STUDENTS_LISTED)
      continue;
    table_add (table, say_on_one_line (strings, grade->student));
    table_add (table, grade->has_score
                          ? strings_printf (strings, "%.0f%%", floor (100 * grade->score + 1e-9))
                          : "not marked");
    table_add (table, !grade->has_score      ? grade->error
                      : grade->first_mistake ? grade->first_mistake
                      : grade->error         ? "To review."
                                             : "");
    table_end_row (table);
  }
  fputc ('\n', out);
  table_write (table, out);
}

static void
write_review (const Gradebook *gradebook, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  const char *title = "\nTo review, since it could not be read:\n";
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    const char *student = say_on_one_line (strings, grade->student);
    for (guint j = 0; j < MIN (grade->review->len, REVIEW_LISTED); j++, title = "") {
      const ReviewItem *item = &g_array_index (grade->review, ReviewItem, j);
      fprintf (out, "%s  %s, %s: %s\n    %s\n", title, student, item->part,
               say_on_one_line (strings, item->typed), item->reason);
    }
    if (grade->review->len > REVIEW_LISTED)
      fprintf (out, "  %s: %u more, which --json lists\n", student,
               grade->review->len - REVIEW_LISTED);
  }
}

static guint
count_to_review (const Gradebook *gradebook)
{
  guint count = 0;
  for (guint i = 0; i < gradebook->grades->len; i++)
    count += gradebook_at (gradebook, i)->review->len > 0;
  return count;
}

static void
gradebook_write_text (gconstpointer subject, gboolean summary, FILE *out)
{
  const Gradebook *gradebook = subject;
  g_autoptr (GArray) mistakes = mistake_frequencies (gradebook);
  g_autoptr (GArray) misconceptions = misconception_frequencies (gradebook);
  guint marked, right;
  double mean = mean_score (gradebook, &marked, &right);
  fprintf (out, "%u of %u answers marked", marked, gradebook->grades->len);
  if (marked > 0)
    fprintf (out, ": %u right, mean score %.1f%%", right, 100 * mean);
  fputs (".\n", out);
  if (count_to_review (gradebook) > 0)
    fprintf (out, "Answers with something to review: %u.\n", count_to_review (gradebook));
  for (guint i = 0; i < gradebook->notes->len; i++)
    fprintf (out, "%s\n", (const char *) g_ptr_array_index (gradebook->notes, i));
  write_columns (gradebook, out);
  write_frequencies ("Students who made each mistake:", mistakes, out);
  write_frequencies ("Answers that each wrong method reproduces:", misconceptions, out);
  if (summary)
    return;
  write_students (gradebook, out);
  write_review (gradebook, out);
}

static void
write_frequencies_json (Json *json, const char *key, const GArray *frequencies)
{
  json_open_object (json, key);
  for (guint i = 0; i < frequencies->len; i++)
    json_integer (json, g_array_index (frequencies, Frequency, i).name,
                  g_array_index (frequencies, Frequency, i).count);
  json_close_object (json);
}

static void
write_columns_json (Json *json, const GArray *columns)
{
  json_open_array (json, "columns");
  for (guint i = 0; i < columns->len; i++) {
    const ColumnReading *column = &g_array_index (columns, ColumnReading, i);
    json_open_object (json, NULL);
    json_string (json, "header", column->header);
    json_string (json, "read_as", column->meaning);
    json_string (json, "reason", column->reason);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_mistakes_json (Json *json, const GArray *mistakes)
{
  json_open_array (json, "mistakes");
  for (guint i = 0; i < mistakes->len; i++) {
    const GradedMistake *mistake = &g_array_index (mistakes, GradedMistake, i);
    json_open_object (json, NULL);
    json_integer (json, "question", mistake->question);
    json_string (json, "node", mistake->node);
    json_string (json, "part", mistake->part);
    json_string (json, "given", mistake->given);
    json_string (json, "expected", mistake->expected);
    json_string (json, "why", mistake->why);
    json_boolean (json, "follows", mistake->follows);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_review_json (Json *json, const GArray *review)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  json_open_array (json, "review");
  for (guint i = 0; i < review->len; i++) {
    const char *part = g_array_index (review, ReviewItem, i).part;
    if (g_hash_table_add (listed, (gpointer) part))
      json_string (json, NULL, part);
  }
  json_close_array (json);
  json_open_array (json, "unread");
  for (guint i = 0; i < review->len; i++) {
    const ReviewItem *item = &g_array_index (review, ReviewItem, i);
    json_open_object (json, NULL);
    json_string (json, "part", item->part);
    json_string (json, "typed", item->typed);
    json_string (json, "reason", item->reason);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_grade_json (Json *json, const Grade *grade)
{
  json_open_object (json, NULL);
  json_string (json, "student", grade->student);
  json_real (json, "score", grade->has_score ? grade->score : NAN);
  json_real (json, "points", grade->has_score ? grade->points : NAN);
  json_real (json, "max_points", grade->max_points);
  json_open_object (json, "parts");
  for (guint i = 0; i < grade->parts->len; i++) {
    const PartGrade *part = &g_array_index (grade->parts, PartGrade, i);
    if (part->is_marked)
      json_real (json, part->name, part->score);
  }
  json_close_object (json);
  json_string (json, "first_mistake", grade->first_mistake);
  json_open_array (json, "misconceptions");
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {
    if (grade->misconceptions >> one & 1)
      json_string (json, NULL, misconception_names[one]);
  }
  json_close_array (json);
  write_mistakes_json (json, grade->mistakes);
  write_review_json (json, grade->review);
  json_string (json, "error", grade->error);
  json_close_object (json);
}

static void
gradebook_write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const Gradebook *gradebook = subject;
  g_autoptr (GArray) mistakes = mistake_frequencies (gradebook);
  g_autoptr (GArray) misconceptions = misconception_frequencies (gradebook);
  Json json = { .stream = out };
  guint marked, right;
  json_begin_report (&json, "grade");
  json_real (&json, "mean", mean_score (gradebook, &marked, &right));
  json_integer (&json, "marked", marked);
  json_integer (&json, "right", right);
  write_frequencies_json (&json, "mistakes", mistakes);
  write_frequencies_json (&json, "misconceptions", misconceptions);
  write_columns_json (&json, gradebook->columns);
  json_open_array (&json, "notes");
  for (guint i = 0; i < gradebook->notes->len; i++)
    json_string (&json, NULL, g_ptr_array_index (gradebook->notes, i));
  json_close_array (&json);
  if (!summary) {
    json_open_array (&json, "students");
    for (guint i = 0; i < gradebook->grades->len; i++)
      write_grade_json (&json, gradebook_at (gradebook, i));
    json_close_array (&json);
  }
  json_close_object (&json);
}

static GPtrArray *
all_part_names (const Gradebook *gradebook)
{
  GPtrArray *names = g_ptr_array_new ();
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const GArray *parts = gradebook_at (gradebook, i)->parts;
    for (guint j = 0; j < parts->len; j++) {
      const PartGrade *part = &g_array_index (parts, PartGrade, j);
      if (part->is_marked
          && !g_ptr_array_find_with_equal_func (names, part->name, g_str_equal, NULL))
        g_ptr_array_add (names, (gpointer) part->name);
    }
  }
  return names;
}

static const char *
say_share (Strings *strings, double share)
{
  return strings_printf (strings, "%g", round (share * 1e4) / 1e4);
}

static const char *
say_part_score (Strings *strings, const Grade *grade, const char *name)
{
  for (guint i = 0; i < grade->parts->len; i++) {
    const PartGrade *part = &g_array_index (grade->parts, PartGrade, i);
    if (part->is_marked && g_str_equal (part->name, name))
      return say_share (strings, part->score);
  }
  return "";
}

/* "pruned: idk | value: ?" */
static const char *
say_review (Strings *strings, const GArray *review)
{
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < MIN (review->len, REVIEW_LISTED); i++) {
    const ReviewItem *item = &g_array_index (review, ReviewItem, i);
    g_string_append_printf (text, "%s%s: %s", i > 0 ? " | " : "", item->part,
                            say_on_one_line (strings, item->typed));
  }
  g_string_append (text, review->len > REVIEW_LISTED ? " | …" : "");
  return strings_take (strings, g_string_free (text, FALSE));
}

static void
add_cell (GPtrArray *row, const char *text)
{
  g_ptr_array_add (row, (gpointer) (text ? text : ""));
}

static void
gradebook_write_csv (gconstpointer subject, FILE *out)
{
  const Gradebook *gradebook = subject;
  static const char *const headers[]
      = { "student", "score", "points", "first_mistake", "misconceptions", "error" };
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) parts = all_part_names (gradebook);
  g_autoptr (GPtrArray) row = g_ptr_array_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
    add_cell (row, headers[i]);
  g_ptr_array_extend (row, parts, NULL, NULL);
  add_cell (row, "max_points");
  add_cell (row, "review");
  csv_write_row (row, out);
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    g_ptr_array_set_size (row, 0);
    add_cell (row, grade->student);
    add_cell (row, grade->has_score ? say_share (strings, grade->score) : NULL);
    add_cell (row, grade->has_score ? say_share (strings, grade->points) : NULL);
    add_cell (row, grade->first_mistake);
    add_cell (row, say_misconceptions (strings, grade->misconceptions));
    add_cell (row, grade->error);
    for (guint j = 0; j < parts->len; j++)
      add_cell (row, say_part_score (strings, grade, g_ptr_array_index (parts, j)));
    add_cell (row, say_share (strings, grade->max_points));
    add_cell (row, say_review (strings, grade->review));
    csv_write_row (row, out);
  }
}

const ResultType gradebook_type
    = { gradebook_write_text, gradebook_write_json, .write_csv = gradebook_write_csv,
        .free = (GDestroyNotify) gradebook_free };
