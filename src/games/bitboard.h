/* Sets of cells as bits, for the hot loops on boards of up to 64 cells.
 *
 *   0 1 2      X . .
 *   3 4 5      . X .   is 1 << 0 | 1 << 4 | 1 << 8
 *   6 7 8      . . X
 */
#pragma once

#include <glib.h>

typedef guint64 Cells;

enum { BITBOARD_CELLS = 64, BITBOARD_MOST_LINES = 256 };

#define FOR_EACH_CELL(cell, cells)                                                                 \
  for (Cells cell##s_left = (cells), cell;                                                         \
       cell##s_left && (cell = cells_first (cell##s_left), TRUE);                                  \
       cell##s_left &= cell##s_left - 1)

static inline Cells
cells_of (guint cell)
{
  return (Cells) 1 << cell;
}

/* The first COUNT cells, from 1 to 64. */
static inline Cells
cells_up_to (guint count)
{
  return G_MAXUINT64 >> (BITBOARD_CELLS - count);
}

/* CELLS must not be empty. */
static inline guint
cells_first (Cells cells)
{
  return __builtin_ctzll (cells);
}

static inline guint
cells_count (Cells cells)
{
  return __builtin_popcountll (cells);
}

static inline gboolean
cells_are_several (Cells cells)
{
  return (cells & (cells - 1)) != 0;
}

/* The lines through one cell, and after them NO_LINE. */
#define NO_LINE G_MAXUINT64
typedef struct {
  guint count;
  Cells lines[BITBOARD_CELLS / 2];
} CellLines;

/* Whether MARKS fill one of the lines THROUGH a cell. It tests four at a time, as a loop whose
 * length changed from cell to cell would cost more than the tests. */
static inline gboolean
cells_fill_line (Cells marks, const CellLines *through)
{
  gboolean fills = FALSE;
  const Cells *line = through->lines, lacking = ~marks;
  do
    fills |= !(line[0] & lacking) | !(line[1] & lacking) | !(line[2] & lacking)
             | !(line[3] & lacking);
  while ((line += 4) < through->lines + through->count);
  return fills;
}
