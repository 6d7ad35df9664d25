/* The lines of GTP: cleaning a command up, and framing its answer. */
#include "play/go/gtp-session.h"

enum { LONGEST_LINE = 1 << 16 };

GtpServer *
gtp_server_new (const GtpSetup *setup, GError **error)
{
  const Turn *terms = &setup->terms;
  if (!go_of (terms->game))
    return fail_null (error, "GTP is for Go\nGive " OPT ("game go:9") ", or leave the game out.");
  g_autoptr (Agent) agent = agent_new ("agent", setup->agent, terms->game, error);
  if (agent && !agent->type->decide)
    return fail_null (error, "a human cannot serve as an engine");
  if (!agent)
    return NULL;
  GtpServer server = { *setup,
                       random_new (setup->seed),
                       agent,
                       { agent, NULL },
                       (Go *) game_copy (terms->game),

                       .clocks = { terms->clock, terms->clock } };
  agent = NULL;
  return g_memdup2 (&server, sizeof server);
}

void
gtp_server_free (GtpServer *server)
{
  player_clear (&server->player);
  agent_free (server->agent);
  game_free (&server->go->game);
  g_free (server);
}

/* Drops comments and control characters, and leaves one space between words. FALSE at the end of
 * IN. */
static gboolean
read_line (FILE *in, GString *line)
{
  g_string_truncate (line, 0);
  gboolean in_comment = FALSE;
  int c;
  while ((c = getc (in)) != EOF && c != '\n') {
    in_comment |= c == '#';
    gboolean is_space = c == ' ' || c == '\t';
    if (in_comment || line->len >= LONGEST_LINE
        || (is_space ? line->len == 0 || line->str[line->len - 1] == ' ' : g_ascii_iscntrl (c)))
      continue;
    g_string_append_c (line, is_space ? ' ' : (char) c);
  }
  return c != EOF || line->len > 0;
}

void
gtp_serve (GtpServer *server, FILE *in, FILE *out)
{
  g_autoptr (GString) line = g_string_new (NULL);
  while (!server->has_quit && !ferror (out) && read_line (in, line)) {
    g_auto (GStrv) words = g_strsplit (g_strchomp (line->str), " ", -1);
    if (!words[0])
      continue;
    gboolean has_id = words[0][strspn (words[0], "0123456789")] == '\0';
    g_autoptr (GString) reply = g_string_new (NULL);
    g_autoptr (GError) error = NULL;
    gboolean succeeded = gtp_execute (server, words + has_id, reply, &error);
    fprintf (out, "%c%s %s\n\n", succeeded ? '=' : '?', has_id ? words[0] : "",
             succeeded ? reply->str : error->message);
    fflush (out);
  }
}
