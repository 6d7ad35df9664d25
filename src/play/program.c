#include "play/program.h"

#include "os/child.h"

#include <sys/wait.h>

enum { MOST_MEGABYTES = 4, FIRST_LINES = 8, LAST_LINES = 10, QUOTED_COLUMNS = 240 };

/* How long a program gets to empty its buffer once its input has ended. */
#define LAST_WORD_SECONDS 1.0

struct Program {
  Child *child;
  GString *output, *errors; /* since the last reply */
  gsize read;               /* how much of the output has been looked at */
  GTimer *timer;
};

GStrv
command_words (Span command, const char *example, GError **error)
{
  g_autofree char *text = span_dup (command);
  g_auto (GStrv) words = NULL;
  if (!g_shell_parse_argv (text, NULL, &words, NULL))
    return fail_null_at (command, error,
                         "this needs a command, with its quotes closed\nWrite it as in %s.",
                         example);
  g_autofree char *path = g_find_program_in_path (words[0]);
  if (!path)
    return fail_null_at (
        command, error,
        "there is no program '%s'\nIt is started without a shell, so give its path "
        "or its interpreter, as in %s.",
        words[0], example);
  return g_steal_pointer (&words);
}

Program *
program_start (char **words, GError **error)
{
  Child *child = child_start (words, error);
  return child ? g_memdup2 (
             &(Program){ child, g_string_new (NULL), g_string_new (NULL), 0, g_timer_new () },
             sizeof (Program))
               : NULL;
}

void
program_free (Program *program)
{
  child_free (program->child);
  g_string_free (program->output, TRUE);
  g_string_free (program->errors, TRUE);
  g_timer_destroy (program->timer);
  g_free (program);
}

void
program_send (Program *program, const char *line)
{
  g_string_erase (program->output, 0, (gssize) program->read);
  g_string_truncate (program->errors, 0);
  program->read = 0;
  g_timer_start (program->timer);
  child_send (program->child, line);
}

static JsonLine *
take_reply (Program *program)
{
  const GString *output = program->output;
  JsonLine *reply = NULL;
  for (const char *start = output->str + program->read, *end;
       !reply && (end = memchr (start, '\n', output->len - program->read)); start = end + 1) {
    reply = json_line_read (start, end - start);
    program->read = end + 1 - output->str;
  }
  return reply;
}

/* The FIRST and the LAST so many lines of TEXT, without anything that a terminal would act on; or
 * NULL if it is blank. Python ends a backtrace with the cause, and Java and Lisp start with it. */
static char *
quote (const GString *text, guint first, guint last)
{
  g_autofree char *valid = g_strchomp (g_utf8_make_valid (text->str, (gssize) text->len));
  guint count = 1;
  for (char *byte = valid; *byte; byte++) {
    count += *byte == '\n';
    *byte = g_ascii_iscntrl (*byte) && *byte != '\n' ? ' ' : *byte;
  }
  GString *quoted = g_string_new (NULL);
  Span rest = span_of (valid);
  for (guint i = 0; i < count; i++) {
    Span line = span_take_until (&rest, '\n');
    if (i >= first && i + last < count) {
      g_string_append (quoted, i == first && first > 0 ? "\n…" : "");
      continue;
    }
    glong surplus = g_utf8_strlen (line.start, line.end - line.start) - QUOTED_COLUMNS;
    line.start = g_utf8_offset_to_pointer (line.start, MAX (0, surplus));
    g_string_append_printf (quoted, "%s%s%.*s", quoted->len ? "\n" : "", surplus > 0 ? "…" : "",
                            (int) (line.end - line.start), line.start);
  }
  return g_string_free (quoted, quoted->len == 0);
}

void
program_quote (const Program *program, Stop *stop)
{
  stop->errors = quote (program->errors, FIRST_LINES, LAST_LINES);
  stop->output = quote (program->output, 0, 1);
}

static Stop
stop_by_ending (int status)
{
  if (WIFSIGNALED (status))
    return (Stop){ "crashed",
                   .message = g_strdup_printf ("crashed (%s)", g_strsignal (WTERMSIG (status))) };
  if (WEXITSTATUS (status) != 0)
    return (Stop){ "crashed",
                   .message = g_strdup_printf ("crashed (exit status %d)", WEXITSTATUS (status)) };
  return (Stop){ "ended", g_strdup ("ended without a reply"),
                 .hint = "It must go on reading lines, and print a JSON object for each." };
}

static gboolean
has_flooded (const Program *program)
{
  return program->output->len + program->errors->len > (gsize) MOST_MEGABYTES << 20;
}

/* A reply that lies in the program's buffer comes out once its input has ended. */
static Stop
stop_by_silence (Program *program, double patience)
{
  child_end_input (program->child);
  gboolean lives = TRUE;
  for (g_timer_start (program->timer);
       lives && !has_flooded (program)
       && g_timer_elapsed (program->timer, NULL) < LAST_WORD_SECONDS;)
    lives = child_listen (program->child, program->output, NULL);
  g_string_append_c (program->output, '\n');
  g_autoptr (JsonLine) reply = take_reply (program);
  if (lives)
    return (Stop){ "hung", g_strdup_printf ("hung: it gave no reply in %g s", patience),
                   .hint = "Look for a loop that never ends." };
  if (reply)
    return (Stop){ "unflushed",
                   g_strdup_printf ("replied only after %g s, once its input had ended", patience),
                   .hint
                   = "Unless it is just slow, it does not flush its output. Reply to each line as "
                     "it comes, with a new line at the end: in Python, print(…, flush=True)." };
  return (Stop){ "silent", g_strdup_printf ("printed no JSON object in %g s", patience),
                 .hint = "A reply is a line of its own, with its keys in double quotes: in Python, "
                         "print(json.dumps(…), flush=True)." };
}

JsonLine *
program_listen (Program *program, double patience, Stop *stop)
{
  JsonLine *reply = take_reply (program);
  gboolean lives = reply || child_listen (program->child, program->output, program->errors);
  if (reply || (reply = take_reply (program)))
    return reply;
  if (!lives)
    *stop = stop_by_ending (child_status (program->child));
  else if (has_flooded (program))
    *stop = (Stop){ "flooded",
                    g_strdup_printf ("flooded its output: %d MB and no reply", MOST_MEGABYTES),
                    .hint = "Look for a loop that prints and never ends." };
  else if (g_timer_elapsed (program->timer, NULL) > patience)
    *stop = stop_by_silence (program, patience);
  else
    return NULL;
  program_quote (program, stop);
  return NULL;
}

JsonLine *
program_ask (Program *program, const char *line, double patience, Stop *stop)
{
  JsonLine *reply = NULL;
  for (program_send (program, line); !reply && !stop->cause;)
    reply = program_listen (program, patience, stop);
  return reply;
}
