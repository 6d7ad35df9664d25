#include "play/testing/agent-test.h"

#include "play/agents/exec.h"

#include <math.h>

/* Random moves must be less likely than this to do as badly as an agent that is said to play for
 * its opponent. */
#define FALSE_ALARM_RATE 1e-5

AgentTest *
agent_test_new (const Game *start, guint64 seed, GError **error)
{
  AgentTest test = { puzzles_find (start, seed, error), .first = NO_BLUNDER };
  for (guint i = 0; test.puzzles && i < test.puzzles->len; i++)
    test.possible |= ((Puzzle *) test.puzzles->pdata[i])->blunders;
  return test.puzzles ? g_memdup2 (&test, sizeof test) : NULL;
}

void
agent_test_free (AgentTest *test)
{
  g_ptr_array_unref (test->puzzles);
  stop_clear (&test->stop);
  g_free (test);
}

static gboolean
is_hit (const Puzzle *puzzle, const PuzzleMove *move)
{
  return puzzle->can_win ? move->wins_at_once : !move->loses_at_once;
}

static void
count_tactics (Tactics *tactics, const Puzzle *puzzle, const PuzzleMove *played)
{
  Hits *hits = puzzle->can_win ? &tactics->wins : &tactics->blocks;
  hits->tried++;
  hits->found += is_hit (puzzle, played);
  for (guint i = 0; i < puzzle->count; i++)
    hits->expected += (double) is_hit (puzzle, &puzzle->moves[i]) / puzzle->count;
}

static void
judge (AgentTest *test, const Puzzle *puzzle, Move move)
{
  const PuzzleMove *played = puzzle->moves;
  while (played->move != move)
    played++;
  test->answered++;
  for (Blunder blunder = 0; blunder < BLUNDERS; blunder++)
    test->counts[blunder].possible += puzzle->blunders >> blunder & 1;
  if (puzzle->is_immediate && puzzle->blunders != 1U << BLUNDER_DAWDLING) {
    count_tactics (&test->tactics[puzzle->game->to_move], puzzle, played);
    count_tactics (&test->tactics[BOTH_SIDES], puzzle, played);
  }
  if (played->blunder == NO_BLUNDER)
    return;
  if (test->failed++ == 0)
    test->first = played->blunder;
  test->made |= 1U << played->blunder;
  BlunderCount *count = &test->counts[played->blunder];
  if (count->made++ == 0) {
    count->simplest = puzzle;
    count->played = played;
  }
}

void
agent_test_run (AgentTest *test, Program *program, double patience)
{
  while (!test->stop.cause && test->answered < test->puzzles->len) {
    const Puzzle *puzzle = test->puzzles->pdata[test->answered];
    Move move = exec_ask (program, &(Turn){ puzzle->game, .patience = patience }, &test->stop);
    if (move != NO_MOVE)
      judge (test, puzzle, move);
  }
}

/* Chernoff's bound on the chance that a random agent finds as few, if that is fewer than usual. */
static double
chance_of_so_few (Hits hits)
{
  return exp (hits.found - hits.expected) * pow (hits.expected / MAX (hits.found, 1), hits.found);
}

/* An agent that plays for its opponent shuns nearly every win. So may a weak one that is busy
 * blocking, but that one blocks more than chance would. */
static gboolean
betrays (Tactics tactics)
{
  return tactics.wins.found < tactics.wins.expected / 8
         && tactics.blocks.found < tactics.blocks.expected
         && chance_of_so_few (tactics.wins) * chance_of_so_few (tactics.blocks) < FALSE_ALARM_RATE;
}

int
agent_test_betrayed_side (const AgentTest *test)
{
  int side = BOTH_SIDES;
  while (side >= 0 && !betrays (test->tactics[side]))
    side--;
  return side;
}
