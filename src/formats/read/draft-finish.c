/* Fills in what a tree file leaves unsaid, and checks that the whole makes sense. */
#include "formats/read/draft-chance.h"
#include "tree/tally.h"

static gboolean
check_values (const Draft *draft, GError **error)
{
  for (NodeId id = 0; id < draft->builder->nodes->len; id++) {
    const Node *node = draft_node (draft, id);
    if (node->kind != NODE_LEAF && node->details
        && tree_builder_details (draft->builder, id)->unknown)
      return fail_at (
          draft_place (draft, id), error,
          "only a leaf can be unknown, and this node has children\nLeave its value out.");
    if (draft_has_value (draft, id))
      continue;
    if (draft->builder->tree->is_mcts)
      return fail_at (draft_place (draft, id), error,
                      "this node has no counts\nWrite an MCTS tree as an outline, with '= "
                      "wins/visits' on every line.");
    if (node->kind == NODE_LEAF && draft->value_advice)
      return fail_at (draft_place (draft, id), error, "%s has neither children nor a value\n%s",
                      node->name ? node->name : "this node", draft->value_advice);
    if (draft->builder->nodes->len == 1)
      return fail_at (draft_place (draft, id), error,
                      "this is not a tree\nA tree looks like [[3, 12], [2, 4]].");
    if (node->kind == NODE_LEAF)
      return fail_at (draft_place (draft, id), error,
                      "this node has neither children nor a value\nAdd '= VALUE', or indent its "
                      "children below it.");
  }
  return TRUE;
}

static gboolean
check_counts (const Tree *tree, const Node *node, Span place, GError **error)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value visits = value_from_int ((gint32) node->visits);
  const char *counts = tally_text (tree->strings, node->value, node->visits);
  if (value_less (value_multiply (pool, tree->tally.win, visits), node->value))
    return fail_at (place, error,
                    "%s has %s: more wins than its visits can give\nIf these are sums of scores, "
                    "give their range, as in " OPT ("rewards 100,50,0") ".",
                    node->name, counts);
  if (value_less (node->value, value_multiply (pool, tree->tally.loss, visits)))
    return fail_at (place, error,
                    "%s has %s: less than losing every playout gives\nIf a loss counts -1, say "
                    "so: " OPT ("rewards") " 1,0,-1.",
                    node->name, counts);

  guint64 below = 0;
  FOR_EACH_CHILD (child, node)
    below += tree->nodes[child].visits;
  return below <= node->visits
         || fail_at (place, error,
                     "%s has %s, but its children have %" G_GUINT64_FORMAT " visits between them",
                     node->name, counts, below);
}

/* Checks the MCTS counts. This runs on the finished tree, in which every node has a name for the
 * message. */
static gboolean
check_all_counts (const Draft *draft, const Tree *tree, gboolean mirror, GError **error)
{
  g_autofree NodeId *places = tree_builder_places (draft->builder, mirror);
  for (NodeId id = 0; id < tree->count; id++) {
    if (!check_counts (tree, &tree->nodes[places[id]], draft_place (draft, id), error))
      return FALSE;
  }
  return TRUE;
}

Tree *
draft_finish (Draft *draft, gboolean mirror, GError **error)
{
  if (!draft_settle_turns (draft, error) || !check_values (draft, error)
      || !draft_settle_probabilities (draft, error))
    return NULL;
  g_autoptr (Tree) tree = tree_builder_finish (draft->builder, mirror);
  return !tree->is_mcts || check_all_counts (draft, tree, mirror, error) ? g_steal_pointer (&tree)
                                                                         : NULL;
}
