/* plytree train: self-play, and a value network fitted to it. */
#include "cli/command.h"
#include "cli/output.h"
#include "play/context-match.h"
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
                 { "output", "FILE", "write the weights", .letter = 'o' },
                 { "json", .help = "print one JSON object instead of text" }) };

static gboolean
play_games (Arena *arena, Tournament *tournament, const char *teacher, GError **error)
{
  if (arena->request->operand_count > 0)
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
  if (!request_has (arena->request, "output"))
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
  for (guint i = 0; i < request_count (arena->request, "output"); i++) {
    FILE *out = arena->request->host->create (arena->request->host,
                                              request_nth (arena->request, "output", i), error);
    if (!out)
      return FALSE;
    network_write (trained->training.network, trained->command, out);
  }
  return arena->request->host->commit (arena->request->host, error);
}

static Status
run_train (const Request *request, GError **error)
{
  g_auto (Arena) arena = { 0 };
  g_auto (Tournament) tournament = { 0 };
  const char *teacher
      = request_has (request, "teacher") ? request_value (request, "teacher") : USUAL_TEACHER;
  if (!arena_open (&arena, request, "go:9", error)
      || !play_games (&arena, &tournament, teacher, error))
    return STATUS_FAILED;

  const Go *go = go_of (arena.problem->game);
  g_autofree char *quoted = g_strdelimit (g_shell_quote (teacher), "\r\n", ' ');
  g_autofree char *command = g_strdup_printf (
      "plytree train --game go:%d --komi %g --games %u --teacher %s --seed %" G_GUINT64_FORMAT,
      go->board.size, (double) go->komi / GO_UNIT, tournament.match.games, quoted, arena.seed);
  Trained trained = { train_network (tournament.match.bouts, arena.seed, request->host->progress),
                      command, tournament.match.games, arena.seed };
  gboolean is_saved = save (&arena, &trained, error);
  if (is_saved)
    (request_has (request, "json") ? trained_type.write_json
                                   : trained_type.write_text) (&trained, FALSE, stdout);
  g_free (trained.training.network);
  return status_of (is_saved);
}

const Command train_command
    = { &(const Usage){ "train", "Go: fit the value network to games of self-play", "",
                        "plytree train --game go:5 --games 20 --seed 1 -o go5.network",
                        .groups = GROUPS (&own_options, &jobs_options) },
        run_train };
