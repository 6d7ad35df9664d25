/* plytree train: self-play, and a value network fitted to it. */
#include "cli/entries.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "play/report/training.h"

/* Without a network of its own, so that the result does not depend on an earlier one. */
#define USUAL_TEACHER "guided:rollouts=100,network=0"

enum { USUAL_GAMES = 400 };

static const OptionGroup own_options
    = { "Training",
        OPTIONS ({ "game", "go:N", .help = "the board (go:9)" },
                 { "komi", "N", .help = "White's bonus (7.5; 0.5 below 7×7)" },
                 { "games", "N", .help = "of self-play, of which one in five is held out (400)" },
                 { "teacher", "AGENT", .help = "who plays them (" USUAL_TEACHER ")" },
                 { "seed", "N", .help = "for the games and the fit (picked and reported)" },
                 { "output", "FILE", "write the weights", 'o' },
                 { "json", .help = "print one JSON object instead of text" }) };

static void
show_progress (guint done, guint total)
{
  progress_show ("Fitting", done, total);
}

static gboolean
play_games (Arena *arena, Tournament *tournament, const char *teacher, GError **error)
{
  if (arena->args->operand_count > 0)
    return fail (error, "train takes no input: it plays its own games");
  if (!go_of (arena->problem->game))
    return fail (error, "train is for Go\nGive --game go:5 or go:9.");
  arena->entrants = g_renew (const char *, arena->entrants, 2);
  arena->entrants[0] = arena->entrants[1] = teacher;
  arena->entrant_count = 2;
  if (!tournament_init (tournament, arena, USUAL_GAMES, error)
      || !tournament_keep_games (tournament, error))
    return FALSE;
  if (tournament->match.games < HELD_OUT_ONE_IN)
    return fail (error, "train needs %d games or more, since one in %d is held out",
                 HELD_OUT_ONE_IN, HELD_OUT_ONE_IN);
  if (!args_has (arena->args, "output"))
    fputs ("plytree: warning: without -o FILE the weights will not be kept\n", stderr);
  match_run (&tournament->match);
  for (guint i = 0; i < tournament->match.bouts->len; i++) {
    if (((const Bout *) tournament->match.bouts->pdata[i])->ending != ENDING_RULES)
      return fail (error, "the teacher did not play game %u to its end", i + 1);
  }
  return TRUE;
}

static gboolean
save (const Arena *arena, const Trained *trained, GError **error)
{
  for (guint i = 0; i < args_count (arena->args, "output"); i++) {
    FILE *out = batch_add (arena->batch, args_nth (arena->args, "output", i), error);
    if (!out)
      return FALSE;
    network_write (trained->training.network, trained->command, out);
  }
  return batch_commit (arena->batch, error);
}

static Status
run_train (const Args *args, GError **error)
{
  g_auto (Arena) arena = { 0 };
  g_auto (Tournament) tournament = { 0 };
  const char *teacher = args_has (args, "teacher") ? args_value (args, "teacher") : USUAL_TEACHER;
  if (!arena_open (&arena, args, "go:9", error)
      || !play_games (&arena, &tournament, teacher, error))
    return STATUS_FAILED;

  const Go *go = go_of (arena.problem->game);
  g_autofree char *quoted = g_strdelimit (g_shell_quote (teacher), "\r\n", ' ');
  g_autofree char *command = g_strdup_printf (
      "plytree train --game go:%d --komi %g --games %u --teacher %s --seed %" G_GUINT64_FORMAT,
      go->board.size, (double) go->komi / GO_UNIT, tournament.match.games, quoted, arena.seed);
  Trained trained = { train_network (tournament.match.bouts, arena.seed, show_progress), command,
                      tournament.match.games, arena.seed };
  gboolean is_saved = save (&arena, &trained, error);
  if (is_saved)
    (args_has (args, "json") ? trained_write_json : trained_write_text) (&trained, stdout);
  g_free (trained.training.network);
  return status_of (is_saved);
}

const Command train_command = {
  "train",
  "Go: fit the value network to games of self-play",
  "",
  "plytree train --game go:5 --games 20 --seed 1 -o go5.network",
  GROUPS (&own_options, &jobs_options),
  run_train,
  NULL,
};
