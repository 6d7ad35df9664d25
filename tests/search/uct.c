#include "methods/uct/result.h"
#include "support/trees.h"

static UctResult *
live (const Problem *problem, Formula formula, LiveRun run)
{
  g_autoptr (GError) error = NULL;
  UctResult *uct = uct_live (problem, &formula, &run, &error);
  g_assert_no_error (error);
  return uct;
}

static Problem *
varied_problem (GRand *random, guint round)
{
  static const char *const games[]
      = { "tictactoe", "misere\nboard: X../.O./...", "nim:2,3", "connect:3,4,3", "mnk:3,4,3",
          "grundy:9" };
  g_autofree char *text
      = g_strdup_printf ("game: %s\ndepth: 0\nrewards: %s", games[round / 2 % G_N_ELEMENTS (games)],
                         round % 7 < 2 ? "1,0,-1" : "1,0.5,0");
  Problem *problem = round % 5 ? problem_of (text)
                               : random_problem (random, (Recipe){ 4, 3, 9, .any_kinds = TRUE });
  problem->tree->tally.credit = round % 3;
  return problem;
}

/* Taking every recorded playout back, by the exact rules for a search by hand, leaves nothing. */
static void
test_counts_are_conserved (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (guint round = 0; round < 120; round++) {
    g_autoptr (Problem) problem = varied_problem (random, round);
    g_autoptr (UctResult) uct = live (problem, (Formula){ 1, .base = LOG_E },
                                      (LiveRun){ 150, round, round / 3 % 3, .with_steps = TRUE });
    const Tree *tree = uct->problem.tree;
    g_assert_cmpuint (tree->nodes[ROOT].visits, ==, 150);
    g_assert_cmpuint (tally_find_mismatch (tree, tree->tally.credit), ==, NO_NODE);
    g_autoptr (Tree) start = uct_rewind (uct, 150);
    for (NodeId id = 0; id < tree->count; id++) {
      guint below = 0;
      FOR_EACH_CHILD (child, &tree->nodes[id])
        below += tree->nodes[child].visits;
      if (tree->nodes[id].child_count > 0)
        g_assert_cmpuint (tree->nodes[id].visits, ==, below + (id != ROOT));
      g_assert_cmpuint (start->nodes[id].visits, ==, 0);
      assert_value (start->nodes[id].value, "0");
    }
  }
}

/* The engine and the search by hand are two implementations of one selection rule. */
static void
test_next_iteration_is_as_predicted (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  for (guint round = 0; round < 200; round++) {
    g_autoptr (Problem) problem = varied_problem (random, round);
    Formula formula = { round % 4 * 0.5, .base = round / 3 % 3 };
    g_autoptr (UctResult) before
        = live (problem, formula, (LiveRun){ 20 + round, round, .expand = round % 3 });
    g_autoptr (UctResult) after
        = live (problem, formula, (LiveRun){ 21 + round, round, .expand = round % 3 });
    const Node *nodes = after->problem.tree->nodes;
    NodeId id = uct_last_iteration (after)->leaf;
    g_assert_cmpuint (nodes[id].depth, >=, before->selected->len);
    g_assert_cmpuint (nodes[id].depth, <=, before->selected->len + 1);
    for (; id != ROOT; id = nodes[id].parent) {
      if (nodes[id].depth > before->selected->len)
        continue;
      const Node *predicted
          = &before->problem.tree
                 ->nodes[g_array_index (before->selected, NodeId, nodes[id].depth - 1)];
      g_assert_true (problem->game ? predicted->move == nodes[id].move
                                   : g_str_equal (predicted->name, nodes[id].name));
    }
  }
}

/* Under EXPAND_EACH the children of a player's node get their first playouts one after another. */
static void
test_each_child_gets_a_playout (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  for (guint round = 0; round < 60; round++) {
    g_autoptr (Problem) problem = varied_problem (random, round);
    g_autoptr (UctResult) uct
        = live (problem, (Formula){ 1, .base = LOG_E },
                (LiveRun){ 100 + round, round, EXPAND_EACH, .with_steps = TRUE });
    const Node *nodes = uct->problem.tree->nodes;
    const Iteration *iterations = (const Iteration *) uct->iterations->data;
    for (guint i = 0; i < uct->iterations->len; i++) {
      const Node *parent = &nodes[nodes[iterations[i].leaf].parent];
      if (!iterations[i].grew || parent->kind == NODE_CHANCE)
        continue;
      FOR_EACH_CHILD (child, parent) {
        guint turn = i + child - iterations[i].leaf;
        g_assert_true (turn >= uct->iterations->len ? nodes[child].visits == 0
                                                    : iterations[turn].leaf == child);
      }
    }
  }
}

static Problem *
random_counts (GRand *random)
{
  g_autoptr (GString) children = g_string_new (NULL);
  gint32 total = 0;
  for (gint32 left = g_rand_int_range (random, 2, 6); left > 0; left--) {
    gint32 visits = g_rand_int_range (random, 1, 20);
    g_string_append_printf (children, " %d/%d\n", g_rand_int_range (random, 0, visits + 1), visits);
    total += visits;
  }
  g_autofree char *text = g_strdup_printf ("kind: mcts\ncredit: %s\n0/%d\n%s",
                                           credit_names[total % 3], total, children->str);
  return problem_of (text);
}

static NodeId
choice_at (const UctResult *uct, double explore)
{
  return uct_choose (uct->problem.tree, &(Formula){ explore, .base = uct->formula.base }, ROOT);
}

static void
assert_switches_at (const UctResult *uct, Switch change, int direction)
{
  double from = uct->formula.explore, to = change.child != NO_NODE ? change.explore
                                           : direction > 0         ? 1000
                                                                   : 0;
  for (int step = 1; step <= 20 && fabs (to - from) > 1e-5; step++)
    g_assert_cmpuint (choice_at (uct, from + (to - direction * 1e-6 - from) * step / 20), ==,
                      uct_leader (uct));
  if (change.child != NO_NODE)
    g_assert_cmpuint (choice_at (uct, to + direction * 1e-6), ==, change.child);
}

static void
test_switch_points (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  for (guint round = 0; round < 2000; round++) {
    g_autoptr (Problem) problem = random_counts (random);
    g_autoptr (UctResult) uct = uct_by_hand (
        problem, &(Formula){ 0.25 * (1 + round % 8), .base = round % 3 }, NO_NODE, (Outcome){ 0 });
    assert_switches_at (uct, uct->above, 1);
    assert_switches_at (uct, uct->below, -1);
  }
}

static void
test_waits_against_counting (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  for (guint round = 0; round < 300; round++) {
    g_autoptr (Problem) problem = random_counts (random);
    const Tree *tree = problem->tree;
    Formula formula = { round % 2 ? 1 : 0.3, .base = LOG_E };
    NodeId leader = uct_choose (tree, &formula, ROOT), child = leader == 1 ? 2 : 1;
    guint more = 0;
    for (double lead = 1; more <= 20000 && (child < leader ? lead > 0 : lead >= 0);) {
      double parent = log (tree->nodes[ROOT].visits + ++more);
      lead = uct_score (tree, &formula, leader).rate - uct_score (tree, &formula, child).rate
             + formula.explore
                   * (sqrt (parent / (tree->nodes[leader].visits + more))
                      - sqrt (parent / tree->nodes[child].visits));
    }
    guint visits = uct_wait (tree, &formula, leader, child).visits;
    g_assert_cmpuint (visits == 0 ? 20001 : MIN (visits, 20001), ==, more);
  }
}

static void
test_finds_the_one_right_move (void)
{
  g_autoptr (Problem) whole = problem_of ("game: tictactoe");
  g_autoptr (SearchResult) solved = search_of (whole, (SearchSpec){ .method = &minimax_method });
  guint tried = 0;
  for (NodeId id = 1; id < 20000; id += 1 + id / 40) {
    guint right_moves = 0;
    Move right = NO_MOVE;
    FOR_EACH_CHILD (child, &whole->tree->nodes[id]) {
      if (trace_is_best (solved->trace, child)) {
        right = whole->tree->nodes[child].move;
        right_moves++;
      }
    }
    if (right_moves != 1)
      continue;
    g_autoptr (Problem) position = g_new0 (Problem, 1);
    position->game = problem_position (whole, id);
    position->tree = game_expand (position->game, (Expansion){ 0 }, NULL);
    position->tree->tally.credit = tried++ % 3;
    g_autoptr (UctResult) uct
        = live (position, (Formula){ 1, .base = LOG_E }, (LiveRun){ 5000, .seed = id });
    g_assert_cmpint (uct->problem.tree->nodes[uct_most_visited (uct->problem.tree)].move, ==,
                     right);
  }
  g_assert_cmpuint (tried, >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/uct/counts-are-conserved", test_counts_are_conserved);
  g_test_add_func ("/uct/next-iteration-is-as-predicted", test_next_iteration_is_as_predicted);
  g_test_add_func ("/uct/each-child-gets-a-playout-in-turn", test_each_child_gets_a_playout);
  g_test_add_func ("/uct/choice-changes-at-the-switch-points", test_switch_points);
  g_test_add_func ("/uct/waits-match-counting", test_waits_against_counting);
  g_test_add_func ("/uct/finds-the-one-right-move", test_finds_the_one_right_move);
  return g_test_run ();
}
