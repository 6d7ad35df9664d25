#include "play/report/analysis.h"

enum { MOST_LISTED = 30 };

void
analysis_decide (Analysis *analysis, Player *player, Turn turn)
{
  Random random = random_new (analysis->seed);
  turn.random = &random;
  analysis->decision = player_decide (player, turn);
  analysis->used_seed = random.state != random_new (analysis->seed).state;
  if (!analysis->decision.moves)
    analysis->decision.moves = appraisals_new (turn.game);
}

const char *
say_choice (Strings *strings, const Analysis *analysis)
{
  Move move = analysis->decision.best.move;
  return move == NO_MOVE ? "resigns"
                         : strings_printf (strings, "plays %s",
                                           say_game_move (strings, analysis->agent->game, move));
}

static int
compare_promise (gconstpointer a, gconstpointer b)
{
  const Appraisal *left = a, *right = b;
  if (left->visits != right->visits)
    return left->visits < right->visits ? 1 : -1;
  return (left->points < right->points) - (left->points > right->points);
}

static void
add_row (Table *table, Strings *strings, const Analysis *analysis, const Appraisal *appraisal)
{
  const Agent *agent = analysis->agent;
  table_add_row (table, say_game_move (strings, agent->game, appraisal->move),
                 say_appraisal (strings, agent, appraisal, agent->game->to_move),
                 analysis_is_sampled (analysis) ? strings_count (strings, appraisal->visits) : "",
                 appraisal->visits > 0 ? say_share (strings, appraisal_rate (agent, appraisal))
                                       : "",
                 appraisal->move == analysis->decision.best.move ? "← played" : "");
}

/* A long list is cut down to its best moves. */
static void
report_moves (Report *report, const Analysis *analysis)
{
  Strings *strings = report->strings;
  g_autoptr (GArray) moves = g_array_copy (analysis->decision.moves);
  if (moves->len > MOST_LISTED)
    g_array_sort (moves, compare_promise);
  report_break (report);
  Table *table = report_table (report);
  gboolean is_sampled = analysis_is_sampled (analysis), has_bounds = FALSE;
  table_add_headings (
      table, "move", "value", is_sampled ? "visits" : "",
      is_sampled ? strings_printf (strings, "for %s", side_mark (analysis->agent->game->to_move))
                 : "");
  for (guint i = 0; i < MIN (moves->len, MOST_LISTED); i++) {
    add_row (table, strings, analysis, appraisal_at (moves, i));
    has_bounds |= appraisal_at (moves, i)->known == KNOWN_AT_MOST;
  }
  if (moves->len > MOST_LISTED)
    report_sentence (report, "These are the best %d of %u moves; --json lists all.", MOST_LISTED,
                     moves->len);
  report_break (report);
  report_sentence (report, "Values are from X’s side. %s",
                   is_sampled ? "Each is the mean over a move’s rollouts."
                              : analysis->agent->game->scoring);
  if (has_bounds)
    report_sentence (
        report,
        "A bound shows only that a move is no better; --exact takes the time to work it out.");
}

void
analysis_report (gconstpointer subject, Report *report)
{
  const Analysis *analysis = subject;
  Strings *strings = report->strings;
  const Game *game = analysis->agent->game;
  report_headline (report, "%s %s: %s.", side_mark (game->to_move), say_choice (strings, analysis),
                   say_decision (strings, analysis->agent, &analysis->decision, game->to_move));
  const char *seed = strings_printf (strings, " (seed %" G_GUINT64_FORMAT ")", analysis->seed);
  report_sentence (report, "%s, by %s%s.", game->title, agent_name (analysis->agent),
                   analysis->used_seed ? seed : "");
  if (report->is_summary)
    return;
  report_break (report);
  report_add (report, REPORT_DRAWING, NULL, "%s", say_position (strings, game, NO_MOVE));
  if (analysis->decision.best.known != KNOWN_NOTHING)
    report_moves (report, analysis);
}

void
analysis_write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const Analysis *analysis = subject;
  g_autoptr (Strings) strings = strings_new ();
  const Agent *agent = analysis->agent;
  Json json = { .stream = out };
  json_begin_report (&json, "analyze");
  json_string (&json, "agent", agent_name (agent));
  json_string (&json, "board", agent->game->type->position_text (agent->game, strings));
  json_string (&json, "to_move", side_mark (agent->game->to_move));
  if (analysis->used_seed)
    json_integer (&json, "seed", (gint64) analysis->seed);
  json_decision (&json, agent, &analysis->decision, agent->game->to_move);
  if (!summary) {
    json_open_array (&json, "moves");
    for (guint i = 0; i < analysis->decision.moves->len; i++) {
      const Appraisal *appraisal = appraisal_at (analysis->decision.moves, i);
      json_open_object (&json, NULL);
      json_appraisal (&json, agent, appraisal, agent->game->to_move);
      if (analysis_is_sampled (analysis))
        json_integer (&json, "visits", appraisal->visits);
      json_close_object (&json);
    }
    json_close_array (&json);
  }
  json_close_object (&json);
}
