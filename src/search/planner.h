/* The fewest or the most nodes that alpha-beta can visit in a subtree, over all orderings.
 *
 * What a child does to its parent's window does not depend on the order inside the child. So the
 * cost of a subtree depends only on the window that it is entered with, and a dynamic programme
 * over (node, α, β) finds the optimum. docs/orderings.md gives the argument. */
#pragma once

#include "search/alphabeta.h"
#include "search/cost-cache.h"

typedef enum { GOAL_FEWEST, GOAL_MOST } Goal;

typedef struct {
  const Trace *trace; /* for its tree and true values */
  const Rules *rules;
  Goal goal;
  const guint8 *favoured; /* by node, or NULL: among equal orderings, visit the most of these */
  Subtrees subtrees;
  ValueIndex *index; /* or NULL */
  Value *overshoot;  /* for predict_result() */
  CostCache *costs;
  gint64 steps_left;
} Planner;

/* The arguments must outlive the planner. */
Planner *planner_new (const Trace *trace, const Rules *rules, Goal goal, const guint8 *favoured);
void planner_free (Planner *planner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Planner, planner_free)

/* Past the work limit, every cost is meaningless. */
static inline gboolean
planner_gave_up (const Planner *planner)
{
  return planner->steps_left < 0;
}

/* Starts the work limit afresh, for another job. */
void planner_renew (Planner *planner);

/* What visiting NODE itself costs. Without favoured nodes that is 1. With them it is more than the
 * number of nodes, and 1 nearer the goal for a favoured node, so favour can only break ties. */
Cost planner_own_cost (const Planner *planner, NodeId node);

/* The optimal cost of node ID, entered with WINDOW. Without favoured nodes it counts visits. */
Cost planner_cost (Planner *planner, NodeId id, Window window);

/* The same for CHILD, if FRAME searches it next. */
Cost planner_child_cost (Planner *planner, const Frame *frame, NodeId child);

/* FRAME after it has searched CHILD. */
Frame planner_advance (const Planner *planner, Frame frame, NodeId child);

/* The optimal cost of what FRAME goes on to search of the COUNT CHILDREN that it has left. */
Cost planner_rest (Planner *planner, const Frame *frame, const NodeId *children, guint count);
