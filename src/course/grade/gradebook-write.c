/* The grades of a class as text, JSON, CSV and Gradescope's results. */
#include "base/csv.h"
#include "base/json.h"
#include "base/table.h"
#include "course/grade/gradebook.h"

enum { MISTAKES_LISTED = 15, STUDENTS_LISTED = 50 };

typedef struct {
  const char *name;
  guint count;
} Frequency;

static const Grade *
grade_at (const Gradebook *gradebook, guint index)
{
  return &g_array_index (gradebook->grades, Grade, index);
}

static int
compare_frequencies (gconstpointer left, gconstpointer right)
{
  const Frequency *a = left, *b = right;
  return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                              : strcmp (a->name, b->name);
}

static GArray *
mistake_frequencies (const Gradebook *gradebook)
{
  GArray *frequencies = g_array_new (FALSE, FALSE, sizeof (Frequency));
  GHashTableIter iterator;
  g_hash_table_iter_init (&iterator, gradebook->mistake_counts);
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
      frequency.count += grade_at (gradebook, i)->misconceptions >> one & 1;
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
    const Grade *grade = grade_at (gradebook, i);
    *marked += !grade->error;
    *right += !grade->error && !grade->first_mistake;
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

/* In a large class, only the students who could not be marked are listed. */
static void
write_students (const Gradebook *gradebook, FILE *out)
{
  g_autoptr (Table) table = table_new ();
  g_autoptr (Strings) strings = strings_new ();
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = grade_at (gradebook, i);
    if (!grade->error && gradebook->grades->len > STUDENTS_LISTED)
      continue;
    table_add (table, grade->student);
    table_add (table, grade->error
                          ? "not marked"
                          : strings_printf (strings, "%.0f%%", floor (100 * grade->score + 1e-9)));
    table_add (table, grade->error           ? grade->error
                      : grade->first_mistake ? grade->first_mistake
                                             : "");
    table_end_row (table);
  }
  fputc ('\n', out);
  table_write (table, out);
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
  for (guint i = 0; i < gradebook->notes->len; i++)
    fprintf (out, "%s\n", (const char *) g_ptr_array_index (gradebook->notes, i));
  write_frequencies ("Students who made each mistake:", mistakes, out);
  write_frequencies ("Answers that each wrong method reproduces:", misconceptions, out);
  if (!summary)
    write_students (gradebook, out);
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
write_grade_json (Json *json, const Grade *grade)
{
  json_open_object (json, NULL);
  json_string (json, "student", grade->student);
  json_real (json, "score", grade->error ? NAN : grade->score);
  json_open_object (json, "parts");
  for (guint i = 0; i < grade->parts->len; i++)
    json_real (json, g_array_index (grade->parts, PartGrade, i).name,
               g_array_index (grade->parts, PartGrade, i).score);
  json_close_object (json);
  json_string (json, "first_mistake", grade->first_mistake);
  json_open_array (json, "misconceptions");
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {
    if (grade->misconceptions >> one & 1)
      json_string (json, NULL, misconception_names[one]);
  }
  json_close_array (json);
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
  if (!summary) {
    json_open_array (&json, "students");
    for (guint i = 0; i < gradebook->grades->len; i++)
      write_grade_json (&json, grade_at (gradebook, i));
    json_close_array (&json);
  }
  json_close_object (&json);
}

static GPtrArray *
all_part_names (const Gradebook *gradebook)
{
  GPtrArray *names = g_ptr_array_new ();
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const GArray *parts = grade_at (gradebook, i)->parts;
    for (guint j = 0; j < parts->len; j++) {
      const char *name = g_array_index (parts, PartGrade, j).name;
      if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
        g_ptr_array_add (names, (gpointer) name);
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
    if (g_str_equal (g_array_index (grade->parts, PartGrade, i).name, name))
      return say_share (strings, g_array_index (grade->parts, PartGrade, i).score);
  }
  return "";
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
  csv_write_row (row, out);
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = grade_at (gradebook, i);
    g_ptr_array_set_size (row, 0);
    add_cell (row, grade->student);
    add_cell (row, grade->error ? NULL : say_share (strings, grade->score));
    add_cell (row, grade->error ? NULL : say_share (strings, grade->score * grade->points));
    add_cell (row, grade->first_mistake);
    add_cell (row, say_misconceptions (strings, grade->misconceptions));
    add_cell (row, grade->error);
    for (guint j = 0; j < parts->len; j++)
      add_cell (row, say_part_score (strings, grade, g_ptr_array_index (parts, j)));
    csv_write_row (row, out);
  }
}

void
gradebook_write_gradescope (const Gradebook *gradebook, FILE *out)
{
  const Grade *grade = grade_at (gradebook, 0);
  Json json = { .stream = out };
  json_open_object (&json, NULL);
  json_real (&json, "score", grade->score * grade->points);
  json_string (&json, "output",
               grade->error           ? grade->error
               : grade->first_mistake ? grade->first_mistake
                                      : "Right.");
  json_string (&json, "output_format", "text");
  json_string (&json, "test_output_format", "text");
  json_open_array (&json, "tests");
  for (guint i = 0; i < grade->parts->len; i++) {
    const PartGrade *part = &g_array_index (grade->parts, PartGrade, i);
    json_open_object (&json, NULL);
    json_string (&json, "name", part->name);
    json_real (&json, "score", part->score * part->points);
    json_real (&json, "max_score", part->points);
    json_string (&json, "output", part->remark ? part->remark : "");
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
}

const ResultType gradebook_type
    = { gradebook_write_text, gradebook_write_json, .write_csv = gradebook_write_csv,
        .free = (GDestroyNotify) gradebook_free };
