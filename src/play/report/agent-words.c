#include "play/report/agent-words.h"

#include "games/board.h"

#include <math.h>

const char *
say_game_move (Strings *strings, const Game *game, Move move)
{
  const char *name = game->type->move_name (game, move, strings);
  return game->type->move_coordinates ? strings_printf (
             strings, "%s (%s)", name, game->type->move_coordinates (game, move, strings))
                                      : name;
}

const char *
say_position (Strings *strings, const Game *game, Move last_move)
{
  if (!game->type->board)
    return strings_printf (strings, "  %s", game->type->position_text (game, strings));
  BoardView board = game->type->board (game);
  return board_diagram (&board, last_move, strings);
}

const char *
say_seconds (Strings *strings, double seconds)
{
  double amount = seconds < 0.9995 ? 1000 * seconds : seconds;
  return strings_printf (strings, "%.*f %s",
                         amount < 0.1  ? 3
                         : amount < 10 ? 2
                                       : amount < 100,
                         amount, seconds < 0.9995 ? "ms" : "s");
}

const char *
say_share (Strings *strings, double share)
{
  double nearest_end = MIN (share, 1 - share);
  int decimals
      = nearest_end <= 0 || nearest_end >= 0.01 ? 0 : (int) ceil (-log10 (nearest_end)) - 2;
  return strings_printf (strings, "%.*f%%", decimals, 100 * share);
}

const char *
say_appraisal (Strings *strings, const Agent *agent, const Appraisal *appraisal, Side mover)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value value = agent_value (agent, appraisal, mover, pool);
  if (appraisal->known == KNOWN_NOTHING)
    return "?";
  if (appraisal->known == KNOWN_BY_SAMPLING)
    return strings_printf (strings, "≈%s%.2f", value_to_double (value) <= -0.005 ? "−" : "",
                           fabs (value_to_double (value)));
  return strings_printf (strings, "%s%s",
                         appraisal->known == KNOWN_EXACTLY ? ""
                         : mover == SIDE_MAX               ? "≤"
                                                           : "≥",
                         number_exact (strings, value, agent->game->notation));
}

double
appraisal_rate (const Agent *agent, const Appraisal *appraisal)
{
  return appraisal->level_sum / agent->game->outcomes.top / appraisal->visits;
}

const char *
say_decision (Strings *strings, const Agent *agent, const Decision *decision, Side mover)
{
  const Counts *counts = &decision->counts;
  GString *text = g_string_new (NULL);
  if (decision->best.known != KNOWN_NOTHING)
    g_string_append_printf (text, "value %s, ",
                            say_appraisal (strings, agent, &decision->best, mover));
  if (decision->is_recalled)
    g_string_append (text, "remembered, ");
  if (decision->depth > 0)
    g_string_append_printf (text, "depth %u, ", decision->depth);
  if (counts->visited > 0)
    g_string_append_printf (
        text, "%s, %s, ", strings_quantity (strings, counts->visited, "node", "nodes"),
        strings_quantity (strings, counts->evaluated, "evaluation", "evaluations"));
  if (counts->rollouts > 0)
    g_string_append_printf (text, "%s, ",
                            strings_quantity (strings, counts->rollouts, "rollout", "rollouts"));
  g_string_append (text, say_seconds (strings, decision->seconds));
  return strings_take (strings, g_string_free (text, FALSE));
}

const char *
say_complaint (Strings *strings, const char *complaint)
{
  return strings_take (strings, g_strndup (complaint, strcspn (complaint, "\n")));
}

const char *
complaint_details (const char *complaint)
{
  const char *end = complaint ? strchr (complaint, '\n') : NULL;
  return end ? end + 1 : NULL;
}

void
json_appraisal (Json *json, const Agent *agent, const Appraisal *appraisal, Side mover)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value value = agent_value (agent, appraisal, mover, pool);
  json_string (json, "move",
               appraisal->move == NO_MOVE
                   ? NULL
                   : agent->game->type->move_name (agent->game, appraisal->move, strings));
  json_string (json, "value", value_is_set (value) ? number_plain (strings, value) : NULL);
  if (appraisal->known == KNOWN_EXACTLY || appraisal->known == KNOWN_AT_MOST)
    json_string (json, "bound",
                 appraisal->known == KNOWN_EXACTLY ? "exact"
                 : mover == SIDE_MAX               ? "upper"
                                                   : "lower");
  if (appraisal->known == KNOWN_BY_SAMPLING)
    json_real (json, "win_rate", appraisal_rate (agent, appraisal));
}

void
json_decision (Json *json, const Agent *agent, const Decision *decision, Side mover)
{
  json_appraisal (json, agent, &decision->best, mover);
  json_open_object (json, "counts");
  if (decision->counts.visited > 0) {
    json_integer (json, "visited", (gint64) decision->counts.visited);
    json_integer (json, "evaluated", (gint64) decision->counts.evaluated);
  }
  if (decision->counts.rollouts > 0)
    json_integer (json, "rollouts", (gint64) decision->counts.rollouts);
  json_close_object (json);
  if (decision->depth > 0)
    json_integer (json, "depth", decision->depth);
  json_real (json, "seconds", decision->seconds);
}
