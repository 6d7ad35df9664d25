#include "support/agents.h"

#include "support/trees.h"

Game *
game_of (const char *headers)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Source) source = source_from_bytes ("test", headers, strlen (headers), NULL);
  g_autoptr (Problem) problem
      = problem_read (source, &(ReadOptions){ .use = POSITION_TO_PLAY }, &error);
  g_assert_no_error (error);
  return game_copy (problem->game);
}

Agent *
agent_of (const char *text, const Game *game)
{
  g_autoptr (GError) error = NULL;
  Agent *agent = agent_new ("test", text, game, &error);
  g_assert_no_error (error);
  return agent;
}

Decision
decision_of (const Agent *agent, const Game *game, Detail detail)
{
  g_auto (Player) player = { agent, NULL };
  Random random = random_new (game->type->hash (game));
  return player_decide (&player, (Turn){ game, &random, .detail = detail });
}

void
play_at_random (Game *game, guint plies, GRand *random)
{
  g_autofree Move *moves = g_new0 (Move, game->most_moves);
  for (guint tries = 0; plies > 0 && tries < 2000; tries++) {
    guint count = game->type->moves (game, moves);
    Move move = moves[g_rand_int_range (random, 0, (gint32) count)];
    game->type->play (game, move);
    if (game_is_over (game))
      game->type->undo (game, move);
    else
      plies--;
  }
}
