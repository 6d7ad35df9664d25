#include "course/grade/marks-table.h"

#include "mark/answer-file.h"
#include "mark/answer-sections.h"

#include <math.h>

#define HOLDS_MARKS "it holds the marks of a person"

/* A cell of Excel holds 32,767 characters. */
enum { LONGEST_ANSWER = 32000, MOST_QUESTIONS = 10000 };

static const char *const headings[MARKS_COLUMN_COUNT]
    = { "student", "question", "points", "comment", "max", "answer", "solution" };

static const char blank_table[] = "student,question,points,comment,max,answer\n";

static guint
count_headings (const CsvRow *row, gconstpointer unused G_GNUC_UNUSED)
{
  guint count = 0;
  for (MarksColumn column = 0; column < MARKS_COLUMN_COUNT; column++)
    count += csv_has_cell (row, headings[column]);
  return count;
}

gboolean
marks_table_is (const GArray *rows)
{
  const CsvRow *header = csv_find_header (rows, count_headings, NULL);
  for (MarksColumn column = 0; header && column <= MARKS_POINTS; column++)
    header = csv_has_cell (header, headings[column]) ? header : NULL;
  return header != NULL;
}

gboolean
marks_table_fail (const MarksTable *table, const CsvRow *row, MarksColumn column, GError **error,
                  const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);
  guint index = MIN (table->columns[column], g_strv_length (row->cells) - 1);
  Span cell = { table->sheet->source, index > 0 ? row->ends[index - 1] + 1 : row->start,
                row->ends[index] };
  return fail_at (cell, error, "%s", message);
}

static const char *
cell_of (const MarksTable *table, const CsvRow *row, MarksColumn column)
{
  return csv_cell (row, table->columns[column]);
}

static gboolean
read_question (const MarksTable *table, MarksRow *row, GError **error)
{
  Span cell = span_of (cell_of (table, row->place, MARKS_QUESTION));
  if (span_is (cell, "total"))
    return TRUE;
  gboolean is_square = span_take (&cell, "[");
  if (is_square)
    cell = span_take_until (&cell, ']');
  else
    span_take (&cell, "q");
  guint index;
  if (answer_take_label (&cell, table->scheme->labels, &index)) {
    row->question = index + 1;
    return (index != NO_QUESTION && span_is_empty (cell))
           || marks_table_fail (table, row->place, MARKS_QUESTION, error,
                                "there is no such question");
  }
  double number = spreadsheet_read_number (cell);
  if (!(number >= 1 && number <= MOST_QUESTIONS && number == floor (number)))
    return marks_table_fail (table, row->place, MARKS_QUESTION, error,
                             "this is neither the number of a question nor 'total'");
  row->question = (guint) number;
  return is_square || !table->scheme->labels
         || marks_table_fail (table, row->place, MARKS_QUESTION, error, NUMBER_IS_UNCLEAR);
}

/* "3/4" could be three quarters or three out of four, and a spreadsheet makes a date of it. */
static gboolean
read_points (const MarksTable *table, MarksRow *row, GError **error)
{
  Span cell = span_of (cell_of (table, row->place, MARKS_POINTS));
  if (span_is_empty (cell))
    return TRUE;
  row->is_percent = cell.end[-1] == '%';
  cell.end -= row->is_percent;
  row->points = spreadsheet_read_number (cell);
  if (row->question == TOTAL)
    return !isnan (row->points)
           || marks_table_fail (table, row->place, MARKS_POINTS, error,
                                "this is no adjustment\nWrite it as in -2, +1 or -10%%.");
  return (row->points >= 0 && !row->is_percent)
         || marks_table_fail (
             table, row->place, MARKS_POINTS, error,
             "this is no number of points\nWrite them as in 0, 3 or 2.5. A penalty "
             "goes into a row with the question 'total'.");
}

/* A row with neither a student nor a question is a person's own: a heading, say. */
static gboolean
read_row (MarksTable *table, const CsvRow *place, GError **error)
{
  const char *comment = cell_of (table, place, MARKS_COMMENT);
  MarksRow row = { place, cell_of (table, place, MARKS_STUDENT), .points = NAN,
                   .comment = *comment ? comment : NULL,
                   .max = spreadsheet_read_number (span_of (cell_of (table, place, MARKS_MAX))) };
  if (!*cell_of (table, place, MARKS_QUESTION) && !*cell_of (table, place, MARKS_POINTS)
      && !*comment)
    return TRUE;
  if (place->count > g_strv_length (table->sheet->header->cells))
    return marks_table_fail (table, place, MARKS_POINTS, error,
                             "this row has more cells than the header\nA cell that holds the "
                             "delimiter needs quotes.");
  if (*cell_of (table, place, MARKS_MAX))
    row.answer = cell_of (table, place, MARKS_ANSWER);
  if (!read_question (table, &row, error) || !read_points (table, &row, error))
    return FALSE;
  g_array_append_val (table->rows, row);
  return TRUE;
}

static gboolean
read_table (MarksTable *table, GError **error)
{
  const Spreadsheet *sheet = table->sheet;
  for (MarksColumn column = 0; column < MARKS_COLUMN_COUNT; column++) {
    table->columns[column] = csv_find_cell (sheet->header, headings[column]);
    if (table->columns[column] == NO_COLUMN && column <= MARKS_POINTS)
      return fail (error,
                   "%s:%u: there is no column '%s'\nA table of marks has student, question, points "
                   "and comment. Give " OPT ("marks") " a new name, and grade makes one.",
                   sheet->source->name, sheet->header->line, headings[column]);
  }
  for (const CsvRow *row = sheet->header + 1; row < sheet->end; row++) {
    if (!read_row (table, row, error))
      return FALSE;
  }
  return TRUE;
}

MarksTable *
marks_table_open (Host *host, const char *path, const Scheme *scheme, GError **error)
{
  host->watch (host, path);
  g_autoptr (GBytes) bytes
      = host_exists (host, path) ? host->read (host, path, error) : g_bytes_new (NULL, 0);
  if (!bytes)
    return NULL;
  g_autoptr (GBytes) blank = g_bytes_new_static (blank_table, strlen (blank_table));
  g_autoptr (MarksTable) table = g_new (MarksTable, 1);
  *table = (MarksTable){ .rows = g_array_new (FALSE, FALSE, sizeof (MarksRow)),
                         .is_new = g_bytes_get_size (bytes) == 0,
                         .scheme = scheme };
  table->sheet = spreadsheet_new (path, table->is_new ? blank : bytes, count_headings, error);
  return table->sheet && read_table (table, error) ? g_steal_pointer (&table) : NULL;
}

void
marks_table_free (MarksTable *table)
{
  g_clear_pointer (&table->sheet, spreadsheet_free);
  g_array_unref (table->rows);
  g_free (table);
}

/* What the person who marks the question at INDEX has to go by, or NULL. */
static const char *
say_solution (const Scheme *scheme, guint index, Strings *strings)
{
  const SchemeEntry *entry = scheme_entry (scheme, index);
  if (!scheme_quiz (scheme, index))
    return entry ? entry->solution : NULL;
  return strings_printf (strings, "Answer: %s%s%s", say_quiz_key (entry, strings),
                         entry->solution ? "\n" : "", entry->solution ? entry->solution : "");
}

static gboolean
has_solutions (const Scheme *scheme)
{
  for (guint i = 0; i < scheme->questions->len; i++) {
    if (scheme_entry (scheme, i)->solution || scheme_quiz (scheme, i))
      return TRUE;
  }
  return FALSE;
}

/* Returns the number of the columns that the table then has. */
static guint
add_missing_columns (MarksTable *table)
{
  guint width = spreadsheet_width (table->sheet), next = width;
  MarksColumn last = has_solutions (table->scheme) ? MARKS_SOLUTION : MARKS_ANSWER;
  for (MarksColumn column = 0; column <= last; column++) {
    if (table->columns[column] == NO_COLUMN) {
      table->columns[column] = next++;
      spreadsheet_set (table->sheet, table->sheet->header, table->columns[column],
                       headings[column]);
    }
    width = MAX (width, table->columns[column] + 1);
  }
  return width;
}

void
marks_table_add (MarksTable *table, const char *student, guint question, double max,
                 const char *answer)
{
  const Scheme *scheme = table->scheme;
  g_autoptr (Strings) strings = strings_new ();
  guint width = add_missing_columns (table);
  g_autofree const char **cells = g_new0 (const char *, width);
  g_autofree char *shown
      = g_utf8_substring (answer, 0, MIN (g_utf8_strlen (answer, -1), LONGEST_ANSWER));
  cells[table->columns[MARKS_STUDENT]] = student;
  cells[table->columns[MARKS_QUESTION]] = question == TOTAL ? "total"
                                          : scheme->labels
                                              ? scheme->labels[question - 1]
                                              : spreadsheet_say (table->sheet, question, 0);
  cells[table->columns[MARKS_MAX]]
      = question == TOTAL ? "adjustment" : spreadsheet_say (table->sheet, max, 4);
  cells[table->columns[MARKS_ANSWER]] = shown;
  if (question != TOTAL && has_solutions (scheme))
    cells[table->columns[MARKS_SOLUTION]] = say_solution (scheme, question - 1, strings);
  spreadsheet_add_row (table->sheet, cells, width);
  table->added++;
}

void
marks_table_guard (Host *host, const char *path)
{
  if (!path_has_extension (path, "csv") || !host_exists (host, path))
    return;
  host->watch (host, path);
  g_autoptr (GBytes) bytes = host->read (host, path, NULL);
  /* The answer's decoder takes any bytes, and the table may not have been saved as UTF-8. */
  g_autoptr (Source) source = bytes
                                  ? answer_source_from_bytes (path, g_bytes_get_data (bytes, NULL),
                                                              g_bytes_get_size (bytes), NULL)
                                  : NULL;
  g_autoptr (GArray) rows = source ? csv_read (source, NULL) : NULL;
  if (rows && marks_table_is (rows))
    host->protect (host, path, HOLDS_MARKS);
}

gboolean
marks_table_save (const MarksTable *table, Host *host, GError **error)
{
  const char *path = table->sheet->source->name;
  if (!table->is_new && table->added == 0) {
    host->protect (host, path, HOLDS_MARKS);
    return TRUE;
  }
  g_autoptr (GBytes) bytes = spreadsheet_save (table->sheet);
  return host_write_bytes (host, path, bytes, error);
}
