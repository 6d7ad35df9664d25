#include "games/walk.h"

typedef struct {
  Game game;
  const Tree *tree;
  const guint *outcomes; /* by leaf */
  NodeId at;
} Walk;

static const Node *
current (const Game *game)
{
  return &((const Walk *) game)->tree->nodes[((const Walk *) game)->at];
}

static guint
walk_moves (const Game *game, Move *moves)
{
  const Node *node = current (game);
  FOR_EACH_CHILD (child, node)
    moves[child - node->first_child] = (Move) child;
  return node->child_count;
}

static void
walk_play (Game *game, Move move)
{
  ((Walk *) game)->at = move;
  if (current (game)->turn != NODE_CHANCE)
    game->to_move = (Side) current (game)->turn;
}

static guint
walk_outcome (const Game *game)
{
  return ((const Walk *) game)->outcomes[((const Walk *) game)->at];
}

static Move
walk_chance_move (const Game *game, Random *random)
{
  if (current (game)->kind != NODE_CHANCE)
    return NO_MOVE;
  double left = random_share (random);
  Move drawn = NO_MOVE;
  FOR_EACH_CHILD (child, current (game)) {
    double probability = value_to_double (((const Walk *) game)->tree->nodes[child].probability);
    if (probability > 0 && left >= 0)
      drawn = (Move) child;
    left -= probability;
  }
  return drawn;
}

static const GameType walk_type = {
  .name = "tree",
  .moves = walk_moves,
  .play = walk_play,
  .outcome = walk_outcome,
  .chance_move = walk_chance_move,
};

Game *
walk_open (const Tree *tree, GError **error)
{
  g_autoptr (Game) game = game_new (&walk_type, sizeof (Walk), &(GameSetup){ 0 }, error);
  ScoreRange range = { 0 };
  for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    game->most_moves = MAX (game->most_moves, node->child_count);
    if (node->kind != NODE_LEAF)
      continue;
    if (!value_is_finite (node->value))
      return fail_null (error,
                        "the leaf %s is infinite, and playouts scale scores to 0…1\nUse large "
                        "finite numbers instead.",
                        node->name);
    score_range_add (&range, node->value, game->store->pool);
  }
  game->outcomes = outcome_scale_over (&range, game->store->pool);

  guint *outcomes = game_keep (game, g_new0 (guint, tree->count));
  for (NodeId id = 0; id < tree->count; id++) {
    if (tree->nodes[id].kind == NODE_LEAF)
      outcomes[id] = outcome_of_score (&game->outcomes, tree->nodes[id].value);
  }
  ((Walk *) game)->tree = tree;
  ((Walk *) game)->outcomes = outcomes;
  walk_play (game, ROOT);
  return g_steal_pointer (&game);
}
