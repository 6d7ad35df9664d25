/* A student's agent put to the puzzles: what it has played, and the verdict. */
#pragma once

#include "figure/result.h"
#include "play/program.h"
#include "play/testing/puzzles.h"

typedef struct {
  guint possible, made;
  const Puzzle *simplest; /* in which it was made, or NULL */
  const PuzzleMove *played;
} BlunderCount;

/* How often the agent has found a right move, and how often a random one would have. */
typedef struct {
  guint tried, found;
  double expected;
} Hits;

/* On positions with a win at once that can be thrown away, and on those with a threat to block. */
typedef struct {
  Hits wins, blocks;
} Tactics;

enum { BOTH_SIDES = 2 };

typedef struct {
  GPtrArray *puzzles;
  guint answered, failed;
  Stop stop; /* at the next puzzle */
  BlunderCount counts[BLUNDERS];
  guint possible, made;            /* a bit for each Blunder */
  Blunder first;                   /* that was made, or NO_BLUNDER */
  Tactics tactics[BOTH_SIDES + 1]; /* by Side, and for both together */
} AgentTest;

/* agent-test.c */

AgentTest *agent_test_new (const Game *start, guint64 seed, GError **error);
void agent_test_free (AgentTest *test);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AgentTest, agent_test_free)

/* Puts the puzzles to PROGRAM, until the test has a stop. */
void agent_test_run (AgentTest *test, Program *program, double patience);

static inline gboolean
agent_test_is_passed (const AgentTest *test)
{
  return test->failed == 0 && !test->stop.cause;
}

/* The Side as which the agent plays for its opponent, or BOTH_SIDES; or else -1. */
int agent_test_betrayed_side (const AgentTest *test);

/* report.c */

extern const ResultType agent_test_type;

/* "Misses a win". */
extern const char *const blunder_titles[];

/* "It plays 3 (a2), which only draws. 5 (c2) wins at once." */
const char *say_blunder (Strings *strings, const BlunderCount *count);

const char *say_agent_verdict (Strings *strings, const AgentTest *test);

/* picture.c */

Scene *agent_test_scene (gconstpointer subject, const View *view, Typesetter *typesetter,
                         GError **error);
