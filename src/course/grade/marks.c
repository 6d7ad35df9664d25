#include "course/grade/grade.h"

#include "course/grade/marks-wanted.h"
#include "course/grade/total.h"

/* The table gives a maximum to four places. */
#define TOLERANCE 1e-4

/* A spreadsheet may show it to fewer, and saves what it shows. */
#define TOLERANCE_OF_A_MAXIMUM 0.05

typedef struct {
  Gradebook *gradebook;
  const ClassList *class;
  MarksTable *table;
  GArray *marked;         /* MarkedGrade */
  GPtrArray *passed_over; /* the marks that count for no answer, as "s01 (line 3)" */
  GPtrArray *elsewhere;   /* the students in the table of whom nothing is known */
} Marker;

/* A grade, and the MarksRow that count for it. */
typedef struct {
  Grade *grade;
  GPtrArray *rows;
} MarkedGrade;

static const char *
say_number (const Marker *marker, double points)
{
  return number_to_places (marker->gradebook->strings, points, 4);
}

static const char *
say_question (const Marker *marker, const MarksRow *row)
{
  return scheme_number (marker->gradebook->scheme, row->question - 1, marker->gradebook->strings);
}

/* Late work may be graded apart, so the table can have students who are not in this run. */
static gboolean
check_is_elsewhere (const Marker *marker, const MarksRow *row, GError **error)
{
  const StudentIndex *roster = marker->class->roster;
  if ((isnan (row->points) && !row->comment)
      || (roster && student_index_find (roster, row->student)))
    return TRUE;
  if (!roster && row->answer) {
    lines_add_once (marker->elsewhere, row->student);
    return TRUE;
  }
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
  if (row->question != TOTAL && !isnan (row->points)
      && fabs (row->max - most) > TOLERANCE_OF_A_MAXIMUM)
    return marks_table_fail (
        marker->table, row->place, MARKS_MAX, error,
        "this mark is out of %s, and question %s is now worth %s\nChange its points and its max.",
        say_number (marker, row->max), say_question (marker, row), say_number (marker, most));
  if (!(fabs (row->points) > most + TOLERANCE))
    return TRUE;
  if (row->question == TOTAL)
    return marks_table_fail (marker->table, row->place, MARKS_POINTS, error,
                             "this adjustment is more than all of the %s points",
                             say_number (marker, marks_maximum (grade, TOTAL)));
  return marks_table_fail (
      marker->table, row->place, MARKS_POINTS, error,
      "this is above the maximum of %s for question %s\nExtra credit goes into "
      "a row with the question 'total'.",
      say_number (marker, most), say_question (marker, row));
}

/* Adjustments add up, but a question has one mark. */
static gboolean
check_no_rival (const Marker *marker, const MarksRow *row, const GPtrArray *rows, GError **error)
{
  for (guint i = 0; row->question != TOTAL && rows->pdata[i] != row; i++) {
    const MarksRow *other = rows->pdata[i];
    if (other->question == row->question && fabs (other->points - row->points) > 0)
      return marks_table_fail (marker->table, row->place, MARKS_POINTS, error,
                               "line %u has another mark for this student and question\nClear the "
                               "one that does not hold.",
                               other->place->line);
  }
  return TRUE;
}

static GPtrArray *
rows_of (GHashTable *by_student, const StudentRecord *record)
{
  GPtrArray *rows = g_hash_table_lookup (by_student, record);
  if (!rows)
    g_hash_table_insert (by_student, (gpointer) record, rows = g_ptr_array_new ());
  return rows;
}

static gboolean
shows_an_answer (const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++) {
    if (((const MarksRow *) rows->pdata[i])->answer)
      return TRUE;
  }
  return FALSE;
}

/* A missing student whose answer is in the table has handed in to another run, and is left to it.
 */
static gboolean
add_marked_grade (const Marker *marker, Grade *grade, const GPtrArray *all, GError **error)
{
  GPtrArray *rows = marks_select (grade, all, marker->gradebook->strings);
  g_array_append_vals (marker->marked, &(MarkedGrade){ grade, rows }, 1);
  for (guint i = 0; i < rows->len; i++) {
    if (!check_range (marker, rows->pdata[i], grade, error)
        || !check_no_rival (marker, rows->pdata[i], rows, error))
      return FALSE;
  }
  if (grade->standing == STANDING_MISSING && shows_an_answer (rows))
    g_ptr_array_set_size (rows, 0);
  return TRUE;
}

static gboolean
has_mark_for (const GPtrArray *rows, guint question)
{
  for (guint i = 0; i < rows->len; i++) {
    const MarksRow *row = rows->pdata[i];
    if (row->question == question && !isnan (row->points))
      return TRUE;
  }
  return FALSE;
}

/* ALL are a student's rows, and the grades from FIRST on are that student's. */
static void
find_passed_over (const Marker *marker, const GPtrArray *all, guint first)
{
  for (guint i = 0; i < all->len; i++) {
    const MarksRow *row = all->pdata[i];
    gboolean is_passed_over = !isnan (row->points) && first < marker->marked->len;
    for (guint j = first; j < marker->marked->len; j++) {
      MarkedGrade marked = g_array_index (marker->marked, MarkedGrade, j);
      is_passed_over &= marked.grade->standing != STANDING_MISSING
                        && !has_mark_for (marked.rows, row->question);
    }
    if (is_passed_over)
      lines_add (marker->passed_over, strings_printf (marker->gradebook->strings, "%s (line %u)",
                                                      row->student, row->place->line));
  }
}

static gboolean
assign_rows (const Marker *marker, GError **error)
{
  g_autoptr (GHashTable) by_student
      = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < marker->table->rows->len; i++) {
    MarksRow *row = &g_array_index (marker->table->rows, MarksRow, i);
    const StudentRecord *record = class_list_find (marker->class, row->student);
    if (record)
      g_ptr_array_add (rows_of (by_student, record), row);
    else if (!check_is_elsewhere (marker, row, error))
      return FALSE;
    marker->gradebook->has_essay_marks
        |= !isnan (row->points) && row->question != TOTAL
           && scheme_is_by_hand (marker->gradebook->scheme, row->question - 1);
  }
  for (guint i = 0; i < marker->class->records->len; i++) {
    const StudentRecord *record = marker->class->records->pdata[i];
    for (guint j = 0; j < record->counted->len; j++) {
      if (!add_marked_grade (marker, record->counted->pdata[j], rows_of (by_student, record),
                             error))
        return FALSE;
    }
    find_passed_over (marker, rows_of (by_student, record),
                      marker->marked->len - record->counted->len);
  }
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

/* A forgotten minus, or a total that was typed as an adjustment, shows as points that are added. */
static void
apply_rows (const Marker *marker)
{
  Gradebook *gradebook = marker->gradebook;
  g_autoptr (GPtrArray) unused = g_ptr_array_new ();
  g_autoptr (GPtrArray) raised = g_ptr_array_new ();
  for (guint i = 0; i < marker->marked->len; i++) {
    MarkedGrade marked = g_array_index (marker->marked, MarkedGrade, i);
    Grade *grade = marked.grade;
    for (guint j = 0; j < marked.rows->len; j++)
      apply_row (grade, marked.rows->pdata[j], gradebook->strings);
    grade->has_score |= is_marked_throughout (grade);
    gradebook_recount (gradebook, grade);
    double earned = grade_total (grade, SCOPE_MARKED).earned;
    if (!grade->has_score && has_points (marked.rows))
      lines_add_once (unused, grade->student);
    else if (grade->points > earned)
      lines_add_once (raised, strings_printf (gradebook->strings, "%s (from %s to %s)",
                                              grade->student, say_number (marker, earned),
                                              say_number (marker, grade->points)));
  }
  gradebook_note_some (
      gradebook,
      "Marks give no score without an answer, until each automatic question has one:", unused);
  gradebook_note_some (gradebook,
                       "These marks do not count, since the present answer has a row of its own:",
                       marker->passed_over);
  gradebook_note_some (gradebook, "An adjustment raises the points of", raised);
  gradebook_note_some (gradebook, "No answer in this run is from these students, who have marks:",
                       marker->elsewhere);
}

static void
note_waiting (const Marker *marker, guint waiting)
{
  Gradebook *gradebook = marker->gradebook;
  const char *path = marker->table->sheet->source->name;
  guint added = marker->table->added;
  if (waiting == 0)
    gradebook_note (gradebook, "%s has nothing left to mark.", path);
  else
    gradebook_note (gradebook, "%s has %s to mark%s.", path,
                    strings_quantity (gradebook->strings, waiting, "answer", "answers"),
                    added > 0 && added < waiting
                        ? strings_printf (gradebook->strings, ", %u of them new", added)
                        : "");
}

/* One question is marked for the whole class before the next, so that is the order of new rows. */
static void
add_wanted_rows (const Marker *marker)
{
  g_autoptr (GPtrArray) stale = g_ptr_array_new ();
  g_autoptr (GHashTable) waiting = g_hash_table_new (g_str_hash, g_str_equal);
  MarksWanted wanted = { marker->table, stale, marker->gradebook->strings, waiting };
  guint count = gradebook_count_questions (marker->gradebook);
  for (guint question = 1; question <= count + 1; question++) {
    for (guint i = 0; i < marker->marked->len; i++) {
      MarkedGrade marked = g_array_index (marker->marked, MarkedGrade, i);
      marks_want (&wanted, marked.grade, question > count ? TOTAL : question, marked.rows);
    }
  }
  note_waiting (marker, g_hash_table_size (waiting));
  gradebook_note_some (
      marker->gradebook,
      "These marks count, but stand beside another answer than the student's present one:", stale);
}

static void
marked_grade_clear (gpointer marked)
{
  g_ptr_array_unref (((MarkedGrade *) marked)->rows);
}

gboolean
marks_apply (Gradebook *gradebook, const ClassList *class, Host *host, const char *path,
             GError **error)
{
  g_autoptr (MarksTable) table = marks_table_open (host, path, gradebook->scheme, error);
  g_autoptr (GArray) marked = g_array_new (FALSE, FALSE, sizeof (MarkedGrade));
  g_array_set_clear_func (marked, marked_grade_clear);
  g_autoptr (GPtrArray) elsewhere = g_ptr_array_new ();
  g_autoptr (GPtrArray) passed_over = g_ptr_array_new ();
  Marker marker = { gradebook, class, table, marked, passed_over, elsewhere };
  if (!table || !assign_rows (&marker, error))
    return FALSE;
  add_wanted_rows (&marker);
  apply_rows (&marker);
  return marks_table_save (table, host, error);
}
