#include "play/agents/lookahead.h"

/* Leaves are evaluated in small batches. A batch shares its set-up, and a cutoff wastes at most the
 * rest of one. */
enum { LEAVES_AT_ONCE = 8 };

void
lookahead_clear (Lookahead *lookahead)
{
  game_free (lookahead->game);
  g_free (lookahead->stack);
}

guint
lookahead_push_moves (Lookahead *lookahead)
{
  const Game *game = lookahead->game;
  if (lookahead->stack_used + game->most_moves > lookahead->stack_size) {
    lookahead->stack_size = 2 * (lookahead->stack_used + game->most_moves);
    lookahead->stack = g_renew (Move, lookahead->stack, lookahead->stack_size);
  }
  guint count = game->type->moves (game, lookahead->stack + lookahead->stack_used);
  lookahead->stack_used += count;
  return count;
}

static IntScore
best_leaf (Lookahead *lookahead, const Move *moves, guint count, IntScore beta)
{
  const Game *game = lookahead->game;
  IntScore best = -BEYOND_ANY_SCORE, points[LEAVES_AT_ONCE];
  for (guint i = 0; i < count && best < beta && effort_visit (&lookahead->effort); i++) {
    if (i % LEAVES_AT_ONCE == 0)
      game->type->evaluate_moves (game, moves + i, MIN (LEAVES_AT_ONCE, count - i), points);
    lookahead->effort.evaluated++;
    best = MAX (best, side_sign (game->to_move) * points[i % LEAVES_AT_ONCE]);
  }
  return best;
}

/* Fail-soft negamax. Without pruning it is plain minimax. */
static IntScore
search (Lookahead *lookahead, guint depth, IntScore alpha, IntScore beta)
{
  Game *game = lookahead->game;
  gsize first = lookahead->stack_used;
  if (!effort_visit (&lookahead->effort))
    return 0;
  guint count = depth > 0 ? lookahead_push_moves (lookahead) : 0;
  if (count == 0) {
    lookahead->effort.evaluated++;
    return side_sign (game->to_move) * game->type->evaluate (game);
  }

  IntScore best = -BEYOND_ANY_SCORE, enough = lookahead->prunes ? beta : BEYOND_ANY_SCORE;
  if (depth == 1 && game->type->evaluate_moves)
    best = best_leaf (lookahead, lookahead->stack + first, count, enough);
  else {
    for (guint i = 0; i < count && best < enough; i++) {
      Move move = lookahead->stack[first + i];
      game->type->play (game, move);
      IntScore points = -search (lookahead, depth - 1, -beta, -MAX (alpha, best));
      game->type->undo (game, move);
      best = MAX (best, points);
    }
  }
  lookahead->stack_used = first;
  return best;
}

IntScore
lookahead_search (Lookahead *lookahead, guint depth, IntScore alpha, IntScore beta)
{
  const Grid *grid = mnk_of (lookahead->game);
  gboolean fits_bits = grid && grid_is_small (grid) && depth > 0 && grid_line_sign (grid) == 0
                       && grid->marks < grid->game.most_moves;
  return (fits_bits ? lookahead_search_bits : search) (lookahead, depth, alpha, beta);
}
