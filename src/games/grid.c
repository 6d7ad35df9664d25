#include "games/grid.h"

#include "games/grid-read.h"

static void
add_line (GridLines *lines, int start, int stride, int length)
{
  for (int i = 0; i < length; i++) {
    int cell = start + i * stride;
    lines->through[cell].lines[lines->through[cell].count++] = lines->count;
  }
  lines->ends[lines->count].start = start;
  lines->ends[lines->count++].end = start + (length - 1) * stride;
}

static void
add_bits (GridLines *lines, guint cell_count)
{
  Cells masks[BITBOARD_MOST_LINES] = { 0 };
  for (guint cell = 0; cell < cell_count; cell++) {
    for (gsize i = 0; i < G_N_ELEMENTS (lines->as_bits->lines); i++)
      lines->as_bits[cell].lines[i] = NO_LINE;
    for (guint i = 0; i < lines->through[cell].count; i++)
      masks[lines->through[cell].lines[i]] |= cells_of (cell);
  }
  for (guint line = 0; line < lines->count; line++) {
    FOR_EACH_CELL (cell, masks[line])
      lines->as_bits[cell].lines[lines->as_bits[cell].count++] = masks[line];
  }
}

static GridLines *
find_lines (int rows, int columns, int k)
{
  static const struct {
    int down, right;
  } directions[] = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } };
  GridLines *lines = g_new0 (GridLines, 1);
  gsize direction_count = k == 1 ? 1 : G_N_ELEMENTS (directions);
  for (int cell = 0; cell < rows * columns; cell++) {
    for (gsize d = 0; d < direction_count; d++) {
      int last_row = cell / columns + (k - 1) * directions[d].down;
      int last_column = cell % columns + (k - 1) * directions[d].right;
      if (last_row < rows && last_column >= 0 && last_column < columns)
        add_line (lines, cell, directions[d].down * columns + directions[d].right, k);
    }
  }
  if (rows * columns <= BITBOARD_CELLS)
    add_bits (lines, rows * columns);
  return lines;
}

/* Adds STEP, 1 or -1, to the marks of SIDE in every line through CELL. */
static inline void
count_mark (Grid *grid, Side side, guint cell, int step)
{
  Side other = side_other (side);
  const guint16 *line = grid->lines->through[cell].lines,
                *end = line + grid->lines->through[cell].count;
  for (; line < end; line++) {
    guint8 *marks = grid->in_line[*line];
    guint before = marks[side], after = marks[side] += step, theirs = marks[other];
    /* Conditions are added as 0 or 1, since the processor could not predict branches on them. */
    grid->open[side][before] -= theirs == 0;
    grid->open[side][after] += theirs == 0;
    grid->open[other][theirs] -= (step > 0 ? before : after) == 0 ? step : 0;
  }
  grid->marks += step;
  grid->bits[side][cell / BITBOARD_CELLS] ^= cells_of (cell % BITBOARD_CELLS);
}

static void
mark (Grid *grid, Side side, Move cell)
{
  grid->cells[cell] = side == SIDE_MAX ? 'X' : 'O';
  count_mark (grid, side, cell, 1);
}

/* Whether the lines of SIDE all pass through one cell, so that one move could have made them. */
static gboolean
one_move_made_lines (const Grid *grid, Side side)
{
  for (guint cell = 0; cell < grid->rows * grid->columns; cell++) {
    guint finished = 0;
    for (guint i = 0; i < grid->lines->through[cell].count; i++)
      finished += grid->in_line[grid->lines->through[cell].lines[i]][side] == grid->k;
    if (finished == grid->open[side][grid->k])
      return TRUE;
  }
  return FALSE;
}

static gboolean
check_lines (const Grid *grid, const guint marks[2], Span board, GError **error)
{
  if (grid_has_line (grid, SIDE_MAX) && grid_has_line (grid, SIDE_MIN))
    return fail_at (board, error, "impossible board: both X and O have a line");
  for (Side side = SIDE_MAX; side <= SIDE_MIN; side++) {
    if (grid_has_line (grid, side)
        && (marks[side] < marks[side_other (side)] || !one_move_made_lines (grid, side)))
      return fail_at (board, error, "impossible board: play went on after %s had a line",
                      grid->game.players[side]);
  }
  return TRUE;
}

static gboolean
settle_turn (Grid *grid, const guint marks[2], const GameSetup *setup, GError **error)
{
  if (marks[SIDE_MAX] == marks[SIDE_MIN])
    return TRUE;
  Side fewer = marks[SIDE_MAX] < marks[SIDE_MIN] ? SIDE_MAX : SIDE_MIN;
  if (marks[side_other (fewer)] > marks[fewer] + 1)
    return fail_at (setup->board, error,
                    "impossible board: X has %u marks and O has %u\nThe players take turns, so the "
                    "counts differ by one at most.",
                    marks[SIDE_MAX], marks[SIDE_MIN]);
  if (span_is_given (setup->to_move) && grid->game.to_move != fewer)
    return fail_at (setup->to_move, error,
                    "impossible position: %s has more marks, so %s is to move",
                    grid->game.players[side_other (fewer)], grid->game.players[fewer]);
  grid->game.to_move = fewer;
  return TRUE;
}

static gboolean
set_up_board (Grid *grid, const GameSetup *setup, GError **error)
{
  char cells[GRID_MOST_CELLS];
  if (!grid_read_board (setup->board, grid->rows, grid->columns, cells, error))
    return FALSE;
  guint marks[2] = { 0, 0 };
  for (guint cell = 0; cell < grid->rows * grid->columns; cell++) {
    if (cells[cell] == '.')
      continue;
    Side side = cells[cell] == 'X' ? SIDE_MAX : SIDE_MIN;
    mark (grid, side, (Move) cell);
    marks[side]++;
  }
  return settle_turn (grid, marks, setup, error) && check_lines (grid, marks, setup->board, error);
}

const char *
grid_plain_rules (const Game *game, const char *turn, guint k)
{
  return strings_printf (game->store->strings,
                         "Take turns to %s. The first to get %u in a line, across, down or "
                         "diagonally, wins. A full board with no such line is a draw.",
                         turn, k);
}

gboolean
grid_init (Grid *grid, guint rows, guint columns, guint k, const GameSetup *setup, GError **error)
{
  grid->rows = rows;
  grid->columns = columns;
  grid->k = k;
  grid->lines = game_keep (&grid->game, find_lines ((int) rows, (int) columns, (int) k));
  grid->open[SIDE_MAX][0] = grid->open[SIDE_MIN][0] = grid->lines->count;
  memset (grid->cells, '.', sizeof grid->cells);
  grid->game.most_moves = rows * columns;
  grid->game.players[SIDE_MAX] = "X";
  grid->game.players[SIDE_MIN] = "O";
  grid->game.rules = strings_printf (
      grid->game.store->strings,
      "X and O take turns to mark an empty cell, until one has %u in a row, a column or a "
      "diagonal, or the board is full. Take the moves in reading order, row by row.",
      k);
  grid->game.plain_rules = grid_plain_rules (&grid->game, "mark an empty cell", k);
  return !span_is_given (setup->board) || set_up_board (grid, setup, error);
}

guint
grid_moves (const Game *game, Move *moves)
{
  const Grid *grid = (const Grid *) game;
  if (grid_has_line (grid, SIDE_MAX) || grid_has_line (grid, SIDE_MIN))
    return 0;
  guint count = 0;
  for (guint word = 0, first = 0; first < game->most_moves; word++, first += BITBOARD_CELLS) {
    Cells board = cells_up_to (MIN (game->most_moves - first, BITBOARD_CELLS));
    FOR_EACH_CELL (cell, board & ~(grid->bits[SIDE_MAX][word] | grid->bits[SIDE_MIN][word]))
      moves[count++] = (Move) (first + cell);
  }
  return count;
}

void
grid_play (Game *game, Move move)
{
  mark ((Grid *) game, game->to_move, move);
  game->to_move = side_other (game->to_move);
}

void
grid_undo (Game *game, Move move)
{
  Grid *grid = (Grid *) game;
  game->to_move = side_other (game->to_move);
  grid->cells[move] = '.';
  count_mark (grid, game->to_move, move, -1);
}

guint64
grid_hash (const Game *game)
{
  const Grid *grid = (const Grid *) game;
  guint64 hash = hash_with (0, game->to_move);
  for (guint word = 0; word * BITBOARD_CELLS < game->most_moves; word++)
    hash = hash_with (hash_with (hash, grid->bits[SIDE_MAX][word]), grid->bits[SIDE_MIN][word]);
  return hash;
}

const char *
grid_why_illegal (const Game *game, const char *text)
{
  for (Move cell = 0; cell < (Move) game->most_moves; cell++) {
    if (game_move_is (game, cell, text))
      return "that cell is taken";
  }
  return NULL;
}

Move
grid_representative (const Game *game, Move move)
{
  const Grid *grid = (const Grid *) game;
  return board_representative (
      &(BoardView){ grid->rows, grid->columns, grid->cells, .values = grid->values }, move);
}

BoardView
grid_board (const Game *game)
{
  const Grid *grid = (const Grid *) game;
  BoardView view = { grid->rows, grid->columns, grid->cells, .values = grid->values };
  for (guint line = 0; line < grid->lines->count && view.line_count < G_N_ELEMENTS (view.lines);
       line++) {
    if (grid->in_line[line][SIDE_MAX] == grid->k || grid->in_line[line][SIDE_MIN] == grid->k)
      view.lines[view.line_count++]
          = (BoardLine){ grid->lines->ends[line].start, grid->lines->ends[line].end };
  }
  return view;
}

const char *
grid_move_name (const Game *game G_GNUC_UNUSED, Move move, Strings *strings)
{
  return strings_printf (strings, "%d", move);
}

const char *
grid_move_coordinates (const Game *game, Move move, Strings *strings)
{
  const Grid *grid = (const Grid *) game;
  return strings_printf (strings, "%c%u", 'a' + move % grid->columns,
                         grid->rows - move / grid->columns);
}

const char *
grid_move_phrase (const Game *game, Move move, Strings *strings)
{
  static const char *const places[]
      = { "top left",     "top middle",  "top right",     "middle left", "centre",
          "middle right", "bottom left", "bottom middle", "bottom right" };
  const Grid *grid = (const Grid *) game;
  return grid->rows == 3 && grid->columns == 3 ? places[move]
                                               : grid_move_coordinates (game, move, strings);
}
