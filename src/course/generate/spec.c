#include "course/generate/spec.h"

#include <math.h>

#define EXPOSES(brief, misconception) ((brief)->exposes >> (misconception) &1)

guint
count_pruned_leaves (const Trace *trace)
{
  return tree_count_kind (trace->tree, NODE_LEAF) - trace->evaluated;
}

static guint
count_cutoffs (const Trace *trace)
{
  guint count = 0;
  for (guint i = 0; i < trace->visited->len; i++) {
    NodeId id = g_array_index (trace->visited, NodeId, i);
    count += trace->visits[id].searched < trace->tree->nodes[id].child_count;
  }
  return count;
}

static guint
count_differences (const Reference *a, const Reference *b)
{
  guint count = 0;
  for (NodeId id = 0; id < a->problem.tree->count; id++)
    count += trace_is_pruned (a->search->trace, id) != trace_is_pruned (b->search->trace, id);
  return count;
}

/* The ways that prune just as MISCONCEPTION does. WAYS starts with the right one. */
static guint
count_look_alikes (const Reference *const *ways, Misconception misconception)
{
  if (misconception == MISCONCEPTION_UNWEIGHTED_AVERAGE)
    return ways[0]->search->trace->visits[ROOT].chosen
           == ways[misconception]->search->trace->visits[ROOT].chosen;
  guint count = 0;
  for (Misconception other = MISCONCEPTION_NONE; other <= MISCONCEPTION_NO_PRUNING; other++)
    count += other != misconception && count_differences (ways[misconception], ways[other]) == 0;
  return count;
}

static guint
distance_to (Interval interval, guint count)
{
  return MAX (0, MAX (interval.low - (int) count, (int) count - interval.high));
}

static guint
note (guint distance, const char *option, const char **unmet)
{
  if (distance > 0)
    *unmet = option;
  return distance;
}

static guint
distance_by_wrong_ways (const Brief *brief, const Reference *right, const char **unmet)
{
  Reference *ways[MISCONCEPTION_COUNT] = { (Reference *) right };
  for (Misconception one = MISCONCEPTION_CUTOFF_RULE; one <= MISCONCEPTION_UNWEIGHTED_AVERAGE;
       one++) {
    if (brief->exposes || (one == MISCONCEPTION_CUTOFF_RULE && brief->unambiguous)
        || (one == MISCONCEPTION_MISSED_DEEP_CUTOFF && brief->deep_cutoff))
      ways[one] = reference_mistaken (right, one);
  }
  guint distance = 0;
  if (brief->unambiguous)
    distance += note (count_differences (right, ways[MISCONCEPTION_CUTOFF_RULE]) > 0,
                      "--unambiguous", unmet);
  if (brief->deep_cutoff)
    distance += note (count_differences (right, ways[MISCONCEPTION_MISSED_DEEP_CUTOFF]) == 0,
                      "--deep-cutoff", unmet);
  for (Misconception one = MISCONCEPTION_CUTOFF_RULE; one < MISCONCEPTION_COUNT; one++) {
    if (EXPOSES (brief, one))
      distance
          += note (count_look_alikes ((const Reference *const *) ways, one), "--exposes", unmet);
  }
  for (Misconception one = MISCONCEPTION_CUTOFF_RULE; one < MISCONCEPTION_COUNT; one++)
    g_clear_pointer (&ways[one], reference_free);
  return distance;
}

guint
brief_distance (const Brief *brief, const Reference *right, const char **unmet)
{
  const Trace *trace = right->search->trace;
  g_autoptr (GArray) best = trace_best_moves (trace);
  guint distance = distance_by_wrong_ways (brief, right, unmet);
  distance += note (brief->unique_best && best->len != 1, "--unique-best", unmet);
  distance += note (distance_to (brief->cutoffs, count_cutoffs (trace)), "--cutoffs", unmet);
  return distance
         + note (distance_to (brief->pruned, count_pruned_leaves (trace)), "--pruned", unmet);
}

/* The fewest leaves that prove a node's value at least, at most, and exactly something. */
typedef struct {
  double side[2], exact;
} Proof;

static Proof
smallest_proof (const Tree *tree, NodeId id)
{
  const Node *node = &tree->nodes[id];
  if (!kind_is_player (node->kind))
    return (Proof){ { 1, 1 }, 1 };
  double one = INFINITY, all = 0, extra = INFINITY;
  FOR_EACH_CHILD (child, node) {
    Proof proof = smallest_proof (tree, child);
    one = MIN (one, proof.side[node->kind]);
    all += proof.side[side_other (node->kind)];
    extra = MIN (extra, proof.exact - proof.side[side_other (node->kind)]);
  }
  return node->kind == NODE_MAX ? (Proof){ { one, all }, all + extra }
                                : (Proof){ { all, one }, all + extra };
}

static gboolean
cannot (const char *demand, const char *why, GError **error)
{
  return fail (error, "%s cannot be met: %s", demand, why);
}

double
brief_most_leaves (const Brief *brief)
{
  return brief->like ? tree_count_kind (brief->like, NODE_LEAF)
                     : pow (brief->branching.high, brief->depth);
}

static gboolean
check_counts (const Brief *brief, GError **error)
{
  double b = brief->branching.high, depth = brief->depth;
  double leaves = brief_most_leaves (brief);
  double needed = brief->like ? smallest_proof (brief->like, ROOT).exact
                  : brief->kind == BRIEF_CHANCE
                      ? 1
                      : pow (b, ceil (depth / 2)) + pow (b, floor (depth / 2)) - 1;
  double fewest_leaves = brief->like     ? leaves
                         : brief->ragged ? depth * (brief->branching.low - 1) + 1
                                         : pow (brief->branching.low, depth);

  if (brief->distinct && brief->range.high - brief->range.low + 1 < fewest_leaves)
    return cannot ("--distinct", "the range has fewer values than the tree has leaves", error);
  if (MAX (brief->pruned.low, brief->cutoffs.low) > leaves - needed)
    return fail (error, "%s cannot be met: at most %.0f of %.0f leaves can be pruned",
                 brief->pruned.low > leaves - needed ? "--pruned" : "--cutoffs", leaves - needed,
                 leaves);
  if (brief->cutoffs.low > brief->pruned.high)
    return cannot ("--cutoffs", "each cutoff prunes a leaf, which is more than --pruned allows",
                   error);
  return brief->pruned.low == 0 || brief->cutoffs.high > 0
         || cannot ("--pruned", "nothing is pruned without cutoffs", error);
}

gboolean
brief_check (const Brief *brief, GError **error)
{
  if (brief_most_leaves (brief) > MOST_GENERATED_LEAVES)
    return fail (error,
                 "this shape can have more than the limit of %d leaves\nUse a smaller --depth or "
                 "--branching.",
                 MOST_GENERATED_LEAVES);
  if (brief->kind >= BRIEF_MCTS)
    return brief->kind != BRIEF_MISERE || brief->empty >= 3
           || cannot ("--empty", "with fewer than 3 cells, no move has two replies", error);
  gboolean wants_deep = brief->deep_cutoff || EXPOSES (brief, MISCONCEPTION_MISSED_DEEP_CUTOFF),
           prunes = brief->pruned.high > 0 && brief->cutoffs.high > 0;
  gboolean has_chance = brief->like ? tree_count_kind (brief->like, NODE_CHANCE) > 0
                                    : brief->kind == BRIEF_CHANCE && brief->depth > 1;
  const char *deep = brief->deep_cutoff ? "--deep-cutoff" : "--exposes";
  if (!check_counts (brief, error))
    return FALSE;
  if (wants_deep && (brief->like ? tree_height (brief->like) < 3 : brief->depth < 4))
    return cannot (deep, "a deep cutoff needs a depth of 4", error);
  if (!prunes
      && (wants_deep || EXPOSES (brief, MISCONCEPTION_NO_PRUNING)
          || EXPOSES (brief, MISCONCEPTION_ROOT_WINDOW)))
    return cannot (deep, "it needs something to be pruned", error);
  if (EXPOSES (brief, MISCONCEPTION_CUTOFF_RULE)
      && (brief->unambiguous || (brief->distinct && !has_chance)))
    return cannot ("--exposes cutoff-rule", "it needs a tie that the rules treat differently",
                   error);
  if (EXPOSES (brief, MISCONCEPTION_UNWEIGHTED_AVERAGE) && !has_chance)
    return cannot ("--exposes unweighted-average", "it needs --kind chance", error);
  if (brief->exposes >> MISCONCEPTION_WRONG_PLAYER_CREDITED)
    return cannot ("--exposes", "a mistake in backing up shows in any MCTS tree, and in no other",
                   error);
  if (brief->kind == BRIEF_CHANCE && !brief->like && brief->depth <= 2
      && MAX (brief->pruned.low, brief->cutoffs.low) > 0)
    return cannot ("--pruned", "chance nodes are searched in full", error);
  return !brief->unique_best || (!brief->like && brief->branching.low == 1)
         || brief->range.low < brief->range.high
         || cannot ("--unique-best", "the range has one value", error);
}

Problem *
generate (const Brief *brief, Random *random, GError **error)
{
  if (!brief_check (brief, error))
    return NULL;
  if (brief->kind == BRIEF_MISERE)
    return generate_misere (brief, random, error);
  return brief->kind == BRIEF_MCTS ? generate_mcts (brief, random, error)
                                   : generate_leaves (brief, random, error);
}

Brief
brief_like (const Brief *brief, const Problem *model)
{
  Brief narrowed = *brief;
  narrowed.nodes = model->tree->count;
  if (brief->kind == BRIEF_MISERE)
    return narrowed;
  narrowed.like = model->tree;
  g_autoptr (Reference) right
      = brief->kind == BRIEF_MCTS
            ? NULL
            : reference_new (
                model, &(SearchSpec){ METHOD_ALPHABETA, .rules = { .cutoff = brief->cutoff } },
                NULL);
  if (!right)
    return narrowed;
  narrowed.pruned.low = narrowed.pruned.high = (int) count_pruned_leaves (right->search->trace);
  narrowed.cutoffs.low = narrowed.cutoffs.high = (int) count_cutoffs (right->search->trace);
  return narrowed;
}
