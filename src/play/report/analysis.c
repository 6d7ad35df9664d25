#include "play/report/analysis.h"

#include "base/json.h"
#include "base/table.h"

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
  table_add (table, say_game_move (strings, agent->game, appraisal->move));
  table_add (table, say_appraisal (strings, agent, appraisal, agent->game->to_move));
  table_add (table,
             analysis_is_sampled (analysis) ? strings_count (strings, appraisal->visits) : "");
  table_add (table,
             appraisal->visits > 0 ? say_share (strings, appraisal_rate (agent, appraisal)) : "");
  table_add (table, appraisal->move == analysis->decision.best.move ? "← played" : "");
  table_end_row (table);
}

/* A long list is cut down to its best moves. */
static void
write_moves (Strings *strings, const Analysis *analysis, FILE *out)
{
  g_autoptr (GArray) moves = g_array_copy (analysis->decision.moves);
  if (moves->len > MOST_LISTED)
    g_array_sort (moves, compare_promise);
  g_autoptr (Table) table = table_new ();
  gboolean is_sampled = analysis_is_sampled (analysis), has_bounds = FALSE;
  table_add_row (
      table, "move", "value", is_sampled ? "visits" : "",
      is_sampled ? strings_printf (strings, "for %s", side_mark (analysis->agent->game->to_move))
                 : "");
  for (guint i = 0; i < MIN (moves->len, MOST_LISTED); i++) {
    add_row (table, strings, analysis, appraisal_at (moves, i));
    has_bounds |= appraisal_at (moves, i)->known == KNOWN_AT_MOST;
  }
  fputc ('\n', out);
  table_write (table, out);
  if (moves->len > MOST_LISTED)
    fprintf (out, "These are the best %d of %u moves; --json lists all.\n", MOST_LISTED,
             moves->len);
  fprintf (out, "\nValues are from X’s side. %s\n",
           is_sampled ? "Each is the mean over a move’s rollouts."
                      : analysis->agent->game->scoring);
  if (has_bounds)
    fputs ("A bound shows only that a move is no better; --exact takes the time to work it out.\n",
           out);
}

void
analysis_write_text (gconstpointer subject, gboolean summary, FILE *out)
{
  const Analysis *analysis = subject;
  g_autoptr (Strings) strings = strings_new ();
  const Game *game = analysis->agent->game;
  fprintf (out, "%s %s: %s.\n%s, by %s", side_mark (game->to_move), say_choice (strings, analysis),
           say_decision (strings, analysis->agent, &analysis->decision, game->to_move), game->title,
           agent_name (analysis->agent));
  if (analysis->used_seed)
    fprintf (out, " (seed %" G_GUINT64_FORMAT ")", analysis->seed);
  fputs (".\n", out);
  if (summary)
    return;
  fprintf (out, "\n%s\n", say_position (strings, game, NO_MOVE));
  if (analysis->decision.best.known != KNOWN_NOTHING)
    write_moves (strings, analysis, out);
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
