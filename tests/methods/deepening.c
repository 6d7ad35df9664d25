/* Progressive deepening, against a second implementation and against searches cut off by --depth.
 */
#include "api/renderer.h"
#include "methods/depth-first/rounds.h"
#include "support/geometry.h"
#include "support/host.h"
#include "support/trees.h"

#include <math.h>

typedef struct {
  const Tree *tree;
  NodeId *order;
  double *returned; /* by node; NAN if the round did not get there */
  GArray *visited;
} Model;

static double
search_to (const Model *model, NodeId id, guint depth, double alpha, double beta)
{
  const Node *node = &model->tree->nodes[id];
  g_array_append_val (model->visited, id);
  if (depth == 0 || node->kind == NODE_LEAF)
    return model->returned[id] = value_to_double (node->value);
  gboolean is_max = node->kind == NODE_MAX;
  double best = is_max ? -INFINITY : INFINITY;
  FOR_EACH_CHILD (place, node) {
    double value
        = search_to (model, model->order[place], depth - 1, is_max ? fmax (alpha, best) : alpha,
                     is_max ? beta : fmin (beta, best));
    best = is_max ? fmax (best, value) : fmin (best, value);
    if (is_max ? best >= beta : best <= alpha)
      break;
  }
  return model->returned[id] = best;
}

/* An insertion sort. Pruned children are last already, and no comparison with NAN moves them. */
static void
sort_children (const Model *model, const Node *node)
{
  double sign = node->kind == NODE_MAX ? 1 : -1;
  NodeId *order = model->order;
  FOR_EACH_CHILD (place, node) {
    for (NodeId i = place;
         i > node->first_child
         && sign * model->returned[order[i]] > sign * model->returned[order[i - 1]];
         i--) {
      NodeId moved = order[i];
      order[i] = order[i - 1];
      order[i - 1] = moved;
    }
  }
}

static void
assert_rounds_match (const SearchResult *search)
{
  const Tree *tree = search->tree;
  g_autofree NodeId *order = g_new0 (NodeId, tree->count);
  g_autofree double *returned = g_new0 (double, tree->count);
  g_autoptr (GArray) visited = g_array_new (FALSE, FALSE, sizeof (NodeId));
  Model model = { tree, order, returned, visited };
  for (NodeId id = 0; id < tree->count; id++)
    order[id] = id;
  g_assert_cmpuint (rounds_count (search), ==, MAX (tree_height (tree), 1));
  for (guint i = 0; i < rounds_count (search); i++) {
    const Trace *trace = round_at (search, i)->trace;
    for (NodeId id = 0; id < tree->count; id++)
      returned[id] = NAN;
    g_array_set_size (visited, 0);
    g_assert_cmpfloat (search_to (&model, ROOT, i + 1, -INFINITY, INFINITY), ==,
                       value_to_double (trace_call (trace, ROOT)->value));
    g_assert_cmpmem (visited->data, visited->len * sizeof (NodeId), trace->visited->data,
                     trace->visited->len * sizeof (NodeId));
    for (NodeId id = 0; id < tree->count; id++) {
      if (search->spec.reorder == REORDER_ALL
          || (search->spec.reorder == REORDER_ROOT && id == ROOT))
        sort_children (&model, &tree->nodes[id]);
    }
  }
}

static void
test_against_a_model (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  for (guint round = 0; round < 600; round++) {
    gboolean is_negamax = round % 2;
    g_autoptr (Problem) problem
        = random_problem (random, (Recipe){ 5, 3, 4, .any_kinds = !is_negamax });
    add_evaluations (problem->tree, round);
    g_autoptr (SearchResult) search
        = search_of (problem, (SearchSpec){ is_negamax ? &negamax_method : &alphabeta_method,
                                            .deepens = TRUE, .reorder = round % 3 });
    assert_rounds_match (search);
  }
}

static void
test_games_stop_as_depth_does (void)
{
  static const char *const positions[]
      = { "game: tictactoe\neval: lines\nmoves: b2", "game: misere\nmoves: a1,b2", "game: nim:2,3",
          "game: go:3\neval: stones" };
  g_autoptr (Strings) strings = strings_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (Problem) problem
        = problem_of (strings_printf (strings, "%s\ndepth: 4", positions[i]));
    g_autoptr (SearchResult) search
        = search_of (problem, (SearchSpec){ &alphabeta_method, .deepens = TRUE });
    for (guint depth = 1; depth <= 4; depth++) {
      g_autoptr (Problem) shallow
          = problem_of (strings_printf (strings, "%s\ndepth: %u", positions[i], depth));
      const Tree *tree = round_at (search, depth - 1)->tree;
      g_assert_cmpuint (tree->count, ==, shallow->tree->count);
      for (NodeId id = 0; id < tree->count; id++)
        g_assert_true (tree->nodes[id].kind != NODE_LEAF
                       || value_equal (tree->nodes[id].value, shallow->tree->nodes[id].value));
    }
  }
}

static void
test_picture (void)
{
  g_autoptr (MemoryHost) host = test_host_new ();
  g_autoptr (Job) job = job_of (host, "alphabeta --game nim:2,3 --deepen --steps");
  Renderer *result = job_result (job, NULL);
  assert_scene_is_clean (renderer_scene (result, PICTURE_STILL, NULL));

  /* Each step has the number that the text gives it, and happens in the tree of its round. */
  const Figure *figure = renderer_figure (result, PICTURE_STEPS, NULL);
  g_autofree char *text = rendered (result, "txt", NULL);
  g_autoptr (Strings) strings = strings_new ();
  guint rounds = 0;
  for (guint i = 0; i < figure->animation->len; i++) {
    const char *sentence = g_array_index (figure->animation, AnimationStep, i).sentence;
    rounds += g_str_has_prefix (sentence, "Round ");
    g_assert_cmpuint (figure_panel_at (figure, i)->level_names->len, ==, rounds + 1);
    if (i > 0 && g_str_has_prefix (sentence, "Round "))
      g_assert_nonnull (strstr (text, strings_printf (strings, "\n%u  %s\n", i, sentence)));
  }
  g_assert_cmpuint (rounds, ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deepening/matches-a-second-implementation", test_against_a_model);
  g_test_add_func ("/deepening/games-stop-as-depth-does", test_games_stop_as_depth_does);
  g_test_add_func ("/deepening/picture-is-clean-and-in-step", test_picture);
  return g_test_run ();
}
