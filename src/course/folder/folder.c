#include "course/folder/folder.h"

#include "course/folder/folder-format.h"
#include "course/print/press.h"
#include "course/print/print.h"

enum { VOLUME_OF_SHEETS, VOLUME_OF_KEYS };

typedef struct {
  const char *path;
  const Assignment *assignment;
  Host *host;
  Strings *strings;
  gboolean has_keys;
  gboolean has_corrections; /* to the answers of quizzes, since the earlier run */
  const Scheme *scheme;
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
  static const char *const tables[] = { MANIFEST, STUDENT_TABLE, ANSWER_TABLE, SCHEME };
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    g_autofree char *file = g_build_filename (path, tables[i], NULL);
    host->watch (host, file);
  }
}

static const char *
key_of (const Folder *folder, const char *id)
{
  return strings_take (folder->strings, student_key (id ? id : ""));
}

static gboolean
check_same_kind (const Folder *folder, const ManifestEntry *entry, const Paper *paper,
                 GError **error)
{
  if (!entry->id == !paper->student.id)
    return TRUE;
  return fail (error,
               "%s holds %s, from an earlier run\n%s " OPT ("roster") ", or choose another folder.",
               folder->path, entry->id ? "a sheet for each student" : "one sheet for everyone",
               entry->id ? "Give a" : "Leave out");
}

/* Sets the papers of the earlier students who are not LISTED again, and lists them. They are right
 * only if this run has the options of that one, which is checked afterwards. */
static gboolean
keep_students (Folder *folder, const GArray *entries, GHashTable *listed, GError **error)
{
  g_autoptr (GArray) students = g_array_new (FALSE, FALSE, sizeof (Student));
  for (guint i = 0; i < entries->len; i++) {
    const char *id = g_array_index (entries, ManifestEntry, i).id;
    if (!g_hash_table_contains (listed, key_of (folder, id)))
      g_array_append_vals (students, &(Student){ id, id, student_stem (folder->strings, id), NULL },
                           1);
  }
  if (!papers_set (folder->assignment, (const Student *) students->data, students->len,
                   folder->kept, error))
    return FALSE;
  for (guint i = 0; i < folder->kept->len; i++) {
    Paper *paper = folder->kept->pdata[i];
    g_hash_table_insert (listed, (gpointer) key_of (folder, paper->student.id), paper);
  }
  return TRUE;
}

static gboolean
add_earlier (Folder *folder, const ManifestEntry *entry, GHashTable *listed, GError **error)
{
  Paper *paper = g_hash_table_lookup (listed, key_of (folder, entry->id));
  if (g_strcmp0 (paper->student.id, entry->id) != 0)
    return fail (error,
                 "'%s' is too like '%s', who has a sheet in %s from an earlier run\nSpell the id "
                 "as it was then or, for another student, choose another id.",
                 paper->student.id, entry->id, folder->path);
  g_ptr_array_add (folder->papers, paper);
  return paper_match_entry (paper, entry, folder->path, error);
}

/* New stems differ as their ids do, but one of them may be the stem that an earlier student keeps.
 */
static gboolean
check_stems (const Folder *folder, GError **error)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < folder->papers->len; i++) {
    const Student *student = &((const Paper *) folder->papers->pdata[i])->student;
    const char *key = key_of (folder, student->stem), *owner = g_hash_table_lookup (owners, key);
    if (owner)
      return fail (
          error,
          "the files called %s in %s are those of '%s', from an earlier run\nGive '%s' another id.",
          student->stem, folder->path, owner, student->id);
    g_hash_table_insert (owners, (gpointer) key, (gpointer) student->id);
  }
  return TRUE;
}

static gboolean
gather_class (Folder *folder, const GArray *entries, const GPtrArray *papers, GError **error)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < papers->len; i++) {
    Paper *paper = g_ptr_array_index (papers, i);
    g_hash_table_insert (listed, (gpointer) key_of (folder, paper->student.id), paper);
  }
  for (guint i = 0; i < entries->len; i++) {
    if (!check_same_kind (folder, &g_array_index (entries, ManifestEntry, i), papers->pdata[0],
                          error))
      return FALSE;
  }
  if (!keep_students (folder, entries, listed, error))
    return FALSE;
  for (guint i = 0; i < entries->len; i++) {
    if (!add_earlier (folder, &g_array_index (entries, ManifestEntry, i), listed, error))
      return FALSE;
  }
  for (guint i = 0; i < entries->len; i++)
    g_hash_table_remove (listed, key_of (folder, g_array_index (entries, ManifestEntry, i).id));
  for (guint i = 0; i < papers->len; i++) {
    if (g_hash_table_contains (listed,
                               key_of (folder, ((const Paper *) papers->pdata[i])->student.id)))
      g_ptr_array_add (folder->papers, papers->pdata[i]);
  }
  return check_stems (folder, error);
}

/* A tree that is already there stays, with the first line that tells how it was made. */
static gboolean
write_trees (const Folder *folder, const Paper *paper, GError **error)
{
  for (guint i = 0; i < paper->texts->len; i++) {
    const char *path = file_in (folder, paper_tree_path (paper, i, folder->strings)),
               *text = g_ptr_array_index (paper->texts, i);
    if (text
        && !(host_exists (folder->host, path)
                 ? tree_file_check_unchanged (folder->host, path, text, error)
                 : host_write_text (folder->host, path, text, error)))
      return FALSE;
  }
  return TRUE;
}

/* The path of one student's file in the folder KIND. It is NULL if that file is there, and this run
 * neither lists the student nor corrects an answer. Free with g_free(). */
static char *
own_file (const Folder *folder, const Paper *paper, const char *kind, const char *extension)
{
  g_autofree char *name
      = g_strconcat (paper->student.id ? paper->student.stem : "everyone", ".", extension, NULL);
  g_autofree char *path = g_build_filename (folder->path, kind, name, NULL);
  gboolean is_kept = !(folder->has_corrections && g_str_equal (kind, "keys"))
                     && g_ptr_array_find (folder->kept, paper, NULL)
                     && host_exists (folder->host, path);
  return is_kept ? NULL : g_steal_pointer (&path);
}

/* Without a roster, the volumes are all the PDFs that there need be. */
static gboolean
print_paper (gconstpointer data, guint index, Typesetter *typesetter, PressOutput *output,
             GError **error)
{
  const Folder *folder = data;
  const Paper *paper = folder->papers->pdata[index];
  const Student *student = &paper->student;
  g_autofree char *page = own_file (folder, paper, "pages", "html");
  g_autofree char *sheet = student->id ? own_file (folder, paper, "sheets", "pdf") : NULL;
  g_autofree char *key = student->id ? own_file (folder, paper, "keys", "pdf") : NULL;
  Booklet *booklet = sheet_compose (paper, typesetter, error);
  if (booklet && page)
    answer_page_write (booklet, student,
                       sheet_code (booklet->strings, paper->questions, folder->scheme),
                       press_output_add_file (output, page));
  return press_output_add_pages (output, pages_new (booklet, error), VOLUME_OF_SHEETS, sheet, error)
         && (!folder->has_keys
             || press_output_add_pages (output,
                                        pages_new (key_compose (paper, typesetter, error), error),
                                        VOLUME_OF_KEYS, key, error));
}

static gboolean
write_papers (const Folder *folder, GError **error)
{
  for (guint i = 0; i < folder->papers->len; i++) {
    if (!write_trees (folder, folder->papers->pdata[i], error))
      return FALSE;
  }
  PressRun run = { "sheets", folder->papers->len, .stationery = folder->assignment->stationery,
                   .volumes = { file_in (folder, ALL_SHEETS),
                                folder->has_keys ? file_in (folder, ALL_KEYS) : NULL },
                   .job = print_paper };
  return press_run (&run, folder, folder->host, error);
}

static void
remark_on_kept (const Folder *folder, Messages *remarks)
{
  if (folder->kept->len == 0)
    return;
  gboolean are_versions = folder->scheme->has_versions;
  messages_add (remarks, PLAINLY, "%s keeps %u other %s%s from before, and now has %u.",
                folder->path, folder->kept->len, are_versions ? "version" : "student",
                folder->kept->len == 1 ? "" : "s", folder->papers->len);
  if (!are_versions && !host_exists (folder->host, file_in (folder, STUDENT_TABLE)))
    messages_add (remarks, PLAINLY,
                  "Their names are not on record, so sheets.pdf shows their ids alone. "
                  "Run this with the whole roster to add them.");
}

/* Reads the folder's scheme into OLD. One that cannot be read is simply restored. */
static gboolean
check_scheme (Folder *folder, Scheme *old, Messages *remarks, GError **error)
{
  const char *path = file_in (folder, SCHEME);
  g_autoptr (Source) source = host_exists (folder->host, path)
                                  ? host_read_source (folder->host, path, source_from_bytes, NULL)
                                  : NULL;
  if (!source || !scheme_read (old, source, NULL))
    return TRUE;
  guint said = remarks->len;
  gboolean is_same = scheme_check_unchanged (old, folder->scheme, folder->path, remarks, error);
  folder->has_corrections = remarks->len > said;
  return is_same;
}

gboolean
folder_write (const char *path, const Request *request, const GPtrArray *papers, Messages *remarks,
              GError **error)
{
  Host *host = request->host;
  const Assignment *assignment = ((const Paper *) papers->pdata[0])->assignment;
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_autoptr (GPtrArray) kept = paper_list_new ();
  g_autoptr (Scheme) scheme = scheme_of_assignment (assignment);
  g_autoptr (Scheme) old = scheme_new ();
  Folder folder
      = { path, assignment, host, strings, .scheme = scheme, .papers = all, .kept = kept };
  /* Keys from an earlier run are written again, so that they cannot differ from the new sheets. */
  folder.has_keys = request->options.key || host_exists (host, file_in (&folder, ALL_KEYS));
  const char *manifest = file_in (&folder, MANIFEST);
  g_autoptr (GArray) entries
      = host_exists (host, manifest)
            ? manifest_read (host, manifest, "Move it, or choose another folder.", strings, error)
            : g_array_new (FALSE, FALSE, sizeof (ManifestEntry));
  if (!entries || (entries->len > 0 && !check_scheme (&folder, old, remarks, error))
      || !gather_class (&folder, entries, papers, error))
    return FALSE;
  remark_on_kept (&folder, remarks);
  if (request->options.roster
      && !student_table_update (request, file_in (&folder, STUDENT_TABLE), all, remarks, error))
    return FALSE;
  /* The manifest is renamed last, so whoever reads the new one finds all that it lists. */
  return write_papers (&folder, error)
         && answer_table_update (host, file_in (&folder, ANSWER_TABLE), all, remarks, error)
         && (!folder.has_keys || key_table_write (all, file_in (&folder, KEY_TABLE), host, error))
         && scheme_write (scheme, host, file_in (&folder, SCHEME),
                          entries->len > 0 && old->questions->len == 0, error)
         && manifest_write (host, manifest, all, scheme->is_extended, error);
}
