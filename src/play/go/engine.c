#include "play/go/engine.h"

#include "os/child.h"

enum { LONGEST_ANSWER = 1 << 16, QUOTED_BYTES = 60 };

struct Engine {
  Child *child;
  GString *unread;
};

Engine *
engine_start (char **argv, GError **error)
{
  Child *child = child_start (argv, error);
  return child ? g_memdup2 (&(Engine){ child, g_string_new (NULL) }, sizeof (Engine)) : NULL;
}

void
engine_free (Engine *engine)
{
  child_send (engine->child, "quit");
  child_free (engine->child);
  g_string_free (engine->unread, TRUE);
  g_free (engine);
}

/* Returns FALSE at the end of the engine's output. */
static gboolean
read_more (Engine *engine)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  gboolean lives = child_listen (engine->child, bytes, NULL);
  for (const char *byte = bytes->str; byte < bytes->str + bytes->len; byte++) {
    if (*byte != '\r' && (engine->unread->len > 0 || !g_ascii_isspace (*byte)))
      g_string_append_c (engine->unread, g_ascii_isprint (*byte) || *byte == '\n' ? *byte : ' ');
  }
  return lives;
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
  child_send (engine->child, command);
  for (gboolean lives = TRUE; lives; lives = read_more (engine)) {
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
