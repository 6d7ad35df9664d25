#include "play/context.h"

#include "os/interrupts.h"

#define USUAL_PATIENCE 30.0
#define LONG_SEARCH_SECONDS 3.0
#define MOST_SECONDS 1e7

const OptionGroup agent_options = {
  "Agents",
  OPTIONS ({ "depth", FIELD (depth), "N",
             .help = "for the agents that take a depth and have none of their own",
             .idle_if = WITHOUT_OPEN_DEPTH },
           { "seed", FIELD (seed), "N", .help = "for all that is random (picked and reported)",
             .idle_if = WITHOUT_RANDOMNESS },
           { "force", FIELD (force),
             .help = "start an exhaustive agent even on a board that looks hopeless",
             .idle_if = WITHOUT_EXHAUSTION },
           { "patience", FIELD (patience), "SECONDS",
             .help = "how long to wait for a gtp: program, where no clock runs (30)", .least = 0.01,
             .most = MOST_SECONDS, .idle_if = WITHOUT_WAITING })
};

const OptionGroup clock_options
    = { NULL, OPTIONS ({ "clock", FIELD (clock), "SECONDS[+INCREMENT]",
                         .help = "each side's time for the game, and what a move adds" }) };

static gboolean
lets_go_on (gpointer data, const char *agent, gboolean is_exhaustive, double seconds)
{
  PlayContext *context = data;
  if (is_exhaustive && seconds > LONG_SEARCH_SECONDS
      && g_atomic_int_compare_and_exchange (&context->has_warned, FALSE, TRUE))
    host_tell (context->request->host, (Message){ .source = "plytree" },
               "%s is still searching, and may take long\nCtrl-C stops it; depth= or mcts "
               "is quicker.",
               agent);
  return !ctrl_c_is_waiting ();
}

static gboolean
read_clock (const Request *request, Clock *clock, GError **error)
{
  Span increment = { 0 };
  if (!request_span (request, "clock", &increment, error))
    return FALSE;
  if (!span_is_given (increment))
    return TRUE;
  Span total = span_trim (span_take_until (&increment, '+'));
  clock->runs = TRUE;
  return number_parse_real (total, "the time", 0.001, MOST_SECONDS, &clock->left, error)
         && (span_is_empty (increment)
             || number_parse_real (span_trim (increment), "the increment", 0, MOST_SECONDS,
                                   &clock->increment, error));
}

/* An agent's name has no dot or slash in it, though its options may. */
static gboolean
is_input (Host *host, const char *operand)
{
  return g_str_equal (operand, "-") || strcspn (operand, "./") < strcspn (operand, ":")
         || (!agent_text_is_known (operand) && host->inspect (host, operand).is_regular);
}

static Problem *
read_position (const PlayContext *context, const char *path, const char *usual_game, GError **error)
{
  const Request *request = context->request;
  if (path || request_has (request, "game"))
    return problem_from_request (request, path, POSITION_TO_PLAY, error);
  if (!usual_game)
    return fail_null (error,
                      "%s needs a position\nGive " OPT (
                          "game tictactoe") ", mnk:4,4,3, nim:3,4,5 or go:9, or a position's file.",
                      request->usage->name);
  g_autofree char *text = g_strconcat ("game: ", usual_game, NULL);
  g_autoptr (Source) source = source_from_bytes (OPT ("game"), text, strlen (text), error);
  return source ? problem_from_source (request, source, POSITION_TO_PLAY, error) : NULL;
}

gboolean
play_context_open (PlayContext *context, const Request *request, const char *usual_game,
                   GError **error)
{
  *context = (PlayContext){ request, .entrants = g_new0 (const char *, request->operand_count + 1),
                            .agents = g_ptr_array_new_with_free_func ((GDestroyNotify) agent_free),
                            .watch = { lets_go_on, context } };
  const char *path = NULL;
  for (guint i = 0; i < request->operand_count; i++) {
    if (!path && is_input (request->host, request->operands[i]))
      path = request->operands[i];
    else
      context->entrants[context->entrant_count++] = request->operands[i];
  }
  context->problem = read_position (context, path, usual_game, error);
  if (!context->problem)
    return FALSE;
  if (!context->problem->game)
    return fail (error,
                 "%s needs a game's position, and %s holds a tree\nSearch a tree with minimax, "
                 "alphabeta or uct.",
                 request->usage->name, path);
  if (game_is_over (context->problem->game))
    return fail (error, "the game is over in this position\nStart from an earlier one; " OPT (
                            "until N") " stops a record after N moves.");
  if (context->problem->game->depth == 0)
    return fail (error, "an agent needs a depth of 1 or more");
  context->terms
      = (Turn){ context->problem->game, .patience = USUAL_PATIENCE, .watch = &context->watch };
  return request_seed (request, &context->seed, error)
         && read_clock (request, &context->terms.clock, error)
         && request_real (request, "patience", 0.01, MOST_SECONDS, &context->terms.patience, error);
}

void
play_context_clear (PlayContext *context)
{
  g_clear_pointer (&context->agents, g_ptr_array_unref);
  g_clear_pointer (&context->problem, problem_free);

  g_free (context->entrants);
}

static void
use_agent_options (const PlayContext *context, const Agent *agent)
{
  static const char *const defaults[] = { "depth", "eval", NULL };
  const Request *request = context->request;
  for (const char *const *name = defaults; *name; name++) {
    request_set_aside (request, *name, "on agents that take none, or have their own");
    if (agent_text_takes (agent_name (agent), *name) && !agent_was_given (agent, *name))
      request_use (request, *name);
  }
  request_set_aside (request, "patience", "without a gtp: program, or where a clock runs");
  if (agent->type == &gtp_agent && !context->terms.clock.runs)
    request_use (request, "patience");
}

const Agent *
play_context_add_agent (PlayContext *context, const char *text, GError **error)
{
  Agent *agent = agent_new ("agent", text, context->problem->game, error);
  if (!agent)
    return NULL;
  g_ptr_array_add (context->agents, agent);
  use_agent_options (context, agent);
  return !agent->type->check_hope || request_has (context->request, "force")
                 || agent->type->check_hope (agent, error)
             ? agent
             : NULL;
}
