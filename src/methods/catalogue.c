#include "methods/catalogue.h"

#include "methods/expectimax.h"
#include "methods/revisits/revisits.h"

static const Method *const methods[] = {
  &draw_method.method,
  &minimax_method.method,
  &alphabeta_method.method,
  &negamax_method.method,
  &scout_method.method,
  &mtdf_method.method,
  &expectimax_method.method,
  &indifference_method.method,
  &cases_method,
  &prunable_method,
  &maxn_method,
  &uct_method,
};

const Method *
method_at (gsize index)
{
  return index < G_N_ELEMENTS (methods) ? methods[index] : NULL;
}

const Method *
method_called (const char *name)
{
  gsize index = 0;
  while (method_at (index) && !g_str_equal (methods[index]->usage.name, name))
    index++;
  return method_at (index);
}

static gpointer
fail_on_payoffs (const Method *method, GError **error)
{
  if (method->conventions[0] == alphabeta_method.method.conventions[0])
    return fail_null (
        error, "this search cannot prune payoff tuples: a cutoff assumes that one player's gain is "
               "the other's loss, and here a later child may be better for all\nUse "
               "minimax, in which each player maximises their own payoff.");
  return fail_null (
      error,
      "this search needs one value at each leaf, and these hold a payoff for each player\nUse "
      "minimax, in which each player maximises their own.");
}

const Method *
method_for_call (const MethodCall *call, GError **error)
{
  const Method *method = call->method;
  const Tree *tree = call->problem->tree;
  if (!revisits_check_tree (call, error))
    return NULL;
  for (gsize i = 0; tree->details && i < G_N_ELEMENTS (methods); i++) {
    if (methods[i]->takes_over && methods[i]->takes_over (call))
      return methods[i];
  }
  if (tree->player_count > 0 && !(method->leaves & LEAVES_PAYOFFS))
    return fail_on_payoffs (method, error);
  NodeId unknown = tree_first_unknown (tree);
  if (unknown != NO_NODE && !(method->leaves & LEAVES_UNKNOWN))
    return fail_null (
        error,
        "this search needs the value of every leaf, and %s is unknown\nGive it one with " OPT (
            "let") ".",
        tree_name (tree, unknown));
  return method;
}

const Method *
method_usual_for (const Options *options, const Tree *tree)
{
  if (tree->is_mcts)
    return &uct_method;
  if (tree->player_count > 0)
    return &maxn_method;
  if (tree_has_blank (tree))
    return &prunable_method;
  if (IS_GIVEN (options->conventions.again))
    return &scout_method.method;
  if (span_is_given (options->conventions.guess))
    return &mtdf_method.method;
  if (options->conventions.between.count > 0)
    return &indifference_method.method;
  if (options_first_given (options, alphabeta_method.method.conventions[0]))
    return &alphabeta_method.method;
  return IS_GIVEN (options->conventions.opponent) || tree_count_kind (tree, NODE_CHANCE) > 0
             ? &expectimax_method.method
             : &alphabeta_method.method;
}

Circumstances
tree_circumstances (const Tree *tree)
{
  return leaves_opponent_to_chance (tree) ? 0 : WITHOUT_OPPONENT;
}

static void
add_conventions (GPtrArray *groups)
{
  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++) {
    for (const OptionGroup *const *group = methods[i]->conventions; *group; group++) {
      if (!g_ptr_array_find (groups, *group, NULL))
        g_ptr_array_add (groups, (gpointer) *group);
    }
  }
}

const OptionGroup all_conventions = { .expand = add_conventions };
