#include "course/returns/fill.h"

#include "base/spreadsheet.h"
#include "course/roster/headings.h"
#include "course/roster/roster.h"

typedef struct {
  Gradebook *gradebook;
  const StudentIndex *index;
  const char *path;
  const CsvRow *rows; /* the header first */
  guint row_count;
  GHashTable *grades; /* a student's key → their Grade */
  gboolean has_decimal_commas;
} Book;

static const Grade *
grade_of (const Book *book, const char *cell)
{
  const char *id = book->index ? student_index_find (book->index, cell) : cell;
  g_autofree char *key = id && *cell ? student_key (id) : NULL;
  return key ? g_hash_table_lookup (book->grades, key) : NULL;
}

/* Two students may share a name without the roster showing it, so a name counts only if it is the
 * id. */
static const Grade *
grade_at (const Book *book, guint row, guint column)
{
  const char *cell = csv_cell (&book->rows[row], column);
  const Grade *grade = grade_of (book, cell);
  if (!grade)
    return NULL;
  gboolean is_name = heading_is_name (csv_cell (book->rows, column)) || strchr (cell, ' ');
  return !is_name || g_ascii_strcasecmp (cell, grade->student) == 0 ? grade : NULL;
}

/* A student's attempts must agree, or one must have been chosen. */
static gboolean
index_grades (const Book *book, GError **error)
{
  for (guint i = 0; i < book->gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (book->gradebook, i);
    g_autofree char *key = student_key (grade->student);
    const Grade *other = g_hash_table_lookup (book->grades, key);
    if (other && other->has_score && grade->has_score && other->points != grade->points)
      return fail (error,
                   "%s has handed in more than once, and a gradebook has one cell\nAdd --attempt "
                   "first, last or best.",
                   grade->student);
    if (grade->standing != STANDING_UNPLACED && !(other && other->has_score))
      g_hash_table_insert (book->grades, g_steal_pointer (&key), (gpointer) grade);
  }
  return TRUE;
}

static guint
count_students (const Book *book, guint column)
{
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  for (guint row = 1; row < book->row_count; row++)
    g_hash_table_add (found, (gpointer) grade_at (book, row, column));
  g_hash_table_remove (found, NULL);
  return g_hash_table_size (found);
}

static gboolean
columns_agree (const Book *book, guint column, guint other)
{
  for (guint row = 1; row < book->row_count; row++) {
    if (grade_at (book, row, column) && grade_at (book, row, other)
        && grade_at (book, row, column) != grade_at (book, row, other))
      return FALSE;
  }
  return TRUE;
}

/* The one that holds the most students, other than the TARGET. */
static gboolean
find_id_column (const Book *book, guint target, guint *found, GError **error)
{
  guint most = 0, rival = NO_COLUMN;
  for (guint column = 0; column < book->rows->count; column++) {
    guint count = column == target ? 0 : count_students (book, column);
    if (count > most) {
      most = count;
      *found = column;
      rival = NO_COLUMN;
    } else if (count > 0 && count == most && !columns_agree (book, *found, column)) {
      rival = column;
    }
  }
  if (most == 0)
    return fail (error,
                 "no column of %s holds the ids or e-mails of these students\nMake the sheets with "
                 "that file, or one with the same ids, as the --roster.",
                 book->path);
  return rival == NO_COLUMN
         || fail (error,
                  "the columns '%s' and '%s' of %s both hold the students' ids, and "
                  "disagree\nRemove the wrong one.",
                  book->rows->cells[*found], book->rows->cells[rival], book->path);
}

/* Canvas writes "Homework 2 (77)", Moodle "Assignment: Homework 2 (Real)", and Blackboard "Homework
 * 2 [Total Pts: 30]". */
static gboolean
is_decorated (const char *cell, const char *header)
{
  Span rest = span_of (cell);
  if (!span_take (&rest, "assignment: "))
    span_take (&rest, "quiz: ");
  return span_take (&rest, header)
         && g_regex_match_simple ("^( \\((\\d+|Real)\\)| \\[Total Pts.*)?$", rest.start, 0, 0);
}

/* TARGET stays NO_COLUMN if there is none. */
static gboolean
find_target (const Book *book, const char *header, guint *target, GError **error)
{
  const CsvRow *row = book->rows;
  gboolean has_exact = g_strv_contains ((const char *const *) row->cells, header);
  for (guint column = 0; column < row->count; column++) {
    if (has_exact ? !g_str_equal (row->cells[column], header)
                  : !is_decorated (row->cells[column], header))
      continue;
    if (*target != NO_COLUMN)
      return fail (
          error, "'%s' could be the column '%s' or '%s' of %s\nGive --as the whole of one header.",
          header, row->cells[*target], row->cells[column], book->path);
    *target = column;
  }
  return TRUE;
}

/* Where semicolons part the cells, the other numbers show whether a comma marks the decimals. */
static gboolean
find_decimal_commas (const CsvRow *header)
{
  return header->delimiter == ';'
         && g_regex_match_simple (";\"?\\d+,\\d+\"?(;|$)", header->start, G_REGEX_MULTILINE, 0);
}

static const char *
say_cell (const Book *book, double points)
{
  Strings *strings = book->gradebook->strings;
  const char *text = number_to_places (strings, points, 4);
  return book->has_decimal_commas ? strings_take (strings, g_strdelimit (g_strdup (text), ".", ','))
                                  : text;
}

static const char *
say_header (const Book *book, const char *header)
{
  g_autoptr (GString) text = g_string_new (header);
  g_string_replace (text, "\"", "\"\"", 0);
  return strings_printf (book->gradebook->strings, strpbrk (header, ",;\t\"") ? "\"%s\"" : "%s",
                         text->str);
}

/* Gives ROW the cell TEXT in COLUMN, and any empty cells that it lacks before that. */
static void
set_cell (GArray *splices, const CsvRow *row, guint column, const char *text, Strings *strings)
{
  guint count = g_strv_length (row->cells);
  Splice splice = { row->ends[count - 1], row->ends[count - 1], text };
  if (column < count)
    splice
        = (Splice){ column > 0 ? row->ends[column - 1] + 1 : row->start, row->ends[column], text };
  for (; count <= column; count++)
    splice.text = strings_printf (strings, "%c%s", row->delimiter, splice.text);
  g_array_append_val (splices, splice);
}

/* What ROW gets, or NULL to leave it. Canvas needs the maximum of a new column in a row of its own.
 */
static const char *
cell_for (const Book *book, guint row, guint id_column, gboolean is_new)
{
  const Grade *grade = grade_at (book, row, id_column);
  if (grade && grade->has_score)
    return say_cell (book, grade->points);
  if (is_new && span_is (span_of (book->rows[row].cells[0]), "points possible"))
    return say_cell (book, gradebook_at (book->gradebook, 0)->max_points);
  return is_new ? "" : NULL;
}

static void
note_matches (const Book *book, guint id_column, const char *header, gboolean is_new)
{
  Gradebook *gradebook = book->gradebook;
  g_autoptr (GHashTable) filled = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) absent = g_ptr_array_new ();
  for (guint row = 1; row < book->row_count; row++) {
    const Grade *grade = grade_at (book, row, id_column);
    if (grade && grade->has_score)
      g_hash_table_add (filled, (gpointer) grade->student);
  }
  gradebook_note (
      gradebook,
      "The %scolumn '%s' has the points of %s, matched by '%s'. Anyone without a score keeps their "
      "cell.",
      is_new ? "new " : "", header,
      strings_quantity (gradebook->strings, g_hash_table_size (filled), "student", "students"),
      book->rows->cells[id_column]);
  gradebook->fill_note = gradebook->notes->pdata[gradebook->notes->len - 1];
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    if (grade->has_score && g_hash_table_add (filled, (gpointer) grade->student))
      g_ptr_array_add (absent, (gpointer) grade->student);
  }
  if (absent->len > 0)
    gradebook_note (gradebook, "%s has no row for %s.", book->path,
                    say_some (gradebook->strings, absent));
}

static gboolean
plan_splices (const Book *book, const char *header, GArray *splices, GError **error)
{
  guint target = NO_COLUMN, id_column = 0;
  if (!index_grades (book, error) || !find_target (book, header, &target, error)
      || !find_id_column (book, target, &id_column, error))
    return FALSE;
  gboolean is_new = target == NO_COLUMN;
  for (guint row = 0; is_new && row < book->row_count; row++)
    target = MAX (row > 0 ? target : 0, g_strv_length (book->rows[row].cells));
  if (is_new)
    set_cell (splices, book->rows, target, say_header (book, header), book->gradebook->strings);
  for (guint row = 1; row < book->row_count; row++) {
    const char *text = cell_for (book, row, id_column, is_new);
    if (text)
      set_cell (splices, &book->rows[row], target, text, book->gradebook->strings);
  }
  note_matches (book, id_column, is_new ? header : book->rows->cells[target], is_new);
  return TRUE;
}

gboolean
gradebook_fill (Gradebook *gradebook, Host *host, const char *path, const char *header,
                const StudentIndex *index, GError **error)
{
  g_autoptr (GBytes) bytes = host->read (host, path, error);
  g_autoptr (Source) source = bytes ? source_from_bytes (path, g_bytes_get_data (bytes, NULL),
                                                         g_bytes_get_size (bytes), error)
                                    : NULL;
  g_autoptr (GArray) rows = source ? csv_read (source, error) : NULL;
  if (!rows)
    return FALSE;
  if (rows->len == 0)
    return fail (error, "%s is empty", path);
  g_autoptr (GHashTable) grades = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) splices = g_array_new (FALSE, FALSE, sizeof (Splice));
  const CsvRow *top = csv_find_header (rows, count_student_headings, NULL);
  top = top ? top : &g_array_index (rows, CsvRow, 0);
  Book book = { gradebook, index, path, top, csv_end (rows) - top, .grades = grades };
  book.has_decimal_commas = find_decimal_commas (book.rows);
  if (!plan_splices (&book, header, splices, error))
    return FALSE;
  gradebook->filled = splice_file (bytes, source, splices);
  return TRUE;
}
