#include "play/solver/prove.h"

/* A quiet move is one of the attacker's that threatens nothing. Each lets the defender try the
 * whole board, so a win with few of them is by far the quickest to prove, and is looked for first.
 */
enum { FEW_QUIET_MOVES = 2, ANY_QUIET_MOVES = BITBOARD_CELLS };

typedef struct {
  const Lines *mine, *theirs;
  gboolean attacks;
  guint quiet_moves; /* that the attacker may still make */
} Stand;

/* The attacker succeeds by winning, and the defender by not losing. */
static gboolean succeeds (Prover *prover, Stand stand);

static gboolean
succeeds_with (Prover *prover, Stand stand, guint cell)
{
  Lines marked, blocked;
  lines_mark (&marked, stand.mine, cell);
  if (stand.attacks && stand.quiet_moves != ANY_QUIET_MOVES && !lines_threats (&marked)
      && stand.quiet_moves-- == 0)
    return FALSE;
  lines_block (&blocked, stand.theirs, cells_of (cell));
  return !succeeds (prover, (Stand){ &blocked, &marked, !stand.attacks, stand.quiet_moves });
}

static Cells
threatening_moves (const Lines *lines)
{
  Cells moves = 0;
  for (guint i = 0; i < lines->count; i++)
    moves |= cells_count (lines->lacks[i]) == 2 ? lines->lacks[i] : 0;
  return moves;
}

static gboolean
wins_by_threats (Prover *prover, Stand stand)
{
  FOR_EACH_CELL (cell, threatening_moves (stand.mine)) {
    if (succeeds_with (prover, stand, cell))
      return TRUE;
  }
  return FALSE;
}

/* One more mark never hurts, so a move outside all lines, which is as good as a pass, needs no try.
 */
static gboolean
try_moves (Prover *prover, Stand stand)
{
  Survey survey;
  survey_start (&survey);
  survey_add (&survey, stand.mine);
  survey_add (&survey, stand.theirs);
  Mirrors mirrors = mirrors_find (prover, &survey, stand.mine, stand.theirs);
  for (Cells moves = survey_leaders (&survey); moves && !prover->effort->is_spent;) {
    guint cell = survey_heaviest (&survey, moves);
    if (succeeds_with (prover, stand, cell))
      return TRUE;
    moves &= ~mirrors_of (&mirrors, cell);
  }
  return FALSE;
}

static gboolean
attack (Prover *prover, Stand stand)
{
  if (stand.quiet_moves == 0)
    return wins_by_threats (prover, stand);
  if (succeeds (prover, (Stand){ stand.mine, stand.theirs, TRUE, 0 }))
    return TRUE;
  if (stand.quiet_moves != ANY_QUIET_MOVES)
    return try_moves (prover, stand);
  if (!maker_can_win (prover, stand.mine))
    return FALSE;
  for (guint quiet = 1; quiet <= FEW_QUIET_MOVES; quiet++) {
    if (succeeds (prover, (Stand){ stand.mine, stand.theirs, TRUE, quiet }))
      return TRUE;
  }
  return try_moves (prover, stand);
}

static gboolean
succeeds (Prover *prover, Stand stand)
{
  guint64 visited = prover->effort->visited;
  if (!effort_visit (prover->effort) || lines_threats (stand.mine))
    return TRUE;
  Cells threats = lines_threats (stand.theirs);
  if (cells_are_several (threats))
    return FALSE;
  if ((stand.attacks ? stand.mine : stand.theirs)->count == 0)
    return !stand.attacks;
  if (threats)
    return succeeds_with (prover, stand, cells_first (threats));

  guint64 key = hash_with (
      hash_with (hash_with (stand.attacks, 2 * stand.quiet_moves), lines_hash (stand.mine)),
      lines_hash (stand.theirs));
  const MemoEntry *memory = memo_find (&prover->memo, key);
  if (memory)
    return (gboolean) memory->result;
  gboolean result = stand.attacks ? attack (prover, stand) : try_moves (prover, stand);
  if (!prover->effort->is_spent)
    memo_store (&prover->memo, (MemoEntry){ key, result, .depth = prover_cost (prover, visited) });
  return result;
}

gboolean
prove_win (Prover *prover, const Lines *attacker, const Lines *defender, gboolean attacker_moves)
{
  return attacker_moves ? succeeds (prover, (Stand){ attacker, defender, TRUE, ANY_QUIET_MOVES })
                        : !succeeds (prover, (Stand){ defender, attacker, FALSE, ANY_QUIET_MOVES });
}
