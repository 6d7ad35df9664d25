/* What each frame of an animation shows, against the true values and the sentences. */
#include "figure/figure-scene.h"
#include "methods/bare-figure.h"
#include "methods/depth-first/outputs.h"
#include "methods/uct/uct.h"
#include "render/cairo/fonts.h"
#include "support/trees.h"

static const AnimationStep *
step_at (const Figure *figure, guint step)
{
  return &g_array_index (figure->animation, AnimationStep, step);
}

static const NodeAppearance *
appearance_at (const FigureNode *node, guint step)
{
  guint index = node_appearance_count (node) - 1;
  while (node_appearance (node, index)->from > step)
    index--;
  return node_appearance (node, index);
}

static double
true_value (const Tree *tree, NodeId id)
{
  const Node *node = &tree->nodes[id];
  if (node->kind == NODE_LEAF)
    return value_to_double (node->value);
  double value = node->kind == NODE_CHANCE ? 0 : true_value (tree, node->first_child);
  FOR_EACH_CHILD (child, node) {
    double reply = true_value (tree, child);
    if (node->kind == NODE_CHANCE)
      value += value_to_double (tree->nodes[child].probability) * reply;
    else
      value = node->kind == NODE_MAX ? fmax (value, reply) : fmin (value, reply);
  }
  return value;
}

/* Reads "3", "−7/2", "≈0.33" or "∞". */
static double
read_number (const char *text)
{
  g_autoptr (GString) plain = g_string_new (text);
  g_string_replace (plain, "−", "-", 0);
  g_string_replace (plain, "≈", "", 0);
  g_string_replace (plain, "∞", "inf", 0);
  char *end;
  double number = g_ascii_strtod (plain->str, &end);
  if (*end == '/')
    number /= g_ascii_strtod (end + 1, &end);
  g_assert_cmpstr (end, ==, "");
  return number;
}

/* Returns whether LABEL is a bound. A label without a sign must be the true value. */
static gboolean
assert_holds (const char *label, double truth)
{
  gboolean is_lower = g_str_has_prefix (label, "≥"), is_upper = g_str_has_prefix (label, "≤");
  double number = read_number (is_lower || is_upper ? g_utf8_next_char (label) : label);
  double rounding = strstr (label, "≈") ? 0.01 : 1e-9;
  if ((!is_upper && truth < number - rounding) || (!is_lower && truth > number + rounding))
    g_error ("a node worth %g is labelled %s", truth, label);
  return is_lower || is_upper;
}

static guint
assert_labels_hold (const SearchResult *search)
{
  g_autoptr (Figure) figure = search_figure (search, &(View){ .has_steps = TRUE }, NULL);
  guint bounds = 0;
  for (guint i = 0; i < figure->nodes->len; i++) {
    const FigureNode *node = figure_node (figure, i);
    double truth = true_value (search->tree, node->id);
    for (guint j = 0; j < node_appearance_count (node); j++) {
      if (node_appearance (node, j)->value)
        bounds += assert_holds (node_appearance (node, j)->value,
                                trace_negates (search->trace, node->id) ? -truth : truth);
    }
  }
  return bounds;
}

static void
test_bounds_hold (void)
{
  static const DepthFirst *const methods[]
      = { &alphabeta_method, &negamax_method, &alphabeta_method, &minimax_method };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint bounds = 0;
  for (guint round = 0; round < (g_test_thorough () ? 40000 : 2000); round++) {
    const DepthFirst *method = methods[round % G_N_ELEMENTS (methods)];
    g_autoptr (Problem) problem
        = random_problem (random, (Recipe){ 5, 3, 6, .any_kinds = method != &negamax_method,
                                            .chance = round % 4 == 2 });
    Rules rules = rules_variant (g_rand_int_range (random, 0, RULE_VARIANTS));
    if (g_rand_boolean (random))
      rules
          = rules_with_range (rules, 6, round % 4 == 2 ? 0 : g_rand_int_range (random, 0, NO_ENDS));
    g_autoptr (SearchResult) search
        = search_of (problem, (SearchSpec){ method, .with_steps = TRUE, .rules = rules,
                                            .order = round / 4 % 2 });
    bounds += assert_labels_hold (search);
  }
  g_assert_cmpuint (bounds, >, 10000);
}

static void
test_bounds_can_be_hidden (void)
{
  g_autoptr (Problem) problem = problem_of ("[[3, 12, 8], [2, 4, 6], [14, 5, 2]]");
  g_autoptr (SearchResult) search
      = search_of (problem, (SearchSpec){ &alphabeta_method, .with_steps = TRUE });
  g_autoptr (Figure) figure
      = search_figure (search, &(View){ .has_steps = TRUE, .hidden = 1U << SHOW_BOUNDS }, NULL);
  for (guint i = 0; i < figure->nodes->len; i++) {
    for (guint step = 0; step < figure->animation->len; step++) {
      const char *label = appearance_at (figure_node (figure, i), step)->value;
      g_assert_true (!label || g_ascii_isdigit (*label));
    }
  }
}

static void
test_folded_children_cost_nothing (void)
{
  g_autoptr (GString) text = g_string_new ("[0");
  for (guint leaf = 1; leaf < 3000; leaf++)
    g_string_append_printf (text, ", %u", leaf);
  g_autoptr (Problem) problem = problem_of (g_string_append_c (text, ']')->str);
  g_autoptr (SearchResult) search
      = search_of (problem, (SearchSpec){ &alphabeta_method, .with_steps = TRUE });
  g_autoptr (Figure) figure = search_figure (search, &(View){ .has_steps = TRUE }, NULL);
  g_autoptr (Typesetter) typesetter = typesetter_new (&pango_measurer);
  g_autoptr (Scene) scene = figure_scene (figure, typesetter);
  g_autoptr (GArray) steps = figure_steps_at (figure, PACE_FINE);
  g_assert_cmpuint (steps->len, <=, 3 * figure->nodes->len);
  g_assert_cmpuint (scene->items->len, <, 100 * figure->nodes->len);
}

/* Whether NAME is a word of SENTENCE. */
static gboolean
names (const char *sentence, const char *name)
{
  g_auto (GStrv) words = g_strsplit_set (sentence, " ,:;", -1);
  return g_strv_contains ((const char *const *) words, name);
}

static void
assert_named_nodes_are_drawn (const Figure *figure, const Tree *tree, guint step)
{
  g_autofree FigureNode **shown = figure_nodes_by_id (figure, tree);
  /* The result of a playout names a player, who may be called as a node is. */
  g_autofree char *sentence = g_strdup (step_at (figure, step)->sentence);
  if (g_str_has_suffix (sentence, " wins"))
    sentence[strlen (sentence) - strlen ("X wins")] = '\0';
  guint named = 0;
  for (NodeId id = 0; id < tree->count; id++) {
    if (!names (sentence, tree_name (tree, id)))
      continue;
    named++;
    g_assert_true (shown[id] && !appearance_at (shown[id], step)->is_absent);
    if (id == ROOT)
      continue;
    FOR_EACH_CHILD (sibling, &tree->nodes[tree->nodes[id].parent])
      g_assert_nonnull (shown[sibling]);
  }
  g_assert_cmpuint (named, >, 0);
}

/* The back-up marks exactly the nodes whose counts have changed, and none of them as selected. */
static void
assert_marks_match (const Figure *figure, guint step)
{
  gboolean is_back_up = strstr (step_at (figure, step)->sentence, "back up") != NULL;
  for (guint i = 0; i < figure->nodes->len; i++) {
    const NodeAppearance *now = appearance_at (figure_node (figure, i), step),
                         *before = appearance_at (figure_node (figure, i), step - 1);
    if (now->is_absent || before->is_absent)
      continue;
    g_assert_cmpint (now->edge_tone == TONE_BACK_UP, ==,
                     g_strcmp0 (now->value, before->value) != 0);
    g_assert_false (is_back_up && now->tone == TONE_BEST);
  }
}

static void
assert_ends_on_most_visited (const Figure *figure, const Tree *tree)
{
  guint marked = 0;
  for (guint i = 0; i < figure->nodes->len; i++) {
    const FigureNode *node = figure_node (figure, i);
    g_assert_cmpint (node->appearance.edge_tone, ==, TONE_PLAIN);
    if (node->appearance.note_count == 0)
      continue;
    marked++;
    FOR_EACH_CHILD (child, &tree->nodes[ROOT])
      g_assert_cmpuint (tree->nodes[child].visits, <=, tree->nodes[node->id].visits);
  }
  g_assert_cmpuint (marked, ==, 1);
}

static void
test_live_uct_can_be_followed (void)
{
  static const char *const games[]
      = { "game: tictactoe\ndepth: 0", "game: nim:9,take=3\ndepth: 0",
          "game: misere\nboard: XO./O.X/.X.\ndepth: 0", "game: connect4\ndepth: 0" };
  for (guint round = 0; round < 24; round++) {
    g_autoptr (Problem) problem = problem_of (games[round % G_N_ELEMENTS (games)]);
    LiveRun run = { 30 + 2 * round, round + 1, round % 3, .with_steps = TRUE };
    g_autoptr (UctResult) uct = uct_live (problem, &(Formula){ 1, .base = LOG_E }, &run, NULL);
    View view = { .has_steps = TRUE,
                  .has_depth = round % 5 < 2,
                  .depth = round % 5 ? 2 : G_MAXUINT,
                  .step = round % 2 ? 4 * run.iterations - 1 : 0 };
    g_autoptr (Figure) figure = uct_figure (uct, &view, NULL);
    g_autoptr (GArray) steps = figure_steps_at (figure, PACE_FINE);
    for (guint i = 1; i + 1 < steps->len; i++) {
      assert_named_nodes_are_drawn (figure, uct->problem.tree, g_array_index (steps, guint, i));
      assert_marks_match (figure, g_array_index (steps, guint, i));
    }
    assert_ends_on_most_visited (figure, uct->problem.tree);
    if (round % 5 == 0)
      g_assert_cmpuint (steps->len, ==, 4 * run.iterations + 2);
    if (!view.has_depth)
      g_assert_false (step_at (figure, view.step)->is_hidden);
  }
}

static double
luminance (guint32 colour)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;
  for (guint i = 0; i < G_N_ELEMENTS (weights); i++) {
    double level = (colour >> 8 * i & 0xFF) / 255.0;
    sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow ((level + 0.055) / 1.055, 2.4));
  }
  return sum;
}

static void
test_halo_has_contrast (void)
{
  const StyleSpec *rim = style_spec (STYLE_EMPHASIS_RIM);
  g_assert_cmpfloat (rim->line_width, >=, style_spec (STYLE_EMPHASIS)->line_width + 2);
  for (Theme theme = THEME_LIGHT; theme <= THEME_PRINT; theme++) {
    double ink = luminance (theme_colour (theme, rim->stroke)) + 0.05,
           paper = luminance (theme_colour (theme, INK_PAPER)) + 0.05;
    g_assert_cmpfloat (fmax (ink / paper, paper / ink), >=, 3);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/frames/every-bound-holds", test_bounds_hold);
  g_test_add_func ("/frames/bounds-can-be-hidden", test_bounds_can_be_hidden);
  g_test_add_func ("/frames/folded-children-cost-nothing", test_folded_children_cost_nothing);
  g_test_add_func ("/frames/live-uct-can-be-followed", test_live_uct_can_be_followed);
  g_test_add_func ("/frames/the-halo-has-contrast", test_halo_has_contrast);
  return g_test_run ();
}
