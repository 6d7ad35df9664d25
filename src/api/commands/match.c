/* plytree match: many games. */
#include "api/commands/deliver.h"
#include "base/csv.h"
#include "base/limits.h"
#include "games/go/go.h"
#include "os/interrupts.h"
#include "play/context-match.h"
#include "play/report/pictures.h"

static const OptionGroup own_options
    = { "Match",
        OPTIONS ({ "games", FIELD (games), "N", .help = "for each pair of agents ()",
                   .usual = "100", .least = 1, .most = LIMIT_GAMES },
                 { "swap", FIELD (swap), .help = "take turns to move first" },
                 { "sweep", FIELD (sweep), "KEY=A,B,…",
                   .help = "play at each of these values of the last agent that has the key",
                   .if_twice = "\nSweep one key at a time." }) };

/* After Ctrl-C it prints what has finished, and leaves the files of -o alone. */
static gboolean
play_all (Tournament *tournament, const Job *job, GError **error)
{
  ctrl_c_hold ();
  tournament->was_stopped = !match_run (&tournament->match);
  if (tournament->was_stopped)
    output_comment (job, &tournament_type, tournament);
  fflush (job->terminal->out);
  ctrl_c_release ();
  return !tournament->was_stopped || fail (error, "the match was interrupted");
}

static Status
run_match (Job *job, GError **error)
{
  const Request *request = job->request;
  g_auto (PlayContext) context = { 0 };
  if (!play_context_open (&context, request, NULL, error))
    return STATUS_FAILED;
  if (context.entrant_count < 2)
    return status_of (fail (error, "match takes two agents or more\nWrite them as in 'plytree "
                                   "match random mcts --game tictactoe'."));
  if (context.entrant_count == 2 || request->options.json)
    job->circumstances |= WITHOUT_ROUND_ROBIN;
  g_auto (Tournament) tournament = { 0 };
  if (!tournament_init (&tournament, &context, error))
    return STATUS_FAILED;
  g_autoptr (Renderer) result = output_prepare (
      request, (Result){ &tournament_type, &tournament, .problem = context.problem }, error);
  if (!result
      || (paths_have_extension (request->options.output, "sgf")
          && !tournament_keep_games (&tournament, error))
      || !play_all (&tournament, job, error))
    return STATUS_FAILED;
  job->circumstances |= context.circumstances;
  return output_deliver (job, result, error);
}

const Command match_command
    = { &(const Usage){
            "match", "many games: a match, a round robin or a sweep",
            "FIRST SECOND [MORE…] [POSITION]",
            "plytree match random mcts:rollouts=500 --game tictactoe --games 100\n"
            "plytree match random greedy alphabeta:depth=2 --game mnk:4,4,3 --swap -o results.csv\n"
            "plytree match random mcts:rollouts=50 --game mnk:4,4,4 --sweep explore=1,5,10,20 -o "
            "sweep.png",
            .groups = GROUPS (&own_options, &jobs_options, &agent_options, &clock_options,
                              &position_options, &output_options, &look_options, &caption_options),
            .details = AGENTS_HELP, .operand_choice = agent_type_name },
        .perform = run_match };
