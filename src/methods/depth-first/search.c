#include "methods/depth-first/search.h"

#include "search/unknowns.h"

const char *const cutoff_names[] = { "equal", "strict", NULL };
const char *const fail_names[] = { "soft", "hard", "window", NULL };
const char *const bound_names[] = { "exact", "upper", "lower", NULL };
const char *const order_names[] = { "given", "reverse", "best", "worst", NULL };
const char *const comparison_names[] = { "given", "mirrored", "best", "worst" };
const char *const comparison_labels[] = { "left to right", "right to left", "best", "worst" };
const char *const opponent_names[] = { "default", "uniform", "weighted", NULL };

void
search_result_free (SearchResult *search)
{
  if (search->findings)
    search->spec.method->free_findings (search->findings);
  g_clear_pointer (&search->rounds, g_ptr_array_unref);
  g_clear_pointer (&search->passes, g_array_unref);
  g_ptr_array_unref (search->traces);
  g_ptr_array_unref (search->trees);
  g_free (search);
}

static gboolean
start_trace (SearchResult *search, GError **error)
{
  search->trace = trace_new (search->tree, search->spec.with_steps, error);
  if (search->trace)
    g_ptr_array_add (search->traces, search->trace);
  return search->trace != NULL;
}

gboolean
search_replace_tree (SearchResult *search, Tree *tree, GError **error)
{
  if (!tree)
    return FALSE;
  g_ptr_array_add (search->trees, tree);
  search->tree = tree;
  return start_trace (search, error);
}

static gboolean
allow_for_unknowns (SearchResult *search, GError **error)
{
  NodeId read = trace_first_unknown_read (search->trace);
  if (read == NO_NODE)
    trace_allow_for_unknowns (search->trace, &search->spec.rules);
  if (read == NO_NODE || search->spec.may_read_unknowns)
    return TRUE;
  const char *leaf = tree_name (search->tree, read), *unknown = tree_unknown (search->tree, read);
  gboolean is_blank = g_str_equal (unknown, BLANK);
  return fail (
      error,
      "the search reads %s, %s%s, and its result can be split into cases for only one "
      "named unknown\nGive a value, as "
      "in " OPT ("let") " %s=5; or, for what can be pruned, use " OTHER_COMMAND ("prunable") ".",
      leaf, is_blank ? "which is blank" : "the further unknown ", is_blank ? "" : unknown,
      is_blank ? leaf : unknown);
}

static gboolean
run_search (SearchResult *search, GError **error)
{
  if (search->tree->is_mcts)
    return fail (
        error,
        "this is an MCTS tree, whose nodes hold wins/visits and not values\nUse " OTHER_COMMAND (
            "uct") ".");
  NodeId unknown = tree_first_unknown (search->tree);
  if (unknown != NO_NODE && (search_is_reordered (search) || search->spec.deepens))
    return fail (error,
                 "sorting the children needs the value of every leaf, and %s is unknown\nGive it "
                 "one with " OPT ("let") ".",
                 tree_name (search->tree, unknown));
  return start_trace (search, error) && search->spec.method->search (search, error)
         && (unknown == NO_NODE || allow_for_unknowns (search, error));
}

SearchResult *
search_run (const Problem *problem, const SearchSpec *spec, GError **error)
{
  g_autoptr (SearchResult) search = g_new (SearchResult, 1);
  *search = (SearchResult){
    problem,
    *spec,
    problem->tree,
    .random = NO_NODE,
    .trees = g_ptr_array_new_with_free_func ((GDestroyNotify) tree_free),
    .traces = g_ptr_array_new_with_free_func ((GDestroyNotify) trace_free),
  };
  return !spec->method->search || run_search (search, error) ? g_steal_pointer (&search) : NULL;
}
