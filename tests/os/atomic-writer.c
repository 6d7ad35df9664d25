/* An interrupt in the middle of a commit, in a process that has other threads. */
#include "os/atomic-writer.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FILES = 500 };

static guint
count_entries (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  guint count = 0;
  while (g_dir_read_name (entries))
    count++;
  return count;
}

/* raise() delivers to this thread, which stands for one that a library has started. */
static gpointer
interrupt_at_first_file (gpointer folder)
{
  while (count_entries (folder) == 0)
    g_thread_yield ();
  raise (SIGINT);
  raise (SIGINT);
  return NULL;
}

static char *
path_of (const char *folder, guint number)
{
  return g_strdup_printf ("%s/%u.txt", folder, number);
}

static void
commit_until_interrupted (char *folder)
{
  signal (SIGINT, SIG_DFL);
  AtomicWriter *writer = atomic_writer_new ();
  for (guint i = 0; i < FILES; i++) {
    g_autofree char *path = path_of (folder, i);
    fputs (path, atomic_writer_add (writer, path, NULL));
  }
  GThread *interrupter = g_thread_new (NULL, interrupt_at_first_file, folder);
  atomic_writer_commit (writer, NULL);
  g_thread_join (interrupter);
  _exit (0);
}

static void
test_interrupt (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  pid_t child = fork ();
  if (child == 0)
    commit_until_interrupted (folder);
  int status = 0;
  waitpid (child, &status, 0);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGINT);

  for (guint i = 0; i < FILES; i++) {
    g_autofree char *path = path_of (folder, i), *text = NULL;
    g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
    g_assert_cmpstr (text, ==, path);
    unlink (path);
  }
  g_assert_cmpuint (count_entries (folder), ==, 0);
  rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/atomic-writer/an-interrupt-leaves-all-old-or-all-new", test_interrupt);
  return g_test_run ();
}
