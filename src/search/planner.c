#include "search/planner.h"

#include "base/limits.h"
#include "search/predict.h"
#include "search/twins.h"

enum { MOST_SUBSET_CHILDREN = 16 };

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
    .overshoot = find_overshoots (trace, rules),
    .twins = find_twins (tree, favoured),
    .costs = cost_cache_new (tree->count),
    .steps_left = LIMIT_ORDERING_STEPS,
  };
  for (NodeId id = tree->count; id-- > 0;) {
    const Node *node = &tree->nodes[id];
    planner->whole[id] += own_cost (planner, id);
    if (id != ROOT)
      planner->whole[node->parent] += planner->whole[id];
  }
  return planner;
}

void
planner_free (Planner *planner)
{
  g_free (planner->whole);
  g_free (planner->overshoot);
  g_free (planner->twins);
  cost_cache_free (planner->costs);
  g_free (planner);
}

void
planner_renew (Planner *planner)
{
  if (planner_gave_up (planner))
    cost_cache_clear (planner->costs);
  planner->steps_left = LIMIT_ORDERING_STEPS;
}

static Cost
compute_cost (Planner *planner, NodeId id, const Window *window)
{
  const Node *node = &planner->trace->tree->nodes[id];
  Frame frame = frame_open (planner->trace, planner->rules, id, *window);
  Cost cost = own_cost (planner, id)
              + planner_rest (planner, &frame, &planner->trace->order[node->first_child],
                              node->child_count);
  if (!planner_gave_up (planner))
    cost_cache_add (planner->costs, planner->twins[id], window->alpha, window->beta, cost);
  if (planner->costs->count > LIMIT_ORDERING_STATES)
    planner->steps_left = -1;
  return cost;
}

/* The planner's innermost step. Nearly always the cost is known, so that case is kept inline. */
static inline Cost
cost_in_window (Planner *planner, NodeId id, const Window *window)
{
  if (--planner->steps_left < 0 || planner->trace->tree->nodes[id].kind == NODE_LEAF)
    return own_cost (planner, id);
  Cost known = cost_cache_get (planner->costs, planner->twins[id], window->alpha, window->beta);
  return known ? known : compute_cost (planner, id, window);
}

Cost
planner_cost (Planner *planner, NodeId id, Window window)
{
  return cost_in_window (planner, id, &window);
}

Cost
planner_child_cost (Planner *planner, const Frame *frame, NodeId child)
{
  return planner_cost (planner, child, frame_child_window (frame, child));
}

Frame
planner_advance (const Planner *planner, Frame frame, NodeId child)
{
  frame_update (&frame, child, predict_result (&frame, child, planner->overshoot));
  return frame;
}

static Cost
better (const Planner *planner, Cost a, Cost b)
{
  return planner->goal == GOAL_FEWEST ? MIN (a, b) : MAX (a, b);
}

static Cost
no_cost_yet (const Planner *planner)
{
  return planner->goal == GOAL_FEWEST ? G_MAXINT64 : 0;
}

static gboolean
causes_cut (const Planner *planner, const Frame *frame, NodeId child)
{
  Frame after = planner_advance (planner, *frame, child);
  return frame_is_cut (&after);
}

static Cost
sum_of_costs (Planner *planner, const Frame *frame, const NodeId *children, guint count)
{
  Cost sum = 0;
  for (guint i = 0; i < count; i++)
    sum += planner_child_cost (planner, frame, children[i]);
  return sum;
}

static Cost
optimum_of_costs (Planner *planner, const Frame *frame, const NodeId *children, guint count)
{
  Cost optimum = no_cost_yet (planner);
  for (guint i = 0; i < count; i++)
    optimum = better (planner, optimum, planner_child_cost (planner, frame, children[i]));
  return optimum;
}

/* A MAX or MIN node's children: first those that leave it open, from its worst to its best, and
 * then those that cut. */
typedef struct {
  const Frame *frame;
  NodeId *children;
  guint open, count;
} Ranking;

static Ranking
rank_children (Planner *planner, const Frame *frame, const NodeId *children, guint count)
{
  Ranking ranking = { frame, g_new (NodeId, count), 0, count };
  for (guint i = 0, cutting = count; i < count; i++)
    ranking.children[causes_cut (planner, frame, children[i]) ? --cutting : ranking.open++]
        = children[i];
  trace_sort_by_truth (planner->trace, ranking.children, ranking.open, frame->kind == NODE_MAX);
  planner->steps_left -= count;
  return ranking;
}

/* The frame once the first DONE children of the ranking have been searched. */
static Frame
frame_after (const Planner *planner, const Ranking *ranking, guint done)
{
  return done == 0 ? *ranking->frame
                   : planner_advance (planner, *ranking->frame, ranking->children[done - 1]);
}

/* Where the run of equally good children that ends at END starts. */
static guint
start_of_ties (const Planner *planner, const Ranking *ranking, guint end)
{
  const Value *truth = planner->trace->truth;
  guint start = end - 1;
  while (start > 0
         && value_equal (truth[ranking->children[start - 1]], truth[ranking->children[end - 1]]))
    start--;
  return start;
}

/* The best change in cost from letting one child in [START, END) go first, and so meet the window
 * of BEFORE instead of that of AFTER. */
static Cost
gain_of_going_first (Planner *planner, const Ranking *ranking, guint start, guint end,
                     const Frame *before, const Frame *after)
{
  Cost gain = no_cost_yet (planner);
  for (guint i = start; i < end; i++) {
    NodeId child = ranking->children[i];
    gain = better (planner, gain,
                   planner_child_cost (planner, before, child)
                       - planner_child_cost (planner, after, child));
  }
  return gain;
}

/* A smallest proof: one child that cuts, or else one of the best children and then all others. */
static Cost
fewest_by_proof (Planner *planner, const Ranking *ranking)
{
  guint open = ranking->open;
  if (open < ranking->count)
    return optimum_of_costs (planner, ranking->frame, ranking->children + open,
                             ranking->count - open);
  Frame after = frame_after (planner, ranking, open);
  return sum_of_costs (planner, &after, ranking->children, open)
         + gain_of_going_first (planner, ranking, start_of_ties (planner, ranking, open), open,
                                ranking->frame, &after);
}

/* The cost of the ranking as it stands, if no ordering could visit more; else 0. */
static Cost
cost_if_unbeatable (Planner *planner, const Ranking *ranking)
{
  Cost cost = 0, largest_cutting = 0;
  for (guint i = 0; i < ranking->open; i++) {
    Frame frame = frame_after (planner, ranking, i);
    if (planner_child_cost (planner, &frame, ranking->children[i])
        < planner->whole[ranking->children[i]])
      return 0;
    cost += planner->whole[ranking->children[i]];
  }
  for (guint i = ranking->open; i < ranking->count; i++)
    largest_cutting = MAX (largest_cutting, planner->whole[ranking->children[i]]);
  Frame last = frame_after (planner, ranking, ranking->open);
  return optimum_of_costs (planner, &last, ranking->children + ranking->open,
                           ranking->count - ranking->open)
                 == largest_cutting
             ? cost + largest_cutting
             : 0;
}

/* A wider window never visits less, so a child that does not narrow the window belongs right after
 * the first that is as good. That leaves a choice of which children set records, and of when to
 * cut. most[i] is the optimum for what follows the first i children of the ranking. */
static Cost
most_by_records (Planner *planner, const Ranking *ranking)
{
  guint open = ranking->open;
  g_autofree Cost *most = g_new0 (Cost, open + 1);
  for (guint end = open; !planner_gave_up (planner); end = start_of_ties (planner, ranking, end)) {
    Frame after = frame_after (planner, ranking, end);
    most[end] = MAX (most[end], optimum_of_costs (planner, &after, ranking->children + open,
                                                  ranking->count - open));
    if (end == 0)
      break;

    guint records = start_of_ties (planner, ranking, end);
    Cost passed = 0;
    for (guint next = end, start; next > 0; next = start) {
      start = start_of_ties (planner, ranking, next);
      Frame before = frame_after (planner, ranking, start);
      passed += sum_of_costs (planner, &after, ranking->children + start, next - start);
      Cost gain = gain_of_going_first (planner, ranking, records, end, &before, &after);
      most[start] = MAX (most[start], gain + passed + most[end]);
    }
  }
  return most[0];
}

/* Assumes nothing but that the frame depends on which children are done, and not on their order.
 * KNOWN holds the optimum for each such set, or 0. */
static Cost
optimum_by_subsets (Planner *planner, const Frame *frame, const NodeId *children, guint count,
                    guint done, Cost *known)
{
  if (done == (1U << count) - 1 || known[done] || planner_gave_up (planner))
    return known[done];
  Cost optimum = no_cost_yet (planner);
  for (guint i = 0; i < count; i++) {
    if (done & (1U << i))
      continue;
    Cost cost = planner_child_cost (planner, frame, children[i]);
    Frame next = planner_advance (planner, *frame, children[i]);
    if (!frame_is_cut (&next))
      cost += optimum_by_subsets (planner, &next, children, count, done | (1U << i), known);
    optimum = better (planner, optimum, cost);
  }
  return known[done] = optimum;
}

static Cost
try_all_subsets (Planner *planner, const Frame *frame, const NodeId *children, guint count)
{
  if (count > MOST_SUBSET_CHILDREN)
    return planner->steps_left = -1;
  /* Star1's steps are arithmetic on fractions, which takes many times as long as the others. */
  planner->steps_left -= (rules_have_range (planner->rules) ? 16 * (gint64) count : 1) << count;
  g_autofree Cost *known = g_new0 (Cost, 1U << count);
  return optimum_by_subsets (planner, frame, children, count, 0, known);
}

Cost
planner_rest (Planner *planner, const Frame *frame, const NodeId *children, guint count)
{
  const Rules *rules = planner->rules;
  if (count == 0 || planner_gave_up (planner))
    return 0;
  if (frame->kind == NODE_CHANCE && !rules_have_range (rules))
    return sum_of_costs (planner, frame, children, count);
  if (rules_have_range (rules) || (planner->goal == GOAL_FEWEST && rules_hide_cutoffs (rules)))
    return try_all_subsets (planner, frame, children, count);

  Ranking ranking = rank_children (planner, frame, children, count);
  Cost cost = planner->goal == GOAL_FEWEST ? fewest_by_proof (planner, &ranking)
                                           : cost_if_unbeatable (planner, &ranking);
  if (cost == 0)
    cost = most_by_records (planner, &ranking);
  g_free (ranking.children);
  return cost;
}
