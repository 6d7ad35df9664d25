#include "course/grade/collect.h"

#include "course/returns/outbox.h"

enum { MOST_NESTING = 6 };

typedef struct {
  Class *class;
  Host *host;
  const char *root;
  const StudentIndex *index;
  guint most_nesting;
} Collector;

/* Whether the path says that the file is a student's, even if not plainly whose. */
static gboolean
names_a_student (const Collector *collector, const Upload *upload)
{
  g_autoptr (GError) conflict = NULL;
  return upload->site != SITE_NONE
         || (collector->index && student_index_match_path (collector->index, upload, &conflict))
         || conflict;
}

/* A backup, a tree or a table is no answer, and is worth a word only if it is some student's. In a
 * folder that is nobody's, a file's name counts for nothing: old copies are kept in such places. */
static void
add_file (const Collector *collector, const char *path, const char *relative)
{
  Class *class = collector->class;
  Upload upload = upload_read (class->strings,
                               strings_take (class->strings, g_utf8_make_valid (relative, -1)));
  if (upload.site == SITE_NONE && path_has_extension (path, "pdf zip")
      && file_is_feedback (collector->host, path))
    return;
  if (g_str_has_suffix (relative, "~") || path_has_extension (relative, "tree csv")) {
    if (names_a_student (collector, &upload)) {
      collector->host->protect (collector->host, path, IS_HANDED_IN);
      class_pass_over (class, relative);
    }
    return;
  }
  class_add_file (class, collector->host, path, relative);
  if (upload.folders && !class_at (class, class->submissions->len - 1)->signature
      && !names_a_student (collector, &upload))
    class_drop_nameless (class, relative);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
list_uploaded (Host *host, const char *path)
{
  g_auto (GStrv) all = host->list (host, path);
  if (!all)
    return NULL;
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  for (char **name = all; *name; name++) {
    if (**name != '.' && !g_str_equal (*name, "__MACOSX"))
      g_ptr_array_add (names, g_strdup (*name));
  }
  g_ptr_array_sort (names, compare_names);
  return names;
}

/* RELATIVE is "" for the root. Below it no link is followed, since an upload could lead anywhere.
 */
static gboolean
add_folder (const Collector *collector, const char *relative, guint nesting)
{
  Host *host = collector->host;
  g_autofree char *path = g_build_filename (collector->root, relative, NULL);
  g_autoptr (GPtrArray) names = list_uploaded (host, path);
  for (guint i = 0; names && i < names->len; i++) {
    g_autofree char *entry = g_build_filename (relative, names->pdata[i], NULL);
    g_autofree char *whole = g_build_filename (collector->root, entry, NULL);
    PathKind kind = host->inspect (host, whole);
    if (kind.is_regular && !(kind.is_link && nesting > 0))
      add_file (collector, whole, entry);
    else if (kind.is_link || nesting == collector->most_nesting
             || !add_folder (collector, entry, nesting + 1))
      class_pass_over (collector->class, entry);
  }
  return names && (nesting == 0 || names->len > 0);
}

gboolean
class_add_folder (Class *class, Host *host, const char *path, const StudentIndex *index,
                  gboolean goes_deep, GError **error)
{
  Collector collector = { class, host, path, index, goes_deep ? MOST_NESTING : 0 };
  return add_folder (&collector, "", 0) || fail (error, "cannot read the folder %s", path);
}
