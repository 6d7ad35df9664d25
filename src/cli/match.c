/* plytree match: many games. */
#include "cli/entries.h"
#include "cli/output.h"
#include "formats/csv.h"
#include "games/go/go.h"
#include "os/interrupts.h"
#include "play/report/pictures.h"

enum { USUAL_GAMES = 100 };

static const OptionGroup own_options
    = { "Match",
        OPTIONS ({ "games", "N", .help = "for each pair of agents (100)" },
                 { "swap", .help = "take turns to move first" },
                 { "sweep", "KEY=A,B,…",
                   .help = "play at each of these values of the last agent that has the key" }) };

static void
write_text (gconstpointer tournament, gboolean summary, FILE *out)
{
  tournament_write_text (tournament, summary, out);
}
static void
write_json (gconstpointer tournament, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  tournament_write_json (tournament, out);
}
static Scene *
make_scene (gconstpointer tournament, const View *view, Typesetter *typesetter,
            GError **error G_GNUC_UNUSED)
{
  return tournament_scene (tournament, view, typesetter);
}

static void
write_sgf (gconstpointer tournament, FILE *out)
{
  const GPtrArray *bouts = ((const Tournament *) tournament)->match.bouts;
  for (guint i = 0; i < bouts->len; i++)
    bout_write_sgf (bouts->pdata[i], out);
}

static void
write_csv_row (const Tournament *tournament, const Pairing *pairing, guint side, FILE *out)
{
  const Showing *showing = &pairing->showings[side];
  guint64 games = showing_games (showing);
  ShareRange wins = share_range (showing->wins, games), draws = share_range (showing->draws, games),
             losses = share_range (showing->losses, games);
  double numbers[] = { (double) games,
                       (double) showing->wins,
                       (double) showing->draws,
                       (double) showing->losses,
                       wins.low,
                       wins.high,
                       draws.low,
                       draws.high,
                       losses.low,
                       losses.high,
                       mean_of ((double) showing->game_moves, games),
                       mean_of ((double) showing->counts.evaluated, showing->moves),
                       mean_of ((double) showing->counts.rollouts, showing->moves),
                       mean_of (showing->seconds, showing->moves) };
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (cells, g_strdup (agent_name (pairing->agents[side])));
  g_ptr_array_add (cells, g_strdup (agent_name (pairing->agents[!side])));
  if (tournament->sweep_key)
    g_ptr_array_add (cells, g_strdup (pairing->entrants[0] == tournament->swept
                                              || pairing->entrants[1] == tournament->swept
                                          ? tournament->sweep_values[pairing->variant]
                                          : ""));
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_ptr_array_add (
        cells, g_strdup_printf (numbers[i] == floor (numbers[i]) ? "%.0f" : "%.6f", numbers[i]));
  csv_write_row (cells, out);
}

/* One row for each pairing: from the side of the swept agent, or else of the first. */
static void
write_csv (gconstpointer subject, FILE *out)
{
  const Tournament *tournament = subject;
  fprintf (
      out,
      "agent,against,%s%sgames,wins,draws,losses,wins_low,wins_high,draws_low,draws_high,losses_"
      "low,losses_high,mean_moves,evaluated_per_move,rollouts_per_move,seconds_per_move\n",
      tournament->sweep_key ? tournament->sweep_key : "", tournament->sweep_key ? "," : "");
  for (guint i = 0; i < tournament->match.pairings->len; i++) {
    const Pairing *pairing = match_pairing (&tournament->match, i);
    write_csv_row (tournament, pairing,
                   tournament->sweep_key && pairing->entrants[1] == tournament->swept, out);
  }
}

static gboolean
writes_sgf (const Request *request)
{
  for (guint i = 0; i < request_count (request, "output"); i++) {
    if (path_has_extension (request_nth (request, "output", i), "sgf"))
      return TRUE;
  }
  return FALSE;
}

/* After Ctrl-C it prints what has finished, and leaves the files of -o alone. */
static gboolean
play_all (Tournament *tournament, const Request *request, GError **error)
{
  ctrl_c_hold ();
  tournament->was_stopped = !match_run (&tournament->match);
  if (tournament->was_stopped)
    (request_has (request, "json") ? write_json : write_text) (
        tournament, request_has (request, "summary"), stdout);
  fflush (stdout);
  ctrl_c_release ();
  return !tournament->was_stopped || fail (error, "the match was interrupted");
}

static Status
run_match (const Request *request, GError **error)
{
  g_auto (Arena) arena = { 0 };
  if (!arena_open (&arena, request, NULL, error))
    return STATUS_FAILED;
  if (arena.entrant_count < 2)
    return status_of (fail (error, "match takes two agents or more\nWrite them as in 'plytree "
                                   "match random mcts --game tictactoe'."));
  g_auto (Tournament) tournament = { 0 };
  Result result = { &tournament,
                    arena.problem,
                    write_text,
                    write_json,
                    .make_scene = make_scene,
                    .write_csv = write_csv,
                    .write_sgf = go_of (arena.problem->game) ? write_sgf : NULL };
  return status_of (tournament_init (&tournament, &arena, USUAL_GAMES, error)
                    && output_check (request, &result, error)
                    && (!writes_sgf (request) || tournament_keep_games (&tournament, error))
                    && play_all (&tournament, request, error)
                    && output_deliver (request, &result, error));
}

const Command match_command
    = { &(const Usage){
            "match", "many games: a match, a round robin or a sweep",
            "FIRST SECOND [MORE…] [POSITION]",
            "plytree match random mcts:rollouts=500 --game tictactoe --games 100\n"
            "plytree match random greedy alphabeta:depth=2 --game mnk:4,4,3 --swap -o results.csv\n"
            "plytree match random mcts:rollouts=50 --game mnk:4,4,4 --sweep explore=1,5,10,20 -o "
            "sweep.png",
            .groups = GROUPS (&own_options, &jobs_options, &arena_options, &clock_options,
                              &position_options, &output_options, &look_options, &caption_options),
            .details = AGENTS_HELP },
        run_match };
