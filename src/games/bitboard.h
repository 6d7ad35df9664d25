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

/* The lines through one cell. */
typedef struct {
  guint count;
  Cells lines[BITBOARD_CELLS / 2];
} CellLines;

/* Whether MARKS fill one of the lines THROUGH a cell. */
static inline gboolean
cells_fill_line (Cells marks, const CellLines *through)
{
  gboolean fills = FALSE;
  for (guint i = 0; i < through->count; i++)
    fills |= (through->lines[i] & ~marks) == 0;
  return fills;
}
