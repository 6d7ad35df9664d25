#include "search/deepening.h"

/* Scores the positions at DEPTH below ID, at which GAME stands. */
static void
evaluate_horizon (Tree *tree, Game *game, NodeId id, guint depth)
{
  Node *node = &tree->nodes[id];
  if (depth == 0) {
    node->value = game->type->score (game, tree->pool);
    return;
  }
  FOR_EACH_CHILD (child, node) {
    game->type->play (game, tree->nodes[child].move);
    evaluate_horizon (tree, game, child, depth - 1);
    game->type->undo (game, tree->nodes[child].move);
  }
}

Tree *
deepening_tree (const Problem *problem, guint depth, GError **error)
{
  Tree top = *problem->tree;
  for (top.count = 0; top.count < problem->tree->count && top.nodes[top.count].depth <= depth;)
    top.count++;
  g_autoptr (Tree) tree = tree_copy (&top);
  if (problem->game) {
    g_autoptr (Game) game = game_copy (problem->game);
    evaluate_horizon (tree, game, ROOT, depth);
  }
  return tree_truncate (tree, depth, error) ? g_steal_pointer (&tree) : NULL;
}

static int
compare_children (gconstpointer left, gconstpointer right, gpointer data)
{
  const Trace *trace = data;
  NodeId a = *(const NodeId *) left, b = *(const NodeId *) right;
  if (trace_is_pruned (trace, a) || trace_is_pruned (trace, b))
    return trace_is_pruned (trace, a) - trace_is_pruned (trace, b);
  int sign = value_compare (trace_call (trace, a)->value, trace_call (trace, b)->value);
  return trace->tree->nodes[trace->tree->nodes[a].parent].kind == NODE_MAX ? -sign : sign;
}

void
deepening_reorder (const Trace *last, Reorder reorder, NodeId *order)
{
  guint count = reorder == REORDER_ALL ? last->visited->len : reorder == REORDER_ROOT;
  for (guint i = 0; i < count; i++) {
    const Node *node = &last->tree->nodes[g_array_index (last->visited, NodeId, i)];
    if (kind_is_player (node->kind))
      g_qsort_with_data (&order[node->first_child], (int) node->child_count, sizeof (NodeId),
                         compare_children, (gpointer) last);
  }
}
