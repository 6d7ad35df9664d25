/* Plays a position out into a Tree. */
#include "base/limits.h"
#include "games/problem.h"
#include "tree/builder.h"

typedef struct {
  Move move;
  guint8 mirrors;
} Branch;

typedef struct {
  Game *game;
  Expansion expansion;
  Move *moves;      /* scratch */
  GArray *branches; /* a stack of Branch, with those of the current node on top */
  TreeBuilder *builder;
  guint nodes;
  gboolean is_cut_short; /* some line has reached the depth */
} Expander;

/* Pushes the branches of the current position; returns where they start on the stack. */
static guint
push_branches (Expander *expander, guint depth)
{
  const Game *game = expander->game;
  guint start = expander->branches->len, end = start;
  guint count = depth < expander->expansion.depth ? game->type->moves (game, expander->moves) : 0;
  Branch *branches = (Branch *) g_array_set_size (expander->branches, start + count)->data;
  for (guint i = 0; i < count; i++) {
    Move move = expander->moves[i];
    Move first = expander->expansion.symmetry ? game->type->representative (game, move) : move;
    if (first == move) {
      branches[end++] = (Branch){ move, 0 };
      continue;
    }
    for (guint kept = start; kept < end; kept++)
      branches[kept].mirrors += branches[kept].move == first;
  }
  g_array_set_size (expander->branches, end);
  return start;
}

/* A dry run, which refuses a hopeless game before any memory goes into it. */
static gboolean
count_nodes (Expander *expander, guint depth)
{
  Game *game = expander->game;
  guint start = push_branches (expander, depth), end = expander->branches->len;
  expander->nodes += end - start;
  expander->is_cut_short |= end > start && depth + 1 == expander->expansion.depth;
  gboolean fits = expander->nodes <= LIMIT_NODES;
  for (guint i = start; fits && i < end && depth + 1 < expander->expansion.depth; i++) {
    Move move = g_array_index (expander->branches, Branch, i).move;
    game->type->play (game, move);
    fits = count_nodes (expander, depth + 1);
    game->type->undo (game, move);
  }
  g_array_set_size (expander->branches, start);
  return fits;
}

static void
expand_node (Expander *expander, NodeId id)
{
  Game *game = expander->game;
  Node *node = tree_builder_node (expander->builder, id);
  guint start = push_branches (expander, node->depth), end = expander->branches->len;
  node->turn = (NodeKind) game->to_move;
  if (start == end)
    node->value = game->type->score (game, expander->builder->tree->pool);
  else
    node->kind = node->turn;

  for (guint i = start; i < end; i++) {
    Branch branch = g_array_index (expander->branches, Branch, i);
    NodeId child = tree_builder_add (expander->builder, id);
    tree_builder_node (expander->builder, child)->move = branch.move;
    tree_builder_node (expander->builder, child)->mirrors = branch.mirrors;
    game->type->play (game, branch.move);
    expand_node (expander, child);
    game->type->undo (game, branch.move);
  }
  g_array_set_size (expander->branches, start);
}

/* Moves far down a long line can be slow: Go checks each against earlier positions, and Grundy's
 * heaps grow many. Counting to smaller depths first shows sooner that a tree is too large. */
static gboolean
fits_limit (Expander *expander)
{
  for (guint shallow = 4; shallow < MIN (expander->expansion.depth, LIMIT_DEPTH); shallow *= 3) {
    Expander trial = *expander;
    trial.expansion.depth = shallow;
    gboolean fits = count_nodes (&trial, 0);
    if (!fits || !trial.is_cut_short) {
      expander->nodes = trial.nodes;
      return fits;
    }
  }
  return count_nodes (expander, 0);
}

/* A depth that fits even if every position has as many moves as this one. */
static guint
safe_depth (const Game *game, Move *moves)
{
  guint64 branching = game->type->moves (game, moves), leaves = 1;
  guint depth = 0;
  while ((leaves *= MAX (branching, 2)) <= LIMIT_NODES / 2)
    depth++;
  return depth;
}

Tree *
game_expand (Game *game, Expansion expansion, GError **error)
{
  g_autofree Move *moves = g_new (Move, game->most_moves);
  g_autoptr (GArray) branches = g_array_sized_new (FALSE, FALSE, sizeof (Branch), game->most_moves);
  Expander expander = { game, expansion, moves, branches, .nodes = 1 };
  if (!fits_limit (&expander))
    return fail_null (error,
                      "this game's tree has more than the limit of %d million nodes\nStop earlier "
                      "with " OPT ("depth %u") ", or start from a later position.",
                      LIMIT_NODES / 1000000, safe_depth (game, moves));

  g_autoptr (TreeBuilder) builder = expander.builder = tree_builder_new (expander.nodes);
  expand_node (&expander, tree_builder_add (builder, NO_NODE));
  builder->tree->notation = game->notation;
  memcpy (builder->tree->players, game->players, sizeof game->players);
  return tree_builder_finish (builder, expansion.mirror);
}
