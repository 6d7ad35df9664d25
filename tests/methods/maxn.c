/* Max-n on payoffs that sum to zero is minimax, and with chance nodes it is expectimax. */
#include "search/maxn.h"
#include "support/trees.h"

/* The outline of the subtree at ID, with (v, −v) for each leaf v. */
static void
write_as_payoffs (const Tree *tree, NodeId id, GString *text)
{
  static const char *const kinds[] = { "p1", "p2", "chance" };
  const Node *node = &tree->nodes[id];
  g_string_append_printf (text, "%*s", 2 * node->depth, "");
  if (id != ROOT && tree->nodes[node->parent].kind == NODE_CHANCE)
    g_string_append_printf (text, "%s -> ", number_plain (tree->strings, node->probability));
  if (node->kind == NODE_LEAF)
    g_string_append_printf (text, "%s = (%g, %g)\n", node->name, value_to_double (node->value),
                            0 - value_to_double (node->value));
  else
    g_string_append_printf (text, "%s %s\n", node->name, kinds[node->kind]);
  FOR_EACH_CHILD (child, node)
    write_as_payoffs (tree, child, text);
}

static void
test_zero_sum (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  for (guint i = 0; i < 500; i++) {
    g_autoptr (Problem) plain
        = random_problem (random, (Recipe){ 5, 3, 4, .any_kinds = TRUE, .chance = i % 2 });
    g_autoptr (GString) text = g_string_new ("payoffs: 2\n");
    write_as_payoffs (plain->tree, ROOT, text);
    g_autoptr (Problem) pairs = problem_of (text->str);
    g_autoptr (Maxn) maxn = maxn_run (pairs->tree, (MaxnRules){ 0 }, NULL);
    g_autoptr (SearchResult) search
        = search_of (plain, (SearchSpec){ .method = tree_count_kind (plain->tree, NODE_CHANCE) > 0
                                                        ? &expectimax_method
                                                        : &minimax_method });
    for (NodeId id = 0; id < plain->tree->count; id++) {
      const Call *call = trace_call (search->trace, id);
      g_assert_true (value_equal (maxn->values[id][0], call->value));
      g_assert_true (value_equal (maxn->values[id][1], value_negate (maxn->pool, call->value)));
      if (kind_is_player (plain->tree->nodes[id].kind))
        g_assert_cmpuint (maxn->chosen[id], ==, call->chosen);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/maxn/zero-sum-is-minimax", test_zero_sum);
  return g_test_run ();
}
