/* An agent as a Go engine: the Go Text Protocol, version 2. */
#pragma once

#include "agents/agent.h"

typedef struct GtpServer GtpServer;

/* Serves the agent written as TEXT, which must outlive the server. Of TERMS it takes the first
 * position, the clock and the patience. */
GtpServer *gtp_server_new (const char *text, const Turn *terms, guint64 seed, gboolean keeps_komi,
                           GError **error);
void gtp_server_free (GtpServer *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GtpServer, gtp_server_free)

/* Answers commands until quit or the end of IN. */
void gtp_serve (GtpServer *server, FILE *in, FILE *out);
