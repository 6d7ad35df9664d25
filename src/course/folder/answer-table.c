#include "course/folder/folder.h"

#include "base/spreadsheet.h"
#include "course/roster/headings.h"
#include "methods/question.h"

static GPtrArray *
make_header (const Paper *paper, Strings *strings)
{
  GPtrArray *header = g_ptr_array_new ();
  g_ptr_array_add (header, "student");
  if (paper->assignment->versions)
    g_ptr_array_add (header, "version");
  for (guint i = 0; i < paper->questions->len; i++) {
    const char *label = assignment_label (paper->assignment, i, strings);
    if (is_quiz (&assignment_question (paper->assignment, i)->quiz))
      g_ptr_array_add (header, (gpointer) label);
    for (Part part = 0; part < PART_COUNT; part++) {
      if (question_asks (&g_array_index (paper->questions, Question, i), part))
        g_ptr_array_add (header,
                         (gpointer) strings_printf (strings, "%s %s", label, part_names[part]));
    }
  }
  return header;
}

/* The ids of the students of PAPERS that start none of ROWS, which may be NULL. */
static GPtrArray *
find_missing (const GPtrArray *papers, const GArray *rows)
{
  g_autoptr (GHashTable) present = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 1; rows && i < rows->len; i++)
    g_hash_table_add (present, g_array_index (rows, CsvRow, i).cells[0]);
  GPtrArray *missing = g_ptr_array_new ();
  for (guint i = 0; i < papers->len; i++) {
    const Paper *paper = g_ptr_array_index (papers, i);
    const char *id = paper->assignment->versions ? NULL : paper->student.id;
    if (id && !g_hash_table_contains (present, id))
      g_ptr_array_add (missing, (gpointer) id);
  }
  return missing;
}

static void
write_blank_rows (const GPtrArray *ids, guint columns, FILE *out)
{
  g_autoptr (GPtrArray) row = g_ptr_array_new ();
  while (row->len < columns)
    g_ptr_array_add (row, "");
  for (guint i = 0; i < ids->len; i++) {
    row->pdata[0] = ids->pdata[i];
    csv_write_row (row, out);
  }
}

/* A table that a spreadsheet has saved in its own way may be open there, or have been rearranged.
 */
static gboolean
is_as_written (const Spreadsheet *sheet)
{
  gsize size;
  const char *bytes = g_bytes_get_data (sheet->bytes, &size);
  return g_str_equal (source_charset (bytes, size), "UTF-8") && sheet->header->delimiter == ','
         && g_str_equal (sheet->header->cells[0], "student");
}

static gboolean
extend (Host *host, const char *path, const GPtrArray *papers, Messages *remarks, GError **error)
{
  g_autoptr (GBytes) bytes = host->read (host, path, NULL);
  g_autoptr (Spreadsheet) sheet
      = bytes ? spreadsheet_new (path, bytes, count_student_headings, NULL) : NULL;
  g_autoptr (GPtrArray) missing = find_missing (papers, sheet ? sheet->rows : NULL);
  if (missing->len == 0)
    return TRUE;
  if (!sheet || !is_as_written (sheet)) {
    messages_add (remarks, PLAINLY,
                  "%s has been edited, and is left as it is. Add a row for each new student.",
                  path);
    return TRUE;
  }
  g_autofree const char **cells = g_new0 (const char *, sheet->header->count);
  for (guint i = 0; i < missing->len; i++) {
    cells[0] = missing->pdata[i];
    spreadsheet_add_row (sheet, cells, sheet->header->count);
  }
  g_autoptr (GBytes) extended = spreadsheet_save (sheet);
  return host_write_bytes (host, path, extended, error);
}

gboolean
answer_table_update (Host *host, const char *path, const GPtrArray *papers, Messages *remarks,
                     GError **error)
{
  if (host_exists (host, path))
    return extend (host, path, papers, remarks, error);
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) header = make_header (g_ptr_array_index (papers, 0), strings);
  g_autoptr (GPtrArray) ids = find_missing (papers, NULL);
  FILE *out = host->create (host, path, error);
  if (!out)
    return FALSE;
  csv_write_row (header, out);
  write_blank_rows (ids, header->len, out);
  return TRUE;
}
