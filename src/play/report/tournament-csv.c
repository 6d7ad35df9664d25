#include "base/csv.h"
#include "play/report/tournament.h"

#include <math.h>

static void
write_csv_row (const Tournament *tournament, const Pairing *pairing, guint side, FILE *out)
{
  const AgentRecord *record = &pairing->records[side];
  guint64 games = record_games (record);
  ShareRange wins = share_range (record->wins, games), draws = share_range (record->draws, games),
             losses = share_range (record->losses, games);
  double numbers[] = { (double) games,
                       (double) record->wins,
                       (double) record->draws,
                       (double) record->losses,
                       wins.low,
                       wins.high,
                       draws.low,
                       draws.high,
                       losses.low,
                       losses.high,
                       mean_of ((double) record->game_moves, games),
                       mean_of ((double) record->counts.evaluated, record->moves),
                       mean_of ((double) record->counts.rollouts, record->moves),
                       mean_of (record->seconds, record->moves) };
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
void
tournament_write_csv (gconstpointer subject, FILE *out)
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
