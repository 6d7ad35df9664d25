#include "methods/depth-first/search.h"

#include "search/alphabeta.h"
#include "search/minimax.h"
#include "tree/names.h"

const char *const method_names[]
    = { "draw", "minimax", "alphabeta", "expectimax", "indifference", NULL };
const char *const cutoff_names[] = { "equal", "strict", NULL };
const char *const fail_names[] = { "soft", "hard", "window", NULL };
const char *const order_names[] = { "given", "reverse", "best", "worst", NULL };
const char *const opponent_names[] = { "default", "uniform", "weighted", NULL };

void
search_result_free (SearchResult *search)
{
  indifference_clear (&search->indifference);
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

static gboolean
replace_tree (SearchResult *search, Tree *tree, GError **error)
{
  if (!tree)
    return FALSE;
  g_ptr_array_add (search->trees, tree);
  search->tree = tree;
  return start_trace (search, error);
}

static gboolean
check_range (const Tree *tree, const Rules *rules, GError **error)
{
  for (NodeId id = 0; rules_have_range (rules) && id < tree->count; id++) {
    const Node *node = &tree->nodes[id];
    if (node->kind != NODE_LEAF
        || (!value_less (node->value, rules->low) && !value_less (rules->high, node->value)))
      continue;
    g_autoptr (Strings) strings = strings_new ();
    return fail (error, "the leaf %s = %s is outside --range %s:%s", node->name,
                 number_plain (strings, node->value), number_plain (strings, rules->low),
                 number_plain (strings, rules->high));
  }
  return TRUE;
}

static gboolean
run_alphabeta (SearchResult *search, GError **error)
{
  Rules *rules = &search->spec.rules;
  if (!check_range (search->tree, rules, error))
    return FALSE;
  if (tree_count_kind (search->tree, NODE_CHANCE) == 0)
    rules->low = rules->high = VALUE_NONE;
  search->is_optimal = ordering_apply (search->trace, rules, search->spec.order);
  alphabeta (search->trace, rules);
  if (search_is_reordered (search) && search->is_optimal)
    search->rival = ordering_find_rival (search->trace, rules, search->spec.order);
  if (search->rival)
    g_ptr_array_add (search->traces, search->rival);
  return TRUE;
}

static gboolean
randomise_opponent (SearchResult *search, Opponent opponent, GError **error)
{
  if (tree_count_kind (search->tree, NODE_CHANCE) > 0
      || tree_count_kind (search->tree, NODE_MIN) == 0)
    return TRUE;
  search->spec.opponent = opponent_resolve (search->problem, opponent);
  search->baseline = search->trace;
  return replace_tree (search, opponent_randomise (search->problem, opponent, error), error);
}

static NodeId
find_first_move (const Problem *problem, const char *text, GError **error)
{
  NodeId found = problem_find_move (problem, ROOT, text);
  FOR_EACH_CHILD (child, &problem->tree->nodes[ROOT]) {
    if (g_str_equal (tree_name (problem->tree, child), text))
      return child;
  }
  if (found == NO_NODE && (found = tree_find (problem->tree, text)) != NO_NODE
      && problem->tree->nodes[found].parent != ROOT)
    found = NO_NODE;
  if (found != NO_NODE)
    return found;
  const Node *root = &problem->tree->nodes[ROOT];
  guint merged = 0;
  FOR_EACH_CHILD (child, root)
    merged += problem->tree->nodes[child].mirrors;
  fail (error,
        "'%s' is not one of the root's moves\nName one of its children, %s to %s, or the move that "
        "leads to it.%s",
        text, tree_name (problem->tree, root->first_child),
        tree_name (problem->tree, root->first_child + root->child_count - 1),
        merged ? " --symmetry has kept only the first of each set of like moves." : "");
  return NO_NODE;
}

static gboolean
find_two_moves (const Problem *problem, const SearchSpec *spec, NodeId *fixed, NodeId *random,
                GError **error)
{
  const Node *nodes = problem->tree->nodes;
  if (nodes[ROOT].kind == NODE_CHANCE || nodes[ROOT].child_count < 2)
    return fail (error, "the root offers no choice between two moves");
  if ((*fixed = find_first_move (problem, spec->fixed, error)) == NO_NODE
      || (*random = find_first_move (problem, spec->random, error)) == NO_NODE)
    return FALSE;
  if (*fixed == *random)
    return fail (error, "--between needs two different moves, and both are %s", nodes[*fixed].name);
  if (nodes[*random].kind == nodes[ROOT].kind)
    return fail (error, "at %s the same player moves again, so the opponent has no reply there",
                 nodes[*random].name);
  return TRUE;
}

/* The tree in which the opponent answers with the probabilities that were found. */
static Tree *
tree_at_indifference (const Tree *valued, const Indifference *indifference)
{
  Tree *tree = tree_copy (valued);
  Node *random = &tree->nodes[indifference->random];
  FOR_EACH_CHILD (reply, random) {
    tree->nodes[reply].probability = indifference->probabilities[reply - random->first_child];
    if (random->kind == NODE_CHANCE)
      tree->nodes[reply].label = NULL;
  }
  random->kind = NODE_CHANCE;
  return tree;
}

static gboolean
find_indifference (SearchResult *search, Opponent opponent, GError **error)
{
  NodeId fixed = NO_NODE, random = NO_NODE;
  if (!find_two_moves (search->problem, &search->spec, &fixed, &random, error))
    return FALSE;
  if (search->spec.others_by_expectimax && !randomise_opponent (search, opponent, error))
    return FALSE;
  NodeKind mover = search->problem->tree->nodes[ROOT].kind;
  search->indifference = indifference_solve (search->trace, mover, fixed, random);
  return !search->indifference.probabilities
         || replace_tree (search, tree_at_indifference (search->tree, &search->indifference),
                          error);
}

static gboolean
run_search (SearchResult *search, GError **error)
{
  Method method = search->spec.method;
  Opponent opponent = search->spec.opponent;
  search->spec.opponent = OPPONENT_DEFAULT;
  if (search->tree->is_mcts)
    return fail (
        error,
        "this is an MCTS tree, whose nodes hold wins/visits and not values\nUse 'plytree uct'.");
  if (!start_trace (search, error))
    return FALSE;
  if (method == METHOD_ALPHABETA)
    return run_alphabeta (search, error);
  if (method == METHOD_EXPECTIMAX && !randomise_opponent (search, opponent, error))
    return FALSE;
  if (method == METHOD_INDIFFERENCE && !find_indifference (search, opponent, error))
    return FALSE;
  minimax (search->trace);
  return TRUE;
}

SearchResult *
search_run (const Problem *problem, const SearchSpec *spec, GError **error)
{
  g_autoptr (SearchResult) search = g_new (SearchResult, 1);
  *search = (SearchResult){
    problem,
    *spec,
    problem->tree,
    .trees = g_ptr_array_new_with_free_func ((GDestroyNotify) tree_free),
    .traces = g_ptr_array_new_with_free_func ((GDestroyNotify) trace_free),
  };
  return spec->method == METHOD_DRAW || run_search (search, error) ? g_steal_pointer (&search)
                                                                   : NULL;
}
