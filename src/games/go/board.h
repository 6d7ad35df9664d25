/* A Go board that is quick to play on. It knows captures, suicide and the simple ko, but no
 * history.
 *
 * Vertices run row by row with a rim around the board, so a neighbour is always an offset away:
 *
 *    0  1  2  3 …      # # # #
 *   20 21 22 23 …      # . . #
 *   40 41 42 43 …      # . . #
 */
#pragma once

#include "base/random.h"

enum {
  GO_MOST_SIDE = 19,
  GO_MOST_CELLS = GO_MOST_SIDE * GO_MOST_SIDE,
  GO_ROW = GO_MOST_SIDE + 1,
  GO_VERTICES = (GO_MOST_SIDE + 2) * GO_ROW + 1
};

typedef int Vertex;
#define GO_PASS ((Vertex) 0)

typedef enum { GO_EMPTY, GO_BLACK, GO_WHITE, GO_RIM } Colour;

/* The four neighbours, and then the four diagonals. Steps 2i and 2i + 1 are opposite. */
static const int go_steps[8]
    = { -GO_ROW, GO_ROW, -1, 1, -GO_ROW - 1, GO_ROW + 1, -GO_ROW + 1, GO_ROW - 1 };

/* The colours around a vertex: two bits for each of go_steps. */
typedef guint16 Surroundings;
enum { GO_SURROUNDINGS = 1 << 16, GO_NEIGHBOURS = 0xFF, GO_DIAGONALS = 0xFF00 };

/* LIBERTIES counts pseudo-liberties: an empty vertex counts once for each stone that touches it,
 * which is cheap to update. The chain is in atari if they are all the same vertex, and that is so
 * exactly when liberties · sum_of_squares = sum². */
typedef struct {
  guint16 stones, liberties;
  guint32 sum, sum_of_squares;
} Chain;

typedef struct {
  guint8 colour;
  guint8 line; /* 0 on the border */
  Surroundings around;
  guint16 head; /* the stone that keeps the chain's record */
  guint16 next; /* of a stone: the next in its chain, in a ring. If empty: the place in empties. */
  Chain chain;
} GoPoint;

typedef struct {
  int size;
  guint stones[3]; /* by Colour */
  guint empty_count;
  Vertex ko;    /* where the next player may not recapture; or GO_PASS */
  guint64 hash; /* of the stones */
  guint16 empties[GO_MOST_CELLS];
  GoPoint at[GO_VERTICES];
} GoBoard;

#define FOR_EACH_STONE(stone, board, first)                                                        \
  for (Vertex stone = (first); stone;                                                              \
       stone = (board)->at[stone].next == (first) ? GO_PASS : (board)->at[stone].next)

/* In reading order. */
#define FOR_EACH_VERTEX(vertex, board)                                                             \
  for (Vertex vertex = GO_ROW + 1; vertex <= (board)->size * (GO_ROW + 1);                         \
       vertex += vertex % GO_ROW == (board)->size ? GO_ROW + 1 - (board)->size : 1)

static inline Colour
colour_other (Colour colour)
{
  return GO_BLACK + GO_WHITE - colour;
}

/* The same for a point that may be empty. */
static inline Colour
colour_swapped (Colour colour)
{
  return colour == GO_EMPTY ? colour : colour_other (colour);
}

/* Cells are numbered in reading order, and a pass comes after the last. */
static inline Vertex
go_vertex (const GoBoard *board, int cell)
{
  return cell == board->size * board->size
             ? GO_PASS
             : (cell / board->size + 1) * GO_ROW + cell % board->size + 1;
}

static inline int
go_cell (const GoBoard *board, Vertex vertex)
{
  return vertex == GO_PASS ? board->size * board->size
                           : (vertex / GO_ROW - 1) * board->size + vertex % GO_ROW - 1;
}

static inline Colour
surroundings_at (Surroundings around, int step)
{
  return around >> 2 * step & 3;
}

/* How many of the places in PART, which is GO_NEIGHBOURS, GO_DIAGONALS or both, hold COLOUR. */
static inline int
surroundings_count (Surroundings around, guint part, Colour colour)
{
  guint differences = around ^ colour * 0x5555U;
  return __builtin_popcount (~(differences | differences >> 1) & 0x5555U & part);
}

/* Black for white. */
static inline Surroundings
surroundings_swapped (Surroundings around)
{
  return (around & 0x5555) << 1 | (around >> 1 & 0x5555);
}

static inline const Chain *
go_chain (const GoBoard *board, Vertex stone)
{
  return &board->at[board->at[stone].head].chain;
}

static inline gboolean
chain_is_in_atari (const Chain *chain)
{
  return (guint64) chain->liberties * chain->sum_of_squares == (guint64) chain->sum * chain->sum;
}

/* Of a chain in atari. */
static inline Vertex
chain_last_liberty (const Chain *chain)
{
  return (Vertex) (chain->sum / chain->liberties);
}

/* Whether the empty VERTEX is walled in by COLOUR, with too few enemies on its diagonals to cut. */
static inline gboolean
go_is_eye (const GoBoard *board, Vertex vertex, Colour colour)
{
  Surroundings around = board->at[vertex].around;
  return (around & colour * 0x55U) == colour * 0x55U
         && surroundings_count (around, GO_DIAGONALS, colour_other (colour))
                    + (board->at[vertex].line == 0)
                < 2;
}

/* Whether a stone on the empty VERTEX would be left without a liberty. */
static inline gboolean
go_is_suicide (const GoBoard *board, Vertex vertex, Colour colour)
{
  if (surroundings_count (board->at[vertex].around, GO_NEIGHBOURS, GO_EMPTY) > 0)
    return FALSE;
  for (int step = 0; step < 4; step++) {
    Vertex next = vertex + go_steps[step];
    if (board->at[next].colour != GO_RIM
        && (board->at[next].colour == colour) != chain_is_in_atari (go_chain (board, next)))
      return FALSE;
  }
  return TRUE;
}

/* CELLS holds 'X', 'O' and '.', or is NULL for an empty board. Nothing is captured. */
void go_board_init (GoBoard *board, int size, const char *cells);

/* Plays a legal move or a pass. Returns a bit for each step to a neighbour whose chain was taken.
 */
guint go_board_play (GoBoard *board, Vertex vertex, Colour colour);

guint64 go_hash_after (const GoBoard *board, Vertex vertex, Colour colour);

/* Exchanges two places in the list of empty vertices. */
static inline void
go_swap_empties (GoBoard *board, guint a, guint b)
{
  guint16 first = board->empties[a], second = board->empties[b];
  board->empties[board->at[first].next = b] = first;
  board->empties[board->at[second].next = a] = second;
}

/* Copies only as much as a board of this size uses. */
static inline void
go_board_copy (GoBoard *board, const GoBoard *model)
{
  memcpy (board, model,
          G_STRUCT_OFFSET (GoBoard, at)
              + ((model->size + 1) * (GO_ROW + 1) + 1) * sizeof (GoPoint));
}

static inline gboolean
go_may_play (const GoBoard *board, Vertex empty, Colour colour)
{
  return empty != board->ko && !go_is_suicide (board, empty, colour);
}

/* AROUND under one of the eight symmetries of a square. */
Surroundings surroundings_turned (Surroundings around, guint symmetry);

/* Whether the rim in AROUND could be that of a board. */
gboolean surroundings_are_possible (Surroundings around);
