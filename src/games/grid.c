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
  return lines;
}

/* Adds STEP, 1 or -1, to the marks of SIDE in every line through CELL. */
static void
count_mark (Grid *grid, Side side, Move cell, int step)
{
  Side other = side_other (side);
  for (guint i = 0; i < grid->lines->through[cell].count; i++) {
    guint8 *marks = grid->in_line[grid->lines->through[cell].lines[i]];
    guint before = marks[side];
    marks[side] += step;
    if (marks[other] == 0) {
      grid->open[side][before]--;
      grid->open[side][marks[side]]++;
    }
    if (before == 0 || marks[side] == 0)
      grid->open[other][marks[other]] -= step;
  }
  grid->marks += step;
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
  return !span_is_given (setup->board) || set_up_board (grid, setup, error);
}

guint
grid_moves (const Game *game, Move *moves)
{
  const Grid *grid = (const Grid *) game;
  if (grid_has_line (grid, SIDE_MAX) || grid_has_line (grid, SIDE_MIN))
    return 0;
  guint count = 0;
  for (Move cell = 0; cell < (Move) game->most_moves; cell++) {
    if (grid->cells[cell] == '.')
      moves[count++] = cell;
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

/* The eight symmetries of a square are the sets of these. */
enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4 };

static guint
image_of (const Grid *grid, guint cell, guint symmetry)
{
  guint row = cell / grid->columns, column = cell % grid->columns;
  if (symmetry & FLIP_ROWS)
    row = grid->rows - 1 - row;
  if (symmetry & FLIP_COLUMNS)
    column = grid->columns - 1 - column;
  return symmetry & TRANSPOSE ? column * grid->columns + row : row * grid->columns + column;
}

static gboolean
is_symmetric (const Grid *grid, guint symmetry)
{
  for (guint cell = 0; cell < grid->rows * grid->columns; cell++) {
    guint image = image_of (grid, cell, symmetry);
    if (grid->cells[cell] != grid->cells[image]
        || (grid->values && !value_equal (grid->values[cell], grid->values[image])))
      return FALSE;
  }
  return TRUE;
}

Move
grid_representative (const Game *game, Move move)
{
  const Grid *grid = (const Grid *) game;
  guint first = move;
  for (guint symmetry = 1; symmetry < (grid->rows == grid->columns ? 2 * TRANSPOSE : TRANSPOSE);
       symmetry++) {
    guint image = image_of (grid, move, symmetry);
    if (image < first && is_symmetric (grid, symmetry))
      first = image;
  }
  return (Move) first;
}

BoardView
grid_board (const Game *game)
{
  const Grid *grid = (const Grid *) game;
  BoardView view = { grid->rows, grid->columns, grid->cells, grid->values, 0, { { 0 } } };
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

const char *
grid_position_text (const Game *game, Strings *strings)
{
  const Grid *grid = (const Grid *) game;
  char text[GRID_MOST_CELLS + GRID_MOST_SIDE];
  gsize length = 0;
  for (guint cell = 0; cell < grid->rows * grid->columns; cell++) {
    if (cell > 0 && cell % grid->columns == 0)
      text[length++] = '/';
    text[length++] = grid->cells[cell];
  }
  return g_string_chunk_insert_len (strings, text, (gssize) length);
}
