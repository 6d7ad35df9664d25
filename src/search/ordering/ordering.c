#include "search/ordering/ordering.h"

/* Past the work limit, subtrees up to this size are still ordered exactly. */
enum { SMALL_SUBTREE = 200 };

static Goal
goal_of (Order order)
{
  return order == ORDER_BEST ? GOAL_FEWEST : GOAL_MOST;
}

static Cost
cost_as_listed (Planner *planner, Frame frame, const NodeId *children, guint count)
{
  Cost cost = 0;
  for (guint i = 0; i < count; i++) {
    cost += planner_child_cost (planner, &frame, children[i]);
    frame = planner_advance (planner, frame, children[i]);
    if (frame_is_cut (&frame))
      break;
  }
  return cost;
}

/* Brings to the front the first of CHILDREN with which an ordering of cost TARGET can start.
 * Swapping each in turn with the front leaves the others in their order. */
static void
bring_forward (Planner *planner, const Frame *frame, NodeId *children, guint count, Cost target)
{
  for (guint i = 0; i < count && !planner_gave_up (planner); i++) {
    NodeId child = children[i];
    children[i] = children[0];
    children[0] = child;
    Frame next = planner_advance (planner, *frame, child);
    Cost rest = frame_is_cut (&next) ? 0 : planner_rest (planner, &next, children + 1, count - 1);
    if (planner_child_cost (planner, frame, child) + rest == target)
      return;
  }
}

/* Writes an optimal ordering of the subtree of ID, entered with WINDOW, into ORDER. The children
 * are placed one by one, until those that are left are optimal as they stand. IS_PLACED, if not
 * NULL, marks children that must stay where they are. */
static void
arrange (Planner *planner, NodeId *order, const guint8 *is_placed, NodeId id, Window window)
{
  const Node *node = &planner->trace->tree->nodes[id];
  if (node->kind == NODE_LEAF)
    return;
  NodeId *children = &order[node->first_child];
  Frame frame = frame_open (planner->trace, planner->rules, id, window);
  gboolean is_settled = node->child_count == 1;
  Cost target
      = is_settled ? 0 : planner_cost (planner, id, window) - planner_own_cost (planner, id);
  for (guint left = node->child_count; left > 0 && !planner_gave_up (planner); left--, children++) {
    gboolean is_fixed = is_placed && is_placed[*children];
    if (is_placed && !is_fixed && !is_settled)
      target = planner_rest (planner, &frame, children, left);
    is_settled = is_settled || left == 1
                 || (!is_fixed && cost_as_listed (planner, frame, children, left) == target);
    if (!is_settled && !is_fixed) {
      bring_forward (planner, &frame, children, left, target);
      target -= planner_child_cost (planner, &frame, *children);
    }
    arrange (planner, order, is_placed, *children, frame_child_window (&frame, *children));
    frame = planner_advance (planner, frame, *children);
    if (frame_is_cut (&frame))
      break;
  }
}

void
ordering_complete (Planner *planner, NodeId *order, const guint8 *is_placed)
{
  planner_renew (planner);
  arrange (planner, order, is_placed, ROOT, FULL_WINDOW);
}

static gboolean
arrange_exactly (Trace *trace, const Rules *rules, Goal goal, const guint8 *favoured)
{
  g_autoptr (Planner) planner = planner_new (trace, rules, goal, favoured);
  arrange (planner, trace->order, NULL, ROOT, FULL_WINDOW);
  return !planner_gave_up (planner);
}

Trace *
search_in_order (const Trace *model, const Rules *rules, const NodeId *order)
{
  Trace *trace = trace_new_like (model, FALSE);
  if (order)
    memcpy (trace->order, order, model->tree->count * sizeof (NodeId));
  alphabeta (trace, rules);
  return trace;
}

static void
sort_by_value (Trace *trace, Goal goal)
{
  for (NodeId id = 0; id < trace->tree->count; id++) {
    const Node *node = &trace->tree->nodes[id];
    if (node->kind == NODE_MAX || node->kind == NODE_MIN)
      trace_sort_by_truth (trace, &trace->order[node->first_child], node->child_count,
                           (node->kind == NODE_MAX) == (goal == GOAL_MOST));
  }
}

/* Orders exactly each small subtree whose parent is not small, for the window that it meets in the
 * current ordering. */
static void
arrange_small_subtrees (Trace *trace, const Rules *rules, Goal goal)
{
  g_autoptr (Trace) sorted = search_in_order (trace, rules, trace->order);
  g_autoptr (Planner) planner = planner_new (trace, rules, goal, NULL);
  for (guint i = 1; i < sorted->visited->len && !planner_gave_up (planner); i++) {
    NodeId id = g_array_index (sorted->visited, NodeId, i);
    if (subtree_at (&planner->subtrees, id)->size > SMALL_SUBTREE
        || subtree_at (&planner->subtrees, trace->tree->nodes[id].parent)->size <= SMALL_SUBTREE)
      continue;
    arrange (planner, trace->order, NULL, id, trace_call (sorted, id)->entry);
    cost_cache_clear (planner->costs);
  }
}

/* The fallback past the work limit: the better of a guess and the written order. Returns TRUE if
 * that is optimal all the same, which is certain only of a worst ordering that prunes nothing. */
static gboolean
arrange_roughly (Trace *trace, const Rules *rules, Goal goal)
{
  sort_by_value (trace, goal);
  arrange_small_subtrees (trace, rules, goal);
  g_autoptr (Trace) guessed = search_in_order (trace, rules, trace->order);
  g_autoptr (Trace) written = search_in_order (trace, rules, NULL);
  guint by_guess = guessed->visited->len, as_written = written->visited->len;
  if (goal == GOAL_FEWEST ? as_written <= by_guess : as_written >= by_guess)
    memcpy (trace->order, written->order, trace->tree->count * sizeof (NodeId));
  return goal == GOAL_MOST && MAX (by_guess, as_written) == trace->tree->count;
}

static void
reverse (Trace *trace)
{
  for (NodeId id = 1; id < trace->tree->count; id++) {
    const Node *parent = &trace->tree->nodes[trace->tree->nodes[id].parent];
    trace->order[id] = parent->first_child + parent->child_count - 1 - (id - parent->first_child);
  }
}

gboolean
ordering_apply (Trace *trace, const Rules *rules, Order order)
{
  if (order == ORDER_REVERSE)
    reverse (trace);
  if (order == ORDER_GIVEN || order == ORDER_REVERSE)
    return TRUE;
  return arrange_exactly (trace, rules, goal_of (order), NULL)
         || arrange_roughly (trace, rules, goal_of (order));
}

Trace *
ordering_find_rival (const Trace *trace, const Rules *rules, Order order)
{
  guint count = trace->tree->count;
  if (trace->visited->len == count)
    return NULL;
  g_autofree guint8 *pruned = g_new (guint8, count);
  for (NodeId id = 0; id < count; id++)
    pruned[id] = trace_is_pruned (trace, id);

  /* Of the optimal orderings, this finds one that visits the most of what TRACE pruned. If that one
   * visits none of it, they all prune the same nodes. */
  g_autoptr (Trace) rival = trace_new_like (trace, FALSE);
  if (!arrange_exactly (rival, rules, goal_of (order), pruned))
    return NULL;
  alphabeta (rival, rules);
  for (guint i = 0; i < rival->visited->len; i++) {
    if (pruned[g_array_index (rival->visited, NodeId, i)])
      return g_steal_pointer (&rival);
  }
  return NULL;
}
