#include "course/folder/answer-table.h"

#include "base/system.h"
#include "methods/question.h"

static GPtrArray *
make_header (const Paper *paper, Strings *strings)
{
  GPtrArray *header = g_ptr_array_new ();
  g_ptr_array_add (header, "student");
  for (guint i = 0; i < paper->questions->len; i++) {
    for (Part part = 0; part < PART_COUNT; part++) {
      if (question_asks (&g_array_index (paper->questions, Question, i), part))
        g_ptr_array_add (header,
                         (gpointer) strings_printf (strings, "[%u] %s", i + 1, part_names[part]));
    }
  }
  return header;
}

/* The ids of PAPERS that start none of ROWS, which may be NULL. */
static GPtrArray *
find_missing (const GPtrArray *papers, const GArray *rows)
{
  g_autoptr (GHashTable) present = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 1; rows && i < rows->len; i++)
    g_hash_table_add (present, g_array_index (rows, CsvRow, i).cells[0]);
  GPtrArray *missing = g_ptr_array_new ();
  for (guint i = 0; i < papers->len; i++) {
    const char *id = ((const Paper *) g_ptr_array_index (papers, i))->student.id;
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

/* The bytes that are there stay as they are. That is safe only if the file is still UTF-8 with
 * commas, which its first bytes show. Returns NULL otherwise. */
static char *
read_if_extensible (const char *path)
{
  g_autofree char *bytes = NULL;
  if (!g_file_get_contents (path, &bytes, NULL, NULL))
    return NULL;
  const char *start = bytes + (g_str_has_prefix (bytes, "\uFEFF") ? strlen ("\uFEFF") : 0);
  gboolean is_plain
      = g_str_has_prefix (start, "student,") || g_str_has_prefix (start, "\"student\",");
  return is_plain ? g_steal_pointer (&bytes) : NULL;
}

static gboolean
extend (Host *host, const char *path, const GPtrArray *papers, GString *remarks, GError **error)
{
  g_autoptr (Source) source = source_from_file (path, NULL);
  g_autoptr (GArray) rows = source ? csv_read (source, NULL) : NULL;
  g_autoptr (GPtrArray) missing = find_missing (papers, rows);
  if (missing->len == 0)
    return TRUE;
  g_autofree char *bytes = rows && rows->len > 0 ? read_if_extensible (path) : NULL;
  if (!bytes) {
    g_string_append_printf (
        remarks, "%s has been edited, and is left as it is. Add a row for each new student.\n",
        path);
    return TRUE;
  }
  FILE *out = host->create (host, path, error);
  if (!out)
    return FALSE;
  fprintf (out, "%s%s", bytes, g_str_has_suffix (bytes, "\n") ? "" : "\n");
  write_blank_rows (missing, g_array_index (rows, CsvRow, 0).count, out);
  return TRUE;
}

gboolean
answer_table_update (Host *host, const char *path, const GPtrArray *papers, GString *remarks,
                     GError **error)
{
  if (host->exists (host, path))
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
