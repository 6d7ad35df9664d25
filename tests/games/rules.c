#include "support/trees.h"

static void
test_published_tictactoe_counts (void)
{
  g_autoptr (Problem) problem = problem_of ("game: tictactoe");
  guint outcomes[3] = { 0 };
  for (NodeId id = 0; id < problem->tree->count; id++) {
    if (problem->tree->nodes[id].kind == NODE_LEAF)
      outcomes[1 + value_sign (problem->tree->nodes[id].value)]++;
  }
  g_assert_cmpuint (problem->tree->count, ==, 549946);
  g_assert_cmpuint (outcomes[0], ==, 77904);
  g_assert_cmpuint (outcomes[1], ==, 46080);
  g_assert_cmpuint (outcomes[2], ==, 131184);

  g_autoptr (SearchResult) search
      = search_of (problem, (SearchSpec){ .method = &alphabeta_method });
  assert_value (search->trace->visits[ROOT].value, "0");
  g_assert_cmpuint (search->trace->visited->len, ==, 18297);

  g_autoptr (Tree) distinct
      = game_expand (problem->game, (Expansion){ G_MAXUINT, .symmetry = TRUE }, NULL);
  g_assert_cmpuint (tree_count_kind (distinct, NODE_LEAF), ==, 26830);
}

/* Bouton: the player to move loses exactly when the heaps, modulo take + 1, have a nim-sum of 0. */
static void
test_nim_against_bouton (void)
{
  for (guint code = 1; code < 4 * 4 * 3; code++) {
    for (guint take = 1; take <= 3; take++) {
      guint a = code % 4, b = code / 4 % 4, c = code / 16;
      g_autofree char *text = g_strdup_printf ("game: nim:%u,%u,%u,take=%u", a, b, c, take);
      g_autoptr (Problem) problem = problem_of (text);
      g_autoptr (SearchResult) search
          = search_of (problem, (SearchSpec){ .method = &minimax_method });
      assert_value (search->trace->truth[ROOT],
                    (a % (take + 1)) ^ (b % (take + 1)) ^ (c % (take + 1)) ? "1" : "-1");
    }
  }
}

/* The lines evaluation of a 4×5 board with three in a row, counted from scratch. */
static int
count_lines (const char *cells)
{
  static const int steps[][2] = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } };
  int total = 0;
  for (int start = 0; start < 20 * 4; start++) {
    int row = start / 4 / 5, column = start / 4 % 5, marks[128] = { 0 }, length = 0;
    for (; length < 3 && row < 4 && column >= 0 && column < 5;
         length++, row += steps[start % 4][0], column += steps[start % 4][1])
      marks[(int) cells[5 * row + column]]++;
    if (marks['X'] == 3 || marks['O'] == 3)
      return marks['X'] ? 100 : -100;
    if (length == 3 && (!marks['X'] || !marks['O']))
      total += marks['X'] - marks['O'];
  }
  return total;
}

static void
play_and_undo (Game *game, GRand *random, gboolean counts_lines)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  if (counts_lines)
    g_assert_true (value_equal (game->type->score (game, pool),
                                value_from_int (count_lines (game->type->board (game).cells))));
  g_autofree Move *moves = g_new (Move, game->most_moves);
  guint count = game->type->moves (game, moves);
  if (count == 0)
    return;
  g_autoptr (Game) before = game_copy (game);
  Move move = moves[g_rand_int_range (random, 0, (gint32) count)];
  game->type->play (game, move);
  play_and_undo (game, random, counts_lines);
  game->type->undo (game, move);
  g_assert_cmpmem (game, game->size - game->spare, before, before->size - before->spare);
}

static void
test_random_games (void)
{
  static const char *const games[]
      = { "mnk:4,5,3", "misere", "mnk:19,19,5", "mnk:1,4,1", "nim:3,4,5" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autofree char *text = g_strdup_printf ("game: %s\ndepth: 0", games[i]);
    g_autoptr (Problem) problem = problem_of (text);
    for (int round = 0; round < 50; round++)
      play_and_undo (problem->game, random, i == 0);
  }
}

static void
test_scores (void)
{
  static const struct {
    const char *text, *score;
  } cases[] = {
    { "game: misere\nboard: XXX/OO./...", "-4" },
    { "game: misere\nboard: OOO/XX./...\nline-bonus: 0.5", "3/2" },
    { "game: misere\nboard: X../.O./...\nvalues: 1.5 0 0/0 -2 0/0 0 0", "-7/2" },
    { "game: tictactoe\nboard: OOO/XX./X..\neval: quick-win", "-7/6" },
    { "game: tictactoe\nboard: XX./.../..O\neval: lines:1,3", "3" },
    { "game: tictactoe\nboard: XXX/OO./...\neval: lines:1,50", "1000" },
    { "game: nim:2", "0" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (cases[i].text, "\ndepth: 0", NULL);
    g_autoptr (Problem) problem = problem_of (text);
    assert_value (problem->tree->nodes[ROOT].value, cases[i].score);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/tictactoe-has-the-published-counts", test_published_tictactoe_counts);
  g_test_add_func ("/games/nim-matches-bouton", test_nim_against_bouton);
  g_test_add_func ("/games/undo-restores-and-lines-match-a-recount", test_random_games);
  g_test_add_func ("/games/positions-have-their-known-scores", test_scores);
  return g_test_run ();
}
