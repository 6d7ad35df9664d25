/* Boards as programs print them and hold them, and moves as people name them. */
#include "games/board.h"
#include "support/agents.h"
#include "support/trees.h"

/* In ROW, # stands for the row's number and @ for its cells. An empty cell of "#" is its number. */
typedef struct {
  const char *top, *row, *between_rows, *bottom, *x, *o, *empty, *between_cells;
} Printer;

static const Printer printers[] = {
  { "\n+---+---+\n", "| @ |", "\n+---+---+\n", "\n+---+---+", "X", "O", " ", " | " },
  { "\n---------\n", "| @ |", "\n---------\n", "\n---------", "x", "o", " ", " | " },
  { "\n┌───┬───┐\n", "│ @ │", "\n├───┼───┤\n", "\n└───┴───┘", "X", "O", " ", " │ " },
  { "\n╔═╦═╗\n", "# ║@║ #", "\n  ╠═╬═╣\n", "\n╚═╩═╝", "X", "O", " ", "║" },
  { "\n---------\n", "| @ |", "\n", "\n---------", "X", "O", " ", " " },
  { "\n", "| @ |", "\n---------\n", "", "X", "O", " ", " || " },
  { "(", "@", " ", ")", "X", "O", "E", " " },
  { "\n", "@", "\n-----\n", "", "X", "O", " ", "|" },
  { "\n", "@", "\n---------\n", "", "X", "O", "-", " " },
  { "\n", " @", "\n--+--+--\n", "", "X", "O", "#", " | " },
  { "\n", "@", "\n", "", "X", "O", "#", " " },
  { "\n", "#  @", "\n  --+--+--\n", "", "X", "O", " ", " | " },
  { "\n", "# | @", "\n", "", "X", "O", " ", " | " },
  { "\n", "#: @", "\n", "", "X", "O", "_", " " },
  { "\n", "@", "\n", "", "[X]", "[O]", "[ ]", "" },
  { "[", "[@]", ", ", "]", "'X'", "'O'", "''", ", " },
  { "\nboard = [\n", "  [@]", ", # a row\n", ",\n]", "\"X\"", "\"O\"", "None", ", " },
  { "const b = [", "[@]", ", // a row\n", "];", "'x'", "'o'", "null", "," },
  { "\n", "[@]", "\n", "", "'X'", "'O'", "' '", ", " },
  { "[", "@", ", ", "]", "‘X’", "‘O’", "‘_’", ", " },
  { "[", "'@'", ", ", "]", "X", "O", " ", "" },
  { "\"", "@", "", "\"", "X", "O", " ", "" },
  { "'(", "@", "\n  ", ")", "X", "O", "NIL", " " },
  { "(setq b (list ", "(list @)", "\n", "))", "'x", "'o", "nil", " " },
  { "[", "[@]", "\n ", "]", "'X'", "'O'", "' '", " " },
  { "array([", "[@]", ",\n  ", "], dtype='<U1')", "'X'", "'O'", "''", ", " },
};

static char *
printed (const BoardView *board, const Printer *printer)
{
  GString *text = g_string_new (printer->top);
  for (guint row = 0; row < board->rows; row++) {
    g_string_append (text, row ? printer->between_rows : "");
    for (const char *c = printer->row; *c; c++) {
      if (*c == '#')
        g_string_append_printf (text, "%u", row + 1);
      else if (*c != '@')
        g_string_append_c (text, *c);
      for (guint column = 0; *c == '@' && column < board->columns; column++) {
        guint cell = row * board->columns + column;
        char mark = board->cells[cell];
        g_string_append (text, column ? printer->between_cells : "");
        if (mark == '.' && *printer->empty == '#')
          g_string_append_printf (text, "%u", cell + 1);
        else
          g_string_append (text, mark == 'X'   ? printer->x
                                 : mark == 'O' ? printer->o
                                               : printer->empty);
      }
    }
  }
  return g_string_free (g_string_append (text, printer->bottom), FALSE);
}

static void
assert_position (const char *headers, const char *expected)
{
  g_autoptr (Strings) strings = strings_new ();
  g_test_message ("%s", headers);
  g_autoptr (Game) game = game_of (headers);
  g_assert_cmpstr (game->type->position_text (game, strings), ==, expected);
}

static void
test_random_boards (void)
{
  static const char *const games[] = { "game: tictactoe", "game: mnk:3,4,3", "game: mnk:5,4,4" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (guint round = 0; round < 150; round++) {
    g_autoptr (Strings) strings = strings_new ();
    const char *header = games[round % G_N_ELEMENTS (games)];
    g_autoptr (Game) game = game_of (header);
    play_at_random (game, g_rand_int_range (random, 0, (gint32) game->most_moves), random);
    BoardView board = game->type->board (game);
    for (gsize i = 0; i <= G_N_ELEMENTS (printers); i++) {
      const char *text = i < G_N_ELEMENTS (printers)
                             ? strings_take (strings, printed (&board, &printers[i]))
                             : board_diagram (&board, (Move) (round % 9), strings);
      assert_position (strings_printf (strings, "%s\nboard: %s\ndepth: 1", header, text),
                       game->type->position_text (game, strings));
    }
  }
}

static void
test_labels_and_numbers (void)
{
  static const char *const boards[] = {
    "\n   0   1   2\n0  X |   |  \n  ---+---+---\n1    | O |  \n  ---+---+---\n2    |   |  ",
    "\n  | 1 | 2 | 3 |\nA | X |   |   |\nB |   | O |   |\nC |   |   |   |",
    "\n  A B C\n3 X . . 3\n2 . O . 2\n1 . . + 1\n  A B C",
    "\n   |   |\n X |   |\n___|___|___\n   |   |\n   | O |\n___|___|___\n   |   |\n   |   |",
    "X 1 2 / 3 O 5 / 6 7 8",
    "X 8 9 / 4 O 6 / 1 2 3",
    "['X', 1, 2, 3, 'O', 5, 6, 7, 8]",
    "\nX |   |   |\n  | O |   |\n  |   |   |",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++) {
    g_autofree char *headers = g_strconcat ("game: tictactoe\nboard: ", boards[i], NULL);
    assert_position (headers, "X../.O./...");
  }
}

static void
test_doubtful_boards (void)
{
  static const char *const cases[][2] = {
    { "[[1, 0, 0], [0, 2, 0], [0, 0, 0]]", "t:2:10: '1' is not a mark: programs differ" },
    { "0 0 0 / 0 -1 0 / 0 0 1", "t:2:18: '-1' is not a mark: programs differ" },
    { "1 . . / . . . / . . .", "t:2:8: '1' is not a mark: programs differ" },
    { "X O X / O X 0 / O X O", "t:2:20: '0' is not a mark: programs differ" },
    { "['X', 0, '', '', '', '', '', '', '']", "t:2:14: '0' is not a mark: programs differ" },
    { "[['X', ''], ['', '', '', 'O'], ['', '', '']]", "t:2:21: this row is 4 wide" },
    { "['X', 'O']", "t:2:8: 2 cells are given" },
    { "\nX O\n  X\nO", "t:3:1: this row is 2 wide" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *headers = g_strconcat ("game: tictactoe\nboard: ", cases[i][0], NULL);
    assert_refused (headers, cases[i][1]);
  }
}

static void
test_values (void)
{
  static const char *const texts[] = {
    "1 2 3 / 2 -5 6 / 3 8 10",
    "[[1, 2, 3], [2, -5, 6], [3, 8, 10]]",
    "\n[[ 1.  2.  3.]\n [ 2. -5.  6.]\n [ 3.  8. 10.]]",
    "np.array([1, 2, 3, 2, -5, 6, 3, 8, 20/2])",
    "[1 2 3; 2 -5 6; 3 8 10]",
    "\n┌──┬──┬──┐\n│ 1│ 2│ 3│\n├──┼──┼──┤\n│ 2│-5│ 6│\n├──┼──┼──┤\n│ 3│ 8│10│\n└──┴──┴──┘",
    "\n   0  1  2\n0  1  2  3\n1  2 -5  6\n2  3  8 10",
  };
  static const gint32 expected[] = { 1, 2, 3, 2, -5, 6, 3, 8, 10 };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *headers = g_strconcat ("game: misere\nvalues: ", texts[i], NULL);
    g_autoptr (Game) game = game_of (headers);
    for (gsize cell = 0; cell < G_N_ELEMENTS (expected); cell++)
      g_assert_true (
          value_equal (game->type->board (game).values[cell], value_from_int (expected[cell])));
  }
  assert_refused ("game: misere\nvalues: 1 2 3/4 5 6/7 8 9/1 2 3", "t:2:9: 12 cells are given");
}

static void
test_places (void)
{
  assert_position ("game: tictactoe\nmoves: center upper right, Lower-Left top_left bottom center",
                   "O.O/.X./XX.");
  assert_position ("game: tictactoe\nmoves: centre middle left middle right 0 c1", "O../OXX/..X");
  assert_refused ("game: tictactoe\nmoves: top left upper left",
                  "t:2:17: 'upper left' is not a legal move: that cell is taken");
  assert_refused ("game: mnk:4,4,3\nmoves: center", "t:2:8: 'center' is not a legal move");
  g_autoptr (GError) error = NULL;
  g_assert_null (try_problem ("game: tictactoe\nboard: XO./O.X/.XO\nmoves: left", &error));
  g_assert_cmpstr (error_parts (error).hint, ==,
                   "The legal moves are 2 (top right), 4 (centre) and 6 (bottom left).");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boards/printed-and-held-boards-read-back", test_random_boards);
  g_test_add_func ("/boards/labels-and-cell-numbers-are-no-marks", test_labels_and_numbers);
  g_test_add_func ("/boards/a-doubtful-board-is-refused", test_doubtful_boards);
  g_test_add_func ("/boards/every-spelling-gives-the-same-values", test_values);
  g_test_add_func ("/boards/places-name-moves", test_places);
  return g_test_run ();
}
