#include "methods/indifference/equation.h"
#include "support/trees.h"

/* Misère against a weighted O, in doubles and straight from the rules. */
static double
expected_score (char *cells, const int *values, char mover)
{
  static const int lines[8][3] = { { 0, 1, 2 }, { 3, 4, 5 }, { 6, 7, 8 }, { 0, 3, 6 },
                                   { 1, 4, 7 }, { 2, 5, 8 }, { 0, 4, 8 }, { 2, 4, 6 } };
  double score = 0, free_total = 0, best = -1e9, average = 0;
  for (int cell = 0; cell < 9; cell++) {
    score += values[cell] * ((cells[cell] == 'O') - (cells[cell] == 'X'));
    free_total += values[cell] * (cells[cell] == '.');
  }
  for (int i = 0; i < 8; i++) {
    char mark = cells[lines[i][0]];
    if (mark != '.' && mark == cells[lines[i][1]] && mark == cells[lines[i][2]])
      return score + (mark == 'O' ? 3 : -3);
  }
  for (int cell = 0; cell < 9; cell++) {
    if (cells[cell] != '.')
      continue;
    cells[cell] = mover;
    double reply = expected_score (cells, values, mover == 'X' ? 'O' : 'X');
    cells[cell] = '.';
    best = MAX (best, reply);
    average += reply * values[cell] / free_total;
  }
  return free_total == 0 ? score : mover == 'X' ? best : average;
}

/* The values are symmetric, and dropping mirrored moves must not change the odds. */
static void
test_weighted_opponent (void)
{
  char cells[] = "....X....";
  double expected = expected_score (cells, (const int[]){ 2, 7, 2, 9, 5, 9, 4, 3, 4 }, 'O');
  g_autoptr (Problem) problem
      = problem_of ("game: misere\nvalues: 2 7 2/9 5 9/4 3 4\nboard: .../.X./...");
  for (int symmetry = FALSE; symmetry <= TRUE; symmetry++) {
    g_autoptr (Tree) tree
        = game_expand (problem->game, (Expansion){ G_MAXUINT, .symmetry = symmetry }, NULL);
    Problem variant = { .tree = tree, .game = problem->game };
    g_autoptr (SearchResult) search
        = search_of (&variant, (SearchSpec){ .method = &expectimax_method });
    g_assert_cmpfloat_with_epsilon (value_to_double (search->trace->truth[ROOT]), expected, 1e-9);
  }
}

/* Counts the solutions among all probabilities in sixtieths, which with these values has them all
 * if there is just one. */
static guint
count_on_grid (const int *replies, int count, int sixtieths, int target)
{
  if (count == 1)
    return replies[0] * sixtieths == target;
  guint found = 0;
  for (int share = 0; share <= sixtieths; share++)
    found += count_on_grid (replies + 1, count - 1, sixtieths - share, target - share * replies[0]);
  return found;
}

static void
test_indifference_against_a_grid (void)
{
  for (int code = 0; code < 4 * 4 * 4 * 4 * 2; code++) {
    int fixed = code % 4, replies[] = { code / 4 % 4, code / 16 % 4, code / 64 % 4 },
        count = 2 + code / 256;
    g_autofree char *text
        = count == 2
              ? g_strdup_printf ("[%d, [%d, %d]]", fixed, replies[0], replies[1])
              : g_strdup_printf ("[%d, [%d, %d, %d]]", fixed, replies[0], replies[1], replies[2]);
    g_autoptr (Problem) problem = problem_of (text);
    g_autoptr (SearchResult) search
        = search_of (problem, (SearchSpec){ &indifference_method, .fixed = "B", .random = "C" });
    guint found = count_on_grid (replies, count, 60, 60 * fixed);
    g_assert_cmpuint (indifference_of (search)->solutions, ==, MIN (found, SOLUTIONS_MANY));
    if (found > 0)
      g_assert_true (value_equal (search->trace->truth[2], value_from_int (fixed)));
    else
      g_assert_cmpuint (indifference_of (search)->always_better, ==, replies[0] < fixed ? 1 : 2);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chance/weighted-opponent-matches-the-rules", test_weighted_opponent);
  g_test_add_func ("/chance/indifference-matches-a-grid-search", test_indifference_against_a_grid);
  return g_test_run ();
}
