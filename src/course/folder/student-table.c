#include "course/folder/folder.h"

/* The table is a GPtrArray of rows, the header first. A row is a GPtrArray of borrowed cells. */

static GPtrArray *
add_row (GPtrArray *table)
{
  GPtrArray *row = g_ptr_array_new ();
  g_ptr_array_add (table, row);
  return row;
}

static void
widen (GPtrArray *row, guint count)
{
  while (row->len < count)
    g_ptr_array_add (row, "");
}

/* ROWS are those of the earlier file, or NULL. */
static GPtrArray *
copy_rows (const GArray *rows)
{
  GPtrArray *table = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  if (!rows)
    g_ptr_array_add (add_row (table), "student");
  for (guint i = 0; rows && i < rows->len; i++) {
    const CsvRow *old = &g_array_index (rows, CsvRow, i);
    GPtrArray *row = add_row (table);
    for (guint column = 0; column < old->count; column++)
      g_ptr_array_add (row, old->cells[column]);
  }
  return table;
}

static GPtrArray *
find_or_add_row (GPtrArray *table, const char *id)
{
  for (guint i = 1; i < table->len; i++) {
    GPtrArray *row = g_ptr_array_index (table, i);
    if (g_str_equal (row->pdata[0], id))
      return row;
  }
  GPtrArray *row = add_row (table);
  g_ptr_array_add (row, (gpointer) id);
  return row;
}

/* The first column is passed over, since a roster may have a column "student" of its own. */
static guint
find_or_add_column (GPtrArray *header, const char *heading)
{
  for (guint column = 1; column < header->len; column++) {
    if (g_ascii_strcasecmp (header->pdata[column], heading) == 0)
      return column;
  }
  g_ptr_array_add (header, (gpointer) heading);
  return header->len - 1;
}

static void
add_student (GPtrArray *table, const Student *student)
{
  GPtrArray *row = find_or_add_row (table, student->id);
  for (char **detail = student->details; detail && *detail; detail += 2) {
    guint column = find_or_add_column (g_ptr_array_index (table, 0), detail[0]);
    widen (row, column + 1);
    if (*detail[1])
      row->pdata[column] = detail[1];
  }
}

static gboolean
write_table (Host *host, const char *path, const GArray *rows, const GPtrArray *papers,
             GError **error)
{
  g_autoptr (GPtrArray) table = copy_rows (rows);
  for (guint i = 0; i < papers->len; i++)
    add_student (table, &((const Paper *) g_ptr_array_index (papers, i))->student);
  FILE *out = host->create (host, path, error);
  for (guint i = 0; out && i < table->len; i++) {
    widen (table->pdata[i], ((const GPtrArray *) table->pdata[0])->len);
    csv_write_row (table->pdata[i], out);
  }
  return out != NULL;
}

/* The row of the student with this ID, or NULL. */
static const CsvRow *
find_row (const GArray *rows, const char *id)
{
  for (guint i = 1; i < rows->len; i++) {
    if (g_str_equal (g_array_index (rows, CsvRow, i).cells[0], id))
      return &g_array_index (rows, CsvRow, i);
  }
  return NULL;
}

/* A roster may start with a column "student" too, but that need not hold the manifest's ids. */
static gboolean
is_student_table (const GArray *rows, const GPtrArray *papers)
{
  if (!rows || rows->len == 0 || !g_str_equal (g_array_index (rows, CsvRow, 0).cells[0], "student"))
    return FALSE;
  for (guint i = 0; i < papers->len; i++) {
    if (find_row (rows, ((const Paper *) g_ptr_array_index (papers, i))->student.id))
      return TRUE;
  }
  return FALSE;
}

static void
restore_labels (const GArray *rows, const GPtrArray *papers)
{
  for (guint i = 0; i < papers->len; i++) {
    Paper *paper = g_ptr_array_index (papers, i);
    const CsvRow *row = find_row (rows, paper->student.id);
    if (row && g_str_equal (paper->student.label, paper->student.id))
      paper->student.label
          = student_label (paper->strings, &g_array_index (rows, CsvRow, 0), row, 0);
  }
}

/* The same from a roster that the user keeps under the table's name. */
static void
restore_labels_from_roster (const Source *source, const GPtrArray *papers)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (Messages) unwanted = messages_new ();
  g_autoptr (GArray) students = roster_read (source, strings, unwanted, NULL);
  for (guint i = 0; students && i < papers->len; i++) {
    Paper *paper = g_ptr_array_index (papers, i);
    for (guint j = 0; j < students->len; j++) {
      const Student *student = &g_array_index (students, Student, j);
      if (g_str_equal (student->id, paper->student.id)
          && g_str_equal (paper->student.label, student->id))
        paper->student.label = g_string_chunk_insert (paper->strings, student->label);
    }
  }
}

static gboolean
is_same_file (Host *host, const char *path, const char *other)
{
  g_autofree char *first = host->resolve (host, path), *second = host->resolve (host, other);
  return first && g_strcmp0 (first, second) == 0;
}

gboolean
student_table_update (const Request *request, const char *path, const GPtrArray *papers,
                      Messages *remarks, GError **error)
{
  Host *host = request->host;
  if (!host_exists (host, path))
    return write_table (host, path, NULL, papers, error);
  g_autoptr (Source) source = host_read_source (host, path, source_from_bytes, NULL);
  g_autoptr (GArray) rows = source ? csv_read (source, NULL) : NULL;
  if (!is_student_table (rows, papers)) {
    if (source)
      restore_labels_from_roster (source, papers);
    messages_add (remarks, PLAINLY,
                  "%s is a file of your own, and is left as it is. For grade to know "
                  "students by name or e-mail, move it and run this again.",
                  path);
    return TRUE;
  }
  restore_labels (rows, papers);
  return is_same_file (host, path, request->options.roster)
         || write_table (host, path, rows, papers, error);
}
