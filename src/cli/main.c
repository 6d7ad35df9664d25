/* Finds the command, runs it, and turns the outcome into a message and an exit status. */
#include "base/suggest.h"
#include "cli/help.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>

static const Command *const commands[] = { &draw_command,
                                           &minimax_command,
                                           &alphabeta_command,
                                           &expectimax_command,
                                           &indifference_command,
                                           &uct_command,
                                           &check_command,
                                           &grade_command,
                                           &generate_command,
                                           &worksheet_command,
                                           &growth_command,
                                           &convert_command,
                                           NULL };

/* Searches recurse, and the usual 8 MB is too tight for the deepest tree that is allowed. */
static void
make_room_for_recursion (void)
{
  const rlim_t wanted = 96 << 20;
  struct rlimit stack;
  if (getrlimit (RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < wanted) {
    stack.rlim_cur = MIN (wanted, stack.rlim_max);
    setrlimit (RLIMIT_STACK, &stack);
  }
}

static const Command *
find_command (const char *name, GError **error)
{
  const char *names[G_N_ELEMENTS (commands)] = { NULL };
  for (gsize i = 0; commands[i]; i++) {
    if (g_str_equal (name, commands[i]->name))
      return commands[i];
    names[i] = commands[i]->name;
  }
  g_autofree char *fix = suggest_fix (name, names);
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

static Status
run (char **words, GError **error)
{
  if (!words[0]) {
    help_write_overview (commands, stderr);
    return status_of (fail (error, "name a command"));
  }
  if (g_str_equal (words[0], "--version")) {
    puts (PACKAGE_STRING);
    return STATUS_DONE;
  }
  gboolean starts_with_help = is_help (words[0]) || g_str_equal (words[0], "help");
  if (starts_with_help && !words[1]) {
    help_write_overview (commands, stdout);
    return STATUS_DONE;
  }

  const Command *command = find_command (words[starts_with_help ? 1 : 0], error);
  if (command && (starts_with_help || asks_for_help (words))) {
    help_write_command (command, stdout);
    return STATUS_DONE;
  }
  g_autoptr (Args) args = command ? args_parse (words, command->groups, error) : NULL;
  return args ? command->run (args, error) : STATUS_FAILED;
}

int
main (int argc G_GNUC_UNUSED, char **argv)
{
  make_room_for_recursion ();
  /* As failed writes, these get a message and the documented exit status. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  g_autoptr (GError) error = NULL;
  Status status = run (argv + 1, &error);
  if (status != STATUS_FAILED && (fflush (stdout) != 0 || ferror (stdout))) {
    /* A reader that has seen enough, such as head, needs no complaint. */
    if (errno == EPIPE)
      return STATUS_FAILED;
    status = status_of (fail (&error, "cannot write to standard output: %s", g_strerror (errno)));
  }
  if (error)
    fprintf (stderr, "%s%s\n", error->code == PLY_ERROR_LOCATED ? "" : "plytree: ", error->message);
  return (int) status;
}
