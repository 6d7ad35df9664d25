/* An m,n,k position as the solver sees it: for each player the lines that are still open, each as
 * the set of cells that it lacks. Marks, dead lines and dead cells have dropped out, so positions
 * that differ only in those are one. */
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

/* Erdős and Selfridge weigh a line 2^−(cells that it lacks). This is the weight 1. */
enum { FULL_WEIGHT = 1 << 20 };

/* What some lines ask of each cell. */
typedef struct {
  Cells cells;
  guint total;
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

/* The cells worth a try: one is not if a partner of it does all that it does. */
Cells undominated_cells (const CellStats *stats);

/* CELLS must not be empty. */
guint heaviest_cell (const CellStats *stats, Cells cells);

/* The symmetries that LINES and OTHERS, which may be NULL, both have; and a cell with its images
 * under them. */
typedef struct {
  guint count;
  const guint8 *images[MOST_SYMMETRIES];
} Symmetries;
Symmetries symmetries_find (const Prover *prover, const CellStats *stats, const Lines *lines,
                            const Lines *others);
Cells symmetric_cells (const Symmetries *symmetries, guint cell);

/* AFTER gets LINES once their owner, or the opponent, has marked CELL. */
void lines_mark (Lines *after, const Lines *lines, guint cell);
void lines_block (Lines *after, const Lines *lines, Cells cells);

/* The cells that would complete a line. */
Cells lines_threats (const Lines *lines);

/* The same in any order of the lines. */
guint64 lines_hash (const Lines *lines);

/* How much a result has cost, for a MemoEntry. */
static inline guint16
prover_cost (const Prover *prover, guint64 visited_before)
{
  return g_bit_storage (prover->effort->visited - visited_before);
}
