#include "play/solver/lines.h"

void
cell_stats_add (CellStats *stats, const Lines *lines)
{
  for (guint i = 0; i < lines->count; i++) {
    Cells line = lines->lacks[i];
    guint weight = FULL_WEIGHT >> cells_count (line);
    stats->cells |= line;
    stats->total += weight;
    FOR_EACH_CELL (cell, line) {
      stats->weights[cell] += weight;
      stats->partners[cell] &= line;
    }
  }
}

Cells
undominated_cells (const CellStats *stats)
{
  Cells leaders = stats->cells;
  FOR_EACH_CELL (cell, stats->cells) {
    if (stats->partners[cell] & leaders & ~cells_of (cell))
      leaders &= ~cells_of (cell);
  }
  return leaders;
}

guint
heaviest_cell (const CellStats *stats, Cells cells)
{
  guint best = 0;
  FOR_EACH_CELL (cell, cells)
    best = MAX (best, stats->weights[cell] * BITBOARD_CELLS + (guint) cell);
  return best % BITBOARD_CELLS;
}

static gboolean
weighs_alike (const CellStats *stats, const guint8 *images)
{
  FOR_EACH_CELL (cell, stats->cells) {
    if (stats->weights[cell] != stats->weights[images[cell]])
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_symmetric (const Lines *lines, const guint8 *images)
{
  Lines turned;
  for (turned.count = 0; turned.count < lines->count; turned.count++) {
    Cells image = 0;
    FOR_EACH_CELL (cell, lines->lacks[turned.count])
      image |= cells_of (images[cell]);
    turned.lacks[turned.count] = image;
  }
  return lines_hash (&turned) == lines_hash (lines);
}

Symmetries
symmetries_find (const Prover *prover, const CellStats *stats, const Lines *lines,
                 const Lines *others)
{
  Symmetries symmetries = { 0 };
  for (guint symmetry = 1; symmetry < prover->symmetry_count; symmetry++) {
    const guint8 *images = prover->images[symmetry];
    if (weighs_alike (stats, images) && is_symmetric (lines, images)
        && (!others || is_symmetric (others, images)))
      symmetries.images[symmetries.count++] = images;
  }
  return symmetries;
}

Cells
symmetric_cells (const Symmetries *symmetries, guint cell)
{
  Cells cells = cells_of (cell);
  for (guint i = 0; i < symmetries->count; i++)
    cells |= cells_of (symmetries->images[i][cell]);
  return cells;
}

/* If a line lacks every cell that one of the shortened lines lacks, it cannot be completed before
 * that one, so it is dropped. */
void
lines_mark (Lines *after, const Lines *lines, guint cell)
{
  guint marked = 0;
  for (guint i = 0; i < lines->count; i++) {
    after->lacks[marked] = lines->lacks[i] & ~cells_of (cell);
    marked += lines->lacks[i] >> cell & 1;
  }
  guint count = marked;
  for (guint i = 0; i < lines->count; i++) {
    Cells line = lines->lacks[i];
    gboolean stays = !(line >> cell & 1);
    for (guint j = 0; j < marked; j++)
      stays &= (after->lacks[j] & ~line) != 0;
    if (stays)
      after->lacks[count++] = line;
  }
  after->count = count;
}

void
lines_block (Lines *after, const Lines *lines, Cells cells)
{
  guint count = 0;
  for (guint i = 0, total = lines->count; i < total; i++) {
    Cells line = after->lacks[count] = lines->lacks[i];
    count += !(line & cells);
  }
  after->count = count;
}

Cells
lines_threats (const Lines *lines)
{
  Cells threats = 0;
  for (guint i = 0; i < lines->count; i++)
    threats |= cells_are_several (lines->lacks[i]) ? 0 : lines->lacks[i];
  return threats;
}

guint64
lines_hash (const Lines *lines)
{
  guint64 hash = 0;
  for (guint i = 0; i < lines->count; i++)
    hash += random_next (&(Random){ lines->lacks[i] });
  return hash;
}
