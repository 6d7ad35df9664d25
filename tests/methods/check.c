#include "support/answers.h"
#include "support/orderings.h"
#include "support/trees.h"

enum { TREES = 1000 };

static Problem *
varied_tree (GRand *random, guint round)
{
  return random_problem (random,
                         (Recipe){ 4, 3, round % 2 ? 4 : 20, .any_kinds = round % 5 == 0,
                                   .chance = round % 10 == 0, .infinities = round % 10 == 1 });
}

static void
test_right_answers_pass (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (guint round = 0; round < TREES; round++) {
    g_autoptr (Problem) problem = varied_tree (random, round);
    SearchSpec spec = { &alphabeta_method, .rules = { .cutoff = round % 2 } };
    g_autoptr (ReferenceSet) references = search_references_new (problem, &spec, TRUE, NULL);
    for (guint way = 0; way < 12; way++) {
      spec.rules.fail = way / 4;
      g_autoptr (SearchResult) search = search_of (problem, spec);
      g_autofree char *text = write_answer (
          search->trace, (Script){ 12 * round + way, ALL_SEARCH_PARTS, .slip_node = NO_NODE });
      assert_accepted (references, text);
    }
  }
}

static gboolean
can_slip (const Trace *trace, Part part, NodeId id)
{
  if (part == PART_PRUNED)
    return id != ROOT
           && (trace_is_cut (trace, id)
               || (!trace_is_pruned (trace, id) && trace->tree->nodes[id].kind == NODE_LEAF));
  if (part == PART_VISITED || part == PART_INCORRECT)
    return TRUE;
  return !trace_is_pruned (trace, id)
         && (part == PART_ORDER || trace->tree->nodes[id].kind != NODE_LEAF);
}

static void
test_one_slip_is_caught_at_its_node (void)
{
  static const Part parts[]
      = { PART_VALUES, PART_WINDOWS, PART_PRUNED, PART_ORDER, PART_VISITED, PART_INCORRECT };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint slips[G_N_ELEMENTS (parts)] = { 0 };
  for (guint round = 0; round < TREES; round++) {
    g_autoptr (Problem) problem = varied_tree (random, round);
    g_autoptr (ReferenceSet) references = search_references_new (
        problem, &(SearchSpec){ .method = &alphabeta_method }, FALSE, NULL);
    const Trace *trace = search_key (references)->trace;
    for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
      NodeId id = g_rand_int_range (random, 0, (gint32) problem->tree->count);
      if (!can_slip (trace, parts[i], id))
        continue;
      g_autofree char *text
          = write_answer (trace, (Script){ 4 * round, ALL_SEARCH_PARTS, id, parts[i] });
      g_autoptr (Checked) checked = check_text (references, text);
      g_assert_cmpuint (checked->verdict->mistakes->len, ==, 1);
      g_assert_cmpuint (verdict_mistake (checked->verdict, 0)->node, ==, id);
      g_assert_cmpuint (verdict_mistake (checked->verdict, 0)->part, ==, parts[i]);
      g_assert_cmpfloat (checked->verdict->score, <, 1);
      slips[i]++;
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_assert_cmpuint (slips[i], >, TREES / 10);
}

/* A student who misreads one leaf, says so, and is flawless from there on has made one mistake. */
static void
test_consequences_cost_nothing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  guint consequences = 0;
  for (guint round = 0; round < TREES; round++) {
    g_autoptr (Problem) problem = varied_tree (random, round);
    SearchSpec spec = { .method = &alphabeta_method };
    g_autoptr (ReferenceSet) references = search_references_new (problem, &spec, FALSE, NULL);
    const GArray *visited = search_key (references)->trace->visited;
    NodeId leaf
        = g_array_index (visited, NodeId, g_rand_int_range (random, 0, (gint32) visited->len));
    gint32 misread = g_rand_int_range (random, -20, 20);
    if (problem->tree->nodes[leaf].kind != NODE_LEAF
        || value_equal (problem->tree->nodes[leaf].value, value_from_int (misread)))
      continue;

    g_autoptr (Tree) seen = tree_copy (problem->tree);
    seen->nodes[leaf].value = value_from_int (misread);
    g_autoptr (SearchResult) followed = search_of (&(Problem){ .tree = seen }, spec);
    g_autofree char *rest
        = write_answer (followed->trace, (Script){ 21 * round + 3,
                                                   ALL_SEARCH_PARTS & ~PART_BIT (PART_INCORRECT)
                                                       & ~PART_BIT (PART_BEST),
                                                   .slip_node = NO_NODE });
    g_autofree char *text = g_strdup_printf ("%s%s = %d", rest, tree_name (seen, leaf), misread);
    g_autoptr (Checked) checked = check_text (references, text);
    g_assert_cmpuint (verdict_mistake (checked->verdict, 0)->node, ==, leaf);
    for (guint i = 1; i < checked->verdict->mistakes->len; i++) {
      if (!verdict_mistake (checked->verdict, i)->follows)
        g_error ("%s\n%s", text,
                 say_mistake (&checked->verdict->words, verdict_mistake (checked->verdict, i)));
      consequences++;
    }
  }
  g_assert_cmpuint (consequences, >, TREES / 2);
}

static void
test_wrong_methods_are_named (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  guint named = 0;
  for (guint round = 0; round < TREES; round++) {
    g_autoptr (Problem) problem = varied_tree (random, round);
    g_autoptr (ReferenceSet) references = search_references_new (
        problem, &(SearchSpec){ .method = &alphabeta_method }, FALSE, NULL);
    Script script
        = { 21 * round + 3, PART_BIT (PART_ORDER) | PART_BIT (PART_VALUES), .slip_node = NO_NODE };
    g_autofree char *right = write_answer (search_key (references)->trace, script);
    const GPtrArray *ways = reference_set_wrong_ways (references);
    g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
    for (guint i = 0; i < ways->len; i++)
      g_ptr_array_add (texts,
                       write_answer (((SearchReference *) ways->pdata[i])->search->trace, script));
    for (guint i = 0; i < ways->len; i++) {
      guint expected = 0;
      for (guint j = 0; j < ways->len && !g_str_equal (texts->pdata[i], right); j++)
        expected |= g_str_equal (texts->pdata[i], texts->pdata[j])
                    << ((Reference *) ways->pdata[j])->misconception;
      g_autoptr (Checked) checked = check_text (references, texts->pdata[i]);
      g_assert_cmphex (checked->verdict->misconceptions, ==, expected);
      named |= expected;
    }
  }
  g_assert_cmphex (named, ==, (2U << MISCONCEPTION_UNWEIGHTED_AVERAGE) - 2);
}

static void
check_ordering (const Trace *trace, gpointer data)
{
  ReferenceSet *references = data;
  gboolean is_optimal = trace->visited->len == search_key (references)->trace->visited->len;
  const PartSet choices[] = { ALL_SEARCH_PARTS, ALL_SEARCH_PARTS & ~PART_BIT (PART_ORDER),
                              PART_BIT (PART_INCORRECT) | PART_BIT (PART_EVALUATED) };
  for (gsize i = 0; i < G_N_ELEMENTS (choices) - !is_optimal; i++) {
    g_autofree char *text
        = write_answer (trace, (Script){ trace->evaluated, choices[i], .slip_node = NO_NODE });
    g_autoptr (Checked) checked = check_text (references, text);
    g_assert_cmpint (checked->verdict->mistakes->len == 0, ==, is_optimal);
  }
}

static void
test_exactly_the_optimal_orderings_pass (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  for (guint round = 0; round < 96;) {
    g_autoptr (Problem) problem
        = random_problem (random, (Recipe){ 4, 3, 3, .any_kinds = round % 5 == 0 });
    if (count_orderings (problem->tree, 100) > 100 || problem->tree->count < 9)
      continue;
    SearchSpec spec = { &alphabeta_method, .rules = rules_variant (round / 2 % RULE_VARIANTS),
                        .order = ORDER_BEST + round % 2 };
    g_autoptr (ReferenceSet) references = search_references_new (problem, &spec, FALSE, NULL);
    for_each_ordering (search_key (references)->trace, &spec.rules, check_ordering, references);
    round++;
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/right-answers-pass", test_right_answers_pass);
  g_test_add_func ("/check/one-slip-is-caught-at-its-node", test_one_slip_is_caught_at_its_node);
  g_test_add_func ("/check/consequences-cost-nothing", test_consequences_cost_nothing);
  g_test_add_func ("/check/wrong-methods-are-named", test_wrong_methods_are_named);
  g_test_add_func ("/check/only-optimal-orderings-pass", test_exactly_the_optimal_orderings_pass);
  return g_test_run ();
}
