#include "support/round-trip.h"
#include "support/trees.h"

static void
test_one_tree_in_every_spelling (void)
{
  static const char *const texts[] = {
    "[[1, -2], [3.5, inf]]",
    "'((1 -2) (7/2 ∞)) # done",
    "tree = [[1,-2],[3.5,inf]];",
    "\uFEFF[[1,\u00A0−2,],\r\n # note\r\n [3.50, +Infinity]]",
    "branching: 2\nleaves: 1 -2 3.5 inf",
    "LEAVES:\n 1, -2 # first\n 3.5, inf\nBranching : 2 2",
    "max\n  min\n    1\n    -2\n  min\n    = 3.5\n    =inf\n",
    "A\n\tB\n\t\tD 1\n\n\t\tE -2e0\n\tC\n\t\tleft -> F=3.5\n\t\tgo right->G = inf",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads_as (texts[i], "A(max B(min D=1 E=-2) C(min F=7/2 G=inf))");
}

static void
test_kinds_names_and_probabilities (void)
{
  assert_reads_as ("root: min\n[[1], 2]", "A(min B(max D=1) C=2)");
  assert_reads_as ("layers: max chance\n[[[1], 2]]", "A(max B(chance 1/2:C(max E=1) 1/2:D=2))");
  assert_reads_as ("chance\n 25% -> x\n  y\n   = 1\n 0.75 -> = 2",
                   "A(chance 1/4:x(max y(min C=1)) 3/4:B=2)");
  assert_reads_as ("min\n chance\n  n\n   1", "A(min B(chance 1:n(max C=1)))");
  assert_reads_as ("B\n a = 1\n = 2\n \"max\" = 3\n “7 # \\\"” = 4",
                   "B(max a=1 A=2 max=3 7 # \"=4)");
  assert_reads_as ("depth: 1\nr\n x = 5\n  = 1\n = 2", "r(max x=5 A=2)");
  assert_reads_as ("7", "A=7");
}

static void
test_outcomes_keep_their_names (void)
{
  static const char *const texts[] = {
    "chance\n light rain 1/4 -> 1\n sun 3/4 -> 2",
    "chance\n \"light rain\" 25 % -> 1\n sun: 75% -> 2",
    "chance\n 0.25 light rain -> 1\n 0.75: sun -> 2",
    "digraph { A -> 1 [label=\"light rain (p = 0.25)\"]; A -> 2 [label=\"sun\\n3/4\"] }",
    "{children: [{move: 'light rain', p: 0.25, value: 1}, {p: 0.75, move: 'sun', value: 2}]}",
    ("EFG 2 R \"\" { \"a\" \"b\" } c \"\" 1 \"\" { \"light rain\" 1/4 \"sun\" 3/4 } 0 t \"\" 1 "
     "\"\" "
     "{ 1 -1 } t \"\" 2 \"\" { 2 -2 }"),
  };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    assert_reads_as (texts[i], "A(chance 1/4:B=1 3/4:C=2)");
    g_autoptr (Problem) problem = problem_of (texts[i]);
    g_assert_cmpstr (problem_move_name (problem, 1, problem->tree->strings), ==, "light rain");
    g_assert_cmpstr (problem_move_name (problem, 2, problem->tree->strings), ==, "sun");
    assert_round_trips (problem);
  }
  assert_reads_as ("digraph { A -> 1 [label=\"bid 0.5\"]; A -> 2 [label=\"bid 1.5\"] }",
                   "A(max B=1 C=2)");
}

static void
test_lettering_past_z (void)
{
  g_autoptr (Problem) problem = problem_of ("game: tictactoe\ndepth: 4");
  g_assert_cmpstr (tree_name (problem->tree, 25), ==, "Z");
  g_assert_cmpstr (tree_name (problem->tree, 26), ==, "AA");
  g_assert_cmpstr (tree_name (problem->tree, 701), ==, "ZZ");
  g_assert_cmpstr (tree_name (problem->tree, 702), ==, "AAA");
}

static void
test_boards_as_people_draw_them (void)
{
  static const char *const boards[]
      = { "XO./.X./O..",
          "x o _ / _ x _ / o _ _",
          "\n X O -\n - X -\n O - -",
          "XO..X.0..",
          "\n X | O |  \n---+---+---\n   | X |  \n---+---+---\n O |   |  ",
          "\n|X|O|-|\n|-|X|-|\n|O|-|-|",
          "X,O,./.,X,./O,.,. # two each" };
  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++) {
    g_autoptr (Strings) strings = strings_new ();
    g_autoptr (Problem) problem
        = problem_of (strings_printf (strings, "game: tictactoe\nboard: %s\ndepth: 1", boards[i]));
    g_assert_cmpstr (problem->game->type->position_text (problem->game, strings), ==,
                     "XO./.X./O..");
  }
}

static const struct {
  const char *text, *start;
} refusals[] = {
  { "", "t:1:1: there is no tree" },
  { "[[1, 2], [3", "t:1:10: this '[' is never closed" },
  { "[1, 2]]", "t:1:7: this ']' closes nothing" },
  { "[1, 2)", "t:1:6: ')' closes" },
  { "[1, []]", "t:1:5: this list is empty" },
  { "[1,, 2]", "t:1:4: a number is missing" },
  { "[1, 2α]", "t:1:5: '2α' is not a number" },
  { "[1] [2]", "t:1:5: there is more" },
  { "[1]\nroot: min", "t:2:1: the header 'root' comes after" },
  { "titel: x\n[1]", "t:1:1: unknown header" },
  { "root: max\nroot: min\n[1]", "t:2:1: the header 'root' is given twice" },
  { "root: min\nmax\n 1", "t:2:1: the root is max" },
  { "layers: max max\nr\n min\n  1", "t:3:2: this node is min" },
  { "branching: 2\nleaves: 1 2 3", "t:2:9: 3 leaves are given" },
  { "branching: 2\nleaves: 1 2\n[1, 2]", "t:3:1: a tree is given by" },
  { "r\n a = 1\n a = 2", "t:3:2: two nodes are called" },
  { "r\n a", "t:2:2: this node has neither" },
  { "r\n 1\ns\n 2", "t:3:1: this would be a second root" },
  { "r\n   a\n     1\n  2", "t:4:3: this line is not indented" },
  { "r\n\t1\n    2", "t:3:5: this line mixes tabs" },
  { "r\n 1\n  2", "t:3:3: this line is indented under a bare" },
  { "r\n bad luck = 1", "t:2:6: unexpected" },
  { "r\n \"a = 1", "t:2:2: this quote" },
  { "r\n - 3", "t:2:2: a dash alone" },
  { "A\n B\n  3, 5", "t:3:3: unexpected '3, 5'" },
  { "A\n B\n  3,5; 7", "t:3:3: unexpected" },
  { "chance\n 0.33 -> 1\n 0.66 -> 2",
    "t:1:1: the probabilities under this chance node sum to 0.99" },
  { "chance\n 1 -> 1\n 2", "t:3:2: this outcome has no" },
  { "chance\n 2 -> 1\n -1 -> 2", "t:2:2: the probability 2" },
  { "chance\n heads -> 1", "t:2:2: under a chance node" },
  { "r\n chnace\n  25% -> 1\n  75% -> 2", "t:2:2: the edges under this node look like" },
  { "[1,5 2,5]", "t:1:7: this comma" },
  { "[1,000, 2]", "t:1:3: this comma" },
  { "[[3,5 2], 1]", "t:1:4: this comma" },
  { "branching: 2\nleaves: 1,5; 2,5", "t:2:15: this comma" },
  { "Dear all,\nthe tree is on the slide.", "t:1:1: this is not a tree in any form" },
  { "hello", "t:1:1: this is not a tree in any form" },
  { "<html>\n  <body>3</body>\n</html>", "t:1:1: this is not a tree in any form" },
  { "# a search\ndef minimax(node):\n    depth = 3", "t:2:1: this is not a tree in any form" },
  { "Student: Kim\nScore: 7", "t:1:1: this is not a tree in any form" },
  { "author: Kim\n[1, 2]", "t:1:1: unknown header" },
  { "3 5 2 9", "t:1:1: numbers alone" },
  { "[1e999999999]", "t:1:2: this number has more" },
  { "[1, \xFF]", "t:1:5: this is not UTF-8" },
  { "[1, \x1B]", "t:1:5: control character" },
  { "game: tictactoe\n[1]", "t:2:1: a position is headers alone" },
  { "board: X../.../...\n[1]", "t:1:8: 'board' belongs to a position" },
  { "game: tictactoe\nboard: XX./.../...", "t:2:8: impossible board: X has 2" },
  { "game: tictactoe\nboard: XXX/OOO/...", "t:2:8: impossible board: both" },
  { "game: tictactoe\nboard: XXX/OO./OO.", "t:2:8: impossible board: play went on" },
  { "game: tictactoe\nboard: X../.../...\nto-move: X", "t:3:10: impossible position" },
  { "game: tictactoe\nboard: X../../...", "t:2:12: this row is 2" },
  { "game: mnk:3,3,4", "t:1:15: K," },
  { "game: nim", "t:1:10: nim needs its size" },
  { "game: mnk:5,5,5", "this game's tree has more" },
  { "depth: 1\n[[1]]", "depth 1 stops at B" },
};

static void
test_errors_name_place_and_cause (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    assert_refused (refusals[i].text, refusals[i].start);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/read/every-spelling-gives-one-tree", test_one_tree_in_every_spelling);
  g_test_add_func ("/read/kinds-names-and-probabilities-are-kept",
                   test_kinds_names_and_probabilities);
  g_test_add_func ("/read/outcomes-keep-their-names", test_outcomes_keep_their_names);
  g_test_add_func ("/read/lettering-goes-on-past-z", test_lettering_past_z);
  g_test_add_func ("/read/every-drawing-gives-one-board", test_boards_as_people_draw_them);
  g_test_add_func ("/read/errors-name-place-and-cause", test_errors_name_place_and_cause);
  return g_test_run ();
}
