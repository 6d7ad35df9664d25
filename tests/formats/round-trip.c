#include "support/round-trip.h"
#include "figure/dot.h"
#include "methods/depth-first/outputs.h"
#include "support/host.h"
#include "support/trees.h"

enum { TREES = 300 };

static const char *const awkward[] = { "",    "n",
                                       "max", "node",
                                       "a b", " ",
                                       "\"",  "\\",
                                       "\\N", "\\n",
                                       "'",   "“",
                                       "{",   "}",
                                       "]",   "[,",
                                       "%",   "#",
                                       "$",   "&amp;",
                                       "<b>", "--",
                                       "->",  "p = ",
                                       "0.",  "1/",
                                       "α",   "∞",
                                       "−",   "~^_",
                                       "\t",  "é𝄞",
                                       "x: ", "\\end{forest}",
                                       "//",  NULL };

static Problem *
varied_tree (GRand *random, guint round)
{
  return random_problem (random, (Recipe){ 4, 3, 50, .any_kinds = round % 2,
                                           .chance = round % 3 == 0, .infinities = round % 6 == 1,
                                           .labels = round % 4 ? awkward : NULL });
}

static void
test_random_trees (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (guint round = 0; round < TREES; round++) {
    g_autoptr (Problem) problem = varied_tree (random, round);
    assert_round_trips (problem);
  }
}

/* The other tests pass over a writer that refuses the tree, so here none may. */
static void
test_plain_tree (void)
{
  g_autoptr (Problem) problem = problem_of ("[[1, 2], [3, 4]]");
  for (const TreeWriter *const *writer = all_writers; *writer; writer++) {
    g_autoptr (Messages) remarks = messages_new ();
    g_autofree char *text = written_text (*writer, problem, remarks);
    g_assert_nonnull (text);
    g_autoptr (Problem) copy = problem_of (text);
    assert_same_tree (problem, copy, 0);
  }
}

static void
test_unusual_trees (void)
{
  static const char *const texts[] = {
    "7",
    "-inf",
    "root: min\n[[1], 2]",
    "title: 100% \"sure\" & \\done # really\nplayers: \"Ann Lee\" \"7\"\ncutoff: strict\n[1, 2]",
    "[0.1, 123456789012345678901234567890.000000000000000000001, -1e300, 1/3]",
    "r = 2\n \"3\" = 1/2\n  \"max\" = 1\n  \"inf\" = 2\n node_1 = 4\n \"graph\" = 5",
    "chance\n 25% -> 1\n 0.75 -> chance\n  2",
    "max\n 1/2 -> 1\n 1/2 -> 2",
    "kind: mcts\ncredit: root\nrewards: 1, 0, -1\nmin = -1/4\n a = 2.5/3\n b = 0/0",
    "kind: mcts\nmax = 0/1\n c max = (1/3)/1",
    "[[3, x], [y, ?], [cost, 1]]",
    "[x, 1]",
    "= ?",
    "r\n = x\n chance\n  sun 1 -> \"a b\" = ?",
    "payoffs: 2\n[[(1, -1), (0, 0)], (1/2, -1/2)]",
    "payoffs: 2\n= (1, 2)",
    ("payoffs: 3\nplayers: Ann Bo \"Cy D\"\n\"p1\" p2 = (0, 0, 0)\n chance\n  (1, 2, 3.5)\n  p2\n  "
     " "
     "go -> = (4, 5, 6)"),
    "game: nim:1,2",
    "game: misere\nboard: XO./O.X/.XO",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (Problem) problem = problem_of (texts[i]);
    assert_round_trips (problem);
  }
}

/* Far deeper than the 2,048 at which JSON libraries stop. */
static void
test_deep_tree (void)
{
  g_autofree char *opening = g_strnfill (3000, '['), *closing = g_strnfill (3000, ']');
  g_autofree char *text = g_strconcat (opening, "1", closing, NULL);
  g_autoptr (Problem) problem = problem_of (text);
  assert_round_trips (problem);
}

static void
assert_reads_back (const SearchResult *search, gboolean as_picture)
{
  g_autofree char *text = NULL;
  size_t length;
  FILE *out = open_memstream (&text, &length);
  g_autoptr (Figure) figure
      = search_figure (search, &(View){ .has_depth = TRUE, .depth = 99 }, NULL);
  if (as_picture)
    g_assert_true (figure_write_dot (figure, search->problem, THEME_LIGHT, out, NULL));
  else
    search_write_json (search, FALSE, out);
  fclose (out);
  g_autoptr (Problem) copy = problem_of (text);
  /* A report of alpha-beta brings the rule that it used. */
  if (!as_picture && search_has_windows (search)) {
    g_assert_cmpint (copy->tree->cuts_strictly, ==, search->spec.rules.cutoff == CUTOFF_STRICT);
    copy->tree->cuts_strictly = search->problem->tree->cuts_strictly;
  }
  assert_same_tree (search->problem, copy, 0);
}

/* Pruned leaves have no "value", and fail-hard leaves may have a false one. */
static void
test_reports_and_pictures (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  for (guint round = 0; round < TREES; round++) {
    g_autoptr (Problem) problem = varied_tree (random, round);
    g_autoptr (SearchResult) search
        = search_of (problem, (SearchSpec){ round % 5 == 0   ? &draw_method
                                            : round % 5 == 1 ? &minimax_method
                                                             : &alphabeta_method,
                                            .rules = rules_variant (round % RULE_VARIANTS),
                                            .order = round % 7 ? ORDER_GIVEN : ORDER_REVERSE });
    assert_reads_back (search, FALSE);
    assert_reads_back (search, TRUE);
  }
}

static void
test_losses_are_told (void)
{
  static const struct {
    const TreeWriter *writer;
    const char *text, *remark;
  } cases[] = {
    { &list_writer, "[[1, inf], 2]", "" },
    { &list_writer, "r\n go -> 1", "out: note: the format list cannot hold names or moves\n" },
    { &list_writer, "root: min\n[1, 2]", NULL },
    { &list_writer, "layers: max chance\n[[1, 2]]", NULL },
    { &efg_writer, "r = 1\n 2", "out: note: the format efg cannot hold static evaluations\n" },
    { &efg_writer, "[1, -inf]", NULL },
    { &efg_writer, "kind: mcts\n= 0/0", NULL },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Problem) problem = problem_of (cases[i].text);
    g_autoptr (Messages) remarks = messages_new ();
    g_autofree char *text = written_text (cases[i].writer, problem, remarks);
    g_autofree char *said = messages_as_printed (remarks);
    g_assert_cmpstr (text ? said : NULL, ==, cases[i].remark);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/round-trip/random-trees-read-back", test_random_trees);
  g_test_add_func ("/round-trip/every-writer-takes-a-plain-tree", test_plain_tree);
  g_test_add_func ("/round-trip/unusual-trees-read-back", test_unusual_trees);
  g_test_add_func ("/round-trip/a-deep-tree-reads-back", test_deep_tree);
  g_test_add_func ("/round-trip/reports-and-pictures-read-back", test_reports_and_pictures);
  g_test_add_func ("/round-trip/losses-are-reported", test_losses_are_told);
  return g_test_run ();
}
