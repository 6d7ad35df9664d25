/* Generates MCTS trees with consistent counts, one unvisited leaf for the next playout, and a
 * switch point: a value of the exploration constant at which UCT's choice changes. */
#include "course/generate/spec.h"
#include "formats/read/problem.h"
#include "formats/write/tree-file.h"
#include "methods/uct/result.h"

enum { MOST_WORK = 3000000, TRY_OVERHEAD = 100, MOST_LEAF_VISITS = 9 };
#define CLEAR_MARGIN 0.02 /* between scores, so that two decimals settle the choice */

static const Formula usual_formula = { 1, .base = LOG_E };

/* Draws random counts from the leaves up. An inner node has the sum of its children's and, unless
 * it is the root, the one playout that was run when it was added. */
static void
deal_counts (Tree *tree, Random *random)
{
  for (NodeId id = tree->count; id-- > 0;) {
    Node *node = &tree->nodes[id];
    int visits = node->child_count > 0 ? id != ROOT : random_between (random, 1, MOST_LEAF_VISITS),
        wins = random_between (random, 0, visits);
    FOR_EACH_CHILD (child, node) {
      int below = (int) value_to_double (tree->nodes[child].value);
      visits += (int) tree->nodes[child].visits;
      wins += tally_owner (tree, tree->tally.credit, child)
                      == tally_owner (tree, tree->tally.credit, id)
                  ? below
                  : (int) tree->nodes[child].visits - below;
    }
    node->visits = visits;
    node->value = value_from_int (wins);
  }
}

/* Turns each node's number of wins into the sum of its rewards. The other playouts were losses. */
static void
apply_rewards (Tree *tree)
{
  for (Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    Value losses = value_subtract (tree->pool, value_from_int ((gint32) node->visits), node->value);
    node->value = value_add (tree->pool, value_multiply (tree->pool, node->value, tree->tally.win),
                             value_multiply (tree->pool, losses, tree->tally.loss));
  }
}

/* Follows UCT down to a leaf, and makes that the unvisited one. Its counts go to a sibling leaf, or
 * else remain in the parent as playouts of its own. The counts above do not change, so UCT still
 * takes the same path. */
static NodeId
empty_selected_leaf (Tree *tree)
{
  NodeId id = ROOT;
  for (NodeId next; (next = uct_choose (tree, &usual_formula, id)) != NO_NODE;)
    id = next;
  Node *leaf = &tree->nodes[id];
  const Node *parent = &tree->nodes[leaf->parent];
  FOR_EACH_CHILD (other, parent) {
    if (other == id || tree->nodes[other].child_count > 0)
      continue;
    tree->nodes[other].visits += leaf->visits;
    tree->nodes[other].value = value_add (tree->pool, tree->nodes[other].value, leaf->value);
    break;
  }
  leaf->visits = 0;
  leaf->value = VALUE_ZERO;
  return id;
}

static gboolean
has_clear_choices (const UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  for (guint i = 0; i < uct->selected->len; i++) {
    NodeId chosen = g_array_index (uct->selected, NodeId, i);
    FOR_EACH_CHILD (other, &tree->nodes[tree->nodes[chosen].parent]) {
      if (other != chosen
          && uct_score (tree, &uct->formula, chosen).uct
                 < uct_score (tree, &uct->formula, other).uct + CLEAR_MARGIN)
        return FALSE;
    }
  }
  return TRUE;
}

/* A switch point grows with the gap between a win and a loss, and so does its upper limit. */
static gboolean
is_convenient_switch (Switch change, const Tally *tally)
{
  double gap = value_to_double (tally->win) - value_to_double (tally->loss);
  return change.child != NO_NODE && change.explore > 0.1 && change.explore < 5 * MAX (gap, 1);
}

/* UCT must have led to the new leaf, and the question must work whoever wins. */
static gboolean
is_good_exercise (const GeneratorSpec *spec, const Problem *problem, NodeId new_leaf)
{
  g_autoptr (UctResult) before = uct_by_hand (problem, &usual_formula, NO_NODE, (Outcome){ 0 });
  if (before->selected->len == 0
      || g_array_index (before->selected, NodeId, before->selected->len - 1) != new_leaf
      || (before->above.child == NO_NODE && before->below.child == NO_NODE
          && tree_height (problem->tree) > 1))
    return FALSE;
  for (int level = OUTCOME_LOSS; level <= OUTCOME_WIN; level++) {
    g_autoptr (UctResult) uct
        = uct_by_hand (problem, &usual_formula, new_leaf,
                       (Outcome){ value_ratio (problem->tree->pool, level, OUTCOME_WIN), FALSE });
    if (!has_clear_choices (uct)
        || (!is_convenient_switch (uct->above, &problem->tree->tally)
            && !is_convenient_switch (uct->below, &problem->tree->tally)))
      return FALSE;
    if (level == OUTCOME_WIN && spec->move > 0
        && uct_leader (uct) != problem->tree->nodes[ROOT].first_child + spec->move - 1)
      return FALSE;
  }
  return TRUE;
}

Problem *
generate_mcts (const GeneratorSpec *spec, Random *random, GError **error)
{
  if (!spec->like && spec->depth < 2)
    return fail_null (error,
                      OPT ("kind mcts") " cannot be met: at depth 1 the new leaf comes "
                                        "first for any constant, so there is no switch point");
  for (gint64 work = 0; work < MOST_WORK / (spec->is_wish ? WISH_WORK_PARTS : 1);) {
    g_autoptr (Tree) tree = spec->like ? tree_copy (spec->like) : random_shape (spec, random);
    Problem problem = { .tree = tree };
    work += tree->count + TRY_OVERHEAD;
    if ((spec->most_leaves > 0 && tree_count_kind (tree, NODE_LEAF) > spec->most_leaves)
        || (spec->nodes > 0 && tree->count != spec->nodes))
      continue;
    tree->is_mcts = TRUE;
    tree->tally
        = (Tally){ tree->tally.credit, VALUE_ONE, value_ratio (tree->pool, 1, 2), VALUE_ZERO };
    if (!tally_read (tree, spec->credit, spec->rewards, error))
      return NULL;
    deal_counts (tree, random);
    apply_rewards (tree);
    NodeId new_leaf = empty_selected_leaf (tree);
    if (tree->nodes[new_leaf].depth < MIN (tree_height (tree), 3) && !spec->like)
      continue;
    if (!is_good_exercise (spec, &problem, new_leaf))
      continue;
    g_autofree char *text = problem_to_text (&problem);
    return problem_from_text (text, error);
  }
  return fail_null (error, "a switch point was not found within the work limit, though it may be "
                           "possible\nTry another " OPT ("seed") ", or a smaller tree.");
}
