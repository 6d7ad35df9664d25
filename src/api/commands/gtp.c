/* plytree gtp: an agent as a Go engine. */
#include "api/command.h"
#include "play/context.h"
#include "play/go/gtp-server.h"

static Status
run_gtp (Job *job, GError **error)
{
  const Request *request = job->request;
  g_auto (PlayContext) context = { 0 };
  if (!play_context_open (&context, request, "go:19", error))
    return STATUS_FAILED;
  if (context.entrant_count != 1)
    return status_of (
        fail (error, "gtp takes one agent\nWrite it as in 'plytree gtp guided:time=1'."));
  GtpSetup setup = { context.entrants[0],
                     context.terms,
                     context.seed,
                     .has_komi = span_is_given (request->options.komi),
                     .is_forced = request->options.force,
                     .eval = request->options.eval,
                     .host = request->host };
  g_autoptr (GtpServer) server = gtp_server_new (&setup, error);
  if (!server)
    return STATUS_FAILED;
  if (!IS_GIVEN (request->options.seed))
    fprintf (job->terminal->err, "plytree: seed %" G_GUINT64_FORMAT "\n", context.seed);
  gtp_serve (server, job->terminal->in, job->terminal->out);
  return STATUS_DONE;
}

const Command gtp_command
    = { &(const Usage){ "gtp", "Go: speak the Go Text Protocol, for a GUI or another program",
                        "AGENT", "plytree gtp guided:time=1",
                        .groups = GROUPS (&agent_options, &clock_options, &position_options),
                        .details = AGENTS_HELP, .operand_choice = agent_type_name,
                        .idle = "values line-bonus" },
        .perform = run_gtp };
