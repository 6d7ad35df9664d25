/* Finds the command, runs it, and turns the outcome into a message and an exit status. */
#include "base/suggest.h"
#include "cli/console.h"
#include "cli/help.h"
#include "cli/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>

/* A closed standard stream would lend its number to the next file that is opened, and messages
 * would end up in that file. These stand-ins fail just as the closed streams would. */
static void
reserve_standard_streams (void)
{
  for (int descriptor = 0; descriptor <= fileno (stderr); descriptor++) {
    if (fcntl (descriptor, F_GETFD) < 0)
      open ("/dev/null", descriptor == fileno (stdin) ? O_WRONLY : O_RDONLY);
  }
}

static const Usage *
find_command (const Usage *const *commands, const char *name, GError **error)
{
  static const char *const flags[] = { "--help", "--version", NULL };
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  for (; *commands; commands++) {
    if (g_str_equal (name, (*commands)->name))
      return *commands;
    g_ptr_array_add (known, (gpointer) (*commands)->name);
  }
  g_ptr_array_add (known, NULL);
  const char *const *names = (const char *const *) known->pdata;
  g_autofree char *flag = g_strconcat ("--", name + strspn (name, "-"), NULL);
  g_autofree char *fix = !suggest_nearest (name, names) && suggest_nearest (flag, flags)
                             ? suggest_fix (flag, flags)
                             : suggest_fix (name, names);
  return fail_null (error, "unknown command '%s'\n%s", name, fix);
}

static gboolean
is_help (const char *word)
{
  return g_str_equal (word, "--help") || g_str_equal (word, "-h");
}

static gboolean
asks_for_help (char **words)
{
  for (; *words && !g_str_equal (*words, "--"); words++) {
    if (is_help (*words))
      return TRUE;
  }
  return FALSE;
}

/* Answers the flags that stand in place of a command. The shells' completion asks with --complete,
 * and the build of the man page with --roff. */
static gboolean
answer_flag (const Usage *const *commands, char **words)
{
  if (g_str_equal (words[0], "--version"))
    puts (PACKAGE_STRING);
  else if (g_str_equal (words[0], "--complete"))
    complete_write (commands, words + 1, stdout);
  else if (g_str_equal (words[0], "--roff"))
    roff_write_commands (commands, stdout);
  else
    return FALSE;
  return TRUE;
}

static Status
run_command (const Usage *command, char **words, GError **error)
{
  g_auto (Console) console = console_new ();
  Terminal terminal = terminal_of_process ();
  g_autoptr (Job) job = job_new (command->name, &console.host);
  job_set_words (job, words);
  Status status = job_perform (job, &terminal);
  if (job_error (job))
    g_propagate_error (error, g_error_copy (job_error (job)));
  return status;
}

static Status
run (char **words, GError **error)
{
  g_autofree const Usage **commands = job_commands ();
  if (!words[0]) {
    help_write_overview (commands, stderr);
    fail (error, "name a command");
    return STATUS_FAILED;
  }
  if (answer_flag (commands, words))
    return STATUS_DONE;
  gboolean starts_with_help = is_help (words[0]) || g_str_equal (words[0], "help");
  if (starts_with_help && !words[1]) {
    help_write_overview (commands, stdout);
    return STATUS_DONE;
  }

  const Usage *command = find_command (commands, words[starts_with_help ? 1 : 0], error);
  if (command && (starts_with_help || asks_for_help (words))) {
    help_write_command (command, stdout);
    return STATUS_DONE;
  }
  return command ? run_command (command, words + 1, error) : STATUS_FAILED;
}

int
main (int argc G_GNUC_UNUSED, char **argv)
{
  reserve_standard_streams ();
  /* Once ignored, these show as failed writes, which get a message and the documented exit status.
   */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  g_autoptr (GError) error = NULL;
  Status status = run (argv + 1, &error);
  if (status != STATUS_FAILED && (fflush (stdout) != 0 || ferror (stdout))) {
    /* A reader that has seen enough, such as head, needs no complaint. */
    if (errno == EPIPE)
      return STATUS_FAILED;
    fail (&error, "cannot write to standard output: %s", g_strerror (errno));
    status = STATUS_FAILED;
  }
  if (error)
    fprintf (stderr, "%s%s\n", error->code == PLY_ERROR_LOCATED ? "" : "plytree: ", error->message);
  return (int) status;
}
