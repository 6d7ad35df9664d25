#include "base/csv.h"
#include "course/grade/gradebook-write.h"
#include "course/grade/statistics.h"
#include "course/grade/total.h"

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
  return number_to_places (strings, share, 4);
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

/* What the columns are for. Those of a person's marks come last, and only with a table of marks. */
typedef struct {
  const Gradebook *gradebook;
  const GPtrArray *parts;
  guint questions;
} Layout;

static void
add_marks_header (const Layout *layout, GPtrArray *row, Strings *strings)
{
  for (guint i = 0; i < layout->questions; i++) {
    if (scheme_is_by_hand (layout->gradebook->scheme, i))
      add_cell (row, strings_printf (strings, "%s points",
                                     scheme_label (layout->gradebook->scheme, i, strings)));
  }
  add_cell (row, "adjustment");
  add_cell (row, "complete");
}

static void
add_marks (const Grade *grade, GPtrArray *row, Strings *strings)
{
  for (guint i = 0; i < grade->questions->len; i++) {
    const QuestionGrade *question = grade_question (grade, i);
    if (question->written)
      add_cell (row, question->has_mark ? say_share (strings, question->points) : NULL);
  }
  Total total = grade_total (grade, SCOPE_MARKED);
  add_cell (row, grade->has_score ? say_share (strings, total.points - total.earned) : NULL);
  add_cell (row, grade_is_complete (grade) ? "yes" : "no");
}

/* A question that a person marks has a column for what was written, and any other for its points.
 */
static void
write_header (const Layout *layout, FILE *out)
{
  static const char *const first[]
      = { "student", "score", "points", "first_mistake", "misconceptions", "error" },
      *const later[] = { "max_points", "review", "name", "late" };
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) row = g_ptr_array_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (first); i++)
    add_cell (row, first[i]);
  g_ptr_array_extend (row, (GPtrArray *) layout->parts, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (later); i++)
    add_cell (row, later[i]);
  if (layout->gradebook->scheme->has_versions)
    add_cell (row, "version");
  for (guint i = 0; i < layout->questions; i++)
    add_cell (row, strings_printf (
                       strings, "%s %s", scheme_label (layout->gradebook->scheme, i, strings),
                       scheme_is_by_hand (layout->gradebook->scheme, i) ? "written" : "points"));
  if (layout->gradebook->has_marks)
    add_marks_header (layout, row, strings);
  csv_write_row (row, out);
}

static void
write_grade (const Layout *layout, const Grade *grade, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) row = g_ptr_array_new ();
  add_cell (row, grade->student);
  add_cell (row, grade->has_score ? say_share (strings, grade->score) : NULL);
  add_cell (row, grade->has_score ? say_share (strings, grade->points) : NULL);
  add_cell (row, grade->first_mistake);
  add_cell (row, say_misconceptions (strings, grade->misconceptions));
  add_cell (row, grade->error);
  for (guint i = 0; i < layout->parts->len; i++)
    add_cell (row, say_part_score (strings, grade, layout->parts->pdata[i]));
  add_cell (row, say_share (strings, grade->max_points));
  add_cell (row, say_review (strings, grade->review));
  add_cell (row, grade->name);
  add_cell (row, grade->is_late ? "late" : NULL);
  if (layout->gradebook->scheme->has_versions)
    add_cell (row, grade->version);
  for (guint i = 0; i < layout->questions; i++) {
    const QuestionGrade *question
        = grade->has_score && i < grade->questions->len ? grade_question (grade, i) : NULL;
    add_cell (row, !question           ? NULL
                   : question->written ? question->written
                                       : say_share (strings, question->points));
  }
  if (layout->gradebook->has_marks)
    add_marks (grade, row, strings);
  csv_write_row (row, out);
}

void
gradebook_write_csv (gconstpointer subject, FILE *out)
{
  const Gradebook *gradebook = subject;
  if (gradebook->filled) {
    fwrite (g_bytes_get_data (gradebook->filled, NULL), 1, g_bytes_get_size (gradebook->filled),
            out);
    return;
  }
  g_autoptr (GPtrArray) parts = all_part_names (gradebook);
  Layout layout = { gradebook, parts, gradebook_count_questions (gradebook) };
  write_header (&layout, out);
  for (guint i = 0; i < gradebook->grades->len; i++)
    write_grade (&layout, gradebook_at (gradebook, i), out);
}
