#include "methods/depth-first/marking/reference.h"

#include "methods/depth-first/marking/bugs.h"
#include "methods/depth-first/outputs.h"
#include "methods/depth-first/summary.h"
#include "methods/revisits/revisits.h"
#include "search/alphabeta.h"

static const ReferenceType search_reference_type, revisiting_reference_type;

void
search_reference_free (SearchReference *reference)
{
  g_clear_pointer (&reference->planner, planner_free);
  g_clear_pointer (&reference->search, search_result_free);

  g_clear_pointer (&reference->own_tree, tree_free);
  g_free (reference->reference.is_negated);
  g_free (reference);
}

static guint8 *
find_negated (const Trace *trace)
{
  guint8 *is_negated = trace->from_mover ? g_new (guint8, trace->tree->count) : NULL;
  for (NodeId id = 0; is_negated && id < trace->tree->count; id++)
    is_negated[id] = trace_negates (trace, id);
  return is_negated;
}

/* Takes OWN_TREE over, if there is one, and searches that instead of the problem's. */
static SearchReference *
search_reference (const Problem *problem, Tree *own_tree, const SearchSpec *spec, GError **error)
{
  g_autoptr (SearchReference) reference = g_new0 (SearchReference, 1);
  reference->reference.type
      = spec_revisits (spec) ? &revisiting_reference_type : &search_reference_type;
  reference->own_tree = own_tree;
  reference->problem
      = (Problem){ own_tree ? own_tree : problem->tree, problem->game, problem->is_on_page };
  if (!(reference->search = search_run (&reference->problem, spec, error)))
    return NULL;
  const SearchResult *search = reference->search;
  reference->reference.is_negated = find_negated (search->trace);
  reference->rules
      = search_has_windows (search) ? search->spec.rules : (Rules){ .never_cut = TRUE };
  if (!search_is_reordered (search))
    return g_steal_pointer (&reference);
  if (spec_lists_calls (spec))
    return fail_null (error,
                      "this search is marked from left to right or from right to left, and not in "
                      "the %s ordering",
                      order_names[spec->order]);
  if (!search->is_optimal)
    return fail_null (
        error, "the %s ordering of this tree is past the work limit, so an answer cannot be marked",
        order_names[spec->order]);
  reference->planner = planner_new (search->trace, &reference->rules,
                                    spec->order == ORDER_BEST ? GOAL_FEWEST : GOAL_MOST, NULL);
  return g_steal_pointer (&reference);
}

Tree *
with_players_swapped (const Tree *original)
{
  Tree *tree = tree_copy (original);
  for (Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    if (node->kind == NODE_MAX || node->kind == NODE_MIN)
      node->kind = node->turn = (NodeKind) side_other (node->kind);
  }
  return tree;
}

Tree *
with_equal_chances (const Tree *original)
{
  Tree *tree = tree_copy (original);
  for (Node *node = tree->nodes + 1; node < tree->nodes + tree->count; node++) {
    if (value_is_set (node->probability))
      node->probability
          = value_ratio (tree->pool, 1, (gint32) tree->nodes[node->parent].child_count);
  }
  return tree;
}

gboolean
mistake_the_rules (SearchSpec *spec, Misconception misconception)
{
  gboolean prunes = spec->method->has_windows,
           is_fixed = spec->order == ORDER_GIVEN || spec->order == ORDER_REVERSE;
  Rules *rules = &spec->rules;
  if (misconception >= FIRST_BUG || spec->coding.place != BUG_EVERYWHERE) {
    spec->method = &buggy_search;
    spec->misconception = misconception;
    return TRUE;
  }
  switch (misconception) {
  case MISCONCEPTION_CUTOFF_RULE:
    rules->cutoff = rules->cutoff == CUTOFF_EQUAL ? CUTOFF_STRICT : CUTOFF_EQUAL;
    return prunes;
  case MISCONCEPTION_MISSED_DEEP_CUTOFF:
    rules->shallow = !rules->shallow;
    return prunes && rules->shallow;
  case MISCONCEPTION_ROOT_WINDOW:
    rules->fresh_root_windows = TRUE;
    return prunes && is_fixed;
  case MISCONCEPTION_NO_PRUNING:
    *rules = (Rules){ .never_cut = TRUE };
    return prunes && is_fixed;
  case MISCONCEPTION_RANGE_IGNORED:
    if (!rules_have_range (rules))
      return FALSE;
    rules->low = rules->high = VALUE_NONE;
    return TRUE;
  case MISCONCEPTION_WINDOW_IGNORED:
    rules->alpha = rules->beta = VALUE_NONE;
    return TRUE;
  case MISCONCEPTION_RIGHT_TO_LEFT:
    spec->order = spec->order == ORDER_GIVEN ? ORDER_REVERSE : ORDER_GIVEN;
    return is_fixed;
  case MISCONCEPTION_NOT_REORDERED:
  case MISCONCEPTION_ONLY_ROOT_REORDERED: {
    Reorder right = spec->reorder;
    spec->reorder = misconception == MISCONCEPTION_NOT_REORDERED ? REORDER_NONE : REORDER_ROOT;
    return spec->deepens && spec->reorder > right;
  }
  case MISCONCEPTION_NEVER_AGAIN:
    spec->revisits.again = AGAIN_NEVER;
    return spec->revisits.scouts;
  case MISCONCEPTION_BOUND_AS_VALUE:
    spec->revisits.trusts_bounds = TRUE;
    return spec->revisits.has_table;
  case MISCONCEPTION_PLAYERS_SWAPPED:
  case MISCONCEPTION_UNWEIGHTED_AVERAGE:
    return TRUE;
  default:
    spec->misconception = misconception;
    return is_fixed && (spec->method->method.misconceptions >> misconception & 1);
  }
}

SearchReference *
search_reference_new (const Problem *problem, const SearchSpec *spec, GError **error)
{
  return search_reference (problem, NULL, spec, error);
}

static gboolean
search_every_node (SearchResult *search, GError **error G_GNUC_UNUSED)
{
  const Rules rules = { .never_cut = TRUE };
  ordering_apply (search->trace, &rules, search->spec.order);
  alphabeta (search->trace, &rules);
  return TRUE;
}

SearchReference *
search_reference_mistaken (const SearchReference *right, Misconception misconception)
{
  /* A wrong way starts from the tree as it was searched. A method that has changed the tree, as
   * expectimax does, must not change it again, and minimax cannot go from right to left. */
  static const DepthFirst plain_search = { .search = search_every_node };
  const Tree *searched = right->search->tree;
  SearchSpec spec = right->search->spec;
  if (!spec.method->has_windows && !spec_revisits (&spec))
    spec.method = &plain_search;
  if ((misconception == MISCONCEPTION_UNWEIGHTED_AVERAGE
       && tree_count_kind (searched, NODE_CHANCE) == 0)
      || !mistake_the_rules (&spec, misconception))
    return NULL;
  Tree *tree = misconception == MISCONCEPTION_PLAYERS_SWAPPED      ? with_players_swapped (searched)
               : misconception == MISCONCEPTION_UNWEIGHTED_AVERAGE ? with_equal_chances (searched)
                                                                   : tree_copy (searched);
  return search_reference (&right->problem, tree, &spec, NULL);
}

static Reference *
mistaken (const Reference *right, Misconception misconception)
{
  return (Reference *) search_reference_mistaken ((const SearchReference *) right, misconception);
}

/* Strict cutoffs with clamped values prune less even without ties. That is no fair reading of an
 * answer that shows no sign of clamping, unless the question itself clamps. */
static gboolean
is_far_fetched (const Reference *key, const Reference *way, const Answer *answer)
{
  return rules_hide_cutoffs (&((const SearchReference *) way)->rules)
         && ((const SearchReference *) key)->rules.fail == FAIL_SOFT
         && !answer_states (answer, PART_VALUES) && !answer_states (answer, PART_INCORRECT);
}

static const char *
say_rules (const Words *words, const Reference *reference)
{
  const SearchResult *search = ((const SearchReference *) reference)->search;
  const DepthFirst *method = search->spec.method;
  const char *opponent = say_opponent (words, search);
  return method->say_rules ? method->say_rules (words, search)
                           : say (words, "%s.%s%s", method->say_title (words, search),
                                  opponent ? " " : "", opponent ? opponent : "");
}

static void
write_settings (Json *json, const Words *words, const Reference *reference)
{
  json_settings (json, words, &((const SearchReference *) reference)->search->spec);
}

static void
free_reference (Reference *reference)
{
  search_reference_free ((SearchReference *) reference);
}

/* Values carry over between searches of the same game, and the rest only if those visit the same
 * nodes in the same order. */
static PartSet
shared_parts (const Reference *one, const Reference *other)
{
  const Trace *a = ((const SearchReference *) one)->search->trace,
              *b = ((const SearchReference *) other)->search->trace;
  for (NodeId id = 0; id < a->tree->count; id++) {
    if (a->tree->nodes[id].kind != b->tree->nodes[id].kind
        || !value_equal (a->truth[id], b->truth[id]))
      return 0;
  }
  gboolean visit_alike
      = a->visited->len == b->visited->len
        && memcmp (a->visited->data, b->visited->data, a->visited->len * sizeof (NodeId)) == 0;
  return visit_alike ? G_MAXUINT : PART_BIT (PART_VALUES);
}

static const ReferenceType search_reference_type
    = { search_mark,    search_carry_errors, search_explain, search_advise,  mistaken,
        is_far_fetched, say_rules,           write_settings, free_reference, shared_parts };

static const ReferenceType revisiting_reference_type
    = { revisits_mark, .explain = revisits_explain, revisits_advise,
        mistaken,      .say_rules = say_rules,      write_settings,
        free_reference };

/* Makes SPEC the next of the conventions that courses differ in. Returns FALSE after the last. */
static gboolean
next_convention (SearchSpec *spec)
{
  if (spec_revisits (spec))
    return spec->revisits.scouts && spec->revisits.again++ < AGAIN_WINDOW;
  return spec->method->has_windows && spec->rules.fail++ < FAIL_WINDOW;
}

ReferenceSet *
search_references_new (const Problem *problem, const SearchSpec *spec, gboolean any_convention,
                       GError **error)
{
  const Method *method = &spec->method->method;
  SearchReference *way = search_reference_new (problem, spec, error);
  if (!way)
    return NULL;
  g_autoptr (ReferenceSet) references
      = spec_revisits (spec)
            ? reference_set_new (problem, &way->reference, revisits_parts (spec),
                                 revisits_misconceptions (spec))
            : reference_set_new (problem, &way->reference, method->parts & ~PART_BIT (PART_HITS),
                                 method->misconceptions);
  references->takes_bounds = rules_have_window (&spec->rules) || way->search->passes;
  if (rules_have_window (&spec->rules)) {
    /* These two mistakes drop the root's window too, and would be named for an answer that does. */
    references->misconceptions
        &= ~(MISCONCEPTION_BIT (MISSED_DEEP_CUTOFF) | MISCONCEPTION_BIT (ROOT_WINDOW));
    references->misconceptions |= MISCONCEPTION_BIT (WINDOW_IGNORED);
  }
  /* A window that fails has found no move. */
  if (!search_is_conclusive (way->search))
    references->parts &= ~(PART_BIT (PART_BEST) | PART_BIT (PART_PATH));
  references->random = way->search->random;
  /* If probabilities are asked for, the searched tree holds them and so must not be shown. */
  if (references->random == NO_NODE)
    references->tree = way->search->tree;
  for (SearchSpec variant = *spec; any_convention && next_convention (&variant);) {
    if (!(way = search_reference_new (problem, &variant, error)))
      return NULL;
    g_ptr_array_add (references->right, way);
  }
  return g_steal_pointer (&references);
}
