/* What a GTP server keeps between commands, and the commands themselves. */
#pragma once

#include "agents/go/gtp-server.h"
#include "games/go/go.h"

struct GtpServer {
  const char *text;
  Turn terms;
  Random random;
  Agent *agent;
  Player player;
  Go *go;
  gboolean has_komi; /* of its own, which then outlasts a change of size */
  Clock clocks[2];   /* by Side */
  Clock overtime;    /* what a clock becomes when it runs low */
  gboolean has_quit;
};

/* WORDS are the command and its arguments. Adds the answer to REPLY, or fails with GTP's message.
 */
gboolean gtp_execute (GtpServer *server, char **words, GString *reply, GError **error);
