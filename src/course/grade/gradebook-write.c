#include "course/grade/gradebook-write.h"

#include "base/table.h"
#include "course/grade/statistics.h"
#include "course/returns/returns.h"

enum { MISTAKES_LISTED = 15, STUDENTS_LISTED = 50 };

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
  table_indent (table);
  for (guint i = 0; i < gradebook->columns->len; i++) {
    const ColumnReading *column = &g_array_index (gradebook->columns, ColumnReading, i);
    if (column->is_ignored && !column->reason)
      continue;
    table_add_row (table, say_on_one_line (strings, column->header),
                   column->reason ? strings_printf (strings, "passed over: %s", column->reason)
                                  : column->meaning);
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

const ResultType gradebook_type = { .write_json = gradebook_write_json,
                                    .write_listing = gradebook_write_text,
                                    .make_scene = class_report,
                                    .write_csv = gradebook_write_csv,
                                    .free = (GDestroyNotify) gradebook_free };
