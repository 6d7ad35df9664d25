#include "play/go/engine.h"

#include <errno.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  POLL_MILLISECONDS = 20,
  QUIT_MILLISECONDS = 200,
  LONGEST_ANSWER = 1 << 16,
  QUOTED_BYTES = 60
};

struct Engine {
  GPid pid;
  int input, output; /* the engine's */
  GString *unread;
};

/* The child gets its own process group, so that Ctrl-C does not reach it and it can be killed
 * together with any processes that it starts. */
static void
set_child_up (gpointer data G_GNUC_UNUSED)
{
  sigset_t none;
  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
  setpgid (0, 0);
}

Engine *
engine_start (char **argv, GError **error)
{
  Engine engine = { 0 };
  if (!g_spawn_async_with_pipes (NULL, argv, NULL,
                                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD
                                     | G_SPAWN_STDERR_TO_DEV_NULL | G_SPAWN_CLOEXEC_PIPES,
                                 set_child_up, NULL, &engine.pid, &engine.input, &engine.output,
                                 NULL, error))
    return NULL;
  g_unix_set_fd_nonblocking (engine.input, TRUE, NULL);
  engine.unread = g_string_new (NULL);
  return g_memdup2 (&engine, sizeof engine);
}

static gboolean
send_line (const Engine *engine, const char *command)
{
  g_autofree char *line = g_strconcat (command, "\n", NULL);
  return write (engine->input, line, strlen (line)) == (gssize) strlen (line);
}

/* Gives the engine a moment to quit before killing it. It closes its output when it exits, which
 * ends the wait early. */
void
engine_free (Engine *engine)
{
  send_line (engine, "quit");
  close (engine->input);
  poll (&(struct pollfd){ engine->output, 0, 0 }, 1, QUIT_MILLISECONDS);
  close (engine->output);
  kill (-engine->pid, SIGKILL);
  waitpid (engine->pid, NULL, 0);
  g_string_free (engine->unread, TRUE);
  g_free (engine);
}

/* Returns FALSE at the end of the engine's output. */
static gboolean
read_more (Engine *engine)
{
  if (poll (&(struct pollfd){ engine->output, POLLIN, 0 }, 1, POLL_MILLISECONDS) <= 0)
    return TRUE;
  char bytes[BUFSIZ];
  gssize count = read (engine->output, bytes, sizeof bytes);
  for (gssize i = 0; i < count; i++) {
    if (bytes[i] != '\r' && (engine->unread->len > 0 || !g_ascii_isspace (bytes[i])))
      g_string_append_c (engine->unread,
                         g_ascii_isprint (bytes[i]) || bytes[i] == '\n' ? bytes[i] : ' ');
  }
  return count > 0 || (count < 0 && errno == EINTR);
}

static char *
take_answer (Engine *engine, gsize length, const char *command, GError **error)
{
  char status = engine->unread->str[0];
  g_autofree char *answer = g_strstrip (g_strndup (engine->unread->str + 1, length - 1));
  g_string_erase (engine->unread, 0,
                  (gssize) (length + strspn (engine->unread->str + length, " \n")));
  return status == '=' ? g_steal_pointer (&answer)
                       : fail_null (error, "it refused '%s': %.*s", command, QUOTED_BYTES,
                                    g_strdelimit (answer, "\n", ' '));
}

char *
engine_ask (Engine *engine, const Turn *turn, const char *command, GError **error)
{
  double asked = turn_seconds (turn);
  for (gboolean lives = send_line (engine, command); lives; lives = read_more (engine)) {
    const char *text = engine->unread->str, *end = strstr (text, "\n\n");
    if (!strchr ("=?", *text) || engine->unread->len > LONGEST_ANSWER)
      return fail_null (error, "its answer to '%s' is not GTP: '%.*s'", command,
                        (int) MIN (QUOTED_BYTES, strcspn (text, "\n")), text);
    if (end)
      return take_answer (engine, end - text, command, error);
    if (turn_is_called_off (turn))
      return NULL;
    if (!turn->clock.runs && turn_seconds (turn) - asked > turn->patience)
      return fail_null (error, "it stalled: no answer to '%s' in %g s", command, turn->patience);
  }
  return fail_null (error, "it died before it answered '%s'", command);
}
