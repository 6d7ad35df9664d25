#define _DEFAULT_SOURCE /* for flock() */
#include "os/atomic-writer.h"

#include "os/interrupts.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

typedef struct {
  char *path;       /* as the user wrote it */
  char *target;     /* with symlinks followed */
  char *staged;     /* the finished copy beside the target, until it is renamed */
  off_t start, end; /* in the spool */
} Entry;

typedef struct {
  char *path;
  char *version; /* when the watch began */
  int lock;      /* the descriptor of its folder during a commit, or -1 */
} Watch;

typedef struct {
  dev_t device;
  ino_t inode;
  const char *why;
} Protection;

struct AtomicWriter {
  FILE *spool;
  GArray *entries;
  GArray *protections;
  GArray *watches;
};

static void
entry_clear (gpointer data)
{
  Entry *entry = data;
  if (entry->staged)
    unlink (entry->staged);
  g_free (entry->staged);
  g_free (entry->target);
  g_free (entry->path);
}

static void
watch_clear (gpointer data)
{
  Watch *watch = data;
  if (watch->lock >= 0)
    close (watch->lock);
  g_free (watch->version);
  g_free (watch->path);
}

AtomicWriter *
atomic_writer_new (void)
{
  AtomicWriter *writer = g_new0 (AtomicWriter, 1);
  writer->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (writer->entries, entry_clear);
  writer->protections = g_array_new (FALSE, FALSE, sizeof (Protection));
  writer->watches = g_array_new (FALSE, FALSE, sizeof (Watch));
  g_array_set_clear_func (writer->watches, watch_clear);
  return writer;
}

void
atomic_writer_free (AtomicWriter *writer)
{
  if (writer->spool)
    fclose (writer->spool);
  g_array_unref (writer->entries);
  g_array_unref (writer->protections);
  g_array_unref (writer->watches);
  g_free (writer);
}

static void
protect (AtomicWriter *writer, const struct stat *file, const char *why)
{
  g_array_append_vals (writer->protections, &(Protection){ file->st_dev, file->st_ino, why }, 1);
}

void
atomic_writer_protect (AtomicWriter *writer, const char *path, const char *why)
{
  struct stat file;
  if (stat (path, &file) == 0)
    protect (writer, &file, why);
}

void
atomic_writer_protect_descriptor (AtomicWriter *writer, int descriptor, const char *why)
{
  struct stat file;
  if (fstat (descriptor, &file) == 0)
    protect (writer, &file, why);
}

/* A text that changes whenever the file is made, written or replaced. */
static char *
file_version (const char *path)
{
  struct stat status;
  if (stat (path, &status) != 0)
    return g_strdup ("missing");
  return g_strdup_printf ("%ju %jd %jd", (uintmax_t) status.st_ino, (intmax_t) status.st_size,
                          (intmax_t) status.st_mtime);
}

void
atomic_writer_watch (AtomicWriter *writer, const char *path)
{
  Watch watch = { g_strdup (path), file_version (path), -1 };
  g_array_append_val (writer->watches, watch);
}

gboolean
atomic_writer_watches (const AtomicWriter *writer, const char *path)
{
  for (guint i = 0; i < writer->watches->len; i++) {
    if (g_str_equal (g_array_index (writer->watches, Watch, i).path, path))
      return TRUE;
  }
  return FALSE;
}

static gboolean
fail_to_write (const char *path, GError **error)
{
  return fail (error, "cannot write %s: %s", path, g_strerror (errno));
}

static gboolean
check_replaceable (const AtomicWriter *writer, const char *path, GError **error)
{
  struct stat old;
  if (stat (path, &old) != 0)
    return errno == ENOENT || fail_to_write (path, error);
  if (!S_ISREG (old.st_mode))
    return fail (error, "cannot write %s: it is %s", path,
                 S_ISDIR (old.st_mode) ? "a folder" : "not a regular file");
  for (guint i = 0; i < writer->protections->len; i++) {
    const Protection *kept = &g_array_index (writer->protections, Protection, i);
    if (kept->device == old.st_dev && kept->inode == old.st_ino)
      return fail (error, "will not write %s: %s\nChoose another name.", path, kept->why);
  }
  return access (path, W_OK) == 0 || fail_to_write (path, error);
}

/* Unlike realpath(), this also follows a link whose target does not exist yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);
  for (int i = 0; i < MOST_LINKS; i++) {
    g_autofree char *link = g_file_read_link (target, NULL);
    if (!link)
      break;
    g_autofree char *folder = g_path_get_dirname (target);
    g_free (target);
    target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }
  return target;
}

static gboolean
finish_last_entry (AtomicWriter *writer, GError **error)
{
  if (writer->entries->len == 0)
    return TRUE;
  Entry *last = &g_array_index (writer->entries, Entry, writer->entries->len - 1);
  if (ferror (writer->spool)) {
    /* errno has changed since the write that failed, so another write has to tell the cause. */
    errno = EIO;
    fputc ('\n', writer->spool);
    fflush (writer->spool);
    return fail_to_write (last->path, error);
  }
  if (fflush (writer->spool) != 0)
    return fail_to_write (last->path, error);
  last->end = ftello (writer->spool);
  return TRUE;
}

FILE *
atomic_writer_add (AtomicWriter *writer, const char *path, GError **error)
{
  if (!finish_last_entry (writer, error) || !check_replaceable (writer, path, error))
    return NULL;
  if (!writer->spool && !(writer->spool = tmpfile ()))
    return fail_null (error, "cannot make a temporary file for %s: %s", path, g_strerror (errno));
  Entry entry
      = { .path = g_strdup (path), .target = follow_links (path), .start = ftello (writer->spool) };
  g_array_append_val (writer->entries, entry);
  return writer->spool;
}

static gboolean
copy_contents (FILE *spool, const Entry *entry, int descriptor)
{
  char block[1 << 16];
  for (off_t at = entry->start; at < entry->end;) {
    ssize_t got = pread (fileno (spool), block, MIN ((off_t) sizeof block, entry->end - at), at);
    ssize_t written = got > 0 ? write (descriptor, block, got) : -1;
    if (written < 0)
      return FALSE;
    at += written;
  }
  return TRUE;
}

/* Adds each folder that it makes to MADE, the outermost first. */
static gboolean
make_folder (const char *folder, GPtrArray *made)
{
  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    return TRUE;
  g_autofree char *parent = g_path_get_dirname (folder);
  if (!g_str_equal (parent, folder) && !make_folder (parent, made))
    return FALSE;
  if (mkdir (folder, 0777) != 0)
    return errno == EEXIST;
  g_ptr_array_add (made, g_strdup (folder));
  return TRUE;
}

/* On failure errno says why. */
static gboolean
stage (FILE *spool, Entry *entry, GPtrArray *new_folders)
{
  g_autofree char *folder = g_path_get_dirname (entry->target);
  g_autofree char *staged = g_build_filename (folder, ".plytree-XXXXXX", NULL);
  if (!make_folder (folder, new_folders))
    return FALSE;
  int descriptor = g_mkstemp_full (staged, O_WRONLY, 0666);
  if (descriptor < 0)
    return FALSE;
  entry->staged = g_steal_pointer (&staged);

  struct stat old;
  if (stat (entry->target, &old) == 0)
    fchmod (descriptor, old.st_mode & 0777);
  gboolean copied = copy_contents (spool, entry, descriptor);
  return close (descriptor) == 0 && copied;
}

/* A name for the folder of PATH that is the same however PATH is spelled. */
static char *
folder_identity (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  struct stat status;
  return stat (folder, &status) == 0
             ? g_strdup_printf ("%ju:%ju", (uintmax_t) status.st_dev, (uintmax_t) status.st_ino)
             : g_steal_pointer (&folder);
}

/* This comes after staging, since only folders that exist can be told apart for certain. */
static gboolean
check_distinct (const AtomicWriter *writer, GError **error)
{
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < writer->entries->len; i++) {
    const Entry *entry = &g_array_index (writer->entries, Entry, i);
    g_autofree char *folder = folder_identity (entry->target);
    g_autofree char *name = g_path_get_basename (entry->target);
    char *place = g_strconcat (folder, "/", name, NULL);
    const char *other = g_hash_table_lookup (paths, place);
    g_hash_table_insert (paths, place, entry->path);
    if (other && g_str_equal (other, entry->path))
      return fail (error, "%s is named for two outputs\nGive each its own name.", other);
    if (other)
      return fail (error, "%s and %s are one file, named for two outputs\nGive each its own name.",
                   other, entry->path);
  }
  return TRUE;
}

static gboolean
stage_all (AtomicWriter *writer, GPtrArray *new_folders, GError **error)
{
  for (guint i = 0; i < writer->entries->len; i++) {
    Entry *entry = &g_array_index (writer->entries, Entry, i);
    if (!stage (writer->spool, entry, new_folders))
      return fail_to_write (entry->path, error);
  }
  /* Staging makes folders, and one of them may now stand where a file is to go. */
  for (guint i = 0; i < writer->entries->len; i++) {
    if (!check_replaceable (writer, g_array_index (writer->entries, Entry, i).path, error))
      return FALSE;
  }
  return check_distinct (writer, error);
}

/* The lock is on the folder itself, so there is no file to leave behind, and the system releases it
 * if the process dies. A file system that has no locks still gets the check of versions. */
static gboolean
lock_folder (Watch *watch, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (watch->path);
  watch->lock = open (folder, O_RDONLY | O_CLOEXEC);
  return watch->lock < 0 || flock (watch->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK
         || fail (error, "another run is writing to %s\nRun this again when it has finished.",
                  folder);
}

/* The locks keep another run from getting in between this check and the last rename. */
static gboolean
check_watches (AtomicWriter *writer, GError **error)
{
  g_autoptr (GHashTable) locked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < writer->watches->len; i++) {
    Watch *watch = &g_array_index (writer->watches, Watch, i);
    if (g_hash_table_add (locked, folder_identity (watch->path)) && !lock_folder (watch, error))
      return FALSE;
    g_autofree char *version = file_version (watch->path);
    if (!g_str_equal (version, watch->version))
      return fail (error,
                   "another run or program wrote %s meanwhile, so this run wrote nothing\nRun it "
                   "again.",
                   watch->path);
  }
  return TRUE;
}

static gboolean
rename_all (AtomicWriter *writer, GError **error)
{
  for (guint i = 0; i < writer->entries->len; i++) {
    Entry *entry = &g_array_index (writer->entries, Entry, i);
    if (rename (entry->staged, entry->target) != 0)
      return fail_to_write (entry->path, error);
    g_clear_pointer (&entry->staged, g_free);
  }
  return TRUE;
}

gboolean
atomic_writer_commit (AtomicWriter *writer, GError **error)
{
  if (!finish_last_entry (writer, error))
    return FALSE;

  /* An interrupt is put off until every staged copy has been renamed or removed. */
  Interrupts before = interrupts_hold ();
  g_autoptr (GPtrArray) new_folders = g_ptr_array_new_with_free_func (g_free);
  gboolean replaced = stage_all (writer, new_folders, error) && check_watches (writer, error)
                      && rename_all (writer, error);
  g_array_set_size (writer->entries, 0);
  g_array_set_size (writer->watches, 0);
  for (guint i = new_folders->len; !replaced && i-- > 0;)
    rmdir (g_ptr_array_index (new_folders, i));
  interrupts_release (&before);
  return replaced;
}
