#include "course/returns/returns.h"

#include "course/grade/total.h"
#include "course/returns/export.h"

enum { PLACES = 2 };

/* Course sites show points to two places. */
#define TOLERANCE 0.005

typedef struct {
  Gradebook *gradebook;
  const FillSpec *spec;
  Export *export;
  double new_maximum;   /* that a new column of Canvas's is given; else NAN */
  double other_maximum; /* that the export states, if --out-of gives another; else NAN */
  GHashTable *found;    /* the students who have a row */
  GPtrArray *maxima;    /* each that some points are out of, in words */
  GPtrArray *replaced;  /* these three describe the cells that a person should know of */
  GPtrArray *kept, *waiting;
  guint filled;
} Filler;

/* Half a hundredth goes to the student, also where binary fractions fall just short of it. */
static double
round_points (double points)
{
  return round (points * 100 + 1e-7) / 100;
}

static const char *
say_number (const Filler *filler, double points)
{
  return number_to_places (filler->gradebook->strings, points, PLACES);
}

static const char *
column_name (const Filler *filler)
{
  const Export *export = filler->export;
  return export->is_new ? filler->spec->header : export->sheet->header->cells[export->target];
}

static gboolean
fail_other_maximum (const Filler *filler, double stated, const Grade *grade, GError **error)
{
  double whole = grade_total (grade, SCOPE_WHOLE).max_points;
  double automatic = grade_total (grade, SCOPE_AUTOMATIC).max_points;
  return fail (error,
               "the column '%s' of %s is out of %s, and the work of %s out of %s%s\n"
               "Add " OPT ("out-of %s") " to scale the points.",
               column_name (filler), filler->spec->path, say_number (filler, stated),
               grade->student, say_number (filler, whole),
               automatic < whole
                   ? strings_printf (filler->gradebook->strings, ", or %s without a person's marks",
                                     say_number (filler, automatic))
                   : "",
               say_number (filler, stated));
}

/* Sets TOTAL to what GRADE comes to in a column that is out of STATED, which may be NAN. Its points
 * are NAN if they have to wait for a person's marks. */
static gboolean
total_in_column (const Filler *filler, const Grade *grade, double stated, Total *total,
                 GError **error)
{
  double out_of = filler->spec->out_of;
  if (isnan (out_of)) {
    *total = grade_total (grade, isnan (stated) ? SCOPE_MARKED : SCOPE_AUTOMATIC);
    if (isnan (stated) || fabs (total->max_points - stated) < TOLERANCE)
      return TRUE;
  }
  *total = grade_total (grade, SCOPE_WHOLE);
  if (!isnan (out_of))
    *total = (Total){ .points = grade->score * out_of, .max_points = out_of };
  else if (fabs (total->max_points - stated) >= TOLERANCE)
    return fail_other_maximum (filler, stated, grade, error);
  total->points = grade_is_complete (grade) ? total->points : NAN;
  return TRUE;
}

/* A student's attempts must agree, or one must have been chosen. */
static gboolean
total_of_student (const Filler *filler, const StudentRecord *student, double stated, Total *total,
                  GError **error)
{
  for (guint i = 0; i < student->counted->len; i++) {
    double earlier = total->points;
    if (!total_in_column (filler, student->counted->pdata[i], stated, total, error))
      return FALSE;
    if (i > 0 && fabs (round_points (earlier) - round_points (total->points)) > 0)
      return fail (error,
                   "%s has handed in more than once, and a gradebook has one cell\n"
                   "Add " OPT ("attempt") " first, last or best.",
                   student->id);
  }
  return TRUE;
}

/* A word, such as Canvas's EX for an excused student, is a person's decision. Moodle writes "-" in
 * an empty cell. */
static void
enter_total (Filler *filler, const CsvRow *row, const char *student, Total total)
{
  const Export *export = filler->export;
  Strings *strings = filler->gradebook->strings;
  const char *cell = csv_cell (row, export->target);
  double points = round_points (total.points), old = spreadsheet_read_number (span_of (cell));
  if (isnan (old) && *cell && !g_str_equal (cell, "-")) {
    lines_add (filler->kept,
               strings_printf (strings, "%s (%s)", student, say_on_one_line (strings, cell)));
    return;
  }
  filler->filled++;
  lines_add_once (filler->maxima, say_number (filler, total.max_points));
  if (old == points)
    return;
  if (!isnan (old))
    lines_add (filler->replaced, strings_printf (strings, "%s (%s, now %s)", student, cell,
                                                 say_number (filler, points)));
  spreadsheet_set (export->sheet, row, export->target,
                   spreadsheet_say (export->sheet, points, PLACES));
}

static gboolean
fill_row (Filler *filler, const CsvRow *row, GError **error)
{
  const Export *export = filler->export;
  const StudentRecord *student = export_student (export, row);
  Total total = { .points = NAN };
  if (student && record_grade (student)->has_score) {
    double stated = export->is_new ? filler->new_maximum : export_maximum (export, row);
    if (!total_of_student (filler, student, stated, &total, error))
      return FALSE;
    g_hash_table_add (filler->found, (gpointer) student);
    if (isnan (total.points))
      lines_add (filler->waiting, student->id);
    else if (fabs (total.max_points - stated) >= TOLERANCE)
      filler->other_maximum = stated;
  }
  if (student && !isnan (total.points))
    enter_total (filler, row, student->id, total);
  else if (export->is_new)
    spreadsheet_set (
        export->sheet, row, export->target,
        row == export->maxima ? spreadsheet_say (export->sheet, filler->new_maximum, PLACES) : "");
  return TRUE;
}

/* Once a person has begun to mark, a new column is for the whole assignment. */
static double
choose_maximum (const Filler *filler)
{
  if (!isnan (filler->spec->out_of))
    return filler->spec->out_of;
  const Gradebook *gradebook = filler->gradebook;
  double most = 0;
  for (guint i = 0; i < gradebook->grades->len; i++) {
    Total total = grade_total (gradebook_at (gradebook, i),
                               gradebook->has_essay_marks ? SCOPE_WHOLE : SCOPE_AUTOMATIC);
    most = gradebook_at (gradebook, i)->has_score ? MAX (most, total.max_points) : most;
  }
  return most;
}

static void
note_all (Gradebook *gradebook, const char *opening, const GPtrArray *texts)
{
  if (texts->len > 0)
    gradebook_note (
        gradebook, "%s %s.", opening,
        strings_list (gradebook->strings, (const char **) texts->pdata, texts->len, "and"));
}

static void
note_column (const Filler *filler)
{
  Gradebook *gradebook = filler->gradebook;
  const Export *export = filler->export;
  const GPtrArray *maxima = filler->maxima;
  gradebook_note (
      gradebook, "The %scolumn '%s' has the points of %s%s%s, matched by '%s'.",
      export->is_new ? "new " : "", column_name (filler),
      strings_quantity (gradebook->strings, filler->filled, "student", "students"),
      maxima->len > 0 ? ", out of " : "",
      strings_list (gradebook->strings, (const char **) maxima->pdata, maxima->len, "or"),
      export->sheet->header->cells[export->id_column]);
  gradebook->fill_note = gradebook->notes->pdata[gradebook->notes->len - 1];
  if (!isnan (filler->other_maximum))
    gradebook_note (gradebook, "%s says that the column is out of %s, and not %s.",
                    filler->spec->path, say_number (filler, filler->other_maximum),
                    say_number (filler, filler->spec->out_of));
}

static void
note_cells (const Filler *filler)
{
  Gradebook *gradebook = filler->gradebook;
  const GPtrArray *records = filler->export->class->records;
  g_autoptr (GPtrArray) absent = g_ptr_array_new ();
  for (guint i = 0; i < records->len; i++) {
    const StudentRecord *student = records->pdata[i];
    if (record_grade (student)->has_score && !g_hash_table_contains (filler->found, student))
      lines_add (absent, student->id);
  }
  note_all (gradebook, "Numbers replaced:", filler->replaced);
  note_all (gradebook, "Left as it is, since the cell holds a word:", filler->kept);
  note_all (gradebook, "Left as it is, until --marks has all their marks:", filler->waiting);
  note_all (gradebook, strings_printf (gradebook->strings, "%s has no row for", filler->spec->path),
            absent);
}

static gboolean
fill_column (Filler *filler, GError **error)
{
  const Export *export = filler->export;
  if (export->is_new)
    spreadsheet_set (export->sheet, export->sheet->header, export->target, filler->spec->header);
  if (export->is_new && export->maxima)
    filler->new_maximum = choose_maximum (filler);
  for (const CsvRow *row = export->sheet->header + 1; row < export->sheet->end; row++) {
    if (!fill_row (filler, row, error))
      return FALSE;
  }
  note_column (filler);
  note_cells (filler);
  filler->gradebook->filled = spreadsheet_save (export->sheet);
  return TRUE;
}

gboolean
gradebook_fill (Gradebook *gradebook, const ClassList *class, const FillSpec *spec, Host *host,
                GError **error)
{
  g_autoptr (Export) export = export_read (host, spec->path, spec->header, class, error);
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) maxima = g_ptr_array_new ();
  g_autoptr (GPtrArray) replaced = g_ptr_array_new ();
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  return export
         && fill_column (&(Filler){ gradebook, spec, export, NAN, NAN, found, maxima, replaced,
                                    kept, waiting, 0 },
                         error);
}
