#include "play/agents/turn.h"

enum { NODES_BETWEEN_CHECKS = 1024, FEWEST_MOVES_TO_GO = 10 };

/* Time that is kept in hand, in case the system delays the process. */
#define RESERVE_SECONDS 0.1

void
decision_clear (Decision *decision)
{
  g_clear_pointer (&decision->moves, g_array_unref);
  g_clear_pointer (&decision->complaint, g_free);
}

GArray *
appraisals_new (const Game *game)
{
  g_autofree Move *moves = g_new (Move, game->most_moves);
  guint count = game->type->moves (game, moves);
  GArray *appraisals = g_array_sized_new (FALSE, FALSE, sizeof (Appraisal), count);
  for (guint i = 0; i < count; i++)
    g_array_append_vals (appraisals, &(Appraisal){ .move = moves[i] }, 1);
  return appraisals;
}

double
turn_seconds (const Turn *turn)
{
  return (double) (g_get_monotonic_time () - turn->started) / G_USEC_PER_SEC;
}

gboolean
turn_is_called_off (const Turn *turn)
{
  double seconds = turn_seconds (turn);
  return (turn->clock.runs && seconds > turn->clock.left)
         || (turn->watch
             && !turn->watch->lets_go_on (turn->watch->data, turn->agent, turn->is_exhaustive,
                                          seconds));
}

/* Each move gets a fraction of the remaining time, so the clock lasts however long the game is. */
double
turn_allowance (const Turn *turn, double own, double share)
{
  if (!turn->clock.runs)
    return own * share;
  g_autoptr (GArray) moves = appraisals_new (turn->game);
  double usable = turn->clock.left - MIN (RESERVE_SECONDS, turn->clock.left * 0.9);
  double allowed
      = share * (usable / MAX (FEWEST_MOVES_TO_GO, moves->len / 2) + turn->clock.increment);
  allowed = MAX (MIN (allowed, usable / 3), 1e-9);
  return own > 0 ? MIN (own * share, allowed) : allowed;
}

void
effort_check (Effort *effort)
{
  effort->next_check = effort->visited + NODES_BETWEEN_CHECKS;
  if (effort->most_visited > 0)
    effort->next_check = MIN (effort->next_check, effort->most_visited);
  effort->is_spent
      |= (effort->most_visited > 0 && effort->visited >= effort->most_visited)
         || (effort->most_seconds > 0 && turn_seconds (effort->turn) >= effort->most_seconds)
         || turn_is_called_off (effort->turn);
}
