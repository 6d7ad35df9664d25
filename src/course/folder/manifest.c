#include "course/folder/manifest.h"

#include "methods/question.h"

enum { COLUMN_STUDENT, COLUMN_QUESTION, COLUMN_TREE, COLUMN_OPTIONS, COLUMN_COUNT };

static const char *const headings[COLUMN_COUNT] = { "student", "question", "tree", "options" };

static void
handout_clear (gpointer entry)
{
  g_array_unref (((ManifestEntry *) entry)->rows);
}

static gboolean
is_manifest (const GArray *rows)
{
  gboolean matches = rows->len > 0;
  for (guint column = 0; matches && column < COLUMN_COUNT; column++)
    matches = g_str_equal (csv_cell (&g_array_index (rows, CsvRow, 0), column), headings[column]);
  return matches;
}

/* PLACES gives each student's index in HANDOUTS, since a spreadsheet may have sorted the rows. */
static void
add_row (GArray *entries, GHashTable *places, const CsvRow *row, Strings *strings)
{
  char *id = g_string_chunk_insert (strings, csv_cell (row, COLUMN_STUDENT));
  if (!g_hash_table_contains (places, id)) {
    ManifestEntry first = { *id ? id : NULL, g_array_new (FALSE, FALSE, sizeof (ManifestRow)) };
    g_hash_table_insert (places, id, GUINT_TO_POINTER (entries->len));
    g_array_append_val (entries, first);
  }
  const ManifestEntry *entry = &g_array_index (entries, ManifestEntry,
                                               GPOINTER_TO_UINT (g_hash_table_lookup (places, id)));
  ManifestRow added
      = { row->line, MIN (g_ascii_strtoull (csv_cell (row, COLUMN_QUESTION), NULL, 10), G_MAXUINT),
          g_string_chunk_insert (strings, csv_cell (row, COLUMN_TREE)),
          g_string_chunk_insert (strings, csv_cell (row, COLUMN_OPTIONS)) };
  if (*added.tree || *added.options)
    g_array_append_val (entry->rows, added);
}

GArray *
manifest_read (Host *host, const char *path, const char *hint, Strings *strings, GError **error)
{
  g_autoptr (Source) source = host_read_source (host, path, source_from_bytes, error);
  g_autoptr (GArray) rows = source ? csv_read (source, error) : NULL;
  if (!rows)
    return NULL;
  if (!is_manifest (rows))
    return fail_null (error, "%s is not a worksheet's manifest\n%s", path, hint);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (ManifestEntry));
  g_array_set_clear_func (entries, handout_clear);
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 1; i < rows->len; i++)
    add_row (entries, places, &g_array_index (rows, CsvRow, i), strings);
  return entries;
}

static void
write_row (const char *const cells[COLUMN_COUNT], FILE *out)
{
  g_autoptr (GPtrArray) row = g_ptr_array_new ();
  for (guint column = 0; column < COLUMN_COUNT; column++)
    g_ptr_array_add (row, (gpointer) cells[column]);
  csv_write_row (row, out);
}

gboolean
manifest_write (Host *host, const char *path, const GPtrArray *papers, gboolean lists_all,
                GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  FILE *out = host->create (host, path, error);
  if (!out)
    return FALSE;
  write_row (headings, out);
  for (guint i = 0; i < papers->len; i++) {
    const Paper *paper = g_ptr_array_index (papers, i);
    const char *id = paper->student.id ? paper->student.id : "";
    gboolean has_row = FALSE;
    for (guint number = 0; number < paper->questions->len; number++) {
      has_row |= paper_spec (paper, number)->method != NULL;
      if (paper_spec (paper, number)->method)
        write_row (
            (const char *[]){
                id, strings_printf (strings, "%u", number + 1),
                paper_tree_path (paper, paper_tree_of (paper, number), strings),
                strings_take (strings, question_to_line (paper_spec (paper, number))) },
            out);
    }
    if (lists_all && !has_row)
      write_row ((const char *[]){ id, "1", "", "" }, out);
  }
  return TRUE;
}
