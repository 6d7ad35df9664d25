#include "agents/solver/prove.h"

#include "agents/solver/maker.h"

/* The attacker succeeds by winning, and the defender by not losing. */
static gboolean succeeds (Prover *prover, const Lines *mine, const Lines *theirs, gboolean attacks);

static gboolean
succeeds_with (Prover *prover, const Lines *mine, const Lines *theirs, gboolean attacks, guint cell)
{
  Lines marked, blocked;
  lines_mark (&marked, mine, cell);
  lines_block (&blocked, theirs, cells_of (cell));
  return !succeeds (prover, &blocked, &marked, !attacks);
}

/* One more mark never hurts, so a move outside all lines, which is as good as a pass, needs no try.
 */
static gboolean
try_moves (Prover *prover, const Lines *mine, const Lines *theirs, gboolean attacks)
{
  Survey survey;
  survey_start (&survey);
  survey_add (&survey, mine);
  survey_add (&survey, theirs);
  Mirrors mirrors = mirrors_find (prover, &survey, mine, theirs);
  for (Cells moves = survey_leaders (&survey); moves && !prover->effort->is_spent;) {
    guint cell = survey_heaviest (&survey, moves);
    if (succeeds_with (prover, mine, theirs, attacks, cell))
      return TRUE;
    moves &= ~mirrors_of (&mirrors, cell);
  }
  return FALSE;
}

static gboolean
succeeds (Prover *prover, const Lines *mine, const Lines *theirs, gboolean attacks)
{
  guint64 visited = prover->effort->visited;
  effort_visit (prover->effort);
  if (lines_threats (mine))
    return TRUE;
  Cells threats = lines_threats (theirs);
  if (cells_are_several (threats))
    return FALSE;
  if ((attacks ? mine : theirs)->count == 0)
    return !attacks;
  if (threats)
    return succeeds_with (prover, mine, theirs, attacks, cells_first (threats));

  guint64 key = hash_with (hash_with (attacks, lines_hash (mine)), lines_hash (theirs));
  const Memory *memory = memo_find (&prover->memo, key);
  if (memory)
    return (gboolean) memory->result;
  gboolean result
      = (!attacks || maker_can_win (prover, mine)) && try_moves (prover, mine, theirs, attacks);
  if (!prover->effort->is_spent)
    memo_store (&prover->memo, (Memory){ key, result, .depth = prover_cost (prover, visited) });
  return result;
}

gboolean
prove_win (Prover *prover, const Lines *attacker, const Lines *defender, gboolean attacker_moves)
{
  return attacker_moves ? succeeds (prover, attacker, defender, TRUE)
                        : !succeeds (prover, defender, attacker, FALSE);
}
