#include "course/roster/roster.h"

#include "course/roster/headings.h"

enum { LONGEST_STEM = 100, HASH_DIGITS = 16 };

typedef struct {
  const char *name; /* of the file */
  const CsvRow *rows;
  guint count;
  const CsvRow *header; /* or NULL */
  guint id_column;
  Messages *remarks;
} Roster;

gboolean
is_name_character (gunichar c)
{
  return g_unichar_isalnum (c) || g_unichar_ismark (c);
}

/* Any other character is spelled as in a URL, so no two ids give one stem. One that is too long for
 * a file's name ends in a hash of all of it. */
const char *
student_stem (Strings *strings, const char *id)
{
  g_autoptr (GString) stem = g_string_new (NULL);
  const char *at = id;
  for (; *at && stem->len < LONGEST_STEM; at = g_utf8_next_char (at)) {
    gboolean is_kept
        = is_name_character (g_utf8_get_char (at)) || strchr (at > id ? "_+@ .,'-" : "_+@", *at);
    for (const char *byte = at; byte < g_utf8_next_char (at); byte++)
      g_string_append_printf (stem, is_kept ? "%c" : "%%%02X", (guchar) *byte);
  }
  if (*at) {
    g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, id, -1);
    g_string_append_printf (stem, "~%.*s", HASH_DIGITS, hash);
  }
  return g_string_chunk_insert (strings, stem->str);
}

char *
student_key (const char *id)
{
  g_autofree char *folded = g_utf8_casefold (id, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}

const char *
student_name (Strings *strings, const CsvRow *header, const CsvRow *row, guint id_column)
{
  GString *name = g_string_new (NULL);
  for (guint column = 0; header && column < header->count; column++) {
    const char *cell = csv_cell (row, column);
    if (heading_is_name (header->cells[column]) && *cell
        && !g_str_equal (cell, csv_cell (row, id_column)))
      g_string_append_printf (name, "%s%s", name->len ? " " : "", cell);
  }
  return strings_take (strings, g_string_free (name, FALSE));
}

const char *
student_joined_name (Strings *strings, const CsvRow *header, const CsvRow *row)
{
  const char *given = "", *surname = "";
  for (guint column = 0; column < header->count; column++) {
    if (heading_is_given_name (header->cells[column]))
      given = csv_cell (row, column);
    else if (heading_is_surname (header->cells[column]))
      surname = csv_cell (row, column);
  }
  return *given && *surname ? strings_printf (strings, "%s %s", given, surname) : NULL;
}

const char *
student_label (Strings *strings, const CsvRow *header, const CsvRow *row, guint id_column)
{
  const char *name = student_name (strings, header, row, id_column),
             *id = csv_cell (row, id_column);
  return *name ? strings_printf (strings, "%s (%s)", name, id)
               : g_string_chunk_insert (strings, id);
}

static void
remark (const Roster *roster, const CsvRow *row, const char *cell, const char *reading)
{
  messages_add (roster->remarks, (Message){ .source = roster->name, .line = row->line },
                "'%s' is %s.", cell, reading);
}

static gboolean
follows_empty_line (const CsvRow *row)
{
  return row->line > row[-1].line + 1;
}

/* In a list of one column, a header looks much like a student: "Sid" may be either. */
static void
remark_on_usual_header (const Roster *roster)
{
  if (roster->header->count > 1)
    return;
  for (const CsvRow *row = roster->rows; row < roster->header; row++)
    remark (roster, row, row->cells[0], "above the header, and is not taken for a student");
  if (g_str_equal (roster->header->cells[0], "Sid")
      || g_str_equal (roster->header->cells[0], "sid"))
    remark (roster, roster->header, roster->header->cells[0], "taken for the header");
}

/* A lone cell in the middle of a list is a student, however it reads, unless it follows a gap or a
 * line such as "Exported: May 4". One above a table is a title. */
static gboolean
could_be_header (const Roster *roster, const CsvRow *row)
{
  return row->count > 1
         || ((row == roster->rows || follows_empty_line (row) || strpbrk (row[-1].cells[0], "#:="))
             && (row + 1 == roster->rows + roster->count || row[1].count == 1));
}

/* A usual heading for the ids counts for more than one that only reads like one. */
static guint
count_id_headings (const CsvRow *row, gconstpointer roster)
{
  if (find_usual_id_column (row) != NO_COLUMN)
    return 2;
  return could_be_header (roster, row) && find_likely_id_column (row) != NO_COLUMN;
}

static void
choose_id_column (Roster *roster)
{
  const CsvRow *header = roster->header;
  if ((roster->id_column = find_usual_id_column (header)) != NO_COLUMN) {
    remark_on_usual_header (roster);
    return;
  }
  roster->id_column = find_likely_id_column (header);
  remark (roster, header, header->cells[roster->id_column],
          "taken for the header of the students' ids");
}

static gboolean
accept_plain_list (Roster *roster, GError **error)
{
  const CsvRow *rows = roster->rows;
  roster->id_column = 0;
  /* A first line that stands apart may be a title or a student. */
  if (roster->count > 2 && follows_empty_line (&rows[1]) && !follows_empty_line (&rows[2]))
    return fail (error,
                 "%s: the first line could be a title or a student\nPut a line 'name' above "
                 "the first student.",
                 roster->name);
  for (guint i = 0; i < roster->count; i++) {
    if (rows[i].count > 1)
      return fail (error,
                   "%s has several columns, and none is headed as the student's\nHead one "
                   "with 'student', 'id', 'email' or 'name'.",
                   roster->name);
  }
  if (roster->count > 0)
    remark (roster, rows, rows->cells[0],
            "taken for a student; if it is a header, change it to 'id'");
  return TRUE;
}

/* Canvas puts these below the header: how each assignment's grades are posted, and its points. */
static gboolean
is_about_assignments (const CsvRow *row, guint id_column)
{
  return csv_has_cell (row, "Points Possible")
         || (!*csv_cell (row, id_column)
             && (csv_has_cell (row, "Manual Posting") || csv_has_cell (row, "Muted")));
}

/* The name is one cell, or two under LastName and FirstName. */
static gboolean
is_test_student (const CsvRow *row)
{
  guint surname = csv_find_cell (row, "Student");
  return csv_has_cell (row, "Student, Test")
         || (surname != NO_COLUMN && g_str_equal (csv_cell (row, surname + 1), "Test"));
}

/* Points to the CsvRow of each student. */
static GPtrArray *
select_students (const Roster *roster)
{
  GPtrArray *rows = g_ptr_array_new ();
  for (guint i = roster->header ? roster->header - roster->rows + 1 : 0; i < roster->count; i++) {
    const CsvRow *row = &roster->rows[i];
    if (is_test_student (row))
      remark (roster, row, "Student, Test", "Canvas's test student, and is left out");
    else if (!is_about_assignments (row, roster->id_column))
      g_ptr_array_add (rows, (gpointer) row);
  }
  return rows;
}

/* The indices of the columns that go into a student's details. */
static GArray *
select_details (const Roster *roster, const GPtrArray *rows)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint column = 0; roster->header && column < roster->header->count; column++) {
    const char *heading = roster->header->cells[column];
    if (column == roster->id_column ? !span_is (span_of (heading), "student")
                                    : column_identifies (heading, rows, column))
      g_array_append_val (columns, column);
  }
  return columns;
}

static Student
student_from_row (const Roster *roster, const CsvRow *row, const GArray *columns, Strings *strings)
{
  const char *id = g_string_chunk_insert (strings, csv_cell (row, roster->id_column));
  GStrv details = g_new0 (char *, 2 * (gsize) columns->len + 1);
  for (gsize i = 0; roster->header && i < columns->len; i++) {
    details[2 * i] = g_strdup (csv_cell (roster->header, g_array_index (columns, guint, i)));
    details[2 * i + 1] = g_strdup (csv_cell (row, g_array_index (columns, guint, i)));
  }
  return (Student){ id, student_label (strings, roster->header, row, roster->id_column),
                    student_stem (strings, id), details };
}

static void
student_clear (gpointer student)
{
  g_strfreev (((Student *) student)->details);
}

static GArray *
read_students (const Roster *roster, Strings *strings, GError **error)
{
  g_autoptr (GPtrArray) rows = select_students (roster);
  g_autoptr (GArray) columns = select_details (roster, rows);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) students = g_array_new (FALSE, FALSE, sizeof (Student));
  g_array_set_clear_func (students, student_clear);
  for (guint i = 0; i < rows->len; i++) {
    const CsvRow *row = g_ptr_array_index (rows, i);
    Student student = student_from_row (roster, row, columns, strings);
    g_array_append_val (students, student);
    if (!*student.id)
      return fail_null (error,
                        "%s:%u: this row names no student\nFill its column in, or delete the row.",
                        roster->name, row->line);
    if (!g_hash_table_add (keys, student_key (student.id)))
      return fail_null (error, "%s:%u: '%s' is listed twice\nAdd a column 'id'.", roster->name,
                        row->line, student.id);
  }
  return students->len > 0 ? g_steal_pointer (&students)
                           : fail_null (error, "%s lists no students", roster->name);
}

GArray *
roster_read (const Source *source, Strings *strings, Messages *remarks, GError **error)
{
  g_autoptr (GArray) rows = csv_read (source, error);
  if (!rows)
    return NULL;
  Roster roster
      = { source->name, (const CsvRow *) (void *) rows->data, rows->len, .remarks = remarks };
  if ((roster.header = csv_find_header (rows, count_id_headings, &roster)))
    choose_id_column (&roster);
  else if (!accept_plain_list (&roster, error))
    return NULL;
  return read_students (&roster, strings, error);
}
