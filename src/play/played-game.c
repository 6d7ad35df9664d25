#include "play/played-game.h"

Bout *
bout_new (const Agent *first, const Agent *second, const Turn *terms, Random random)
{
  Bout *bout = g_new (Bout, 1);
  *bout = (Bout){ terms->game,
                  game_copy (terms->game),
                  { { first, NULL }, { second, NULL } },
                  { terms->clock, terms->clock },
                  random,
                  *terms,
                  g_array_new (FALSE, FALSE, sizeof (Ply)),
                  .winner = NO_SEAT };
  return bout;
}

void
bout_free (Bout *bout)
{
  player_clear (&bout->players[0]);
  player_clear (&bout->players[1]);
  game_free (bout->game);
  g_clear_pointer (&bout->settled, game_free);
  g_array_unref (bout->plies);
  g_free (bout->complaint);
  g_free (bout);
}

static Turn
next_turn (Bout *bout)
{
  Turn turn = bout->terms;
  turn.game = bout->game;
  turn.random = &bout->random;
  turn.clock = bout->clocks[bout_seat_to_move (bout)];
  return turn;
}

static void
end (Bout *bout, Ending ending, guint winner)
{
  bout->ending = ending;
  bout->winner = winner;
  player_clear (&bout->players[0]);
  player_clear (&bout->players[1]);
}

static void
clear_dead_stones (Bout *bout)
{
  if (!bout->players[0].agent->type->claim && !bout->players[1].agent->type->claim)
    return;
  DeadList claims[2] = { { 0 } };
  Turn turn = { bout->game, .patience = bout->terms.patience, .watch = bout->terms.watch,
                .started = g_get_monotonic_time () };
  for (guint seat = 0; seat < 2; seat++) {
    Player *player = &bout->players[seat];
    if (player->agent->type->claim)
      player->agent->type->claim (player, &turn, &claims[bout_side (bout, seat)]);
  }
  bout->settled = referee_clear_dead (go_of (bout->game), claims);
}

static int
score_sign (const Game *game)
{
  if (!game->grades.is_scaled)
    return (int) game->type->outcome (game) - GRADE_DRAW;
  g_autoptr (ValuePool) pool = value_pool_new ();
  return value_sign (game->type->score (game, pool));
}

static void
end_by_rules (Bout *bout)
{
  clear_dead_stones (bout);
  int lead = score_sign (bout_scored (bout)) * side_sign (bout->start->to_move);
  end (bout, ENDING_RULES, lead == 0 ? NO_SEAT : lead < 0);
}

gboolean
bout_apply (Bout *bout, const Decision *decision)
{
  guint seat = bout_seat_to_move (bout);
  Clock *clock = &bout->clocks[seat];
  if (clock->runs && decision->seconds > clock->left)
    end (bout, ENDING_TIME, !seat);
  else if (decision->concession != CONCEDES_NOT) {
    bout->complaint = g_strdup (decision->complaint);
    end (bout, decision->concession == CONCEDES_RESIGNING ? ENDING_RESIGNATION : ENDING_FORFEIT,
         !seat);
  }
  if (bout->ending != ENDING_NONE || decision->best.move == NO_MOVE)
    return bout->ending != ENDING_NONE;

  Ply ply = { *decision, *clock };
  ply.decision.moves = NULL;
  g_array_append_val (bout->plies, ply);
  clock->left += clock->increment - decision->seconds;
  bout->game->type->play (bout->game, decision->best.move);
  if (game_is_over (bout->game))
    end_by_rules (bout);
  return TRUE;
}

gboolean
bout_step (Bout *bout)
{
  g_auto (Decision) decision
      = player_decide (&bout->players[bout_seat_to_move (bout)], next_turn (bout));
  return bout_apply (bout, &decision);
}

void
bout_undo (Bout *bout)
{
  Ply ply = *bout_ply (bout, bout->plies->len - 1);
  g_array_set_size (bout->plies, bout->plies->len - 1);
  bout->clocks[bout_seat_to_move (bout)] = ply.clock;
  bout->game->type->undo (bout->game, ply.decision.best.move);
}
