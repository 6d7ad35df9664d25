#include "figure/figure-scene.h"
#include "figure/tree-layout.h"
#include "methods/depth-first/outputs.h"
#include "methods/uct/uct.h"
#include "render/cairo/fonts.h"
#include "support/geometry.h"
#include "support/trees.h"

static void
assert_tidy (const Figure *figure, const TreeLayout *layout)
{
  g_assert_cmpuint (figure->nodes->len, >, 0);
  for (guint i = 0; i < figure->nodes->len; i++) {
    const FigureNode *node = figure_node (figure, i);
    const Place *place = &layout->places[i];
    if (node->child_count > 0)
      g_assert_cmpfloat_with_epsilon (
          2 * place->top.x,
          layout->places[node->first_child].top.x
              + layout->places[node->first_child + node->child_count - 1].top.x,
          1e-6);
    if (i > 0 && figure_node (figure, i - 1)->level == node->level)
      g_assert_cmpfloat (place[-1].top.x + layout->boxes[i - 1].right, <,
                         place->top.x - layout->boxes[i].left);
  }
}

static void
assert_drawn_well (Typesetter *typesetter, const Problem *problem, SearchSpec spec, View view)
{
  g_autoptr (SearchResult) search = search_of (problem, spec);
  g_autoptr (Figure) figure = search_figure (search, &view, NULL);
  g_autoptr (TreeLayout) layout = tree_layout_new (figure, typesetter);
  g_autoptr (Scene) scene = figure_scene (figure, typesetter);
  assert_tidy (figure, layout);
  assert_scene_is_clean (scene);
  assert_edges_are_plain (scene, figure);
}

static void
test_random_trees (void)
{
  static const char *const labels[] = { "x",
                                        "go",
                                        "Ελληνικά",
                                        "длинное название узла",
                                        "שלום עולם",
                                        "مرحبا",
                                        "围棋的棋盘",
                                        "Ẫ̌ǭ̣",
                                        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
                                        "a label that goes on and on over a good many lines <&>",
                                        NULL };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Typesetter) typesetter = typesetter_new (&pango_measurer);
  for (guint round = 0; round < (g_test_thorough () ? 5000 : 300); round++) {
    Recipe recipe
        = { round % 2 ? 5 : 3, round % 2 ? 3 : 6,        round % 5 ? 9 : 99999,
            .any_kinds = TRUE, .chance = round % 4 == 0, .labels = round % 3 ? labels : NULL };
    g_autoptr (Problem) problem = random_problem (random, recipe);
    View view = { .collapse_pruned = round % 7 == 0,
                  .most_tips = round % 11 == 0 ? 6 : 0,
                  .focus = round % 13 == 0 ? 1 : ROOT };
    assert_drawn_well (
        typesetter, problem,
        (SearchSpec){ round % 6 ? &alphabeta_method : &expectimax_method, .order = round / 6 % 4 },
        view);
  }
}

static void
test_positions (void)
{
  static const DepthFirst *const methods[]
      = { &draw_method, &minimax_method, &alphabeta_method, &expectimax_method };
  static const char *const positions[]
      = { "game: misere\nboard: XO./O.X/.X.",
          "game: misere\nboard: X.O/.XX/OO.\nvalues: 1.25 100 3/4 5 6/7 8 9000",
          "game: misere\nboard: X../.../...",
          "game: nim:1,2,2",
          "game: nim:1000,take=1",
          "game: nim:3,12,take=2/9,misere",
          "game: grundy:8",
          "game: connect4\nmoves: 3\ndepth: 1",
          "game: mnk:19,19,5\ndepth: 1",
          "game: mnk:2,4,3\ndepth: 2",
          "game: tictactoe\nboard: XXX/OO./..." };
  g_autoptr (Typesetter) typesetter = typesetter_new (&pango_measurer);
  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (Problem) problem = problem_of (positions[i]);
    for (gsize m = 0; m < G_N_ELEMENTS (methods); m++) {
      for (Boards boards = BOARDS_LEAVES; boards <= BOARDS_ALL; boards++)
        assert_drawn_well (typesetter, problem, (SearchSpec){ .method = methods[m] },
                           (View){ .boards = boards });
    }
  }
}

/* A plot needs a score for each of the root's MOVES, and one that was never tried has none. */
static gboolean
can_be_plotted (const Tree *tree, guint moves)
{
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    if (tree->nodes[child].visits == 0)
      return FALSE;
  }
  return tree->nodes[ROOT].child_count == moves;
}

static void
test_uct_trees_and_plots (void)
{
  static const struct Position {
    const char *text;
    guint moves;
  } positions[] = {
    { "game: tictactoe\ndepth: 0", 9 },        { "game: misere\nboard: XO./O.X/.X.\ndepth: 0", 4 },
    { "game: mnk:5,5,4\ndepth: 0", 25 },       { "game: nim:9,take=2\ndepth: 0", 2 },
    { "r\n a chance\n  = 1\n  = 7\n = 3", 2 },
  };
  g_autoptr (Typesetter) typesetter = typesetter_new (&pango_measurer);
  guint plots = 0;
  for (guint round = 0; round < 100; round++) {
    const struct Position *position = &positions[round % G_N_ELEMENTS (positions)];
    g_autoptr (Problem) problem = problem_of (position->text);
    g_autoptr (UctResult) uct
        = uct_live (problem, &(Formula){ 1, .base = LOG_E },
                    &(LiveRun){ 1 + round * round / 8, round, .expand = round / 5 % 3 }, NULL);
    g_autoptr (Figure) figure = uct_figure (uct, &(View){ .boards = round % 3 }, NULL);
    g_autoptr (Scene) scene = figure_scene (figure, typesetter);
    assert_scene_is_clean (scene);
    assert_edges_are_plain (scene, figure);

    g_autoptr (GError) error = NULL;
    g_autoptr (Scene) plot = uct_plot (uct, &(View){ 0 }, typesetter, &error);
    if (can_be_plotted (uct->problem.tree, position->moves)) {
      g_assert_no_error (error);
      assert_scene_is_clean (plot);
      plots++;
    } else {
      g_assert_null (plot);
      g_assert_true (error && strstr (error->message, "nothing to plot"));
    }
  }
  g_assert_cmpuint (plots, >, 80);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/random-trees-are-tidy", test_random_trees);
  g_test_add_func ("/layout/trees-with-boards-are-tidy", test_positions);
  g_test_add_func ("/layout/uct-trees-and-plots-have-no-overlaps", test_uct_trees_and_plots);
  return g_test_run ();
}
