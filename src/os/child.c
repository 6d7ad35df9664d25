#include "os/child.h"

#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 20, QUIT_MILLISECONDS = 200 };

struct Child {
  GPid pid, guard;
  int input, output, errors; /* the child's; each is -1 once it is closed */
  int lifeline;              /* the guard's input */
  gboolean has_ended;
  int status;
};

/* A group of its own keeps Ctrl-C away, and can be killed with all that was started in it. */
static void
join_group (gpointer leader)
{
  sigset_t none;
  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
  setpgid (0, *(const GPid *) leader);
}

/* The guard leads the group, and kills it when the lifeline closes. That happens even if this
 * process is killed, which no signal handler could see to. It is told the child's number, since
 * some programs, such as timeout, make a group of their own. */
Child *
child_start (char **argv, GError **error)
{
  const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES;
  char *guard[]
      = { "/bin/sh", "-c", "read pid; read line; kill -s KILL -- -$pid 2>/dev/null; kill -s KILL 0",
          NULL };
  Child child = { 0 };
  if (!g_spawn_async_with_pipes (NULL, guard, NULL, flags, join_group, &(GPid){ 0 }, &child.guard,
                                 &child.lifeline, NULL, NULL, error))
    return NULL;
  if (!g_spawn_async_with_pipes (NULL, argv, NULL, flags, join_group, &child.guard, &child.pid,
                                 &child.input, &child.output, &child.errors, error)) {
    close (child.lifeline);
    waitpid (child.guard, NULL, 0);
    return NULL;
  }
  dprintf (child.lifeline, "%d\n", child.pid);
  g_unix_set_fd_nonblocking (child.input, TRUE, NULL);
  return g_memdup2 (&child, sizeof child);
}

static void
close_once (int *descriptor)
{
  if (*descriptor >= 0)
    close (*descriptor);
  *descriptor = -1;
}

void
child_end_input (Child *child)
{
  close_once (&child->input);
}

/* It closes its output when it exits, which ends the wait early. */
void
child_free (Child *child)
{
  child_end_input (child);
  if (child->output >= 0)
    poll (&(struct pollfd){ child->output, 0, 0 }, 1, QUIT_MILLISECONDS);
  kill (-child->pid, SIGKILL);
  kill (-child->guard, SIGKILL);
  waitpid (child->guard, NULL, 0);
  if (!child->has_ended && kill (child->pid, SIGKILL) == 0)
    waitpid (child->pid, NULL, 0);
  close_once (&child->output);
  close_once (&child->errors);
  close (child->lifeline);
  g_free (child);
}

void
child_send (Child *child, const char *line)
{
  g_autofree char *text = g_strconcat (line, "\n", NULL);
  if (write (child->input, text, strlen (text)) != (gssize) strlen (text))
    child_end_input (child);
}

static void
read_into (int *descriptor, GString *text)
{
  char bytes[BUFSIZ];
  gssize count = read (*descriptor, bytes, sizeof bytes);
  if (count <= 0)
    close_once (descriptor);
  else if (text)
    g_string_append_len (text, bytes, count);
}

/* The end of the output is not waited for, since a process that the child has started may keep the
 * pipe open. */
gboolean
child_listen (Child *child, GString *output, GString *errors)
{
  child->has_ended = child->has_ended || waitpid (child->pid, &child->status, WNOHANG) > 0;
  struct pollfd pipes[] = { { child->output, POLLIN, 0 }, { child->errors, POLLIN, 0 } };
  int ready = poll (pipes, G_N_ELEMENTS (pipes), child->has_ended ? 0 : POLL_MILLISECONDS);
  if (pipes[0].revents)
    read_into (&child->output, output);
  if (pipes[1].revents)
    read_into (&child->errors, errors);
  return ready != 0 || !child->has_ended;
}

int
child_status (const Child *child)
{
  return child->status;
}
