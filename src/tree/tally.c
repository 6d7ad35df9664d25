#include "tree/tally.h"

static Side
root_player (const Tree *tree)
{
  return tree->nodes[ROOT].turn == NODE_MIN ? SIDE_MIN : SIDE_MAX;
}

Side
tally_mover (const Tree *tree, NodeId node)
{
  while ((node = tree->nodes[node].parent) != NO_NODE) {
    if (tree->nodes[node].turn != NODE_CHANCE)
      return (Side) tree->nodes[node].turn;
  }
  return side_other (root_player (tree));
}

Side
tally_owner (const Tree *tree, Credit credit, NodeId node)
{
  return credit_owner (credit, root_player (tree), tally_mover (tree, node),
                       tree->nodes[node].turn);
}

static Value
tally_reward (const Tally *tally, Outcome outcome, Side side, ValuePool *pool)
{
  Value share = side == SIDE_MAX ? outcome.share : value_subtract (pool, VALUE_ONE, outcome.share);
  if (!outcome.is_scaled && !value_is_integer (share))
    return tally->draw;
  return value_add (pool, tally->loss,
                    value_multiply (pool, share, value_subtract (pool, tally->win, tally->loss)));
}

gboolean
tally_has_usual_rewards (const Tally *tally)
{
  return value_equal (tally->win, VALUE_ONE) && value_to_double (tally->draw) == 0.5
         && value_sign (tally->loss) == 0;
}

void
tally_back_up (Tree *tree, NodeId leaf, Outcome outcome, int times)
{
  for (NodeId id = leaf; id != NO_NODE; id = tree->nodes[id].parent) {
    Value reward = tally_reward (&tree->tally, outcome, tally_owner (tree, tree->tally.credit, id),
                                 tree->pool);
    tree->nodes[id].value = value_add (tree->pool, tree->nodes[id].value,
                                       value_multiply (tree->pool, reward, value_from_int (times)));
    tree->nodes[id].visits += times;
  }
}

static Value
times (ValuePool *pool, Value reward, guint count)
{
  return value_multiply (pool, reward, value_from_int ((gint32) count));
}

/* Whether the wins of ID are consistent with its children's. Playouts that started at ID itself may
 * have had any result, so they allow a range. */
static gboolean
adds_up (const Tree *tree, Credit credit, NodeId id, ValuePool *pool)
{
  const Tally *tally = &tree->tally;
  Value unexplained = tree->nodes[id].value;
  guint own_visits = tree->nodes[id].visits;
  FOR_EACH_CHILD (child, &tree->nodes[id]) {
    const Node *node = &tree->nodes[child];
    Value wins = node->value;
    if (tally_owner (tree, credit, child) != tally_owner (tree, credit, id))
      wins = value_subtract (
          pool, times (pool, value_add (pool, tally->win, tally->loss), node->visits), wins);
    unexplained = value_subtract (pool, unexplained, wins);
    own_visits -= node->visits;
  }
  return !value_less (unexplained, times (pool, tally->loss, own_visits))
         && !value_less (times (pool, tally->win, own_visits), unexplained);
}

NodeId
tally_find_mismatch (const Tree *tree, Credit credit)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  /* Unless a draw is half way, one player's total does not tell the other's. */
  if (credit != CREDIT_ROOT
      && !value_equal (value_add (pool, tree->tally.win, tree->tally.loss),
                       times (pool, tree->tally.draw, 2)))
    return NO_NODE;
  for (NodeId id = 0; id < tree->count; id++) {
    if (!adds_up (tree, credit, id, pool))
      return id;
  }
  return NO_NODE;
}

const char *
tally_text (Strings *strings, Value wins, guint visits)
{
  const char *text = number_exact (strings, wins, NOTATION_DECIMAL);
  return strings_printf (strings, strchr (text, '/') ? "(%s)/%u" : "%s/%u", text, visits);
}
