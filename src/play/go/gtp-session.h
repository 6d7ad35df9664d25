/* What a GTP server keeps between commands, and the commands themselves. */
#pragma once

#include "games/go/go.h"
#include "play/go/gtp-server.h"

struct GtpServer {
  GtpSetup setup;
  Random random;
  Agent *agent;
  Player player;
  Go *go;

  Clock clocks[2]; /* by Side */
  Clock overtime;  /* what a clock becomes when it runs low */
  gboolean has_quit;
};

/* WORDS are the command and its arguments. Adds the answer to REPLY, or fails with GTP's message.
 */
gboolean gtp_execute (GtpServer *server, char **words, GString *reply, GError **error);
