#include "course/generate/spec.h"
#include "methods/indifference/equation.h"
#include "methods/indifference/indifference.h"
#include "methods/uct/result.h"
#include "support/trees.h"

enum { SEEDS = 200 };

#define SHAPE(levels, fewest, most) .depth = (levels), .branching = { (fewest), (most) }
#define ANY_PRUNING .pruned = ANY_COUNT, .cutoffs = ANY_COUNT

/* The visited nodes as a string, by the ordinary search. Free with g_free(). */
static char *
visits (const Problem *problem, SearchSpec spec)
{
  spec.method = &alphabeta_method;
  g_autoptr (SearchResult) search = search_of (problem, spec);
  char *text = g_strnfill (problem->tree->count, '.');
  for (NodeId id = 0; id < problem->tree->count; id++)
    text[id] = trace_is_pruned (search->trace, id) ? '-' : '+';
  return text;
}

static gboolean
prunes_alike (const Problem *problem, SearchSpec a, SearchSpec b)
{
  g_autofree char *first = visits (problem, a);
  g_autofree char *second = visits (problem, b);
  return g_str_equal (first, second);
}

static void
assert_exposed (const Problem *problem, Misconception exposed)
{
  const SearchSpec ways[]
      = { [MISCONCEPTION_NONE] = { 0 },
          [MISCONCEPTION_CUTOFF_RULE] = { .rules = { .cutoff = CUTOFF_STRICT } },
          [MISCONCEPTION_MISSED_DEEP_CUTOFF] = { .rules = { .shallow = TRUE } },
          [MISCONCEPTION_RIGHT_TO_LEFT] = { .order = ORDER_REVERSE },
          [MISCONCEPTION_ROOT_WINDOW] = { .rules = { .fresh_root_windows = TRUE } },
          [MISCONCEPTION_NO_PRUNING] = { .rules = { .never_cut = TRUE } } };
  for (Misconception other = 0; other < G_N_ELEMENTS (ways); other++)
    g_assert_true (other == exposed || !prunes_alike (problem, ways[exposed], ways[other]));
}

static void
assert_meets (const GeneratorSpec *spec, const Problem *problem)
{
  const Tree *tree = problem->tree;
  g_autoptr (SearchResult) search
      = search_of (problem, (SearchSpec){ .method = &alphabeta_method });
  g_autoptr (GArray) best = trace_best_moves (search->trace);
  int pruned = 0, cutoffs = 0;
  for (NodeId id = 0; id < tree->count; id++) {
    const Node *node = &tree->nodes[id];
    pruned += node->kind == NODE_LEAF && trace_is_pruned (search->trace, id);
    cutoffs += node->kind != NODE_LEAF
               && trace_is_cut (search->trace, node->first_child + node->child_count - 1);
    if (node->kind != NODE_LEAF)
      continue;
    g_assert_true (value_to_double (node->value) >= spec->range.low
                   && value_to_double (node->value) <= spec->range.high);
    for (NodeId other = 0; spec->distinct && other < id; other++)
      g_assert_true (tree->nodes[other].value.word != node->value.word);
  }
  g_assert_cmpuint (tree_height (tree), ==, spec->depth);
  g_assert_true (pruned >= spec->pruned.low && pruned <= spec->pruned.high
                 && cutoffs >= spec->cutoffs.low && cutoffs <= spec->cutoffs.high);
  g_assert_true (!spec->unique_best || best->len == 1);
  g_assert_true (
      !spec->deep_cutoff
      || !prunes_alike (problem, (SearchSpec){ 0 }, (SearchSpec){ .rules = { .shallow = TRUE } }));
  g_assert_true (!spec->unambiguous
                 || prunes_alike (problem, (SearchSpec){ 0 },
                                  (SearchSpec){ .rules = { .cutoff = CUTOFF_STRICT } }));
  for (Misconception one = 0; one <= MISCONCEPTION_NO_PRUNING; one++) {
    if (spec->exposes >> one & 1)
      assert_exposed (problem, one);
  }
}

static Problem *
generated (const GeneratorSpec *spec, guint seed)
{
  g_autoptr (GError) error = NULL;
  Random random = random_new (seed);
  Problem *problem = generate (spec, &random, &error);
  g_assert_no_error (error);
  return problem;
}

static void
test_demands_hold (void)
{
  const GeneratorSpec specs[] = {
    { SHAPE (4, 3, 3), .range = { 0, 99 }, .pruned = { 0, 0 }, .cutoffs = ANY_COUNT },
    { SHAPE (3, 3, 3), .range = { 0, 40 }, .distinct = TRUE, .pruned = { 16, 16 },
      .cutoffs = ANY_COUNT },
    { SHAPE (4, 2, 2), .range = { -9, 9 }, ANY_PRUNING, .deep_cutoff = TRUE, .unique_best = TRUE,
      .unambiguous = TRUE },
    { SHAPE (4, 2, 3), .range = { 0, 9 }, .ragged = TRUE, .root = SIDE_MIN, .pruned = { 4, 6 },
      .cutoffs = { 3, 3 } },
    { SHAPE (4, 2, 2), .range = { 0, 20 }, ANY_PRUNING,
      .exposes = 1U << MISCONCEPTION_CUTOFF_RULE | 1U << MISCONCEPTION_MISSED_DEEP_CUTOFF
                 | 1U << MISCONCEPTION_ROOT_WINDOW },
    { GENERATE_CHANCE, SHAPE (3, 2, 2), .range = { 0, 20 }, ANY_PRUNING, .unique_best = TRUE },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (specs); i++) {
    for (guint seed = 0; seed < SEEDS; seed++) {
      g_autoptr (Problem) problem = generated (&specs[i], seed);
      assert_meets (&specs[i], problem);
    }
  }
}

static void
test_other_kinds (void)
{
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr (Problem) counts
        = generated (&(GeneratorSpec){ GENERATE_MCTS, SHAPE (3, 2, 3), .ragged = TRUE }, seed);
    g_autoptr (UctResult) uct
        = uct_by_hand (counts, &(Formula){ 1, .base = LOG_E }, NO_NODE, (Outcome){ 0 });
    guint unvisited = 0;
    for (NodeId id = 0; id < counts->tree->count; id++)
      unvisited += counts->tree->nodes[id].visits == 0;
    g_assert_cmpuint (unvisited, ==, 1);
    g_assert_cmpuint (tally_find_mismatch (counts->tree, CREDIT_MOVER), ==, NO_NODE);
    g_assert_true (uct->above.child != NO_NODE || uct->below.child != NO_NODE);

    g_autoptr (Problem) position
        = generated (&(GeneratorSpec){ GENERATE_MISERE, .empty = 3 }, seed);
    NodeId fixed = NO_NODE, random = NO_NODE;
    g_assert_true (find_indifference_pair (position, &fixed, &random));
    g_autoptr (SearchResult) search = search_of (
        position, (SearchSpec){ &indifference_method, .fixed = tree_name (position->tree, fixed),
                                .random = tree_name (position->tree, random) });
    g_assert_cmpuint (indifference_of (search)->solutions, ==, SOLUTIONS_UNIQUE);
    g_assert_cmpuint (position->tree->nodes[ROOT].kind, ==, NODE_MAX);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generate/trees-meet-their-demands", test_demands_hold);
  g_test_add_func ("/generate/mcts-and-misere-questions-have-answers", test_other_kinds);
  return g_test_run ();
}
