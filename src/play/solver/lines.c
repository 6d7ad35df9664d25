#include "play/solver/lines.h"

void
survey_add (Survey *survey, const Lines *lines)
{
  for (guint i = 0; i < lines->count; i++) {
    Cells line = lines->lacks[i];
    guint weight = FULL_WEIGHT >> cells_count (line);
    survey->cells |= line;
    survey->total += weight;
    FOR_EACH_CELL (cell, line) {
      survey->weights[cell] += weight;
      survey->partners[cell] &= line;
    }
  }
}

Cells
survey_leaders (const Survey *survey)
{
  Cells leaders = survey->cells;
  FOR_EACH_CELL (cell, survey->cells) {
    if (survey->partners[cell] & leaders & ~cells_of (cell))
      leaders &= ~cells_of (cell);
  }
  return leaders;
}

guint
survey_heaviest (const Survey *survey, Cells cells)
{
  guint best = 0;
  FOR_EACH_CELL (cell, cells)
    best = MAX (best, survey->weights[cell] * BITBOARD_CELLS + (guint) cell);
  return best % BITBOARD_CELLS;
}

static gboolean
weighs_alike (const Survey *survey, const guint8 *images)
{
  FOR_EACH_CELL (cell, survey->cells) {
    if (survey->weights[cell] != survey->weights[images[cell]])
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

Mirrors
mirrors_find (const Prover *prover, const Survey *survey, const Lines *lines, const Lines *others)
{
  Mirrors mirrors = { 0 };
  for (guint symmetry = 1; symmetry < prover->symmetry_count; symmetry++) {
    const guint8 *images = prover->images[symmetry];
    if (weighs_alike (survey, images) && is_symmetric (lines, images)
        && (!others || is_symmetric (others, images)))
      mirrors.images[mirrors.count++] = images;
  }
  return mirrors;
}

Cells
mirrors_of (const Mirrors *mirrors, guint cell)
{
  Cells cells = cells_of (cell);
  for (guint i = 0; i < mirrors->count; i++)
    cells |= cells_of (mirrors->images[i][cell]);
  return cells;
}

/* A line that lacks all that another lacks can never be the first to be completed, and goes. */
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
