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
solution_free (Solution *solution)
{
  indifference_clear (&solution->indifference);
  g_ptr_array_unref (solution->traces);
  g_ptr_array_unref (solution->trees);
  g_free (solution);
}

static gboolean
start_trace (Solution *solution, GError **error)
{
  solution->trace = trace_new (solution->tree, solution->question.with_steps, error);
  if (solution->trace)
    g_ptr_array_add (solution->traces, solution->trace);
  return solution->trace != NULL;
}

static gboolean
replace_tree (Solution *solution, Tree *tree, GError **error)
{
  if (!tree)
    return FALSE;
  g_ptr_array_add (solution->trees, tree);
  solution->tree = tree;
  return start_trace (solution, error);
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
run_alphabeta (Solution *solution, GError **error)
{
  Rules *rules = &solution->question.rules;
  if (!check_range (solution->tree, rules, error))
    return FALSE;
  if (tree_count_kind (solution->tree, NODE_CHANCE) == 0)
    rules->low = rules->high = VALUE_NONE;
  solution->is_optimal = ordering_apply (solution->trace, rules, solution->question.order);
  alphabeta (solution->trace, rules);
  if (solution_is_reordered (solution) && solution->is_optimal)
    solution->rival = ordering_find_rival (solution->trace, rules, solution->question.order);
  if (solution->rival)
    g_ptr_array_add (solution->traces, solution->rival);
  return TRUE;
}

static gboolean
randomise_opponent (Solution *solution, Opponent opponent, GError **error)
{
  if (tree_count_kind (solution->tree, NODE_CHANCE) > 0
      || tree_count_kind (solution->tree, NODE_MIN) == 0)
    return TRUE;
  solution->question.opponent = opponent_resolve (solution->problem, opponent);
  solution->baseline = solution->trace;
  return replace_tree (solution, opponent_randomise (solution->problem, opponent, error), error);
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
find_two_moves (const Problem *problem, const Question *question, NodeId *fixed, NodeId *random,
                GError **error)
{
  const Node *nodes = problem->tree->nodes;
  if (nodes[ROOT].kind == NODE_CHANCE || nodes[ROOT].child_count < 2)
    return fail (error, "the root offers no choice between two moves");
  if ((*fixed = find_first_move (problem, question->fixed, error)) == NO_NODE
      || (*random = find_first_move (problem, question->random, error)) == NO_NODE)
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
find_indifference (Solution *solution, Opponent opponent, GError **error)
{
  NodeId fixed = NO_NODE, random = NO_NODE;
  if (!find_two_moves (solution->problem, &solution->question, &fixed, &random, error))
    return FALSE;
  if (solution->question.others_by_expectimax && !randomise_opponent (solution, opponent, error))
    return FALSE;
  NodeKind mover = solution->problem->tree->nodes[ROOT].kind;
  solution->indifference = indifference_solve (solution->trace, mover, fixed, random);
  return !solution->indifference.probabilities
         || replace_tree (solution, tree_at_indifference (solution->tree, &solution->indifference),
                          error);
}

static gboolean
run_search (Solution *solution, GError **error)
{
  Method method = solution->question.method;
  Opponent opponent = solution->question.opponent;
  solution->question.opponent = OPPONENT_DEFAULT;
  if (solution->tree->is_mcts)
    return fail (
        error,
        "this is an MCTS tree, whose nodes hold wins/visits and not values\nUse 'plytree uct'.");
  if (!start_trace (solution, error))
    return FALSE;
  if (method == METHOD_ALPHABETA)
    return run_alphabeta (solution, error);
  if (method == METHOD_EXPECTIMAX && !randomise_opponent (solution, opponent, error))
    return FALSE;
  if (method == METHOD_INDIFFERENCE && !find_indifference (solution, opponent, error))
    return FALSE;
  minimax (solution->trace);
  return TRUE;
}

Solution *
solve (const Problem *problem, const Question *question, GError **error)
{
  g_autoptr (Solution) solution = g_new (Solution, 1);
  *solution = (Solution){
    problem,
    *question,
    problem->tree,
    .trees = g_ptr_array_new_with_free_func ((GDestroyNotify) tree_free),
    .traces = g_ptr_array_new_with_free_func ((GDestroyNotify) trace_free),
  };
  return question->method == METHOD_DRAW || run_search (solution, error)
             ? g_steal_pointer (&solution)
             : NULL;
}
