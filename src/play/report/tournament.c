#include "play/report/tournament.h"

#include <math.h>

enum { FEWEST_REPEATS = 6 };

AgentRecord
tournament_record (const Tournament *tournament, guint entrant, guint variant)
{
  AgentRecord total = { 0 };
  for (guint i = 0; i < 2 * tournament->match.pairings->len; i++) {
    const Pairing *pairing = match_pairing (&tournament->match, i / 2);
    if (pairing->entrants[i % 2] == entrant
        && (variant == ALL_VARIANTS || variant == pairing->variant))
      record_add (&total, &pairing->records[i % 2]);
  }
  return total;
}

static AgentRecord
all_games (const Tournament *tournament)
{
  AgentRecord total = { 0 };
  for (guint i = 0; i < tournament->match.pairings->len; i++)
    record_add (&total, &match_pairing (&tournament->match, i)->records[0]);
  return total;
}

/* A win counts as two draws. */
static int
compare_standings (gconstpointer a, gconstpointer b, gpointer records)
{
  const AgentRecord *one = (AgentRecord *) records + *(const guint *) a,
                    *other = (AgentRecord *) records + *(const guint *) b;
  guint64 left = 2 * one->wins + one->draws, right = 2 * other->wins + other->draws;
  return (left < right) - (left > right);
}

guint *
tournament_standings (const Tournament *tournament)
{
  guint count = tournament->entrant_count, *order = g_new (guint, count);
  g_autofree AgentRecord *records = g_new (AgentRecord, count);
  for (guint i = 0; i < count; i++) {
    order[i] = i;
    records[i] = tournament_record (tournament, i, ALL_VARIANTS);
  }
  if (count > 2)
    g_qsort_with_data (order, (int) count, sizeof (guint), compare_standings, records);
  return order;
}

const char *
say_entrant (Strings *strings, const Tournament *tournament, guint entrant)
{
  const char *name = tournament->names[entrant];
  return tournament->sweep_key && entrant == tournament->swept
             ? strings_take (strings, agent_text_with (name, tournament->sweep_key, "…"))
             : name;
}

/* A sweep is reported for the swept agent, which need not be the first, so it names names. */
static const char *
say_sides (Strings *strings, const Tournament *tournament)
{
  if (tournament->match.swaps)
    return "sides swapped";
  if (!tournament->sweep_key)
    return "the first named moves first";
  const char *names = say_entrant (strings, tournament, 0);
  if (tournament->entrant_count == 2)
    return strings_printf (strings, "%s moves first", names);
  for (guint i = 1; i < tournament->entrant_count; i++)
    names = strings_printf (strings, "%s / %s", names, say_entrant (strings, tournament, i));
  return strings_printf (strings, "the earlier of %s moves first", names);
}

const char *
say_conditions (Strings *strings, const Tournament *tournament)
{
  const Match *match = &tournament->match;
  AgentRecord total = all_games (tournament);
  const char *games = strings_quantity (strings, record_games (&total), "game", "games");
  if (tournament->was_stopped)
    games = strings_printf (strings, "stopped after %s of %s", games,
                            strings_count (strings, (guint64) match->games * match->pairings->len));
  else if (match->pairings->len > 1)
    games = strings_printf (strings, "%s in each of %u pairings",
                            strings_quantity (strings, match->games, "game", "games"),
                            match->pairings->len);
  const Clock *clock = &match->terms.clock;
  return strings_printf (
      strings, "%s, %s, %s%s, %.1f moves a game (seed %" G_GUINT64_FORMAT ")",
      match->terms.game->title, games, say_sides (strings, tournament),
      clock->runs ? strings_printf (strings, ", clock %g+%g", clock->left, clock->increment) : "",
      mean_of ((double) total.game_moves, record_games (&total)), match->seed);
}

static const char *
say_rate (Strings *strings, guint64 count, guint64 games)
{
  ShareRange interval = share_range (count, games);
  const char *low = say_share (strings, interval.low);
  return strings_printf (strings, "%s (%s, %.*s–%s)", strings_count (strings, count),
                         say_share (strings, mean_of ((double) count, games)),
                         (int) strlen (low) - 1, low, say_share (strings, interval.high));
}

static const char *
say_mean (Strings *strings, guint64 total, guint64 count, gboolean applies)
{
  double mean = mean_of ((double) total, count);
  return !applies     ? ""
         : total == 0 ? "-"
         : mean < 100 ? strings_printf (strings, "%.1f", mean)
                      : strings_count (strings, llround (mean));
}

typedef struct {
  Table *table;
  Strings *strings;
  Counts counted; /* by anyone */
} Sheet;

static void
add_heading (const Sheet *sheet, const char *first)
{
  table_add_headings (sheet->table, first, "wins", "draws", "losses", "moves",
                      sheet->counted.visited ? "evaluations" : "",
                      sheet->counted.rollouts ? "rollouts" : "", "time");
}

static void
add_row (const Sheet *sheet, const char *name, const AgentRecord *record)
{
  Strings *strings = sheet->strings;
  guint64 games = record_games (record);
  table_add_row (
      sheet->table, name, say_rate (strings, record->wins, games),
      say_rate (strings, record->draws, games), say_rate (strings, record->losses, games),
      say_mean (strings, record->game_moves, games, TRUE),
      say_mean (strings, record->counts.evaluated, record->moves, sheet->counted.visited > 0),
      say_mean (strings, record->counts.rollouts, record->moves, sheet->counted.rollouts > 0),
      say_seconds (strings, mean_of (record->seconds, record->moves)));
}

static void
report_totals (Report *report, const Tournament *tournament)
{
  gboolean sweeps = tournament->sweep_key != NULL;
  guint rows = sweeps ? tournament_variants (tournament) : tournament->entrant_count;
  g_autofree AgentRecord *records = g_new0 (AgentRecord, rows);
  g_autofree guint *order = tournament_standings (tournament);
  AgentRecord total = { 0 };
  for (guint i = 0; i < rows; i++) {
    records[i] = sweeps ? tournament_record (tournament, tournament->swept, i)
                        : tournament_record (tournament, order[i], ALL_VARIANTS);
    record_add (&total, &records[i]);
  }
  Sheet sheet = { report_table (report), report->strings, total.counts };
  add_heading (&sheet, sweeps ? tournament->sweep_key : "agent");
  for (guint i = 0; i < rows; i++)
    add_row (&sheet, sweeps ? tournament->sweep_values[i] : tournament->names[order[i]],
             &records[i]);
}

static void
report_pairings (Report *report, const Tournament *tournament)
{
  Strings *strings = report->strings;
  report_break (report);
  Table *table = report_table (report);
  table_add_headings (table, "agent", "against", "wins", "draws", "losses");
  for (guint i = 0; i < tournament->match.pairings->len; i++) {
    const Pairing *pairing = match_pairing (&tournament->match, i);
    const AgentRecord *record = &pairing->records[0];
    guint64 games = record_games (record);
    table_add_row (table, agent_name (pairing->agents[0]), agent_name (pairing->agents[1]),
                   say_rate (strings, record->wins, games),
                   say_rate (strings, record->draws, games),
                   say_rate (strings, record->losses, games));
  }
}

static void
report_remarks (Report *report, const Tournament *tournament)
{
  Strings *strings = report->strings;
  for (guint i = 0; i < 2 * tournament->match.pairings->len; i++) {
    const Pairing *pairing = match_pairing (&tournament->match, i / 2);
    const AgentRecord *record = &pairing->records[i % 2];
    const char *name = agent_name (pairing->agents[i % 2]),
               *other = agent_name (pairing->agents[!(i % 2)]);
    if (i % 2 == 0 && !pairing->varies && record_games (record) >= FEWEST_REPEATS
        && record->game_moves > 0)
      report_sentence (
          report, "%s and %s repeat their games move for move, so their intervals mean nothing%s.",
          name, other,
          pairing->agents[0]->type->takes_command && pairing->agents[1]->type->takes_command
              ? ""
              : "; ties=random varies them");
    if (tournament->match.pairings->len > 1)
      name = strings_printf (strings, "Against %s, %s", other, name);
    if (record->forfeits)
      report_sentence (report, "%s forfeited %s; the first, as %s.", name,
                       strings_quantity (strings, record->forfeits, "game", "games"),
                       say_complaint (strings, pairing->complaints[i % 2]));
    if (record->timeouts)
      report_sentence (report, "%s lost %s on time.", name,
                       strings_quantity (strings, record->timeouts, "game", "games"));
    if (record->recalled)
      report_sentence (report, "%s played %s of its moves from memory.", name,
                       say_share (strings, mean_of ((double) record->recalled, record->moves)));
  }
}

/* One forfeit for each entrant, since a broken program fails alike against everyone. */
static void
report_forfeit (Report *report, const Tournament *tournament, guint entrant)
{
  for (guint i = 0; i < 2 * tournament->match.pairings->len; i++) {
    const Pairing *pairing = match_pairing (&tournament->match, i / 2);
    if (pairing->entrants[i % 2] == entrant && complaint_details (pairing->complaints[i % 2])) {
      report_break (report);
      report_add (report, REPORT_DRAWING, NULL, "%s forfeited, as %s", tournament->names[entrant],
                  pairing->complaints[i % 2]);
      return;
    }
  }
}

static const char *
say_headline (Strings *strings, const Tournament *tournament)
{
  if (tournament->sweep_key)
    return strings_printf (strings, "How %s does at each value",
                           say_entrant (strings, tournament, tournament->swept));
  g_autofree const char **parts = g_new0 (const char *, tournament->entrant_count + 1);
  for (guint i = 0; i < tournament->entrant_count; i++)
    parts[i] = strings_printf (
        strings, "%s %s%s", tournament->names[i], i == 0 ? "won " : "",
        strings_count (strings, tournament_record (tournament, i, ALL_VARIANTS).wins));
  return strings_printf (strings, "%s, with %s",
                         strings_list (strings, parts, tournament->entrant_count, "and"),
                         strings_quantity (strings, all_games (tournament).draws, "draw", "draws"));
}

void
tournament_report (gconstpointer subject, Report *report)
{
  const Tournament *tournament = subject;
  report_headline (report, "%s.", say_headline (report->strings, tournament));
  report_sentence (report, "%s.", say_conditions (report->strings, tournament));
  report_remarks (report, tournament);
  report_break (report);
  report_totals (report, tournament);
  if (tournament->entrant_count > 2 && !report->is_summary)
    report_pairings (report, tournament);
  report_break (report);
  report_sentence (report,
                   "Ranges are 95%% intervals. Moves are a game’s; work and time are for one "
                   "of the agent’s own.");
  for (guint i = 0; i < tournament->entrant_count && !report->is_summary; i++)
    report_forfeit (report, tournament, i);
}
