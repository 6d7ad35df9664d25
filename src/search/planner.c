#include "search/planner.h"

#include "base/limits.h"
#include "search/star1.h"
#include "search/twins.h"

typedef struct {
  NodeId twin;
  Value alpha, beta;
  Cost cost;
} State;

static guint
hash_state (gconstpointer key)
{
  const State *state = key;
  const guint64 odd = 0x9E3779B97F4A7C15U;
  return (((state->twin * odd + state->alpha.word) * odd + state->beta.word) * odd) >> 32;
}

static gboolean
states_equal (gconstpointer left, gconstpointer right)
{
  const State *a = left, *b = right;
  return a->twin == b->twin && a->alpha.word == b->alpha.word && a->beta.word == b->beta.word;
}

/* A favoured node tips the cost by less than one visit can, so favour only breaks ties. */
static Cost
own_cost (const Planner *planner, NodeId node)
{
  if (!planner->favoured)
    return 1;
  Cost visit = (Cost) planner->trace->tree->count + 1;
  return planner->goal == GOAL_MOST ? visit + planner->favoured[node]
                                    : visit - planner->favoured[node];
}

/* The best value that NODE reaches without passing the turn, and so without being clamped. */
static Value
find_overshoot (const Planner *planner, const Node *node)
{
  const Trace *trace = planner->trace;
  Value best = kind_worst (node->kind);
  FOR_EACH_CHILD (child, node) {
    NodeKind kind = trace->tree->nodes[child].kind;
    gboolean is_raw = kind == NODE_LEAF || (kind == NODE_CHANCE && !star1_clamps (planner->rules));
    if (!is_raw && kind != node->kind)
      continue;
    Value value = is_raw ? trace->truth[child] : planner->overshoot[child];
    if (kind_prefers (node->kind, value, best))
      best = value;
  }
  return best;
}

Planner *
planner_new (const Trace *trace, const Rules *rules, Goal goal, const guint8 *favoured)
{
  const Tree *tree = trace->tree;
  Planner *planner = g_new (Planner, 1);
  *planner = (Planner){
    trace,
    rules,
    goal,
    favoured,
    .whole = g_new0 (Cost, tree->count),
    .overshoot = g_new0 (Value, tree->count),
    .twins = find_twins (tree, favoured),
    .costs = g_hash_table_new_full (hash_state, states_equal, g_free, NULL),
    .steps_left = LIMIT_ORDERING_STEPS,
  };
  for (NodeId id = tree->count; id-- > 0;) {
    const Node *node = &tree->nodes[id];
    planner->whole[id] += own_cost (planner, id);
    if (id != ROOT)
      planner->whole[node->parent] += planner->whole[id];
    if (node->kind == NODE_MAX || node->kind == NODE_MIN)
      planner->overshoot[id] = find_overshoot (planner, node);
  }
  return planner;
}

void
planner_free (Planner *planner)
{
  g_free (planner->whole);
  g_free (planner->overshoot);
  g_free (planner->twins);
  g_hash_table_unref (planner->costs);
  g_free (planner);
}

void
planner_renew (Planner *planner)
{
  if (planner_gave_up (planner))
    g_hash_table_remove_all (planner->costs);
  planner->steps_left = LIMIT_ORDERING_STEPS;
}

Cost
planner_cost (Planner *planner, NodeId id, Window window)
{
  const Node *node = &planner->trace->tree->nodes[id];
  if (--planner->steps_left < 0 || node->kind == NODE_LEAF)
    return own_cost (planner, id);
  State state = { planner->twins[id], window.alpha, window.beta, 0 };
  const State *known = g_hash_table_lookup (planner->costs, &state);
  if (known)
    return known->cost;

  Frame frame = frame_open (planner->trace, planner->rules, id, window);
  state.cost = own_cost (planner, id)
               + planner_rest (planner, &frame, &planner->trace->order[node->first_child],
                               node->child_count);
  g_hash_table_add (planner->costs, g_memdup2 (&state, sizeof state));
  if (g_hash_table_size (planner->costs) > LIMIT_ORDERING_STATES)
    planner->steps_left = -1;
  return state.cost;
}

Cost
planner_child_cost (Planner *planner, const Frame *frame, NodeId child)
{
  return planner_cost (planner, child, frame_child_window (frame, child));
}

/* A value that does to the parent whatever CHILD's returned value does, in any ordering. That is
 * the true value, except where a strict cutoff can tell a clamped value from one beyond it. */
static Value
planner_reply (const Planner *planner, const Frame *frame, NodeId child)
{
  const Rules *rules = planner->rules;
  NodeKind kind = planner->trace->tree->nodes[child].kind;
  Value truth = planner->trace->truth[child];
  if (!rules_hide_cutoffs (rules) || kind == NODE_LEAF
      || (kind == NODE_CHANCE && !star1_clamps (rules)))
    return truth;

  Window window = frame_child_window (frame, child);
  Value clamped = window_clamp (window, truth);
  if (rules->fail == FAIL_HARD || kind == NODE_CHANCE)
    return clamped;
  return kind_prefers (kind, planner->overshoot[child], clamped) ? planner->overshoot[child]
                                                                 : clamped;
}

Frame
planner_advance (const Planner *planner, Frame frame, NodeId child)
{
  frame_update (&frame, child, planner_reply (planner, &frame, child));
  return frame;
}
