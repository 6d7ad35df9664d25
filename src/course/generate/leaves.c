/* Finds leaf values that meet the demands of a spec, by simulated annealing at a fixed temperature.
 *
 * Each step changes a leaf or swaps two subtrees, runs alpha-beta, and measures the distance from
 * the demands. The last search guides the change, since most leaves have no effect on what is
 * pruned. An attempt that runs out of steps starts again with a new tree. */
#include "course/generate/spec.h"
#include "search/ordering/twins.h"

/* Work is counted in nodes searched, and not in time, so that a seed gives the same tree on any
 * machine. Each search is charged SEARCH_OVERHEAD more. */
enum {
  MOST_WORK = 30000000,
  SEARCH_OVERHEAD = 30,
  STEPS_PER_LEAF = 150,
  STEPS_FOR_WHOLE_AVERAGES = 1500
};
#define CHANCE_TO_ACCEPT_WORSE 0.03

typedef struct {
  const GeneratorSpec *spec;
  Random *random;
  Problem problem;
  GArray *leaves;          /* NodeId */
  NodeId *shapes;          /* by node: equal for subtrees of one shape */
  SearchReference *search; /* of the tree as it stands */
  guint distance, steps;
  gint64 work_left;
  guint least_distance;
  const char *unmet; /* the demand that the nearest candidate missed */
} Annealer;

static Node *
node_at (const Annealer *annealer, NodeId id)
{
  return &annealer->problem.tree->nodes[id];
}

static NodeId
random_node (const Annealer *annealer, const GArray *nodes)
{
  return g_array_index (nodes, NodeId, random_below (annealer->random, nodes->len));
}

/* Gives LEAF a random value from LOW to HIGH, within the range of the spec. If leaves must be
 * distinct, the leaf that already has that value takes the old value of this one. */
static void
redraw_leaf (const Annealer *annealer, NodeId leaf, int low, int high)
{
  Interval range = annealer->spec->range;
  Value value
      = value_from_int (random_between (annealer->random, CLAMP (low, range.low, range.high),
                                        CLAMP (MAX (low, high), range.low, range.high)));
  for (guint i = 0; annealer->spec->distinct && i < annealer->leaves->len; i++) {
    Node *other = node_at (annealer, g_array_index (annealer->leaves, NodeId, i));
    if (other->value.word == value.word)
      other->value = node_at (annealer, leaf)->value;
  }
  node_at (annealer, leaf)->value = value;
}

/* A and B must have the same shape, since only their values move. */
static void
swap_subtrees (const Annealer *annealer, NodeId a, NodeId b)
{
  Value value = node_at (annealer, a)->value;
  node_at (annealer, a)->value = node_at (annealer, b)->value;
  node_at (annealer, b)->value = value;
  for (guint i = 0; i < node_at (annealer, a)->child_count; i++)
    swap_subtrees (annealer, node_at (annealer, a)->first_child + i,
                   node_at (annealer, b)->first_child + i);
}

/* A bound as an int. An infinite one becomes the first value outside the range of the leaves. */
static int
clamp_to_range (const Annealer *annealer, Value value)
{
  return (int) CLAMP (value_to_double (value), annealer->spec->range.low - 1,
                      annealer->spec->range.high + 1);
}

/* Changes a leaf so as to add or remove a cutoff at ID. For more pruning, the first leaf below ID
 * gets a value on or beyond the bound that cuts there. For less, the leaf that gave ID its value
 * gets one strictly inside the window. */
static void
redraw_against_window (const Annealer *annealer, NodeId id, gboolean wants_more_pruning)
{
  const Trace *trace = annealer->search->search->trace;
  int alpha = clamp_to_range (annealer, trace_call (trace, id)->entry.alpha),
      beta = clamp_to_range (annealer, trace_call (trace, id)->entry.beta);
  gboolean is_max = node_at (annealer, id)->kind == NODE_MAX;
  while (node_at (annealer, id)->kind != NODE_LEAF)
    id = wants_more_pruning || trace_call (trace, id)->chosen == NO_NODE
             ? node_at (annealer, id)->first_child
             : trace_call (trace, id)->chosen;
  if (!wants_more_pruning)
    redraw_leaf (annealer, id, alpha + 1, beta - 1);
  else if (random_below (annealer->random, 3) == 0)
    redraw_leaf (annealer, id, is_max ? beta : alpha, is_max ? beta : alpha);
  else
    redraw_leaf (annealer, id, is_max ? beta : G_MININT, is_max ? G_MAXINT : alpha);
}

/* A random visited node. If PREFERS_CUT, it is one with a cutoff, unless 200 tries find none. */
static NodeId
pick_visited (const Annealer *annealer, gboolean prefers_cut)
{
  const Trace *trace = annealer->search->search->trace;
  NodeId id = random_node (annealer, trace->visited);
  for (int tries = 0; prefers_cut && tries < 200
                      && trace_call (trace, id)->searched == node_at (annealer, id)->child_count;
       tries++)
    id = random_node (annealer, trace->visited);
  return id;
}

/* Makes one of four changes at a visited node: 0 swaps its best child with a sibling, 1 redraws a
 * leaf against its window, 2 redraws any leaf below it or an ancestor, and 3 any leaf below it. */
static void
mutate (const Annealer *annealer)
{
  const Trace *trace = annealer->search->search->trace;
  gboolean prunes_too_much = (int) count_pruned_leaves (trace) > annealer->spec->pruned.high
                             || annealer->spec->cutoffs.high == 0;
  guint choice = random_below (annealer->random, 4);
  NodeId id = pick_visited (annealer, prunes_too_much && choice != 3);
  const Node *node = node_at (annealer, id);
  if (choice == 0 && trace_call (trace, id)->chosen != NO_NODE) {
    NodeId chosen = trace_call (trace, id)->chosen,
           other = node->first_child + random_below (annealer->random, node->child_count);
    if (annealer->shapes[chosen] == annealer->shapes[other])
      swap_subtrees (annealer, chosen, other);
  } else if (choice == 1) {
    redraw_against_window (annealer, id,
                           !prunes_too_much && random_below (annealer->random, 3) > 0);
  } else {
    /* The nodes above a cut hold the bounds that caused it. */
    while (choice == 2 && id != ROOT && random_below (annealer->random, 2))
      id = node_at (annealer, id)->parent;
    while (node_at (annealer, id)->kind != NODE_LEAF)
      id = node_at (annealer, id)->first_child
           + random_below (annealer->random, node_at (annealer, id)->child_count);
    redraw_leaf (annealer, id, G_MININT, G_MAXINT);
  }
}

/* Whole values at chance nodes are easier by hand, but nobody demanded them. So fractions add to
 * the distance only during the first steps. */
static guint
count_fractional_averages (const Annealer *annealer, const Trace *trace)
{
  guint count = 0;
  for (NodeId id = 0; annealer->steps < STEPS_FOR_WHOLE_AVERAGES && id < trace->tree->count; id++)
    count += trace->tree->nodes[id].kind == NODE_CHANCE && !value_is_integer (trace->truth[id]);
  return count;
}

/* Searches the tree as it stands, and returns its distance from the demands. The work is charged
 * once for each search that this takes, since some demands also run the mistaken searches. */
static guint
score_candidate (Annealer *annealer, SearchReference **search)
{
  const GeneratorSpec *spec = annealer->spec;
  const char *unmet = NULL;
  *search = spec_search (spec, &annealer->problem);
  annealer->work_left -= (gint64) (annealer->problem.tree->count + SEARCH_OVERHEAD)
                         * (spec->exposes ? MISCONCEPTION_UNWEIGHTED_AVERAGE
                                          : 1 + spec->deep_cutoff + spec->unambiguous
                                                + 2 * spec->counts_second_searches)
                         * (spec->kind == GENERATE_CHANCE ? 4 : 1);
  guint distance = spec_distance (spec, *search, &unmet);
  if (unmet && distance < annealer->least_distance) {
    annealer->least_distance = distance;
    annealer->unmet = unmet;
  }
  return distance + count_fractional_averages (annealer, (*search)->search->trace);
}

/* Keeps a change that is no worse. One that is slightly worse is kept now and then, to escape a
 * local minimum; any other is undone. */
static void
try_mutation (Annealer *annealer)
{
  gsize size = annealer->problem.tree->count * sizeof (Node);
  g_autofree Node *before = g_memdup2 (annealer->problem.tree->nodes, size);
  SearchReference *search;
  mutate (annealer);
  guint distance = score_candidate (annealer, &search);
  if (distance <= annealer->distance
      || (distance <= annealer->distance + 2
          && random_share (annealer->random)
                 < CHANCE_TO_ACCEPT_WORSE / (distance - annealer->distance))) {
    search_reference_free (annealer->search);
    annealer->search = search;
    annealer->distance = distance;
  } else {
    search_reference_free (search);
    memcpy (annealer->problem.tree->nodes, before, size);
  }
}

/* The rounds of a search that deepens stop at the inner nodes. */
static void
deal_evaluations (const Annealer *annealer)
{
  Interval range = annealer->spec->range;
  for (NodeId id = ROOT + 1; id < annealer->problem.tree->count; id++) {
    if (node_at (annealer, id)->kind != NODE_LEAF)
      node_at (annealer, id)->value
          = value_from_int (random_between (annealer->random, range.low, range.high));
  }
}

/* Gives every leaf a random value. Returns FALSE if the range has too few for distinct leaves. */
static gboolean
deal_leaves (Annealer *annealer)
{
  const Tree *tree = annealer->problem.tree;
  Interval range = annealer->spec->range;
  g_array_set_size (annealer->leaves, 0);
  for (NodeId id = 0; id < tree->count; id++) {
    /* A static evaluation would no longer fit the new leaves. */
    tree->nodes[id].value = tree->nodes[id].kind == NODE_LEAF ? VALUE_ZERO : VALUE_NONE;
    if (tree->nodes[id].kind == NODE_LEAF)
      g_array_append_val (annealer->leaves, id);
  }
  if (annealer->spec->distinct && (int) annealer->leaves->len > range.high - range.low + 1)
    return FALSE;
  /* While all the leaves are 0, twins are just the subtrees of one shape. */
  annealer->shapes = find_twins (tree, NULL);
  /* Start from distinct values, which redraw_leaf() keeps distinct if it must. */
  for (guint i = 0; i < annealer->leaves->len; i++)
    node_at (annealer, g_array_index (annealer->leaves, NodeId, i))->value
        = value_from_int (range.low + (int) i);
  for (guint i = 0; i < annealer->leaves->len; i++)
    redraw_leaf (annealer, g_array_index (annealer->leaves, NodeId, i), G_MININT, G_MAXINT);
  if (annealer->spec->exposes & DEEPENING_MISCONCEPTIONS)
    deal_evaluations (annealer);
  return TRUE;
}

/* One attempt on the annealer's tree. */
static gboolean
anneal (Annealer *annealer)
{
  annealer->work_left -= annealer->problem.tree->count + SEARCH_OVERHEAD;
  if (!deal_leaves (annealer))
    return FALSE;
  annealer->distance = score_candidate (annealer, &annealer->search);
  for (guint left = STEPS_PER_LEAF * annealer->leaves->len;
       left > 0 && annealer->distance > 0 && annealer->work_left > 0; left--, annealer->steps++)
    try_mutation (annealer);
  g_clear_pointer (&annealer->search, search_reference_free);
  g_clear_pointer (&annealer->shapes, g_free);
  return annealer->distance == 0;
}

Problem *
generate_leaves (const GeneratorSpec *spec, Random *random, GError **error)
{
  g_autoptr (GArray) leaves = g_array_new (FALSE, FALSE, sizeof (NodeId));
  Annealer annealer = { spec,
                        random,
                        .leaves = leaves,
                        .work_left = MOST_WORK / (spec->is_wish ? WISH_WORK_PARTS : 1),
                        .least_distance = G_MAXUINT,
                        .unmet = OPT ("distinct") };
  while (annealer.work_left > 0) {
    g_autoptr (Tree) tree = annealer.problem.tree
        = spec->like ? tree_copy (spec->like) : random_shape (spec, random);
    if (spec->exposes & NEGAMAX_MISCONCEPTIONS && !check_players_alternate (tree, error))
      return NULL;
    if (anneal (&annealer))
      return generated_problem (tree, error);
  }
  return fail_null (error,
                    "%s was not met within the work limit, though it may be possible\nTry another "
                    "%s, a wider %s, a larger tree or fewer demands.%s",
                    annealer.unmet, OPT ("seed"), OPT ("range"),
                    spec->kind == GENERATE_CHANCE && !spec->is_bounded
                        ? " With " OPT ("bounded") ", chance nodes can prune too."
                        : "");
}
