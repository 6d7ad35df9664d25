/* One game between two agents. The seats are 0, which moves first, and 1. */
#pragma once

#include "play/agents/agent.h"

typedef enum { ENDING_NONE, ENDING_RULES, ENDING_RESIGNATION, ENDING_FORFEIT, ENDING_TIME } Ending;

enum { NO_SEAT = 2 };

typedef struct {
  Decision decision; /* without its moves */
  Clock clock;       /* of its player, before it */
} Ply;

typedef struct {
  const Game *start;
  Game *game;
  Player players[2];
  Clock clocks[2];
  Random random;
  Turn terms; /* what every turn starts from */
  GArray *plies;

  Ending ending;
  guint winner;    /* a seat, or NO_SEAT */
  Game *settled;   /* the end without its dead stones, if an agent has left some; or NULL */
  char *complaint; /* of a forfeit */
} Bout;

/* Of TERMS it takes the position, the clock, the patience, the watch and the place in a match. */
Bout *bout_new (const Agent *first, const Agent *second, const Turn *terms, Random random);
void bout_free (Bout *bout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Bout, bout_free)

static inline guint
bout_seat_to_move (const Bout *bout)
{
  return bout->plies->len % 2;
}

static inline Side
bout_side (const Bout *bout, guint seat)
{
  return seat == 0 ? bout->start->to_move : side_other (bout->start->to_move);
}

static inline const Ply *
bout_ply (const Bout *bout, guint index)
{
  return &g_array_index (bout->plies, Ply, index);
}

static inline const Game *
bout_scored (const Bout *bout)
{
  return bout->settled ? bout->settled : bout->game;
}

/* Carries out DECISION for the player to move. Returns FALSE if it is none, the search having been
 * stopped. */
gboolean bout_apply (Bout *bout, const Decision *decision);

/* Lets the agent to move, which is no human, do so; returns as bout_apply() does. */
gboolean bout_step (Bout *bout);

/* Takes the last move of an unfinished game back. */
void bout_undo (Bout *bout);
