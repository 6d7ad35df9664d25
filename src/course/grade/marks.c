#include "course/grade/marks.h"

#include "course/grade/marks-wanted.h"
#include "course/grade/total.h"

/* The table gives a maximum to four places. */
#define TOLERANCE 1e-4

typedef struct {
  Gradebook *gradebook;
  const ClassList *class;
  MarksTable *table;
  GHashTable *rows; /* a StudentRecord → GPtrArray of their MarksRow */
} Marker;

static const char *
say_number (const Marker *marker, double points)
{
  return number_to_places (marker->gradebook->strings, points, 4);
}

/* Late work may be graded apart, so the table can have students who are not in this run. */
static gboolean
check_is_elsewhere (const Marker *marker, const MarksRow *row, GError **error)
{
  const StudentIndex *roster = marker->class->roster;
  if ((isnan (row->points) && !row->comment)
      || (roster ? student_index_find (roster, row->student) != NULL : row->answer != NULL))
    return TRUE;
  return marks_table_fail (marker->table, row->place, MARKS_STUDENT, error,
                           "this mark is for nobody: %s",
                           !*row->student ? "the row names no student"
                           : !roster      ? "no answer is from this student"
                           : student_index_is_shared (roster, row->student)
                               ? "it could be any of several students on the roster"
                               : "this student is not on the roster");
}

static gboolean
check_range (const Marker *marker, const MarksRow *row, const Grade *grade, GError **error)
{
  if (row->question > grade->questions->len)
    return marks_table_fail (marker->table, row->place, MARKS_QUESTION, error,
                             "there is no question %u", row->question);
  double most = row->is_percent ? 100 : marks_maximum (grade, row->question);
  if (!(fabs (row->points) > most + TOLERANCE))
    return TRUE;
  if (row->question == TOTAL)
    return marks_table_fail (marker->table, row->place, MARKS_POINTS, error,
                             "this adjustment is more than all of the %s points",
                             say_number (marker, marks_maximum (grade, TOTAL)));
  return marks_table_fail (
      marker->table, row->place, MARKS_POINTS, error,
      "this is above the maximum of %s for question %u\nExtra credit goes into "
      "a row with the question 'total'.",
      say_number (marker, most), row->question);
}

/* Adjustments add up, but a question has one mark. */
static gboolean
check_no_rival (const Marker *marker, const MarksRow *row, const GPtrArray *earlier, GError **error)
{
  for (guint i = 0; row->question != TOTAL && i < earlier->len; i++) {
    const MarksRow *other = earlier->pdata[i];
    if (other->question == row->question && fabs (other->points - row->points) > 0)
      return marks_table_fail (marker->table, row->place, MARKS_POINTS, error,
                               "line %u has another mark for this student and question\nClear the "
                               "one that does not hold.",
                               other->place->line);
  }
  return TRUE;
}

static GPtrArray *
rows_of (const Marker *marker, const StudentRecord *record)
{
  GPtrArray *rows = g_hash_table_lookup (marker->rows, record);
  if (!rows)
    g_hash_table_insert (marker->rows, (gpointer) record, rows = g_ptr_array_new ());
  return rows;
}

static gboolean
assign_row (const Marker *marker, MarksRow *row, GError **error)
{
  const StudentRecord *record = class_list_find (marker->class, row->student);
  if (!record)
    return check_is_elsewhere (marker, row, error);
  for (guint i = 0; i < record->counted->len; i++) {
    if (!check_range (marker, row, record->counted->pdata[i], error))
      return FALSE;
  }
  if (!check_no_rival (marker, row, rows_of (marker, record), error))
    return FALSE;
  g_ptr_array_add (rows_of (marker, record), row);
  return TRUE;
}

/* What a person has marked is no longer up for review. */
static void
settle_review (Grade *grade, guint question)
{
  for (guint i = grade->review->len; i-- > 0;) {
    if (g_array_index (grade->review, ReviewItem, i).question == question)
      g_array_remove_index (grade->review, i);
  }
}

static void
apply_row (Grade *grade, const MarksRow *row, Strings *strings)
{
  const char *comment = row->comment ? g_string_chunk_insert (strings, row->comment) : NULL;
  gboolean has_points = !isnan (row->points);
  if (has_points)
    settle_review (grade, row->question);
  if (row->question == TOTAL) {
    Adjustment adjustment = { has_points ? row->points : 0, row->is_percent, comment };
    if (adjustment.amount != 0 || comment)
      g_array_append_val (grade->adjustments, adjustment);
    return;
  }
  QuestionGrade *question = grade_question (grade, row->question - 1);
  if (comment)
    question->comment = question->comment
                            ? strings_printf (strings, "%s\n%s", question->comment, comment)
                            : comment;
  if (has_points) {
    question->has_mark = TRUE;
    question->points
        = row->points > question->max_points - TOLERANCE ? question->max_points : row->points;
  }
}

/* Work on paper, or a scan, gets its score from a person alone. */
static gboolean
is_marked_throughout (const Grade *grade)
{
  for (guint i = 0; i < grade->questions->len; i++) {
    if (!grade_question (grade, i)->written && !grade_question (grade, i)->has_mark)
      return FALSE;
  }
  return grade->questions->len > 0;
}

static gboolean
has_points (const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++) {
    if (!isnan (((const MarksRow *) rows->pdata[i])->points))
      return TRUE;
  }
  return FALSE;
}

static void
apply_rows (const Marker *marker)
{
  g_autoptr (GPtrArray) unused = g_ptr_array_new ();
  for (guint i = 0; i < marker->class->records->len; i++) {
    const StudentRecord *record = marker->class->records->pdata[i];
    const GPtrArray *rows = rows_of (marker, record);
    for (guint j = 0; j < record->counted->len; j++) {
      Grade *grade = record->counted->pdata[j];
      for (guint k = 0; k < rows->len; k++)
        apply_row (grade, rows->pdata[k], marker->gradebook->strings);
      grade->has_score |= is_marked_throughout (grade);
      gradebook_recount (marker->gradebook, grade);
    }
    if (!record_grade (record)->has_score && has_points (rows))
      lines_add (unused, record->id);
  }
  gradebook_note_some (
      marker->gradebook,
      "Marks give no score without an answer, until each automatic question has one:", unused);
}

/* One question is marked for the whole class before the next, so that is the order of new rows. */
static void
add_wanted_rows (const Marker *marker)
{
  Gradebook *gradebook = marker->gradebook;
  MarksWanted wanted = { marker->table, g_ptr_array_new (), gradebook->strings, 0 };
  guint count = gradebook_count_questions (gradebook);
  for (guint i = 1; i <= count + 1; i++) {
    for (guint j = 0; j < marker->class->records->len; j++) {
      const StudentRecord *record = marker->class->records->pdata[j];
      marks_want (&wanted, record, i > count ? TOTAL : i, rows_of (marker, record));
    }
  }
  const char *path = marker->table->sheet->source->name;
  if (wanted.waiting > 0)
    gradebook_note (
        gradebook, "%s has %s to mark%s.", path,
        strings_quantity (gradebook->strings, wanted.waiting, "answer", "answers"),
        marker->table->added > 0 && marker->table->added < wanted.waiting
            ? strings_printf (gradebook->strings, ", %u of them new", marker->table->added)
            : "");
  else
    gradebook_note (gradebook, "%s has nothing left to mark.", path);
  gradebook_note_some (
      gradebook,
      "These marks count, but stand beside another answer than the student's present one:",
      wanted.stale);
  g_ptr_array_unref (wanted.stale);
}

gboolean
marks_apply (Gradebook *gradebook, const ClassList *class, Host *host, const char *path,
             GError **error)
{
  g_autoptr (MarksTable) table = marks_table_open (host, path, error);
  if (!table)
    return FALSE;
  g_autoptr (GHashTable) rows
      = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  Marker marker = { gradebook, class, table, rows };
  for (guint i = 0; i < table->rows->len; i++) {
    if (!assign_row (&marker, &g_array_index (table->rows, MarksRow, i), error))
      return FALSE;
  }
  add_wanted_rows (&marker);
  apply_rows (&marker);
  return marks_table_save (table, host, error);
}
