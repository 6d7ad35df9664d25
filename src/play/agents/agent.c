#include "play/agents/agent.h"

guint
agent_depth (const Agent *agent)
{
  return agent_was_given (agent, "depth") ? (guint) agent_number (agent, "depth")
                                          : agent->game->depth;
}

gboolean
agent_choose_evaluation (Agent *agent, gboolean has_depth, GError **error)
{
  Game *game = agent->game;
  Span text = agent_text (agent, "eval");
  if (!game->type->choose_evaluation) {
    if (!(span_is (text, "outcome") && !game->type->score_sum)
        && !game_refuse (game, text, "eval", error))
      return FALSE;
  } else if ((span_is_given (text) || !game->evaluation->is_chosen)
             && !game->type->choose_evaluation (game, text, has_depth, error))
    return FALSE;
  return value_is_set (game->evaluation->unit)
         || fail (
             error,
             "these scores have too many digits for %s, which counts in machine integers\nRound "
             "them to 12 digits, or trace the search with " OTHER_COMMAND ("alphabeta") ".",
             agent->type->name);
}

Game *
agent_copy_position (const Agent *agent, const Game *position)
{
  Game *game = game_copy (position);
  game->evaluation = agent->game->evaluation;
  return game;
}

Decision
player_decide (Player *player, Turn turn)
{
  Decision decision = { .best.move = NO_MOVE };
  turn.agent = agent_name (player->agent);
  turn.is_exhaustive = player->agent->type->check_hope != NULL;
  turn.started = g_get_monotonic_time ();
  player->agent->type->decide (player, &turn, &decision);
  if (decision.seconds == 0)
    decision.seconds = turn_seconds (&turn);
  return decision;
}

void
player_clear (Player *player)
{
  if (player->state)
    player->agent->type->free_state (g_steal_pointer (&player->state));
}

Value
agent_value (const Agent *agent, const Appraisal *appraisal, Side mover, ValuePool *pool)
{
  if (appraisal->known == KNOWN_NOTHING)
    return VALUE_NONE;
  if (appraisal->known != KNOWN_BY_SAMPLING)
    return game_value_of (agent->game, side_sign (mover) * appraisal->points, pool);

  const OutcomeScale *outcomes = &agent->game->outcomes;
  double most = (double) outcomes->top * appraisal->visits;
  Value share
      = value_divide (pool,
                      value_from_double (pool, mover == SIDE_MAX ? appraisal->level_sum
                                                                 : most - appraisal->level_sum),
                      value_from_double (pool, most));
  Value lowest = outcomes->is_scaled ? outcomes->lowest : value_from_int (-1),
        highest = outcomes->is_scaled ? outcomes->highest : VALUE_ONE;
  return value_add (pool, lowest,
                    value_multiply (pool, share, value_subtract (pool, highest, lowest)));
}
