/* The quick board against a plain one, which floods chains and keeps every earlier position. */
#include "games/go/area.h"
#include "games/go/playout.h"
#include "support/agents.h"

/* Fills the group at CELL with PAINT, and returns the marks that it touches as bits: . 1, X 2, O 4.
 */
static int
flood (char *cells, int size, int row, int column, char mark, char paint)
{
  if (MIN (row, column) < 0 || MAX (row, column) >= size || cells[row * size + column] == paint)
    return 0;
  char *cell = &cells[row * size + column];
  if (*cell != mark)
    return *cell == '.' ? 1 : *cell == 'X' ? 2 : 4;
  *cell = paint;
  return flood (cells, size, row - 1, column, mark, paint)
         | flood (cells, size, row + 1, column, mark, paint)
         | flood (cells, size, row, column - 1, mark, paint)
         | flood (cells, size, row, column + 1, mark, paint);
}

static int
touches (const char *cells, int size, int cell)
{
  g_autofree char *copy = g_strdup (cells);
  return flood (copy, size, cell / size, cell % size, cells[cell], '#');
}

/* NULL for a move that is not legal. */
static char *
plain_play (const char *cells, int size, int move, char mark, GHashTable *seen)
{
  g_autofree char *placed = g_strdup (cells);
  placed[move] = mark;
  g_autofree char *after = g_strdup (placed);
  for (int cell = 0; cell < size * size; cell++) {
    if (placed[cell] != '.' && placed[cell] != mark && !(touches (placed, size, cell) & 1))
      after[cell] = '.';
  }
  return cells[move] == '.' && touches (after, size, move) & 1
                 && !g_hash_table_contains (seen, after)
             ? g_steal_pointer (&after)
             : NULL;
}

static int
plain_lead (const char *cells, int size)
{
  int lead = 0;
  for (int cell = 0; cell < size * size; cell++) {
    int owners = cells[cell] == '.' ? touches (cells, size, cell) : cells[cell] == 'X' ? 2 : 4;
    lead += (owners == 2) - (owners == 4);
  }
  return lead;
}

static void
play_and_compare (Game *game, const char *cells, GHashTable *seen, guint plies, GRand *random)
{
  const Go *go = go_of (game);
  int size = go->board.size;
  g_assert_cmpmem (go->cells, size * size, cells, size * size);
  g_assert_cmpint (game->type->evaluate (game), ==, plain_lead (cells, size) * GO_UNIT - go->komi);
  g_hash_table_add (seen, g_strdup (cells));
  Move moves[GO_MOST_CELLS + 1] = { 0 };
  guint count = go_moves (game, moves), legal = 0;
  for (int cell = 0; count > 0 && cell < size * size; cell++) {
    g_autofree char *after = plain_play (cells, size, cell, *side_mark (game->to_move), seen);
    if (after)
      g_assert_cmpint (moves[legal++], ==, cell);
  }
  if (count == 0 || plies == 0)
    return;
  g_assert_cmpuint (count, ==, legal + 1);

  Move move
      = moves[g_rand_int_range (random, 0, (gint32) (count - (legal > 0 && go_passes (go) > 0)))];
  g_autofree char *after = move == size * size
                               ? g_strdup (cells)
                               : plain_play (cells, size, move, *side_mark (game->to_move), seen);
  guint64 hash = go_hash (game);
  go_play (game, move);
  play_and_compare (game, after, seen, plies - 1, random);
  go_undo (game, move);
  g_assert_cmpmem (go->cells, size * size, cells, size * size);
  g_assert_cmpuint (go_hash (game), ==, hash);
  g_assert_cmpuint (go_moves (game, moves), ==, count);
}

static void
test_random_games (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int round = 0; round < (g_test_thorough () ? 2000 : 60); round++) {
    int size = round == 0 ? 7 : 2 + round % 4;
    g_autofree char *headers = g_strdup_printf ("game: go:%d", size);
    g_autofree char *empty = g_strnfill (size * size, '.');
    g_autoptr (Game) game = game_of (headers);
    g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    play_and_compare (game, empty, seen, 120, random);
  }
}

/* Tromp and Farnebäck count 57 legal positions on 2×2 and 12,675 on 3×3. */
static void
test_published_counts (void)
{
  guint legal[4] = { 0 };
  for (int size = 2; size <= 3; size++) {
    for (int code = 0; code < (size == 2 ? 81 : 19683); code++) {
      char cells[9];
      for (int cell = 0, rest = code; cell < size * size; cell++, rest /= 3)
        cells[cell] = ".XO"[rest % 3];
      legal[size] += go_find_smothered (size, cells) == NO_MOVE;
    }
  }
  g_assert_cmpuint (legal[2], ==, 57);
  g_assert_cmpuint (legal[3], ==, 12675);
}

static void
test_playouts_keep_eyes (void)
{
  g_autoptr (Game) start = game_of ("game: go:4\nboard: . X O . / X X O O / . X O . / X X O O");
  g_autoptr (GArray) played = g_array_new (FALSE, FALSE, sizeof (Move));
  Random random = random_new (1);
  g_assert_cmpuint (start->type->playout (start, &random, played), ==, OUTCOME_LOSS);
  g_assert_cmpuint (played->len, ==, 2);
  g_assert_cmpint (g_array_index (played, Move, 0), ==, 16);
  g_assert_cmpint (g_array_index (played, Move, 1), ==, 16);
}

/* A network must give the opposite answer when the colours are swapped, and the same when the board
 * is turned. */
static void
test_network_symmetry (void)
{
  g_autofree Network *network = network_open ((Span){ 0 }, 5, NULL);
  GoBoard board, turned;
  go_board_init (&board, 3,
                 "XX."
                 ".XO"
                 "..O");
  go_board_init (&turned, 3,
                 "..O"
                 ".OO"
                 "XX.");
  g_assert_cmpfloat (network_measure (network, &board), >, 0);
  g_assert_cmpfloat (network_measure (network, &board), ==, -network_measure (network, &turned));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/go/board-matches-a-plain-one", test_random_games);
  g_test_add_func ("/go/legal-positions-have-the-published-counts", test_published_counts);
  g_test_add_func ("/go/playouts-keep-eyes", test_playouts_keep_eyes);
  g_test_add_func ("/go/network-is-symmetric", test_network_symmetry);
  return g_test_run ();
}
