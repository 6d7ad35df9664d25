/* A match as one JSON object. docs/json.md describes the keys. */
#include "base/json.h"
#include "play/report/tournament.h"

static void
write_interval (Json *json, const char *key, guint64 count, guint64 games)
{
  ShareRange interval = share_range (count, games);
  json_open_array (json, key);
  json_real (json, NULL, interval.low);
  json_real (json, NULL, interval.high);
  json_close_array (json);
}

static void
write_agent (Json *json, const char *name, const AgentRecord *record)
{
  guint64 games = record_games (record);
  json_open_object (json, NULL);
  json_string (json, "name", name);
  json_integer (json, "wins", (gint64) record->wins);
  json_integer (json, "draws", (gint64) record->draws);
  json_integer (json, "losses", (gint64) record->losses);
  write_interval (json, "wins_interval", record->wins, games);
  write_interval (json, "draws_interval", record->draws, games);
  write_interval (json, "losses_interval", record->losses, games);
  json_integer (json, "forfeits", (gint64) record->forfeits);
  json_integer (json, "timeouts", (gint64) record->timeouts);
  json_integer (json, "recalled", (gint64) record->recalled);
  json_real (json, "visited_per_move", mean_of ((double) record->counts.visited, record->moves));
  json_real (json, "evaluated_per_move",
             mean_of ((double) record->counts.evaluated, record->moves));
  json_real (json, "rollouts_per_move", mean_of ((double) record->counts.rollouts, record->moves));
  json_real (json, "seconds", mean_of (record->seconds, record->moves));
  json_close_object (json);
}

/* RECORDS count each game twice, once for each of its agents. */
static void
write_score (Json *json, const AgentRecord *records, guint count)
{
  AgentRecord twice = { 0 };
  for (guint i = 0; i < count; i++)
    record_add (&twice, &records[i]);
  json_integer (json, "games", (gint64) record_games (&twice) / 2);
  json_open_array (json, "wins");
  for (guint i = 0; i < count; i++)
    json_integer (json, NULL, (gint64) records[i].wins);
  json_close_array (json);
  json_integer (json, "draws", (gint64) twice.draws / 2);
  json_real (json, "mean_moves", mean_of ((double) twice.game_moves, record_games (&twice)));
}

static void
write_variant (Json *json, const Tournament *tournament, guint variant)
{
  g_autofree AgentRecord *records = g_new0 (AgentRecord, tournament->entrant_count);
  for (guint i = 0; i < tournament->entrant_count; i++)
    records[i] = tournament_record (tournament, i, variant);
  write_score (json, records, tournament->entrant_count);
  json_open_array (json, "agents");
  for (guint i = 0; i < tournament->entrant_count; i++)
    write_agent (json, tournament->names[i], &records[i]);
  json_close_array (json);
}

static void
write_pairing (Json *json, const Pairing *pairing)
{
  json_open_object (json, NULL);
  json_string (json, "first", agent_name (pairing->agents[0]));
  json_string (json, "second", agent_name (pairing->agents[1]));
  write_score (json, pairing->records, 2);
  json_open_array (json, "forfeits");
  for (guint side = 0; side < 2; side++)
    json_string (json, NULL, pairing->complaints[side]);
  json_close_array (json);
  json_close_object (json);
}

void
tournament_write_json (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const Tournament *tournament = subject;
  Json json = { .stream = out };
  json_begin_report (&json, "match");
  json_integer (&json, "seed", (gint64) tournament->match.seed);
  json_boolean (&json, "swap", tournament->match.swaps);
  json_boolean (&json, "interrupted", tournament->was_stopped);
  write_variant (&json, tournament, ALL_VARIANTS);
  json_open_array (&json, "pairings");
  for (guint i = 0; i < tournament->match.pairings->len; i++)
    write_pairing (&json, match_pairing (&tournament->match, i));
  json_close_array (&json);
  if (tournament->sweep_key) {
    json_open_array (&json, "sweep");
    for (guint i = 0; i < tournament_variants (tournament); i++) {
      json_open_object (&json, NULL);
      json_string (&json, "key", tournament->sweep_key);
      json_string (&json, "value", tournament->sweep_values[i]);
      json_integer (&json, "agent", tournament->swept);
      write_variant (&json, tournament, i);
      json_close_object (&json);
    }
    json_close_array (&json);
  }
  json_close_object (&json);
}
