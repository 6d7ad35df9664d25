/* Holds windows, Scout, tables and MTD(f) to the minimax values, and call by call to the functions
 * that the manual describes, which are written out here in floating point. */
#include "support/trees.h"

#include <math.h>

typedef struct {
  double lower, upper;
} Entry;

typedef struct {
  const SearchResult *search;
  GHashTable *table; /* a position in words → its Entry */
  double unit;
  CallId next; /* of the trace's calls, the one that is due */
  guint readings;
} Model;

static double
minimax (const Tree *tree, NodeId id)
{
  const Node *node = &tree->nodes[id];
  double value = node->kind == NODE_LEAF  ? value_to_double (node->value)
                 : node->kind == NODE_MAX ? -INFINITY
                                          : INFINITY;
  FOR_EACH_CHILD (child, node)
    value = (node->kind == NODE_MAX ? fmax : fmin) (value, minimax (tree, child));
  return value;
}

/* Without a table, every call gets an entry of its own. */
static Entry *
entry_for (Model *model, NodeId id)
{
  const Problem *problem = model->search->problem;
  g_autoptr (Strings) strings = strings_new ();
  char *key;
  if (!model->search->spec.revisits.has_table) {
    key = g_strdup_printf ("%u", model->next);
  } else if (problem->game) {
    g_autoptr (Game) game = problem_position (problem, id);
    key = g_strdup_printf ("%s %u %u", game->type->position_text (game, strings), game->to_move,
                           problem->game->depth == G_MAXUINT ? 0 : problem->tree->nodes[id].depth);
  } else {
    key = g_strdup_printf ("%u", id);
  }
  Entry *entry = g_hash_table_lookup (model->table, key);
  if (entry)
    g_free (key);
  else
    g_hash_table_insert (model->table, key,
                         entry = g_memdup2 (&(Entry){ -INFINITY, INFINITY }, sizeof (Entry)));
  return entry;
}

static double call (Model *model, NodeId id, double alpha, double beta);

static double
scout_child (Model *model, NodeId child, gboolean is_max, double alpha, double beta)
{
  double x = is_max ? call (model, child, alpha, alpha + model->unit)
                    : call (model, child, beta - model->unit, beta);
  if (x <= alpha || x >= beta || model->search->tree->nodes[child].kind == NODE_LEAF)
    return x;
  if (model->search->spec.revisits.again == AGAIN_WINDOW)
    return call (model, child, alpha, beta);
  return is_max ? call (model, child, x, beta) : call (model, child, alpha, x);
}

static double
search_children (Model *model, const Node *node, double alpha, double beta)
{
  gboolean is_max = node->kind == NODE_MAX;
  double best = is_max ? -INFINITY : INFINITY;
  FOR_EACH_CHILD (child, node) {
    double x = model->search->spec.revisits.scouts && child > node->first_child
                   ? scout_child (model, child, is_max, alpha, beta)
                   : call (model, child, alpha, beta);
    best = is_max ? fmax (best, x) : fmin (best, x);
    if (!search_has_windows (model->search))
      continue;
    alpha = is_max ? fmax (alpha, best) : alpha;
    beta = is_max ? beta : fmin (beta, best);
    if (alpha >= beta)
      break;
  }
  return best;
}

static double
call (Model *model, NodeId id, double alpha, double beta)
{
  const Node *node = &model->search->tree->nodes[id];
  Entry *entry = entry_for (model, id);
  g_assert_cmpuint (model->next, <, model->search->trace->calls->len);
  const Call *actual = trace_call_at (model->search->trace, model->next++);
  gboolean is_hit = entry->lower == entry->upper || entry->lower >= beta || entry->upper <= alpha;
  double value = entry->lower >= beta ? entry->lower : entry->upper;
  if (!is_hit && node->kind == NODE_LEAF) {
    value = entry->lower = entry->upper = value_to_double (node->value);
    model->readings++;
  } else if (!is_hit) {
    value = search_children (model, node, alpha, beta);
    entry->lower = value > alpha ? fmax (entry->lower, value) : entry->lower;
    entry->upper = value < beta ? fmin (entry->upper, value) : entry->upper;
  }
  g_assert_cmpuint (actual->node, ==, id);
  g_assert_cmpfloat (value_to_double (actual->entry.alpha), ==, alpha);
  g_assert_cmpfloat (value_to_double (actual->entry.beta), ==, beta);
  g_assert_cmpfloat (value_to_double (actual->value), ==, value);
  g_assert_cmpint (actual->is_from_table, ==, is_hit);
  return value;
}

/* The leaves must be finite, and whole numbers of quarters. */
static void
assert_calls (const SearchResult *search)
{
  g_autoptr (GHashTable) table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Model model = { search, table, 1, .next = FIRST_CALL };
  for (const Node *node = search->tree->nodes; node < search->tree->nodes + search->tree->count;
       node++) {
    while (node->kind == NODE_LEAF && fmod (value_to_double (node->value), model.unit) != 0)
      model.unit /= 2;
  }
  Window window = rules_root_window (&search->spec.rules);
  if (!search->passes)
    call (&model, ROOT, value_to_double (window.alpha), value_to_double (window.beta));
  Entry root = { -INFINITY, INFINITY };
  for (double last = search->passes ? value_to_double (search->spec.revisits.guess) : 0;
       search->passes && root.lower < root.upper;) {
    double beta = last == root.lower ? last + model.unit : last;
    last = call (&model, ROOT, beta - model.unit, beta);
    *(last < beta ? &root.upper : &root.lower) = last;
  }
  g_assert_cmpuint (model.next, ==, search->trace->calls->len);
  g_assert_cmpuint (model.readings, ==, search->trace->evaluated);
}

static void
assert_bounds_are_true (const SearchResult *search)
{
  const Trace *trace = search->trace;
  for (CallId id = FIRST_CALL; id < trace->calls->len; id++) {
    const Call *one = trace_call_at (trace, id);
    double truth = minimax (search->tree, one->node), value = value_to_double (one->value);
    g_assert_true (one->bound == BOUND_UPPER || value <= truth);
    g_assert_true (one->bound == BOUND_LOWER || value >= truth);
    if (trace->lookups) {
      g_assert_cmpfloat (value_to_double (trace_lookup (trace, id)->left.lower), <=, truth);
      g_assert_cmpfloat (value_to_double (trace_lookup (trace, id)->left.upper), >=, truth);
    }
  }
  const Call *root = trace_call (trace, ROOT);
  Window window = rules_root_window (&search->spec.rules);
  double truth = minimax (search->tree, ROOT);
  /* Nothing lies beyond an infinite result, so that is exact in any window. */
  if (rules_have_window (&search->spec.rules) && value_is_finite (root->value)
      && (truth <= value_to_double (window.alpha) || truth >= value_to_double (window.beta))) {
    g_assert_cmpint (search_failure (search), ==,
                     truth <= value_to_double (window.alpha) ? BOUND_UPPER : BOUND_LOWER);
    return;
  }
  g_assert_cmpfloat (value_to_double (root->value), ==, truth);
  if (search->tree->count > 1)
    g_assert_cmpfloat (minimax (search->tree, root->chosen), ==, truth);
}

static void
try_every_search (const Problem *problem, GRand *random, gboolean is_in_quarters)
{
  int low = g_rand_int_range (random, -4, 4);
  Rules window
      = { .alpha = value_from_int (low), value_from_int (low + g_rand_int_range (random, 1, 4)) };
  const SearchSpec specs[] = {
    { &minimax_method, .revisits = { .has_table = TRUE } },
    { &alphabeta_method, .revisits = { .has_table = TRUE } },
    { &alphabeta_method, .rules = window },
    { &alphabeta_method, .rules = window, .revisits = { .has_table = TRUE } },
    { &scout_method, .revisits = { .scouts = TRUE } },
    { &scout_method, .revisits = { TRUE, .again = AGAIN_WINDOW } },
    { &scout_method, .revisits = { TRUE, .has_table = TRUE } },
    { &scout_method, .rules = window, .revisits = { TRUE, AGAIN_WINDOW, .has_table = TRUE } },
    { &mtdf_method, .revisits = { .has_table = TRUE, value_from_int (low) } },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (specs); i++) {
    g_autoptr (SearchResult) search = search_of (problem, specs[i]);
    assert_bounds_are_true (search);
    if (is_in_quarters)
      assert_calls (search);
  }
}

static void
test_trees (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (30);
  for (guint round = 0; round < 900; round++) {
    gboolean is_in_quarters = round % 3 > 0;
    g_autoptr (Problem) problem
        = random_problem (random, (Recipe){ 5, 3, round % 2 ? 3 : 12, .any_kinds = round % 5 == 0,
                                            .infinities = round % 6 == 0 });
    Tree *tree = problem->tree;
    for (Node *node = tree->nodes; round % 3 < 2 && node < tree->nodes + tree->count; node++) {
      int divisor
          = is_in_quarters ? 1 << g_rand_int_range (random, 0, 3) : g_rand_int_range (random, 1, 8);
      if (node->kind == NODE_LEAF && value_is_finite (node->value))
        node->value = value_divide (tree->pool, node->value, value_from_int (divisor));
    }
    try_every_search (problem, random, is_in_quarters);
  }
}

static void
test_positions (void)
{
  static const char *const games[] = {
    "game: nim:2,3",
    "game: nim:1,2,3\ndepth: 4",
    "game: nim:1,1,2,2",
    "game: grundy:9",
    "game: tictactoe\ndepth: 4",
    "game: tictactoe\nboard: X../.O./..X",
    "game: misere\nboard: XO./.../...",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (30);
  for (gsize i = 0; i < 3 * G_N_ELEMENTS (games); i++) {
    g_autoptr (Problem) problem = problem_of (games[i / 3]);
    try_every_search (problem, random, TRUE);
  }
}

/* These counts are well known: 5,478 positions, of which 958 end the game. */
static void
test_tic_tac_toe (void)
{
  g_autoptr (Problem) problem = problem_of ("game: tictactoe");
  g_autoptr (SearchResult) search
      = search_of (problem, (SearchSpec){ &minimax_method, .revisits = { .has_table = TRUE } });
  g_assert_cmpuint (search->trace->calls->len - FIRST_CALL - trace_count_hits (search->trace), ==,
                    5478);
  g_assert_cmpuint (search->trace->evaluated, ==, 958);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/revisit/trees", test_trees);
  g_test_add_func ("/revisit/positions", test_positions);
  g_test_add_func ("/revisit/tic-tac-toe", test_tic_tac_toe);
  return g_test_run ();
}
