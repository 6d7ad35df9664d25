#include "course/grade/collect.h"

#include "course/roster/roster.h"

enum { MOST_NESTING = 6, MOST_HINTS = 3 + MOST_NESTING, MOST_GROUPS = 6 };

/* "leeann_LATE_88_901_answer-2": the name, the student's number, the file's, and what it was
 * called. */
#define CANVAS_NAME "^([^_]*)(_LATE)?_(\\d+)_(\\d+)_(.*?)(?:-\\d+)?$"

/* "Ann Lee_17_assignsubmission_file", which is a folder or has the file's own name after it. */
#define MOODLE_NAME "(?:^|/)([^/]+?)_\\d+_assignsubmission_[a-z]+[_/]*(.*)$"

/* "s1 (2)": what a browser makes of a name that is taken. */
#define COPY_NAME "^(.*?) ?\\((\\d+)\\)$"

typedef struct {
  Class *class;
  Host *host;
  const char *root;
  const StudentIndex *index;
  guint most_nesting;
} Collector;

/* What a file's path says of it. */
typedef struct {
  const char *hints[MOST_HINTS]; /* each may identify its student */
  guint hint_count;
  const char *full_name; /* of the student, as Moodle gives it; or NULL */
  gboolean is_from_site, is_late;
  guint attempt;
} PathReading;

/* If TEXT has PATTERN, sets GROUPS to the whole match and then its groups. */
static gboolean
match (Strings *strings, const char *pattern, const char *text, const char *groups[MOST_GROUPS])
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;
  if (!g_regex_match (regex, text, 0, &info))
    return FALSE;
  for (int i = 0; i < MOST_GROUPS; i++) {
    char *group = g_match_info_fetch (info, i);
    groups[i] = group ? strings_take (strings, group) : "";
  }
  return TRUE;
}

static void
add_hint (PathReading *reading, const char *hint)
{
  if (*hint && reading->hint_count < MOST_HINTS)
    reading->hints[reading->hint_count++] = hint;
}

/* FILE is a path from the folder of the answers. In a folder of no known kind, a
 * file's own name counts for nothing, so that old copies kept there are not taken for answers. */
static PathReading
read_path (Strings *strings, const char *file)
{
  const char *dot = strrchr (file, '.');
  const char *path = dot && !strchr (dot, '/')
                         ? strings_printf (strings, "%.*s", (int) (dot - file), file)
                         : file;
  PathReading reading = { 0 };
  const char *groups[MOST_GROUPS], *slash = strrchr (path, '/'), *name = slash ? slash + 1 : path;
  if (match (strings, MOODLE_NAME, path, groups)) {
    reading = (PathReading){ .full_name = groups[1], .is_from_site = TRUE };
    add_hint (&reading, groups[1]);
    name = groups[2];
  } else if (match (strings, CANVAS_NAME, name, groups)) {
    reading = (PathReading){ .is_from_site = TRUE,
                             .is_late = *groups[2] != '\0',
                             .attempt = MIN (g_ascii_strtoull (groups[4], NULL, 10), G_MAXUINT) };
    add_hint (&reading, groups[1]);
    add_hint (&reading, groups[3]);
    name = groups[5];
  } else if (slash) {
    for (Span rest = { NULL, path, slash }; !span_is_empty (rest);)
      add_hint (&reading, strings_take (strings, span_dup (span_take_until (&rest, '/'))));
    return reading;
  }
  gboolean is_copy = match (strings, COPY_NAME, name, groups);
  if (is_copy && reading.attempt == 0)
    reading.attempt = MIN (g_ascii_strtoull (groups[2], NULL, 10), G_MAXUINT);
  add_hint (&reading, is_copy ? groups[1] : name);
  return reading;
}

/* The student on whom all the hints agree that name anyone; or NULL. */
static const char *
find_owner (const StudentIndex *index, const PathReading *reading)
{
  const char *owner = NULL;
  for (guint i = 0; index && i < reading->hint_count; i++) {
    const char *id = student_index_find (index, reading->hints[i]);
    if (id && owner && id != owner)
      return NULL;
    owner = id ? id : owner;
  }
  return owner;
}

static void
pass_over (const Collector *collector, const char *path)
{
  g_ptr_array_add (
      collector->class->ignored,
      (gpointer) strings_take (collector->class->strings, g_utf8_make_valid (path, -1)));
}

static void
add_file (const Collector *collector, const char *relative)
{
  Class *class = collector->class;
  g_autofree char *path = g_build_filename (collector->root, relative, NULL);
  Submission *submission = class_add_file (class, collector->host, path);
  const char *file = submission->file
      = strings_take (class->strings, g_utf8_make_valid (relative, -1));
  PathReading reading = read_path (class->strings, file);
  const char *owner = find_owner (collector->index, &reading);
  submission->attempt = reading.attempt;
  submission->is_late = reading.is_late;
  if (submission->file_name) {
    submission->file_name = owner ? owner : submission->file_name;
  } else if (owner || reading.full_name) {
    submission_assign (submission, owner ? owner : reading.full_name);
  } else if (strchr (file, '/') && !reading.is_from_site) {
    g_array_set_size (class->submissions, class->submissions->len - 1);
    pass_over (collector, file);
  }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* A backup, a tree or a table is no answer. It is worth a word only if it is some student's. */
static gboolean
skip_by_product (const Collector *collector, const char *relative)
{
  if (!g_str_has_suffix (relative, "~") && !g_str_has_suffix (relative, ".tree")
      && !g_str_has_suffix (relative, ".csv"))
    return FALSE;
  Strings *strings = collector->class->strings;
  PathReading reading
      = read_path (strings, strings_take (strings, g_utf8_make_valid (relative, -1)));
  if (find_owner (collector->index, &reading))
    pass_over (collector, relative);
  return TRUE;
}

/* RELATIVE is "" for the root. Below it no link is followed, since an upload could lead anywhere.
 */
static gboolean
add_folder (const Collector *collector, const char *relative, guint nesting)
{
  g_autofree char *path = g_build_filename (collector->root, relative, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; folder && (name = g_dir_read_name (folder));) {
    if (name[0] != '.' && !g_str_equal (name, "__MACOSX"))
      g_ptr_array_add (entries, g_build_filename (relative, name, NULL));
  }
  g_ptr_array_sort (entries, compare_names);
  for (guint i = 0; i < entries->len; i++) {
    const char *entry = entries->pdata[i];
    g_autofree char *whole = g_build_filename (collector->root, entry, NULL);
    if (skip_by_product (collector, entry))
      continue;
    gboolean is_link = g_file_test (whole, G_FILE_TEST_IS_SYMLINK);
    if (g_file_test (whole, G_FILE_TEST_IS_REGULAR) && !(is_link && nesting > 0))
      add_file (collector, entry);
    else if (is_link || nesting == collector->most_nesting
             || !add_folder (collector, entry, nesting + 1))
      pass_over (collector, entry);
  }
  return folder && (nesting == 0 || entries->len > 0);
}

static char *
key_of (const Collector *collector, const Submission *submission)
{
  const char *id
      = collector->index ? student_index_find (collector->index, submission->student) : NULL;
  return student_key (id ? id : submission->student);
}

/* A scan of the working, beside the answer file, is no second attempt. */
static void
drop_attachments (const Collector *collector)
{
  GArray *submissions = collector->class->submissions;
  g_autoptr (GHashTable) answered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < submissions->len; i++) {
    if (!g_array_index (submissions, Submission, i).error)
      g_hash_table_add (answered, key_of (collector, &g_array_index (submissions, Submission, i)));
  }
  for (guint i = submissions->len; i-- > 0;) {
    const Submission *submission = &g_array_index (submissions, Submission, i);
    g_autofree char *key = key_of (collector, submission);
    if (!submission->error || path_has_extension (submission->file, "txt")
        || !g_hash_table_contains (answered, key))
      continue;
    pass_over (collector, submission->file);
    g_array_remove_index (submissions, i);
  }
}

gboolean
class_add_folder (Class *class, Host *host, const char *path, const StudentIndex *index,
                  gboolean goes_deep, GError **error)
{
  Collector collector = { class, host, path, index, goes_deep ? MOST_NESTING : 0 };
  if (!add_folder (&collector, "", 0))
    return fail (error, "cannot read the folder %s", path);
  drop_attachments (&collector);
  g_ptr_array_sort (class->ignored, compare_names);
  return TRUE;
}
