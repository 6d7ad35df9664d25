/* What m,n,k games and misère share: X and O take turns to mark cells, until one has K in a row or
 * the board is full. They differ only in how a position is scored. */
#pragma once

#include "games/bitboard.h"
#include "games/board.h"

enum {
  GRID_MOST_SIDE = 19,
  GRID_MOST_CELLS = GRID_MOST_SIDE * GRID_MOST_SIDE,
  GRID_MOST_LINES = 4 * GRID_MOST_CELLS,
  GRID_WORDS = GRID_MOST_CELLS / BITBOARD_CELLS + 1,
};

/* A line is any K cells in a row, a column or a diagonal. */
typedef struct {
  guint count;
  struct {
    guint16 start, end;
  } ends[GRID_MOST_LINES];
  struct {
    guint16 count, lines[4 * GRID_MOST_SIDE];
  } through[GRID_MOST_CELLS];
  CellLines as_bits[BITBOARD_CELLS]; /* the same, if the grid is small */
} GridLines;

typedef struct {
  Game game;
  guint rows, columns, k;
  guint marks;
  const GridLines *lines;
  const Value *values; /* of the cells, or NULL */
  char cells[GRID_MOST_CELLS];
  Cells bits[2][GRID_WORDS];           /* each side's marks, 64 cells to a word */
  guint16 open[2][GRID_MOST_SIDE + 1]; /* lines free of the opponent, by the marks in them */
  guint8 in_line[GRID_MOST_LINES][2];  /* each side's marks in each line */
} Grid;

/* Whether one word holds the board. */
static inline gboolean
grid_is_small (const Grid *grid)
{
  return grid->rows * grid->columns <= BITBOARD_CELLS;
}

/* The plain rules of a game that K in a line wins. TURN is what a player does: "mark a cell". */
const char *grid_plain_rules (const Game *game, const char *turn, guint k);

/* Makes GRID an empty board of this size, and then sets up the board of SETUP, if it has one. */
gboolean grid_init (Grid *grid, guint rows, guint columns, guint k, const GameSetup *setup,
                    GError **error);

static inline gboolean
grid_has_line (const Grid *grid, Side side)
{
  return grid->open[side][grid->k] > 0;
}

/* 1 if X has a line, -1 if O has, else 0. They never both have one. */
static inline int
grid_line_sign (const Grid *grid)
{
  return grid_has_line (grid, SIDE_MAX) - grid_has_line (grid, SIDE_MIN);
}

guint grid_moves (const Game *game, Move *moves);
void grid_play (Game *game, Move move);
void grid_undo (Game *game, Move move);
guint64 grid_hash (const Game *game);
const char *grid_why_illegal (const Game *game, const char *text);
Move grid_representative (const Game *game, Move move);
BoardView grid_board (const Game *game);
const char *grid_move_name (const Game *game, Move move, Strings *strings);
const char *grid_move_phrase (const Game *game, Move move, Strings *strings);
const char *grid_move_coordinates (const Game *game, Move move, Strings *strings);

/* The part of a GameType that every grid game has in common. */
#define GRID_FUNCTIONS                                                                             \
  .moves = grid_moves, .play = grid_play, .undo = grid_undo, .hash = grid_hash,                    \
  .why_illegal = grid_why_illegal, .representative = grid_representative, .board = grid_board,     \
  .move_name = grid_move_name, .move_phrase = grid_move_phrase,                                    \
  .move_coordinates = grid_move_coordinates, .position_text = board_position_text
