#include "course/worksheet/roster.h"

#include "base/csv.h"
#include "course/grade/submission.h"

enum { LONGEST_STEM = 60, TITLE_ROWS = 6 };

const char *
student_stem (Strings *strings, const char *id)
{
  GString *stem = g_string_new (NULL);
  for (const char *p = id; *p && stem->len < LONGEST_STEM; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    g_string_append_unichar (
        stem, g_unichar_isalnum (c) || (p > id && (c == '.' || c == '-' || c == '@')) ? c : '_');
  }
  return strings_take (strings, g_string_free (stem, FALSE));
}

/* Returns the first row of students. */
static guint
find_columns (const GArray *rows, guint *id)
{
  for (guint i = 0; i < MIN (rows->len, TITLE_ROWS); i++) {
    const CsvRow *row = &g_array_index (rows, CsvRow, i);
    guint best_rank = G_MAXUINT, rank;
    for (guint column = 0; column < row->count; column++) {
      if (!header_names_student (row->cells[column], &rank))
        continue;
      if (rank < best_rank)
        *id = column;
      best_rank = MIN (best_rank, rank);
    }
    if (best_rank != G_MAXUINT)
      return i + 1;
  }
  return 0;
}

/* All the columns of names, as in "First name" and "Last name", and then the id. */
static const char *
label_of (const CsvRow *header, const CsvRow *row, guint id_column, Strings *strings)
{
  GString *label = g_string_new (NULL);
  for (guint column = 0; header && column < header->count; column++) {
    g_autofree char *heading = g_ascii_strdown (header->cells[column], -1);
    gboolean is_name = (g_str_has_suffix (heading, "name") && !strstr (heading, "user"))
                       || g_str_equal (heading, "student");
    if (is_name && column != id_column && *csv_cell (row, column))
      g_string_append_printf (label, "%s ", csv_cell (row, column));
  }
  g_string_append_printf (label, label->len ? "(%s)" : "%s", csv_cell (row, id_column));
  return strings_take (strings, g_string_free (label, FALSE));
}

/* Without a header, a first line that stands apart may be a title or a student. */
static gboolean
could_have_title (const GArray *rows)
{
  const CsvRow *row = (const CsvRow *) (void *) rows->data;
  return rows->len > 2 && row[1].line > row[0].line + 1 && row[2].line == row[1].line + 1;
}

/* Canvas puts this below the header. */
static gboolean
is_points_row (const CsvRow *row)
{
  return span_is (span_of (csv_cell (row, 0)), "Points Possible");
}

GArray *
roster_read (const Source *source, Strings *strings, GError **error)
{
  g_autoptr (GArray) rows = csv_read (source, error);
  if (!rows)
    return NULL;
  g_autoptr (GArray) students = g_array_new (FALSE, FALSE, sizeof (Student));
  g_autoptr (GHashTable) stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint id_column = 0, first = find_columns (rows, &id_column);
  if (first == 0 && could_have_title (rows))
    return fail_null (error,
                      "%s: the first line could be a title or a student\nPut a line 'name' above "
                      "the first student.",
                      source->name);
  for (guint i = first; i < rows->len; i++) {
    const CsvRow *row = &g_array_index (rows, CsvRow, i);
    if (is_points_row (row))
      continue;
    const char *id = g_string_chunk_insert (strings, csv_cell (row, id_column));
    Student student = { id,
                        label_of (first > 0 ? &g_array_index (rows, CsvRow, first - 1) : NULL, row,
                                  id_column, strings),
                        student_stem (strings, id) };
    if (first == 0 && row->count > 1)
      return fail_null (error,
                        "%s has several columns, and none is headed as the student's\nHead one "
                        "with 'student', 'id', 'email' or 'name'.",
                        source->name);
    if (!*id)
      return fail_null (error,
                        "%s:%u: this row names no student\nFill its column in, or delete the row.",
                        source->name, row->line);
    if (!g_hash_table_add (stems, g_utf8_casefold (student.stem, -1)))
      return fail_null (
          error,
          "%s:%u: '%s' is listed twice, or too like another for a file's name\nAdd a column 'id'.",
          source->name, row->line, id);
    g_array_append_val (students, student);
  }
  return students->len > 0 ? g_steal_pointer (&students)
                           : fail_null (error, "%s lists no students", source->name);
}
