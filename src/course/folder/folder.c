#include "course/folder/folder.h"

#include "course/folder/answer-table.h"
#include "course/folder/folder-format.h"
#include "course/folder/handouts.h"
#include "course/folder/student-table.h"

#define ANSWER_TABLE "blank-answers.csv"

typedef struct {
  const char *path;
  Host *host;
  Strings *strings;
  GPtrArray *papers; /* of the whole class, the earlier students first; borrowed */
  GPtrArray *kept;   /* owns the papers of earlier students whom this run does not list */
} Folder;

static const char *
file_in (const Folder *folder, const char *name)
{
  return strings_take (folder->strings, g_build_filename (folder->path, name, NULL));
}

void
folder_watch (Host *host, const char *path)
{
  static const char *const tables[] = { MANIFEST, STUDENT_TABLE, ANSWER_TABLE };
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    g_autofree char *file = g_build_filename (path, tables[i], NULL);
    host->watch (host, file);
  }
}

/* Ids that have the same key would share their files, and grade cannot tell them apart. */
static const char *
key_of (const Folder *folder, const char *id)
{
  return strings_take (folder->strings, student_key (id ? id : ""));
}

static gboolean
check_same_kind (const Folder *folder, const Handout *handout, const Paper *paper, GError **error)
{
  if (!handout->id == !paper->student.id)
    return TRUE;
  return fail (error, "%s holds %s, from an earlier run\n%s --roster, or choose another folder.",
               folder->path, handout->id ? "a sheet for each student" : "one sheet for everyone",
               handout->id ? "Give a" : "Leave out");
}

/* Sets the paper of an earlier student again. It is right only if this run has the options of that
 * one, which is checked afterwards. */
static Paper *
keep_student (Folder *folder, const Supply *supply, const char *id, GError **error)
{
  Student student = { id, id, student_stem (folder->strings, id), NULL };
  Paper *paper = paper_set (supply, student, error);
  if (paper)
    g_ptr_array_add (folder->kept, paper);
  return paper;
}

/* LISTED holds this run's papers by key, and loses the one that is added. */
static gboolean
add_earlier (Folder *folder, const Supply *supply, const Handout *handout, GHashTable *listed,
             GError **error)
{
  const char *key = key_of (folder, handout->id);
  Paper *paper = g_hash_table_lookup (listed, key);
  g_hash_table_remove (listed, key);
  if (paper && g_strcmp0 (paper->student.id, handout->id) != 0)
    return fail (error,
                 "'%s' is too like '%s', who has a sheet in %s from an earlier run\nSpell the id "
                 "as it was then or, for another student, choose another id.",
                 paper->student.id, handout->id, folder->path);
  if (!paper && !(paper = keep_student (folder, supply, handout->id, error)))
    return FALSE;
  g_ptr_array_add (folder->papers, paper);
  return handout_check_unchanged (handout, paper, folder->path, error);
}

static gboolean
gather_class (Folder *folder, const Supply *supply, const GArray *handouts, const GPtrArray *papers,
              GError **error)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < papers->len; i++) {
    Paper *paper = g_ptr_array_index (papers, i);
    g_hash_table_insert (listed, (gpointer) key_of (folder, paper->student.id), paper);
  }
  for (guint i = 0; i < handouts->len; i++) {
    const Handout *handout = &g_array_index (handouts, Handout, i);
    if (!check_same_kind (folder, handout, g_ptr_array_index (papers, 0), error)
        || !add_earlier (folder, supply, handout, listed, error))
      return FALSE;
    folder->host->progress ("earlier sheets", i + 1, handouts->len);
  }
  for (guint i = 0; i < papers->len; i++) {
    Paper *paper = g_ptr_array_index (papers, i);
    if (g_hash_table_contains (listed, key_of (folder, paper->student.id)))
      g_ptr_array_add (folder->papers, paper);
  }
  return TRUE;
}

/* A tree that is already there stays, with the first line that tells how it was made. */
static gboolean
write_trees (const Folder *folder, const Paper *paper, GError **error)
{
  for (guint i = 0; i < paper->texts->len; i++) {
    const char *path = file_in (folder, paper_tree_path (paper, i, folder->strings)),
               *text = g_ptr_array_index (paper->texts, i);
    if (!(folder->host->exists (folder->host, path)
              ? tree_file_check_unchanged (path, text, error)
              : host_write_text (folder->host, path, text, error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
write_own_sheet (const Folder *folder, const SheetPrinter *printer, Paper *paper, GError **error)
{
  if (!paper->student.id)
    return TRUE;
  const char *path
      = file_in (folder, strings_printf (folder->strings, "sheets/%s.pdf", paper->student.stem));
  return (g_ptr_array_find (folder->kept, paper, NULL) && folder->host->exists (folder->host, path))
         || printer_write_pdf (printer, &paper, 1, FALSE, path, error);
}

static gboolean
write_papers (const Folder *folder, const SheetPrinter *printer, gboolean with_keys, GError **error)
{
  Paper *const *all = (Paper *const *) folder->papers->pdata;
  guint count = folder->papers->len;
  for (guint i = 0; i < count; i++) {
    if (!write_trees (folder, all[i], error) || !write_own_sheet (folder, printer, all[i], error))
      return FALSE;
    folder->host->progress ("single sheets", i + 1, count);
  }
  const char *keys = file_in (folder, "keys.pdf");
  if (!printer_write_pdf (printer, all, count, FALSE, file_in (folder, "sheets.pdf"), error))
    return FALSE;
  /* Keys from an earlier run are written again, so that they cannot differ from the new sheets. */
  return (!with_keys && !folder->host->exists (folder->host, keys))
         || printer_write_pdf (printer, all, count, TRUE, keys, error);
}

static void
remark_on_kept (const Folder *folder, GString *remarks)
{
  if (folder->kept->len == 0)
    return;
  g_string_append_printf (
      remarks, "%s keeps %s from before, and now has %u.\n", folder->path,
      strings_quantity (folder->strings, folder->kept->len, "other student", "other students"),
      folder->papers->len);
  if (!folder->host->exists (folder->host, file_in (folder, STUDENT_TABLE)))
    g_string_append (remarks, "Their names are not on record, so sheets.pdf shows their ids alone. "
                              "Run this with the whole roster to add them.\n");
}

gboolean
folder_write (const char *path, const Supply *supply, const GPtrArray *papers,
              const SheetPrinter *printer, GString *remarks, GError **error)
{
  const Request *request = supply->request;
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func ((GDestroyNotify) paper_free);
  Folder folder = { path, request->host, strings, all, kept };
  g_autoptr (GArray) handouts = handouts_read (file_in (&folder, MANIFEST), strings, error);
  if (!handouts || !gather_class (&folder, supply, handouts, papers, error))
    return FALSE;
  remark_on_kept (&folder, remarks);
  if (request_has (request, "roster")
      && !student_table_update (request, file_in (&folder, STUDENT_TABLE), all, remarks, error))
    return FALSE;
  /* The manifest is renamed last, so whoever reads the new one finds all that it lists. */
  return write_papers (&folder, printer, request_has (request, "key"), error)
         && answer_table_update (request->host, file_in (&folder, ANSWER_TABLE), all, remarks,
                                 error)
         && handouts_write (request->host, file_in (&folder, MANIFEST), all, error);
}
