/* The wrong methods that students are known to follow. */
#pragma once

#include "base/json.h"

typedef enum {
  MISCONCEPTION_NONE,
  MISCONCEPTION_CUTOFF_RULE,
  MISCONCEPTION_MISSED_DEEP_CUTOFF,
  MISCONCEPTION_PLAYERS_SWAPPED,
  MISCONCEPTION_RIGHT_TO_LEFT,
  MISCONCEPTION_ROOT_WINDOW,
  MISCONCEPTION_NO_PRUNING,
  MISCONCEPTION_UNWEIGHTED_AVERAGE,
  MISCONCEPTION_RANGE_IGNORED,
  MISCONCEPTION_MAX_SIDE,
  MISCONCEPTION_LEAF_NOT_NEGATED,
  MISCONCEPTION_VALUE_NOT_NEGATED,
  MISCONCEPTION_WINDOW_NOT_SWAPPED,
  MISCONCEPTION_WINDOW_UNCHANGED,
  MISCONCEPTION_NOT_REORDERED,
  MISCONCEPTION_ONLY_ROOT_REORDERED,
  MISCONCEPTION_WRONG_PLAYER_CREDITED,
  MISCONCEPTION_ALL_CREDITED,
  MISCONCEPTION_DRAW_AS_LOSS,
  MISCONCEPTION_OPPONENT_MINIMISED,
  MISCONCEPTION_PARANOID,
  MISCONCEPTION_FIRST_PAYOFF,
  MISCONCEPTION_NEVER_AGAIN,
  MISCONCEPTION_BOUND_AS_VALUE,
  MISCONCEPTION_WINDOW_IGNORED,
  /* The rest are bugs, which only a program has. */
  FIRST_BUG,
  MISCONCEPTION_STARTS_AT_ZERO = FIRST_BUG,
  MISCONCEPTION_TURN_NOT_PASSED,
  MISCONCEPTION_RETURNS_EARLY,
  MISCONCEPTION_ROOT_IGNORED,
  MISCONCEPTION_WINDOW_OVERWRITTEN,
  MISCONCEPTION_WRONG_BOUND_UPDATED,
  MISCONCEPTION_WINDOW_SHARED,
  MISCONCEPTION_BOUND_AS_TIE,
  MISCONCEPTION_SUM_NOT_DIVIDED,
  MISCONCEPTION_CHANCE_MINIMISED,
  MISCONCEPTION_COUNT,
} Misconception;

/* It has a bit for each. */
typedef guint64 MisconceptionSet;
G_STATIC_ASSERT (MISCONCEPTION_COUNT <= 64);

static inline MisconceptionSet
misconception_bit (Misconception one)
{
  return (MisconceptionSet) 1 << one;
}

/* By Misconception, and then NULL. A description completes "The student …". */
extern const char *const misconception_names[], *const misconception_descriptions[];

#define MISCONCEPTION_BIT(name) ((MisconceptionSet) 1 << MISCONCEPTION_##name)

/* Those that only negamax, or only a search that deepens, has room for. */
#define NEGAMAX_MISCONCEPTIONS                                                                     \
  (MISCONCEPTION_BIT (MAX_SIDE) | MISCONCEPTION_BIT (LEAF_NOT_NEGATED)                             \
   | MISCONCEPTION_BIT (VALUE_NOT_NEGATED) | MISCONCEPTION_BIT (WINDOW_NOT_SWAPPED)                \
   | MISCONCEPTION_BIT (WINDOW_UNCHANGED))

#define DEEPENING_MISCONCEPTIONS                                                                   \
  (MISCONCEPTION_BIT (NOT_REORDERED) | MISCONCEPTION_BIT (ONLY_ROOT_REORDERED))

#define REVISITING_MISCONCEPTIONS                                                                  \
  (MISCONCEPTION_BIT (NEVER_AGAIN) | MISCONCEPTION_BIT (BOUND_AS_VALUE))

/* Writes the key "misconceptions". */
void misconceptions_write_json (Json *json, MisconceptionSet misconceptions);

/* Those about what a player with a payoff of their own goes for. */
#define PAYOFF_MISCONCEPTIONS                                                                      \
  (MISCONCEPTION_BIT (OPPONENT_MINIMISED) | MISCONCEPTION_BIT (PARANOID)                           \
   | MISCONCEPTION_BIT (FIRST_PAYOFF))
