/* Measures how far a tree is from the demands of a GeneratorSpec. */
#include "course/generate/spec.h"

#include <math.h>

Rules
spec_rules (const GeneratorSpec *spec)
{
  Rules rules = { .cutoff = spec->cutoff };
  if (spec->is_bounded) {
    rules.low = value_from_int (spec->range.low);
    rules.high = value_from_int (spec->range.high);
  }
  return rules;
}

SearchReference *
spec_search (const GeneratorSpec *spec, const Problem *problem)
{
  SearchSpec search
      = { spec->exposes & NEGAMAX_MISCONCEPTIONS ? &negamax_method : &alphabeta_method,
          .rules = spec_rules (spec), .order = spec->order,
          .deepens = (spec->exposes & DEEPENING_MISCONCEPTIONS) != 0 };

  return search_reference_new (problem, &search, NULL);
}

guint
count_pruned_leaves (const Trace *trace)
{
  return tree_count_kind (trace->tree, NODE_LEAF) - trace->evaluated;
}

guint
count_cutoffs (const Trace *trace)
{
  guint count = 0;
  for (guint i = 0; i < trace->visited->len; i++) {
    NodeId id = g_array_index (trace->visited, NodeId, i);
    count += trace_call (trace, id)->searched < trace->tree->nodes[id].child_count;
  }
  return count;
}

/* Where the outcomes are equally likely the plain average is right, and is no short cut unless
 * their values are equal too. */
static gboolean
is_idle_chance (const Trace *trace, NodeId id)
{
  const Node *nodes = trace->tree->nodes, *node = &nodes[id];
  gboolean has_one_value = TRUE, is_uniform = TRUE;
  double sum = 0;
  FOR_EACH_CHILD (child, node) {
    has_one_value &= value_equal (trace->truth[child], trace->truth[node->first_child]);
    is_uniform &= value_equal (nodes[child].probability, nodes[node->first_child].probability);
    sum += value_to_double (trace->truth[child]);
  }
  return is_uniform ? has_one_value
                    : fabs (sum / node->child_count - value_to_double (trace->truth[id])) < 0.01;
}

static guint
count_idle_chances (const Trace *trace)
{
  guint count = 0;
  for (NodeId id = 0; id < trace->tree->count; id++)
    count += trace->tree->nodes[id].kind == NODE_CHANCE && trace->tree->nodes[id].child_count > 1
             && is_idle_chance (trace, id);
  return count;
}

gboolean
spec_finds_idle_chance (const GeneratorSpec *spec, const Problem *problem)
{
  g_autoptr (SearchReference) right = spec->kind == GENERATE_CHANCE && spec_has_plain_leaves (spec)
                                          ? spec_search (spec, problem)
                                          : NULL;
  return right && count_idle_chances (right->search->trace) > 0;
}

static guint
count_pruning_differences (const SearchReference *a, const SearchReference *b)
{
  guint count = 0;
  for (NodeId id = 0; id < a->problem.tree->count; id++)
    count += trace_is_pruned (a->search->trace, id) != trace_is_pruned (b->search->trace, id);
  return count;
}

/* Whether a student would write the same values and windows for both. */
static gboolean
show_alike (const Trace *a, const Trace *b)
{
  for (NodeId id = 0; id < a->tree->count; id++) {
    Call left = shown_call (a, id), right = shown_call (b, id);
    if (trace_is_pruned (a, id) != trace_is_pruned (b, id))
      return FALSE;
    if (left.searched > 0
        && !(value_equal (left.value, right.value)
             && value_equal (left.entry.alpha, right.entry.alpha)
             && value_equal (left.entry.beta, right.entry.beta)))
      return FALSE;
  }
  return TRUE;
}

/* How many other searches a student with MISCONCEPTION could not be told apart from: those that
 * prune the same nodes or, for unweighted averages, the correct one if it picks the same move.
 * For a slip in negamax it is the correct one if it has the same numbers.
 * SEARCHES is indexed by Misconception, with the correct search first. */
static guint
count_look_alikes (const SearchReference *const *searches, Misconception misconception)
{
  if (misconception == MISCONCEPTION_UNWEIGHTED_AVERAGE)
    return trace_call (searches[0]->search->trace, ROOT)->chosen
           == trace_call (searches[misconception]->search->trace, ROOT)->chosen;
  if (NEGAMAX_MISCONCEPTIONS >> misconception & 1)
    return show_alike (searches[0]->search->trace, searches[misconception]->search->trace);
  guint count = 0;
  for (Misconception other = MISCONCEPTION_NONE; other <= MISCONCEPTION_NO_PRUNING; other++)
    count += other != misconception
             && count_pruning_differences (searches[misconception], searches[other]) == 0;
  return count;
}

static guint
note_unmet (guint distance, const char *option, const char **unmet)
{
  if (distance > 0)
    *unmet = option;
  return distance;
}

static guint
distance_by_misconceptions (const GeneratorSpec *spec, const SearchReference *right,
                            const char **unmet)
{
  SearchReference *searches[MISCONCEPTION_COUNT] = { (SearchReference *) right };
  MisconceptionSet exposes = spec->exposes & ~REVISITING_MISCONCEPTIONS;
  for (Misconception mistake = MISCONCEPTION_CUTOFF_RULE; mistake < MISCONCEPTION_COUNT;
       mistake++) {
    if ((exposes && mistake <= MISCONCEPTION_NO_PRUNING) || exposes >> mistake & 1
        || (mistake == MISCONCEPTION_CUTOFF_RULE && spec->unambiguous)
        || (mistake == MISCONCEPTION_MISSED_DEEP_CUTOFF && spec->deep_cutoff))
      searches[mistake] = search_reference_mistaken (right, mistake);
  }
  guint distance = 0;
  if (spec->unambiguous)
    distance
        += note_unmet (count_pruning_differences (right, searches[MISCONCEPTION_CUTOFF_RULE]) > 0,
                       OPT ("unambiguous"), unmet);
  if (spec->deep_cutoff)
    distance += note_unmet (
        count_pruning_differences (right, searches[MISCONCEPTION_MISSED_DEEP_CUTOFF]) == 0,
        OPT ("deep-cutoff"), unmet);
  for (Misconception mistake = MISCONCEPTION_CUTOFF_RULE; mistake < MISCONCEPTION_COUNT;
       mistake++) {
    if (exposes >> mistake & 1)
      distance
          += note_unmet (count_look_alikes ((const SearchReference *const *) searches, mistake),
                         OPT ("exposes"), unmet);
  }
  for (Misconception mistake = MISCONCEPTION_CUTOFF_RULE; mistake < MISCONCEPTION_COUNT; mistake++)
    g_clear_pointer (&searches[mistake], search_reference_free);
  return distance;
}

/* Whether a student with MISCONCEPTION ends with the same value as the RIGHT search. */
static gboolean
hides (const SearchReference *right, Misconception misconception)
{
  g_autoptr (SearchReference) wrong = search_reference_mistaken (right, misconception);
  return value_equal (trace_call (wrong->search->trace, ROOT)->value,
                      right->search->trace->truth[ROOT]);
}

/* Scout and MTD(f) are run as they are by default, but in the order that is demanded. */
static guint
distance_by_revisits (const GeneratorSpec *spec, const Problem *problem, const char **unmet)
{
  guint distance = 0;
  if (spec->counts_second_searches || EXPOSES (spec, MISCONCEPTION_NEVER_AGAIN)) {
    g_autoptr (SearchReference) scout = search_reference_new (
        problem,
        &(SearchSpec){ &scout_method, .revisits = { .scouts = TRUE }, .order = spec->order }, NULL);
    if (spec->counts_second_searches)
      distance += note_unmet (
          distance_to (spec->second_searches, trace_count_second_searches (scout->search->trace)),
          OPT ("second-searches"), unmet);
    distance += note_unmet (EXPOSES (spec, MISCONCEPTION_NEVER_AGAIN)
                                && hides (scout, MISCONCEPTION_NEVER_AGAIN),
                            OPT ("exposes"), unmet);
  }
  if (EXPOSES (spec, MISCONCEPTION_BOUND_AS_VALUE)) {
    g_autoptr (SearchReference) mtdf = search_reference_new (
        problem,
        &(SearchSpec){ &mtdf_method, .revisits = { .has_table = TRUE, VALUE_ZERO },
                       .order = spec->order },
        NULL);
    distance += note_unmet (hides (mtdf, MISCONCEPTION_BOUND_AS_VALUE), OPT ("exposes"), unmet);
  }
  return distance;
}

guint
spec_distance (const GeneratorSpec *spec, const SearchReference *right, const char **unmet)
{
  const Trace *trace = right->search->trace;
  g_autoptr (GArray) best = trace_best_moves (trace);
  guint distance = distance_by_misconceptions (spec, right, unmet)
                   + distance_by_revisits (spec, &right->problem, unmet);
  distance += note_unmet (spec->unique_best && best->len != 1, OPT ("unique-best"), unmet);
  distance += spec->move > 0
              && (best->len != 1
                  || g_array_index (best, NodeId, 0)
                         != trace->tree->nodes[ROOT].first_child + spec->move - 1);
  distance += spec->weighs ? count_idle_chances (trace) : 0;
  distance
      += note_unmet (distance_to (spec->cutoffs, count_cutoffs (trace)), OPT ("cutoffs"), unmet);
  return distance
         + note_unmet (distance_to (spec->pruned, count_pruned_leaves (trace)), OPT ("pruned"),
                       unmet);
}

void
spec_inherit (GeneratorSpec *spec, const Problem *model)
{
  g_autoptr (SearchReference) right = spec->kind < GENERATE_MCTS && spec_has_plain_leaves (spec)
                                          ? spec_search (spec, model)
                                          : NULL;
  if (!right)
    return;
  g_autoptr (SearchReference) other_rule
      = search_reference_mistaken (right, MISCONCEPTION_CUTOFF_RULE);
  g_autoptr (SearchReference) shallow
      = search_reference_mistaken (right, MISCONCEPTION_MISSED_DEEP_CUTOFF);
  g_autoptr (GArray) best = trace_best_moves (right->search->trace);
  spec->unique_best |= best->len == 1;
  spec->unambiguous |= !EXPOSES (spec, MISCONCEPTION_CUTOFF_RULE)
                       && count_pruning_differences (right, other_rule) == 0;
  spec->deep_cutoff |= count_pruning_differences (right, shallow) > 0;
}
