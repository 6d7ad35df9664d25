#include "support/agents.h"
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
  assert_value (trace_call (search->trace, ROOT)->value, "0");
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

/* Whether the first player wins GAME, by the solver. */
static gboolean G_GNUC_PRINTF (1, 2) first_wins (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_autoptr (Game) game = game_of (text);
  if (game_is_over (game))
    return game->type->outcome (game) == OUTCOME_WIN;
  g_autoptr (Agent) agent = agent_of ("solver", game);
  g_auto (Decision) decision = decision_of (agent, game, DETAIL_MOVE);
  return decision.best.points > 0;
}

/* Bouton again: misère nim is won as nim is, except when no heap has more than one object. One heap
 * with a limit is lost when it is one more than a multiple of take + 1. */
static void
test_misere_nim (void)
{
  for (guint code = 1; code < 5 * 5 * 5; code++) {
    guint a = code % 5, b = code / 5 % 5, c = code / 25;
    g_assert_cmpint (first_wins ("game: nim:%u,%u,%u,misere", a, b, c), ==,
                     ((a ^ b ^ c) != 0) != ((a | b | c) == 1));
    g_assert_cmpint (first_wins ("game: nim:%u,take=%u,misere", 1 + code % 25, 1 + c), ==,
                     (1 + code % 25) % (c + 2) != 1);
  }
}

/* Sprague and Grundy: two heaps are lost exactly when their nim-values are equal. */
static void
test_nim_values (void)
{
  /* The subtraction games' values repeat with these periods. */
  static const struct {
    const char *takes, *period;
  } sets[] = { { "1/4/5", "01012323" }, { "4/3/1", "0101232" }, { "2/5", "0011021" } };
  static const char grundy[] = "0001021021021321324304304";
  for (guint code = 0; code < 12 * 12; code++) {
    guint a = 1 + code % 12, b = 1 + code / 12;
    for (gsize i = 0; i < G_N_ELEMENTS (sets); i++) {
      gsize length = strlen (sets[i].period);
      g_assert_cmpint (first_wins ("game: nim:%u,%u,take=%s", a, b, sets[i].takes), ==,
                       sets[i].period[a % length] != sets[i].period[b % length]);
    }
    g_assert_cmpint (first_wins ("game: grundy:%u,%u", a, b), ==, grundy[a] != grundy[b]);
  }
  for (guint size = 1; grundy[size]; size++)
    g_assert_cmpint (first_wins ("game: grundy:%u", size), ==, grundy[size] != '0');
}

/* Adds to LINES[0] the lines of one move from here, and so on up to those of DEPTH moves. */
static void
count_lines_of_play (Game *game, guint depth, guint *lines)
{
  Move moves[6 * 7];
  guint count = game->type->moves (game, moves);
  *lines += count;
  for (guint i = 0; depth > 1 && i < count; i++) {
    game->type->play (game, moves[i]);
    count_lines_of_play (game, depth - 1, lines + 1);
    game->type->undo (game, moves[i]);
  }
}

static void
test_published_connect_four_counts (void)
{
  static const guint published[] = { 7, 49, 343, 2401, 16807, 117649, 823536, 5673234 };
  guint lines[G_N_ELEMENTS (published)] = { 0 };
  g_autoptr (Game) game = game_of ("game: connect4");
  count_lines_of_play (game, G_N_ELEMENTS (lines), lines);
  g_assert_cmpmem (lines, sizeof lines, published, sizeof published);
}

/* Only the mirror image keeps the floor at the bottom, even on a square board. */
static void
test_connect_symmetry (void)
{
  static const struct {
    const char *text;
    guint moves;
  } cases[] = { { "game: connect4", 4 },
                { "game: connect4\nmoves: 3,3", 4 },
                { "game: connect4\nmoves: 2,4", 7 },
                { "game: connect:3,3,3\nmoves: 0", 3 },
                { "game: connect:4,4,3", 2 } };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Game) game = game_of (cases[i].text);
    g_autoptr (Tree) tree = game_expand (game, (Expansion){ 1, .symmetry = TRUE }, NULL);
    g_assert_cmpuint (tree->nodes[ROOT].child_count, ==, cases[i].moves);
  }
}

static char *
headers_of (const char *name, const char *board, Side to_move)
{
  return g_strdup_printf ("game: %s\ndepth: 0\nboard: %s\nto-move: %s", name, board,
                          side_mark (to_move));
}

static void
collect_positions (Game *game, GHashTable *reached)
{
  g_autofree char *cells = g_strndup (game->type->board (game).cells, 9);
  if (!g_hash_table_add (reached, headers_of ("connect:3,3,3", cells, game->to_move)))
    return;
  Move moves[9];
  for (guint i = 0, count = game->type->moves (game, moves); i < count; i++) {
    game->type->play (game, moves[i]);
    collect_positions (game, reached);
    game->type->undo (game, moves[i]);
  }
}

/* Of all the ways to fill a 3×3 board, with either side to move, just those of real games open. */
static void
test_connect_boards (void)
{
  g_autoptr (GHashTable) reached = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (Game) x_begins = game_of ("game: connect:3,3,3");
  g_autoptr (Game) o_begins = game_of ("game: connect:3,3,3\nto-move: O");
  collect_positions (x_begins, reached);
  collect_positions (o_begins, reached);
  for (guint code = 0; code < 2 * 19683; code++) {
    char cells[10] = "";
    for (guint cell = 0, rest = code / 2; cell < 9; cell++, rest /= 3)
      cells[cell] = ".XO"[rest % 3];
    g_autofree char *text = headers_of ("connect:3,3,3", cells, code % 2);
    g_autoptr (Problem) problem = problem_from_text (text, NULL);
    g_assert_cmpint (problem != NULL, ==, g_hash_table_contains (reached, text));
  }
}

static void
test_large_connect_boards (void)
{
  static const char *const games[] = { "connect4", "connect:9,10,6", "connect:19,19,12" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (guint round = 0; round < 150; round++) {
    g_autoptr (Strings) strings = strings_new ();
    g_autoptr (Game) game = game_of (strings_printf (strings, "game: %s", games[round % 3]));
    play_at_random (game, g_rand_int_range (random, 0, (gint32) game->most_moves), random);
    g_autofree char *text
        = headers_of (games[round % 3], game->type->position_text (game, strings), game->to_move);
    g_autoptr (Problem) problem = problem_of (text);
    g_assert_cmpuint (game->type->hash (problem->game), ==, game->type->hash (game));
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
      = { "mnk:4,5,3",       "misere",        "mnk:19,19,5",
          "mnk:1,4,1",       "nim:3,4,5",     "connect4",
          "connect:19,19,5", "connect:1,5,2", "nim:7,9,take=2/5,misere",
          "grundy:20,7,7" };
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
    { "game: nim:2,misere\nmoves: 1-2", "-1" },
    { "game: nim:4,take=3/5\nmoves: 1-3", "1" },
    { "game: grundy:3\nmoves: 2+1", "1" },
    { "game: connect4\nmoves: 3", "7" },
    { "game: connect4\nmoves: 0,1,0,1,0,1,0\neval: quick-win", "8/7" },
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
  g_test_add_func ("/games/misere-nim-matches-bouton", test_misere_nim);
  g_test_add_func ("/games/heaps-have-the-published-nim-values", test_nim_values);
  g_test_add_func ("/games/connect-four-has-the-published-counts",
                   test_published_connect_four_counts);
  g_test_add_func ("/games/connect-four-mirrors-only-its-columns", test_connect_symmetry);
  g_test_add_func ("/games/a-connect-board-opens-if-play-reaches-it", test_connect_boards);
  g_test_add_func ("/games/large-connect-boards-are-retraced", test_large_connect_boards);
  g_test_add_func ("/games/undo-restores-and-lines-match-a-recount", test_random_games);
  g_test_add_func ("/games/positions-have-their-known-scores", test_scores);
  return g_test_run ();
}
