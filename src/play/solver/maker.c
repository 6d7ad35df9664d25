/* The Maker–Breaker game. maker_moves() and breaker_moves() search it with that player to move, and
 * return 0 if Breaker can stop every line. Otherwise they return a relevance zone: the cells that
 * Maker's win uses. A block outside the zone loses to the same strategy, so it need not be
 * searched. */
#include "play/solver/prove.h"

enum { BLOCKS_COMPARED = 12 };

static Cells maker_moves (Prover *prover, Lines *lines);

/* By the Erdős–Selfridge theorem, Breaker wins if it is Breaker's move and the lines weigh less
 * than 1 in all. Maker's move on CELL doubles the weight of the lines through it, so this tests
 * whether that move is sure to fail. */
static gboolean
is_too_light_at (const CellStats *stats, guint cell)
{
  return stats->total + stats->weights[cell] < FULL_WEIGHT;
}

static gboolean
is_too_light (const CellStats *stats)
{
  return stats->total < FULL_WEIGHT
         && (!stats->cells || is_too_light_at (stats, heaviest_cell (stats, stats->cells)));
}

/* Twins are two cells that are in exactly the same lines, and this returns one cell of each pair.
 * Twins have the same partners, so a small hash table finds them. A collision can only miss a pair,
 * which is safe. */
static Cells
find_twins (const CellStats *stats)
{
  guint8 last_seen[256] = { 0 };
  Cells twins = 0;
  FOR_EACH_CELL (cell, stats->cells) {
    guint8 *seen = &last_seen[stats->partners[cell] * 0x9E3779B97F4A7C15U >> 56];
    twins |= (Cells) ((*seen != cell) & (stats->partners[*seen] == stats->partners[cell])) << cell;
    *seen = cell;
  }
  return twins;
}

/* The pairing strategy: Breaker answers a move on either twin with the other, so their lines are as
 * good as blocked. That can make further twins. */
static void
pair_off (Lines *lines, CellStats *stats)
{
  for (;;) {
    cell_stats_init (stats);
    cell_stats_add (stats, lines);
    Cells paired = find_twins (stats);
    if (!paired)
      return;
    lines_block (lines, lines, paired);
  }
}

/* Move ordering for Breaker: of the heaviest few BLOCKS, the one that leaves the least weight after
 * pairing. Breaker needs only one good block, and this one-ply lookahead finds it far more often
 * than the cells' weights alone. */
static guint
best_block (Prover *prover, const Lines *lines, const CellStats *stats, Cells blocks)
{
  guint best = 0, least = G_MAXUINT;
  for (int tried = 0; blocks && tried < BLOCKS_COMPARED; tried++) {
    guint cell = heaviest_cell (stats, blocks);
    blocks &= ~cells_of (cell);
    Lines after;
    CellStats left;
    lines_block (&after, lines, cells_of (cell));
    pair_off (&after, &left);
    effort_visit (prover->effort);
    if (is_too_light (&left))
      return cell;
    const MemoEntry *entry = memo_find (&prover->memo, lines_hash (&after));
    if (entry && !entry->result)
      return cell;
    if (left.total < least) {
      least = left.total;
      best = cell;
    }
  }
  return best;
}

static Cells
breaker_moves (Prover *prover, Lines *lines)
{
  Cells threats = lines_threats (lines), zone = threats;
  if (cells_are_several (threats))
    return threats;
  CellStats stats;
  if (threats) {
    lines_block (lines, lines, threats);
    zone = maker_moves (prover, lines);
    return zone ? zone | threats : 0;
  }
  pair_off (lines, &stats);
  if (stats.total < FULL_WEIGHT)
    return 0;
  for (Cells blocks = stats.cells; blocks;) {
    Lines after;
    lines_block (&after, lines, cells_of (best_block (prover, lines, &stats, blocks)));
    Cells needed = maker_moves (prover, &after);
    if (!needed)
      return 0;
    zone |= needed;
    blocks &= needed;
  }
  return zone;
}

/* If a line lacks two cells and one of them is in no other line, Maker can take the other at no
 * cost: Breaker's forced reply blocks nothing else. No other move then needs searching. Returns 0
 * if there is no such move. */
static Cells
find_forcing_move (const Lines *lines, const CellStats *stats)
{
  for (guint i = 0; i < lines->count; i++) {
    Cells line = lines->lacks[i];
    if (cells_count (line) != 2)
      continue;
    FOR_EACH_CELL (cell, line) {
      if (stats->partners[cell] == line)
        return line & ~cells_of (cell);
    }
  }
  return 0;
}

static Cells
try_moves (Prover *prover, const Lines *lines, const CellStats *stats)
{
  Cells moves = find_forcing_move (lines, stats);
  Symmetries symmetries = symmetries_find (prover, stats, lines, NULL);
  for (moves = moves ? moves : undominated_cells (stats); moves;) {
    guint cell = heaviest_cell (stats, moves);
    if (is_too_light_at (stats, cell))
      break;
    Lines after;
    lines_mark (&after, lines, cell);
    Cells zone = breaker_moves (prover, &after);
    if (zone)
      return zone | cells_of (cell);
    moves &= ~symmetric_cells (&symmetries, cell);
  }
  return 0;
}

static Cells
maker_moves (Prover *prover, Lines *lines)
{
  guint64 visited = prover->effort->visited;
  if (!effort_visit (prover->effort))
    return 0;
  CellStats stats;
  pair_off (lines, &stats);
  if (is_too_light (&stats))
    return 0;
  guint64 key = lines_hash (lines);
  const MemoEntry *entry = memo_find (&prover->memo, key);
  if (entry)
    return entry->result;
  Cells zone = try_moves (prover, lines, &stats);
  if (!prover->effort->is_spent)
    memo_store (&prover->memo,
                (MemoEntry){ key, (gint64) zone, .depth = prover_cost (prover, visited) });
  return zone;
}

gboolean
maker_can_win (Prover *prover, const Lines *lines)
{
  Lines copy;
  lines_block (&copy, lines, 0);
  return maker_moves (prover, &copy) != 0;
}
