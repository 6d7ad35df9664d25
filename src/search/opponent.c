#include "search/opponent.h"

static gboolean
has_weights (const Problem *problem)
{
  return problem->game && problem->game->type->weight;
}

Opponent
opponent_resolve (const Problem *problem, Opponent opponent)
{
  if (opponent != OPPONENT_DEFAULT)
    return opponent;
  return has_weights (problem) ? OPPONENT_WEIGHTED : OPPONENT_UNIFORM;
}

/* WEIGHING is the game that gives the weights, or NULL if all are equal. */
static gboolean
randomise_node (Tree *tree, Node *node, const Game *weighing, GError **error)
{
  Value total = VALUE_ZERO;
  FOR_EACH_CHILD (id, node) {
    Node *child = &tree->nodes[id];
    Value weight = weighing ? weighing->type->weight (weighing, child->move) : VALUE_ONE;
    if (value_sign (weight) < 0)
      return fail (error,
                   "cell %d has a negative value, which cannot weigh a probability\n"
                   "Use " OPT ("opponent uniform") ".",
                   child->move);
    child->probability = value_multiply (tree->pool, weight, value_from_int (1 + child->mirrors));
    total = value_add (tree->pool, total, child->probability);
  }
  if (value_sign (total) == 0)
    return fail (error,
                 "at %s the values of the free cells sum to 0, so they give no probabilities\n"
                 "Use " OPT ("opponent uniform") ".",
                 node->name);
  FOR_EACH_CHILD (id, node)
    tree->nodes[id].probability = value_divide (tree->pool, tree->nodes[id].probability, total);
  node->kind = NODE_CHANCE;
  return TRUE;
}

Tree *
opponent_randomise (const Problem *problem, Opponent opponent, GError **error)
{
  gboolean is_weighted = opponent_resolve (problem, opponent) == OPPONENT_WEIGHTED;
  if (is_weighted && !has_weights (problem))
    return fail_null (error,
                      "a weighted opponent needs cells with values, as in misere\n"
                      "Use " OPT ("opponent uniform") ", or write chance nodes into the tree.");

  g_autoptr (Tree) tree = tree_copy (problem->tree);
  for (NodeId id = 0; id < tree->count; id++) {
    if (tree->nodes[id].kind == NODE_MIN
        && !randomise_node (tree, &tree->nodes[id], is_weighted ? problem->game : NULL, error))
      return NULL;
  }
  return g_steal_pointer (&tree);
}
