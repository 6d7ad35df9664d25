/* plytree gtp: an agent as a Go engine. */
#include "cli/arena.h"
#include "play/go/gtp-server.h"

static Status
run_gtp (const Args *args, GError **error)
{
  g_auto (Arena) arena = { 0 };
  if (!arena_open (&arena, args, "go:19", error))
    return STATUS_FAILED;
  if (arena.entrant_count != 1)
    return status_of (
        fail (error, "gtp takes one agent\nWrite it as in 'plytree gtp guided:time=1'."));
  GtpSetup setup = { arena.entrants[0], arena.terms, arena.seed,
                     .has_komi = args_has (args, "komi"), .is_forced = args_has (args, "force") };
  g_autoptr (GtpServer) server
      = args_span (args, "eval", &setup.eval, error) ? gtp_server_new (&setup, error) : NULL;
  if (!server)
    return STATUS_FAILED;
  if (!args_has (args, "seed"))
    fprintf (stderr, "plytree: seed %" G_GUINT64_FORMAT "\n", arena.seed);
  gtp_serve (server, stdin, stdout);
  return STATUS_DONE;
}

const Command gtp_command = {
  "gtp",
  "Go: speak the Go Text Protocol, for a GUI or another program",
  "AGENT",
  "plytree gtp guided:time=1",
  GROUPS (&arena_options, &clock_options, &position_options),
  run_gtp,
  AGENTS_HELP,
};
