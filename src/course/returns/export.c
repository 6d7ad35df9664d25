#include "course/returns/export.h"

#include "course/roster/headings.h"
#include "course/roster/roster.h"

#define BLACKBOARD_MAXIMUM " [Total Pts: "
#define MOODLE_MAXIMUM "Maximum grade"

static const char *
path_of (const Export *export)
{
  return export->sheet->source->name;
}

/* Two students may share a name without the roster showing it, so a name counts only if it is the
 * id. */
static const StudentRecord *
student_at (const Export *export, const CsvRow *row, guint column)
{
  const CsvRow *header = export->sheet->header;
  const char *heading = csv_cell (header, column), *cell = csv_cell (row, column);
  const char *joined = heading_is_given_name (heading)
                           ? student_joined_name (export->sheet->strings, header, row)
                           : NULL;
  return heading_is_name (heading) || strchr (cell, ' ')
             ? class_list_find_id (export->class, joined ? joined : cell)
             : class_list_find (export->class, cell);
}

const StudentRecord *
export_student (const Export *export, const CsvRow *row)
{
  return student_at (export, row, export->id_column);
}

static guint
count_students (const Export *export, guint column)
{
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  for (const CsvRow *row = export->sheet->header + 1; row < export->sheet->end; row++)
    g_hash_table_add (found, (gpointer) student_at (export, row, column));
  g_hash_table_remove (found, NULL);
  return g_hash_table_size (found);
}

static gboolean
columns_agree (const Export *export, guint column, guint other)
{
  for (const CsvRow *row = export->sheet->header + 1; row < export->sheet->end; row++) {
    const StudentRecord *one = student_at (export, row, column),
                        *two = student_at (export, row, other);
    if (one && two && one != two)
      return FALSE;
  }
  return TRUE;
}

/* The one that holds the most students, of those that hold no grades. */
static gboolean
find_id_column (Export *export, GError **error)
{
  const CsvRow *header = export->sheet->header;
  guint most = 0, rival = NO_COLUMN;
  for (guint column = 0; column < header->count; column++) {
    gboolean holds_grades
        = column == export->target || heading_is_impersonal (header->cells[column]);
    guint count = holds_grades ? 0 : count_students (export, column);
    if (count > most) {
      most = count;
      export->id_column = column;
      rival = NO_COLUMN;
    } else if (count > 0 && count == most && !columns_agree (export, export->id_column, column)) {
      rival = column;
    }
  }
  if (most == 0)
    return fail (error,
                 "no column of %s holds the ids or e-mails of these students\nMake the sheets with "
                 "that file, or one with the same ids, as the " OPT ("roster") ".",
                 path_of (export));
  return rival == NO_COLUMN
         || fail (error,
                  "the columns '%s' and '%s' of %s both hold the students' ids, and "
                  "disagree\nRemove the wrong one.",
                  header->cells[export->id_column], header->cells[rival], path_of (export));
}

/* A student with two rows may be two students of one name. */
static gboolean
check_one_row_each (const Export *export, GError **error)
{
  g_autoptr (GHashTable) rows = g_hash_table_new (NULL, NULL);
  for (const CsvRow *row = export->sheet->header + 1; row < export->sheet->end; row++) {
    const StudentRecord *student = export_student (export, row);
    const CsvRow *earlier = student ? g_hash_table_lookup (rows, student) : NULL;
    if (earlier && record_grade (student)->has_score && strchr (student->id, ' '))
      return fail (error, "%s:%u: line %u is also for '%s'\nDelete the row that is not theirs.",
                   path_of (export), row->line, earlier->line, student->id);
    g_hash_table_insert (rows, (gpointer) student, (gpointer) row);
  }
  return TRUE;
}

static gboolean
is_from_canvas (const Export *export)
{
  return export->maxima || csv_has_cell (export->sheet->header, "SIS Login ID")
         || csv_has_cell (export->sheet->header, "SIS User ID");
}

/* Canvas writes "Homework 2 (77)", Moodle "Assignment: Homework 2 (Real)", and Blackboard "Homework
 * 2 [Total Pts: 30]". */
static gboolean
is_decorated (const Export *export, const char *cell, const char *header)
{
  Span rest = span_of (cell);
  if (!span_take (&rest, "assignment: "))
    span_take (&rest, "quiz: ");
  if (!span_take (&rest, header))
    return FALSE;
  return span_is_empty (rest) || span_is (rest, " (Real)")
         || g_str_has_prefix (rest.start, BLACKBOARD_MAXIMUM)
         || (is_from_canvas (export) && g_regex_match_simple ("^ \\(\\d+\\)$", rest.start, 0, 0));
}

/* Canvas calls the columns that it adds up itself "(read only)". */
static gboolean
takes_points (const Export *export)
{
  return heading_rank (export->sheet->header->cells[export->target]) == NO_RANK
         && !(export->maxima
              && g_str_equal (csv_cell (export->maxima, export->target), "(read only)"));
}

/* Moodle reads no other column of its grading worksheet than "Grade". */
static gboolean
find_target (Export *export, const char *header, GError **error)
{
  const CsvRow *row = export->sheet->header;
  if (csv_has_cell (row, MOODLE_MAXIMUM)
      && (export->target = csv_find_cell (row, "Grade")) != NO_COLUMN)
    return TRUE;
  if (!header)
    return fail (
        error,
        OPT ("fill") " needs " OPT ("as") ", for the column\nAs in: --fill %s --as 'Homework 2'",
        path_of (export));
  gboolean has_exact = g_strv_contains ((const char *const *) row->cells, header);
  for (guint column = 0; column < row->count; column++) {
    if (has_exact ? !g_str_equal (row->cells[column], header)
                  : !is_decorated (export, row->cells[column], header))
      continue;
    if (export->target != NO_COLUMN)
      return fail (error,
                   "'%s' could be the column '%s' or '%s' of %s\n"
                   "Give " OPT ("as") " the whole of one header.",
                   header, row->cells[export->target], row->cells[column], path_of (export));
    export->target = column;
  }
  if (export->target != NO_COLUMN && !takes_points (export))
    return fail (error, "the column '%s' of %s is not one for points", row->cells[export->target],
                 path_of (export));
  export->is_new = export->target == NO_COLUMN;
  if (export->is_new)
    export->target = spreadsheet_width (export->sheet);
  return TRUE;
}

double
export_maximum (const Export *export, const CsvRow *row)
{
  const CsvRow *header = export->sheet->header;
  Span stated = span_of (csv_cell (header, export->target));
  if (export->maxima)
    stated = span_of (csv_cell (export->maxima, export->target));
  else if (csv_has_cell (header, MOODLE_MAXIMUM))
    stated = span_of (csv_cell (row, csv_find_cell (header, MOODLE_MAXIMUM)));
  else if (span_skip_past (&stated, BLACKBOARD_MAXIMUM))
    stated = span_take_token (&stated, "]");
  else
    return NAN;
  /* Canvas marks the thousands. */
  g_autoptr (GString) digits = g_string_new_len (stated.start, stated.end - stated.start);
  if (!export->sheet->has_decimal_commas)
    g_string_replace (digits, ",", "", 0);
  return spreadsheet_read_number (span_of (digits->str));
}

static const CsvRow *
find_maxima (const Spreadsheet *sheet)
{
  for (const CsvRow *row = sheet->header + 1; row < sheet->end; row++) {
    if (csv_has_cell (row, "Points Possible"))
      return row;
  }
  return NULL;
}

Export *
export_read (Host *host, const char *path, const char *header, const ClassList *class,
             GError **error)
{
  g_autoptr (GBytes) bytes = host->read (host, path, error);
  Spreadsheet *sheet = bytes ? spreadsheet_new (path, bytes, count_student_headings, error) : NULL;
  if (!sheet)
    return NULL;
  g_autoptr (Export) export = g_new (Export, 1);
  *export = (Export){ sheet, class, find_maxima (sheet), .target = NO_COLUMN };
  return find_target (export, header, error) && find_id_column (export, error)
                 && check_one_row_each (export, error)
             ? g_steal_pointer (&export)
             : NULL;
}

void
export_free (Export *export)
{
  spreadsheet_free (export->sheet);
  g_free (export);
}
