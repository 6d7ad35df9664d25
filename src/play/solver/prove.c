#include "play/solver/prove.h"

/* A quiet move is an attacker's move that does not threaten to win at once. After a threat the
 * defender has one reply, but after a quiet move every reply must be searched. So wins with few
 * quiet moves are much quicker to prove, and are looked for first. */
enum { FEW_QUIET_MOVES = 2, ANY_QUIET_MOVES = BITBOARD_CELLS };

typedef struct {
  const Lines *mine, *theirs; /* of the player to move, and of the other */
  gboolean attacks;           /* the player to move is the attacker */
  guint quiet_moves;          /* that the attacker may still make */
} ProofState;

/* Whether the player to move reaches their goal: a win for the attacker, and at least a draw for
 * the defender. */
static gboolean succeeds (Prover *prover, ProofState state);

static gboolean
succeeds_with (Prover *prover, ProofState state, guint cell)
{
  Lines marked, blocked;
  lines_mark (&marked, state.mine, cell);
  if (state.attacks && state.quiet_moves != ANY_QUIET_MOVES && !lines_threats (&marked)
      && state.quiet_moves-- == 0)
    return FALSE;
  lines_block (&blocked, state.theirs, cells_of (cell));
  return !succeeds (prover, (ProofState){ &blocked, &marked, !state.attacks, state.quiet_moves });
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
wins_by_threats (Prover *prover, ProofState state)
{
  FOR_EACH_CELL (cell, threatening_moves (state.mine)) {
    if (succeeds_with (prover, state, cell))
      return TRUE;
  }
  return FALSE;
}

/* An extra mark never hurts its owner, so a move outside all open lines, which amounts to a pass,
 * is never better than one inside and is not searched. */
static gboolean
try_moves (Prover *prover, ProofState state)
{
  CellStats stats;
  cell_stats_init (&stats);
  cell_stats_add (&stats, state.mine);
  cell_stats_add (&stats, state.theirs);
  Symmetries symmetries = symmetries_find (prover, &stats, state.mine, state.theirs);
  for (Cells moves = undominated_cells (&stats); moves && !prover->effort->is_spent;) {
    guint cell = heaviest_cell (&stats, moves);
    if (succeeds_with (prover, state, cell))
      return TRUE;
    moves &= ~symmetric_cells (&symmetries, cell);
  }
  return FALSE;
}

/* Tries the cheap proofs first: a win by threats alone, a refutation in the Maker–Breaker game, and
 * wins with few quiet moves. The full search comes last. */
static gboolean
attack (Prover *prover, ProofState state)
{
  if (state.quiet_moves == 0)
    return wins_by_threats (prover, state);
  if (succeeds (prover, (ProofState){ state.mine, state.theirs, TRUE, 0 }))
    return TRUE;
  if (state.quiet_moves != ANY_QUIET_MOVES)
    return try_moves (prover, state);
  if (!maker_can_win (prover, state.mine))
    return FALSE;
  for (guint quiet = 1; quiet <= FEW_QUIET_MOVES; quiet++) {
    if (succeeds (prover, (ProofState){ state.mine, state.theirs, TRUE, quiet }))
      return TRUE;
  }
  return try_moves (prover, state);
}

static gboolean
succeeds (Prover *prover, ProofState state)
{
  guint64 visited = prover->effort->visited;
  if (!effort_visit (prover->effort) || lines_threats (state.mine))
    return TRUE;
  Cells threats = lines_threats (state.theirs);
  if (cells_are_several (threats))
    return FALSE;
  if ((state.attacks ? state.mine : state.theirs)->count == 0)
    return !state.attacks;
  if (threats)
    return succeeds_with (prover, state, cells_first (threats));

  guint64 key = hash_with (
      hash_with (hash_with (state.attacks, 2 * state.quiet_moves), lines_hash (state.mine)),
      lines_hash (state.theirs));
  const MemoEntry *entry = memo_find (&prover->memo, key);
  if (entry)
    return (gboolean) entry->result;
  gboolean result = state.attacks ? attack (prover, state) : try_moves (prover, state);
  if (!prover->effort->is_spent)
    memo_store (&prover->memo, (MemoEntry){ key, result, .depth = prover_cost (prover, visited) });
  return result;
}

gboolean
prove_win (Prover *prover, const Lines *attacker, const Lines *defender, gboolean attacker_moves)
{
  return attacker_moves
             ? succeeds (prover, (ProofState){ attacker, defender, TRUE, ANY_QUIET_MOVES })
             : !succeeds (prover, (ProofState){ defender, attacker, FALSE, ANY_QUIET_MOVES });
}
