/* plytree train: self-play, and a value network fitted to it. */
#include "api/command.h"
#include "api/commands/deliver.h"
#include "base/limits.h"
#include "play/context-match.h"
#include "play/report/training.h"

/* The teacher uses no network, so that the result does not depend on an earlier training. */
#define USUAL_TEACHER "guided:rollouts=100,network=0"

static const OptionGroup own_options = {
  "Training",
  OPTIONS ({ "game", FIELD (game), "go:N", .help = "the board (go:9)" },
           { "komi", FIELD (komi), "N", .help = "White's bonus (7.5; 0.5 below 7×7)" },
           { "games", FIELD (games), "N",
             .help = "of self-play, of which one in five is held out ()", .usual = "400",
             .least = 1, .most = LIMIT_GAMES },
           { "teacher", FIELD (teacher), "AGENT", .help = "who plays them (" USUAL_TEACHER ")" },
           { "seed", FIELD (seed), "N", .help = "for the games and the fit (picked and reported)" },
           { "output", FIELD (output), "FILE", "write the weights", .letter = 'o' },
           { "json", FIELD (json), .help = "print one JSON object instead of text" })
};

static gboolean
play_games (PlayContext *context, Tournament *tournament, const char *teacher, GError **error)
{
  if (context->request->operand_count > 0)
    return fail (error, "train takes no input: it plays its own games");
  if (span_is_given (context->request->options.to)
      && !g_str_equal (context->request->options.to.start, "network"))
    return fail (error, "the weights have one format\nWrite " OPT ("to network") ".");
  if (!go_of (context->problem->game))
    return fail (error, "train is for Go\nGive " OPT ("game go:5") " or go:9.");
  context->entrants = g_renew (const char *, context->entrants, 2);
  context->entrants[0] = context->entrants[1] = teacher;
  context->entrant_count = 2;
  if (!tournament_init (tournament, context, error) || !tournament_keep_games (tournament, error))
    return FALSE;
  if (tournament->match.games < HELD_OUT_ONE_IN)
    return fail (error, "train needs %d games or more, since one in %d is held out",
                 HELD_OUT_ONE_IN, HELD_OUT_ONE_IN);
  if (context->request->options.output.count == 0)
    host_warn (context->request->host, "without -o FILE the weights will not be kept");
  match_run (&tournament->match);
  for (guint i = 0; i < tournament->match.played_games->len; i++) {
    if (((const PlayedGame *) tournament->match.played_games->pdata[i])->ending != ENDING_RULES)
      return fail (error, "the teacher did not play game %u to its end", i + 1);
  }
  return TRUE;
}

static gboolean
save (const PlayContext *context, const TrainingReport *trained, GError **error)
{
  for (guint i = 0; i < context->request->options.output.count; i++) {
    FILE *out = context->request->host->create (context->request->host,
                                                context->request->options.output.items[i], error);
    if (!out)
      return FALSE;
    network_write (trained->training.network, trained->command, out);
  }
  return context->request->host->commit (context->request->host, error);
}

static Status
run_train (Job *job, GError **error)
{
  const Request *request = job->request;
  g_auto (PlayContext) context = { 0 };
  g_auto (Tournament) tournament = { 0 };
  const char *teacher = request->options.teacher ? request->options.teacher : USUAL_TEACHER;
  if (!play_context_open (&context, request, "go:9", error)
      || !play_games (&context, &tournament, teacher, error))
    return STATUS_FAILED;

  const Go *go = go_of (context.problem->game);
  g_autofree char *quoted = g_strdelimit (g_shell_quote (teacher), "\r\n", ' ');
  g_autofree char *command = g_strdup_printf (
      "plytree train --game go:%d --komi %g --games %u --teacher %s --seed %" G_GUINT64_FORMAT,
      go->board.size, (double) go->komi / GO_UNIT, tournament.match.games, quoted, context.seed);
  TrainingReport trained
      = { train_network (tournament.match.played_games, context.seed, request->host->progress),
          command, tournament.match.games, context.seed };
  gboolean is_saved = save (&context, &trained, error);
  if (is_saved)
    output_comment (job, &training_report_type, &trained);
  g_free (trained.training.network);
  return status_of (is_saved);
}

const Command train_command
    = { &(const Usage){ "train", "Go: fit the value network to games of self-play", "",
                        "plytree train --game go:5 --games 20 --seed 1 -o go5.network",
                        .groups = GROUPS (&own_options, &jobs_options) },
        .perform = run_train };
