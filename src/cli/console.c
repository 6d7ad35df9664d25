#include "cli/console.h"

#include "api/example-files.h"
#include "api/job.h"
#include "base/request.h"
#include "os/files.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#define IS_AN_INPUT "it is also an input"

static PathKind
inspect_path (Host *host G_GNUC_UNUSED, const char *path)
{
  struct stat own, target;
  if (lstat (path, &own) != 0)
    return (PathKind){ 0 };
  gboolean exists = stat (path, &target) == 0;
  return (PathKind){ exists, exists && S_ISREG (target.st_mode), exists && S_ISDIR (target.st_mode),
                     S_ISLNK (own.st_mode) };
}

static GStrv
list_folder (Host *host G_GNUC_UNUSED, const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  for (const char *name; folder && (name = g_dir_read_name (folder));)
    g_strv_builder_add (names, name);
  return folder ? g_strv_builder_end (names) : NULL;
}

static char *
resolve_path (Host *host G_GNUC_UNUSED, const char *path)
{
  return realpath (path, NULL);
}

/* The built-in examples make the commands of --help and the manual work in any folder. In a folder
 * that has its own trees/, a missing file is more likely a mistake, and is reported. */
static GBytes *
open_example (const Example *example, const char *path, GError **error)
{
  if (!g_str_equal (path, example->path) || g_file_test (EXAMPLES_FOLDER, G_FILE_TEST_EXISTS))
    return fail_null (error,
                      "cannot read %s: %s\nFor the example of that name: plytree examples %s -o %s",
                      path, g_strerror (ENOENT), example_name (example), path);
  fprintf (stderr, "Reading the built-in example %s.\n", path);
  return g_bytes_new_static (example->text, strlen (example->text));
}

static GBytes *
read_file (Host *host, const char *path, GError **error)
{
  AtomicWriter *writer = ((Console *) host)->writer;
  if (g_str_equal (path, "-")) {
    atomic_writer_protect_descriptor (writer, STDIN_FILENO, IS_AN_INPUT);
    return stream_read_all ("<stdin>", stdin, error);
  }
  const Example *example = host_exists (host, path) ? NULL : example_find (path);
  if (example)
    return open_example (example, path, error);
  if (!atomic_writer_watches (writer, path))
    atomic_writer_protect (writer, path, IS_AN_INPUT);
  return file_read_all (path, error);
}

static FILE *
create_file (Host *host, const char *path, GError **error)
{
  Console *console = (Console *) host;
  if (!path_is_printed (path))
    return atomic_writer_add (console->writer, path, error);
  if (console->printed || strchr (path, '/'))
    return fail_null (error, "--to prints one file, and this makes several\nUse -o.");
  return console->printed = open_memstream (&console->bytes, &console->length);
}

static void
watch_file (Host *host, const char *path)
{
  atomic_writer_watch (((Console *) host)->writer, path);
}

static void
protect_file (Host *host, const char *path, const char *why)
{
  atomic_writer_protect (((Console *) host)->writer, path, why);
}

static gboolean
commit_files (Host *host, GError **error)
{
  Console *console = (Console *) host;
  if (!atomic_writer_commit (console->writer, error))
    return FALSE;
  if (console->printed && fclose (g_steal_pointer (&console->printed)) == 0)
    fwrite (console->bytes, 1, console->length, stdout);
  return TRUE;
}

/* On standard error, so that standard output holds the result alone. */
static void
print_message (Host *host G_GNUC_UNUSED, const Message *message)
{
  g_autofree char *text = message_for_terminal (message);
  fprintf (stderr, "%s\n", text);
}

/* The bar is drawn only on a terminal, and clears itself at the end. */
static void
show_progress (const char *job, guint done, guint total)
{
  static const char bar[] = "##############################";
  const int width = sizeof bar - 1;
  if (!isatty (STDERR_FILENO))
    return;
  fputs ("\r\033[K", stderr);
  if (done < total)
    fprintf (stderr, "%s [%-*.*s] %u/%u", job, width, (int) ((guint64) width * done / total), bar,
             done, total);
}

Console
console_new (void)
{
  return (Console){ { inspect_path, list_folder, resolve_path, read_file, create_file, watch_file,
                      protect_file, commit_files, print_message, show_progress,
                      job_system_fonts () },
                    .writer = atomic_writer_new () };
}

void
console_clear (Console *console)
{
  atomic_writer_free (console->writer);
  g_clear_pointer (&console->printed, fclose);
  free (console->bytes);
}
