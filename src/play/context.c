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
             .help = "how long to wait for an exec: or gtp: program, where no clock runs (30)",
             .least = 0.01, .most = MOST_SECONDS, .idle_if = WITHOUT_WAITING })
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
read_clock (Span text, Clock *clock, GError **error)
{
  if (!span_is_given (text))
    return TRUE;
  Span increment = text, total = span_trim (span_take_until (&increment, '+'));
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
  if (path || span_is_given (request->options.game))
    return problem_from_request (request, path, POSITION_TO_PLAY, error);
  if (!usual_game)
    return fail_null (
        error,
        "%s needs a position\n"
        "Give " OPT ("game tictactoe") ", mnk:4,4,3, nim:3,4,5 or go:9, or a position's file.",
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
                            .watch = { lets_go_on, context },
                            .circumstances = WITHOUT_OPEN_DEPTH | WITHOUT_OPEN_EVAL
                                             | WITHOUT_WAITING | WITHOUT_EXHAUSTION };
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
    return fail (error, "the game is over in this position\nStart from an earlier "
                        "one; " OPT ("until N") " stops a record after N moves.");
  if (context->problem->game->depth == 0)
    return fail (error, "an agent needs a depth of 1 or more");
  Real patience = request->options.patience;
  context->terms = (Turn){ context->problem->game,
                           .patience = IS_GIVEN (patience) ? patience.value : USUAL_PATIENCE,
                           .watch = &context->watch };
  context->seed = options_seed (&request->options, request->host);
  return read_clock (request->options.clock, &context->terms.clock, error);
}

void
play_context_clear (PlayContext *context)
{
  g_clear_pointer (&context->agents, g_ptr_array_unref);
  g_clear_pointer (&context->problem, problem_free);

  g_free (context->entrants);
}

static gboolean
leaves_open (const Agent *agent, const char *setting)
{
  return agent_text_takes (agent_name (agent), setting) && !agent_was_given (agent, setting);
}

static Circumstances
agent_circumstances (const Agent *agent, const Clock *clock)
{
  return (leaves_open (agent, "depth") ? 0 : WITHOUT_OPEN_DEPTH)
         | (leaves_open (agent, "eval") ? 0 : WITHOUT_OPEN_EVAL)
         | (agent->type->takes_command && !clock->runs ? 0 : WITHOUT_WAITING)
         | (agent->type->check_hope ? 0 : WITHOUT_EXHAUSTION);
}

const Agent *
play_context_add_agent (PlayContext *context, const char *text, GError **error)
{
  Agent *agent = agent_new ("agent", text, context->problem->game, error);
  if (!agent)
    return NULL;
  g_ptr_array_add (context->agents, agent);
  context->circumstances &= agent_circumstances (agent, &context->terms.clock);
  return !agent->type->check_hope || context->request->options.force
                 || agent->type->check_hope (agent, error)
             ? agent
             : NULL;
}
