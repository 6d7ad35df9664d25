/* Many games between pairs of agents, on several threads. Each game has its own stream of random
 * numbers, and results are only summed, so they do not depend on the number of threads. */
#pragma once

#include "base/host.h"
#include "play/played-game.h"

/* How one agent has done. */
typedef struct {
  guint64 wins, draws, losses;
  guint64 forfeits, timeouts; /* among the losses */
  guint64 game_moves;         /* by both sides */
  guint64 moves, recalled;    /* its own */
  Counts counts;
  double seconds;
} AgentRecord;

static inline guint64
record_games (const AgentRecord *record)
{
  return record->wins + record->draws + record->losses;
}
void record_add (AgentRecord *total, const AgentRecord *more);

typedef struct {
  double low, high;
} ShareRange;

/* Wilson's 95% interval for the share that COUNT is of TOTAL. */
ShareRange share_range (guint64 count, guint64 total);

typedef struct {
  const Agent *agents[2]; /* the first moves first, unless the game is swapped */
  guint entrants[2];      /* their places on the command line */
  guint variant;          /* which value of a sweep */
  AgentRecord records[2];
  char *complaints[2]; /* each agent's first forfeit */
  guint complaint_games[2];
  guint64 first_games[2]; /* a hash of one game's moves, by who moved first; or 0 */
  gboolean varies;        /* some game has differed from those */
} Pairing;

typedef struct {
  Turn terms; /* as for played_game_new() */
  guint64 seed;
  guint games; /* of each pairing */
  gboolean swaps;
  guint jobs;
  GArray *pairings;
  /* If not NULL, it gets each game in order, or NULL for one that was not finished. */
  GPtrArray *played_games;

  /* Called on the calling thread, a few times a second. */
  ProgressMeter progress;
} Match;

/* An empty array of Pairing that frees what its elements own. */
GArray *pairings_new (void);

static inline Pairing *
match_pairing (const Match *match, guint index)
{
  return &g_array_index (match->pairings, Pairing, index);
}

/* Returns FALSE if the watch stopped it; the pairings then hold the games that were finished. */
gboolean match_run (Match *match);
