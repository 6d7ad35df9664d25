#include "support/trees.h"

#include <math.h>

/* The textbook in negamax form and in doubles, sharing no code with the real search. */
static double
negamax (const Tree *tree, const Rules *rules, NodeId id, double alpha, double beta, double *values)
{
  const Node *node = &tree->nodes[id];
  double sign = node->depth % 2 ? -1 : 1, entry = alpha, best = -INFINITY;
  if (node->kind == NODE_LEAF)
    return sign * (values[id] = value_to_double (node->value));
  FOR_EACH_CHILD (child, node) {
    best = fmax (best, -negamax (tree, rules, child, rules->shallow ? -INFINITY : -beta,
                                 rules->shallow ? -best : -alpha, values));
    alpha = fmax (alpha, best);
    if (rules->cutoff == CUTOFF_STRICT ? best > beta : best >= beta)
      break;
    if (rules_have_range (rules)
        && sign * best == value_to_double (sign > 0 ? rules->high : rules->low))
      break;
  }
  best = rules->fail == FAIL_HARD     ? fmin (fmax (best, entry), beta)
         : rules->fail == FAIL_WINDOW ? alpha
                                      : best;
  values[id] = sign * best;
  return best;
}

static void
test_against_negamax (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (guint round = 0; round < 2400; round++) {
    g_autoptr (Problem) problem
        = random_problem (random, (Recipe){ 5, 3, 4, .infinities = round < 1200 });
    Rules rules = rules_variant (round % RULE_VARIANTS);
    if (round >= 600)
      rules = rules_with_range (rules, 4, round < 1200 ? NO_ENDS : round / RULE_VARIANTS);
    g_autoptr (SearchResult) search
        = search_of (problem, (SearchSpec){ &alphabeta_method, .rules = rules });
    g_autofree double *values = g_new (double, problem->tree->count);
    for (NodeId id = 0; id < problem->tree->count; id++)
      values[id] = NAN;
    negamax (problem->tree, &rules, ROOT, -INFINITY, INFINITY, values);
    for (NodeId id = 0; id < problem->tree->count; id++) {
      if (trace_is_pruned (search->trace, id))
        g_assert_true (isnan (values[id]));
      else
        g_assert_cmpfloat (value_to_double (trace_call (search->trace, id)->value), ==, values[id]);
    }
  }
}

static void
assert_bounds_hold (const Trace *trace, const Value *truth)
{
  g_assert_true (trace_call (trace, ROOT)->bound == BOUND_EXACT);
  for (NodeId id = 0; id < trace->tree->count; id++) {
    if (trace_is_pruned (trace, id))
      continue;
    int side = value_compare (truth[id], trace_call (trace, id)->value);
    Bound bound = trace_call (trace, id)->bound;
    g_assert_true (side == 0 || (side < 0 && bound == BOUND_UPPER)
                   || (side > 0 && bound == BOUND_LOWER));
  }
}

/* Whatever the pruned leaves hold, the root's value stands, and so does every bound. */
static void
assert_pruned_leaves_do_not_matter (const Trace *trace, GRand *random, gint32 spread)
{
  Problem changed = { .tree = tree_copy (trace->tree) };
  for (NodeId id = 0; id < trace->tree->count; id++) {
    if (trace_is_pruned (trace, id))
      changed.tree->nodes[id].value
          = value_from_int (g_rand_int_range (random, -spread, spread + 1));
  }
  g_autoptr (SearchResult) minimax
      = search_of (&changed, (SearchSpec){ .method = &minimax_method });
  assert_bounds_hold (trace, minimax->trace->truth);
  tree_free (changed.tree);
}

static void
test_every_variant_is_sound (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  for (guint round = 0; round < 400; round++) {
    gboolean has_chance = round % 2, has_range = round % 8 < 6;
    g_autoptr (Problem) problem = random_problem (
        random, (Recipe){ 4, 3, 3, .any_kinds = round % 3 == 0, .chance = has_chance,
                          .infinities = !has_chance && !has_range });
    g_autoptr (SearchResult) minimax
        = search_of (problem, (SearchSpec){ .method = &minimax_method });
    for (guint variant = 0; variant < 4 * RULE_VARIANTS; variant++) {
      Rules rules = rules_variant (variant / 4);
      if (has_range)
        rules = rules_with_range (rules, 3, round / 8);
      g_autoptr (SearchResult) search = search_of (
          problem, (SearchSpec){ &alphabeta_method, .rules = rules, .order = variant % 4 });
      const Call *root = trace_call (search->trace, ROOT);
      g_assert_true (value_equal (root->value, trace_call (minimax->trace, ROOT)->value));
      g_assert_true (root->chosen == NO_NODE || trace_is_best (minimax->trace, root->chosen));
      assert_bounds_hold (search->trace, minimax->trace->truth);
      assert_pruned_leaves_do_not_matter (search->trace, random, has_range ? 3 : 9);
    }
  }
}

/* An average that has met one infinity must not be added to the other, which bounds what is to
 * come. */
static void
test_infinite_outcomes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  for (guint round = 0; round < 2400; round++) {
    g_autoptr (Problem) problem = random_problem (
        random, (Recipe){ 4, 3, 3, .any_kinds = TRUE, .chance = TRUE, .infinities = TRUE });
    SearchSpec spec
        = { &alphabeta_method,
            .rules = rules_with_range (rules_variant (round % RULE_VARIANTS), 0, NO_ENDS) };
    g_autoptr (SearchResult) search = search_run (problem, &spec, NULL);
    if (!search)
      continue;
    g_assert_true (
        value_equal (trace_call (search->trace, ROOT)->value, search->trace->truth[ROOT]));
    assert_bounds_hold (search->trace, search->trace->truth);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/alphabeta/matches-negamax", test_against_negamax);
  g_test_add_func ("/alphabeta/every-variant-is-sound", test_every_variant_is_sound);
  g_test_add_func ("/alphabeta/star1-meets-infinite-outcomes", test_infinite_outcomes);
  return g_test_run ();
}
