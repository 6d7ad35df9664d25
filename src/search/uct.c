#include "search/uct.h"

/* Beyond this, one visit changes a score by less than a double can show. */
enum { LONGEST_WAIT = 1000000000, LONGEST_WAIT_EXPONENT = 9 };

Score
uct_score (const Tree *tree, const Formula *formula, NodeId child)
{
  const Node *node = &tree->nodes[child];
  Score score = { INFINITY, INFINITY, INFINITY,
                  tally_owner (tree, tree->tally.credit, child) != tally_mover (tree, child) };
  if (node->visits == 0)
    return score;
  score.rate = value_to_double (node->value) / node->visits;
  if (score.is_flipped)
    score.rate
        = value_to_double (tree->tally.win) + value_to_double (tree->tally.loss) - score.rate;
  score.novelty = formula_novelty (formula, tree->nodes[node->parent].visits, node->visits);
  score.uct = score.rate + formula->explore * score.novelty;
  return score;
}

NodeId
uct_choose (const Tree *tree, const Formula *formula, NodeId parent)
{
  NodeId best = NO_NODE;
  double highest = -INFINITY;
  if (tree->nodes[parent].kind == NODE_CHANCE)
    return NO_NODE;
  FOR_EACH_CHILD (child, &tree->nodes[parent]) {
    double uct = uct_score (tree, formula, child).uct;
    if (uct > highest + UCT_TIE) {
      highest = uct;
      best = child;
    }
  }
  return best;
}

NodeId
uct_most_visited (const Tree *tree)
{
  const Formula greedy = { 0, .base = LOG_E };
  NodeId best = NO_NODE;
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    guint visits = tree->nodes[child].visits, most = best == NO_NODE ? 0 : tree->nodes[best].visits;
    if (visits > most
        || (visits == most && most > 0
            && uct_score (tree, &greedy, child).rate
                   > uct_score (tree, &greedy, best).rate + UCT_TIE))
      best = child;
  }
  return best;
}

/* Each child's score is a linear function of c, so this finds the nearest point where another
 * child's line crosses the leader's. If several cross there, the steepest takes over. */
Switch
uct_switch (const Tree *tree, const Formula *formula, NodeId leader, int direction)
{
  Switch nearest = { NO_NODE, direction > 0 ? INFINITY : 0 };
  Score lead = uct_score (tree, formula, leader);
  double steepest = 0;
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    Score other = uct_score (tree, formula, child);
    double slope = direction * (other.novelty - lead.novelty);
    if (!isfinite (lead.uct) || slope <= 0)
      continue;
    double crossing = MAX (0, uct_crossing (lead, other));
    double nearer_by = direction * (nearest.explore - crossing);
    if (nearer_by > UCT_TIE
        || (nearest.child != NO_NODE && nearer_by > -UCT_TIE && slope > steepest)) {
      nearest = (Switch){ child, crossing };
      steepest = slope;
    }
  }
  return nearest;
}

Wait
uct_wait (const Tree *tree, const Formula *formula, NodeId leader, NodeId child)
{
  if (formula->explore == 0)
    return (Wait){ 0, INFINITY };
  double behind = uct_score (tree, formula, leader).rate - uct_score (tree, formula, child).rate;
  double parent_visits = tree->nodes[tree->nodes[child].parent].visits;

  /* The leader's margin only shrinks as it gets more visits, so binary search finds when the child
   * overtakes it. */
  guint too_few = 0, enough = LONGEST_WAIT + 1;
  while (enough - too_few > 1) {
    guint more = too_few + (enough - too_few) / 2;
    double lead
        = behind
          + formula->explore
                * (formula_novelty (formula, parent_visits + more,
                                    (double) tree->nodes[leader].visits + more)
                   - formula_novelty (formula, parent_visits + more, tree->nodes[child].visits));
    double tie = MIN (UCT_TIE, 1e-4 / more / more);
    if (child < leader ? lead <= tie : lead < -tie)
      enough = more;
    else
      too_few = more;
  }
  if (enough <= LONGEST_WAIT)
    return (Wait){ enough, 0 };

  /* Beyond that, give a lower bound: the child's exploration term alone must make up the gap in win
   * rates, which fixes log N of the parent. The factor 0.9 allows for the visits that the parent
   * already has, which are under a tenth of so large an N. */
  double needed = tree->nodes[child].visits * pow (MAX (0, behind) / formula->explore, 2)
                  / formula_log (formula, 10);
  return (Wait){ 0, MAX (LONGEST_WAIT_EXPONENT, floor (MIN (needed, 1e15) + log10 (0.9))) };
}
