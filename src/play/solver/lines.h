/* An m,n,k position as the solver sees it. Each player has a list of the lines that the opponent
 * has not blocked, and each line is the set of empty cells that it still lacks. Nothing else
 * affects the result, so different boards with the same lines share an entry in the transposition
 * table. */
#pragma once

#include "games/bitboard.h"
#include "games/board.h"
#include "play/agents/memo.h"
#include "play/agents/turn.h"

typedef struct {
  guint count;
  Cells lacks[BITBOARD_MOST_LINES];
} Lines;

/* What the searches share. */
typedef struct {
  Effort *effort;
  Memo memo;
  guint symmetry_count;
  guint8 images[MOST_SYMMETRIES][BITBOARD_CELLS]; /* of each cell */
} Prover;

/* The Erdős–Selfridge weight of a line is 2^−n, where n is the number of cells that it lacks.
 * Weights are in fixed point, and this stands for 1. */
enum { FULL_WEIGHT = 1 << 20 };

/* Totals over a set of lines, for ordering and pruning moves. */
typedef struct {
  Cells cells;                    /* that some line lacks */
  guint total;                    /* the weight of all the lines */
  guint weights[BITBOARD_CELLS];  /* of the lines through a cell */
  Cells partners[BITBOARD_CELLS]; /* the cells that are in all of those lines */
} CellStats;

static inline void
cell_stats_init (CellStats *stats)
{
  stats->cells = stats->total = 0;
  memset (stats->weights, 0, sizeof stats->weights);
  memset (stats->partners, 0xFF, sizeof stats->partners);
}

void cell_stats_add (CellStats *stats, const Lines *lines);

/* The moves worth searching. A cell is dominated, and left out, if another cell is in every line
 * that it is in. Of several cells in exactly the same lines, one is kept. */
Cells undominated_cells (const CellStats *stats);

/* The one of CELLS, which must not be empty, whose lines weigh the most. */
guint heaviest_cell (const CellStats *stats, Cells cells);

/* Symmetries of the board, each as a map from a cell to its image. */
typedef struct {
  guint count;
  const guint8 *images[MOST_SYMMETRIES];
} Symmetries;
/* Those that leave LINES unchanged, and OTHERS too unless it is NULL. */
Symmetries symmetries_find (const Prover *prover, const CellStats *stats, const Lines *lines,
                            const Lines *others);
/* CELL and all its images. */
Cells symmetric_cells (const Symmetries *symmetries, guint cell);

/* These set AFTER to what is left of LINES once their owner has marked CELL, or the opponent has
 * blocked CELLS. Only lines_block() may work in place. */
void lines_mark (Lines *after, const Lines *lines, guint cell);
void lines_block (Lines *after, const Lines *lines, Cells cells);

/* The cells that would complete a line. */
Cells lines_threats (const Lines *lines);

/* The hash does not depend on the order of the lines. */
guint64 lines_hash (const Lines *lines);

/* The logarithm of the nodes that a result took. It serves as MemoEntry.depth, so that the table
 * keeps the results that would take longest to find again. */
static inline guint16
prover_cost (const Prover *prover, guint64 visited_before)
{
  return g_bit_storage (prover->effort->visited - visited_before);
}
