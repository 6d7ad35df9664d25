/* Both searches return 0 if Breaker holds. Otherwise they return Maker's relevance zone: cells with
 * which alone Maker wins, so that no block outside them needs to be tried. */
#include "agents/solver/maker.h"

static Cells maker_moves (Prover *prover, Lines *lines);

/* The pairing strategy: if two cells are in just the same lines, Breaker answers either with the
 * other, and those lines are as good as blocked. That can make further pairs. */
static void
pair_off (Lines *lines, Survey *survey)
{
  for (;;) {
    survey_start (survey);
    survey_add (survey, lines);
    Cells paired = 0;
    FOR_EACH_CELL (cell, survey->cells) {
      FOR_EACH_CELL (partner, survey->partners[cell] & ~cells_of (cell))
        paired |= survey->partners[partner] & cells_of (cell);
    }
    if (!paired)
      return;
    lines_block (lines, lines, paired);
  }
}

static Cells
breaker_moves (Prover *prover, Lines *lines)
{
  Cells threats = lines_threats (lines), zone = threats;
  if (cells_are_several (threats))
    return threats;
  Survey survey;
  if (threats) {
    lines_block (lines, lines, threats);
    zone = maker_moves (prover, lines);
    return zone ? zone | threats : 0;
  }
  pair_off (lines, &survey);
  if (survey.total < FULL_WEIGHT)
    return 0;
  for (Cells blocks = survey.cells; blocks;) {
    Lines after;
    lines_block (&after, lines, cells_of (survey_heaviest (&survey, blocks)));
    Cells needed = maker_moves (prover, &after);
    if (!needed)
      return 0;
    zone |= needed;
    blocks &= needed;
  }
  return zone;
}

/* If a line lacks two cells and one of them is in no other line, taking the other forces a block
 * that does nothing else. */
static Cells
find_free_move (const Lines *lines, const Survey *survey)
{
  for (guint i = 0; i < lines->count; i++) {
    Cells line = lines->lacks[i];
    if (cells_count (line) != 2)
      continue;
    FOR_EACH_CELL (cell, line) {
      if (survey->partners[cell] == line)
        return line & ~cells_of (cell);
    }
  }
  return 0;
}

static Cells
try_moves (Prover *prover, const Lines *lines, const Survey *survey)
{
  Cells moves = find_free_move (lines, survey);
  Mirrors mirrors = mirrors_find (prover, survey, lines, NULL);
  for (moves = moves ? moves : survey_leaders (survey); moves;) {
    guint cell = survey_heaviest (survey, moves);
    /* Erdős–Selfridge: Breaker, to move, holds lines that weigh less than 1 in all. */
    if (survey->total + survey->weights[cell] < FULL_WEIGHT)
      break;
    Lines after;
    lines_mark (&after, lines, cell);
    Cells zone = breaker_moves (prover, &after);
    if (zone)
      return zone | cells_of (cell);
    moves &= ~mirrors_of (&mirrors, cell);
  }
  return 0;
}

static Cells
maker_moves (Prover *prover, Lines *lines)
{
  guint64 visited = prover->effort->visited;
  if (!effort_visit (prover->effort))
    return 0;
  Survey survey;
  pair_off (lines, &survey);
  if (2 * survey.total < FULL_WEIGHT)
    return 0;
  guint64 key = lines_hash (lines);
  const Memory *memory = memo_find (&prover->memo, key);
  if (memory)
    return memory->result;
  Cells zone = try_moves (prover, lines, &survey);
  if (!prover->effort->is_spent)
    memo_store (&prover->memo,
                (Memory){ key, (gint64) zone, .depth = prover_cost (prover, visited) });
  return zone;
}

gboolean
maker_can_win (Prover *prover, const Lines *lines)
{
  Lines copy;
  lines_block (&copy, lines, 0);
  return maker_moves (prover, &copy) != 0;
}
