#include "play/played-game.h"

PlayedGame *
played_game_new (const Agent *first, const Agent *second, const Turn *terms, Random random)
{
  PlayedGame *played = g_new (PlayedGame, 1);
  *played = (PlayedGame){ terms->game,
                          game_copy (terms->game),
                          { { first, NULL }, { second, NULL } },
                          { terms->clock, terms->clock },
                          random,
                          *terms,
                          g_array_new (FALSE, FALSE, sizeof (PlayedMove)),
                          .winner = NO_SEAT };
  return played;
}

void
played_game_free (PlayedGame *played)
{
  player_clear (&played->players[0]);
  player_clear (&played->players[1]);
  game_free (played->game);
  g_clear_pointer (&played->settled, game_free);
  g_array_unref (played->moves_played);
  g_free (played->complaint);
  g_free (played);
}

static Turn
next_turn (PlayedGame *played)
{
  Turn turn = played->terms;
  turn.game = played->game;
  turn.random = &played->random;
  turn.clock = played->clocks[played_game_seat_to_move (played)];
  return turn;
}

static void
end (PlayedGame *played, Ending ending, guint winner)
{
  played->ending = ending;
  played->winner = winner;
  player_clear (&played->players[0]);
  player_clear (&played->players[1]);
}

static void
clear_dead_stones (PlayedGame *played)
{
  if (!played->players[0].agent->type->claim && !played->players[1].agent->type->claim)
    return;
  DeadList claims[2] = { { 0 } };
  Turn turn = { played->game, .patience = played->terms.patience, .watch = played->terms.watch,
                .started = g_get_monotonic_time () };
  for (guint seat = 0; seat < 2; seat++) {
    Player *player = &played->players[seat];
    if (player->agent->type->claim)
      player->agent->type->claim (player, &turn, &claims[played_game_side (played, seat)]);
  }
  played->settled = referee_clear_dead (go_of (played->game), claims);
}

static void
end_by_rules (PlayedGame *played)
{
  clear_dead_stones (played);
  int lead = game_result_sign (played_game_scored (played)) * side_sign (played->start->to_move);
  end (played, ENDING_RULES, lead == 0 ? NO_SEAT : lead < 0);
}

gboolean
played_game_apply (PlayedGame *played, const Decision *decision)
{
  guint seat = played_game_seat_to_move (played);
  Clock *clock = &played->clocks[seat];
  if (clock->runs && decision->seconds > clock->left)
    end (played, ENDING_TIME, !seat);
  else if (decision->concession != CONCEDES_NOT) {
    played->complaint = g_strdup (decision->complaint);
    end (played, decision->concession == CONCEDES_RESIGNING ? ENDING_RESIGNATION : ENDING_FORFEIT,
         !seat);
  }
  if (played->ending != ENDING_NONE || decision->best.move == NO_MOVE)
    return played->ending != ENDING_NONE;

  PlayedMove ply = { *decision, *clock };
  ply.decision.moves = NULL;
  g_array_append_val (played->moves_played, ply);
  clock->left += clock->increment - decision->seconds;
  played->game->type->play (played->game, decision->best.move);
  if (game_is_over (played->game))
    end_by_rules (played);
  return TRUE;
}

gboolean
played_game_step (PlayedGame *played)
{
  g_auto (Decision) decision
      = player_decide (&played->players[played_game_seat_to_move (played)], next_turn (played));
  return played_game_apply (played, &decision);
}

void
played_game_undo (PlayedGame *played)
{
  PlayedMove ply = *played_game_move (played, played->moves_played->len - 1);
  g_array_set_size (played->moves_played, played->moves_played->len - 1);
  played->clocks[played_game_seat_to_move (played)] = ply.clock;
  played->game->type->undo (played->game, ply.decision.best.move);
}
