/* One game between two agents. The seats are 0, which moves first, and 1. */
#pragma once

#include "play/agents/agent.h"

typedef enum { ENDING_NONE, ENDING_RULES, ENDING_RESIGNATION, ENDING_FORFEIT, ENDING_TIME } Ending;

enum { NO_SEAT = 2 };

typedef struct {
  Decision decision; /* without its moves */
  Clock clock;       /* of its player, before it */
} PlayedMove;

typedef struct {
  const Game *start;
  Game *game;
  Player players[2];
  Clock clocks[2];
  Random random;
  Turn terms; /* what every turn starts from */
  GArray *moves_played;

  Ending ending;
  guint winner;    /* a seat, or NO_SEAT */
  Game *settled;   /* the end without its dead stones, if an agent has left some; or NULL */
  char *complaint; /* of a forfeit */
} PlayedGame;

/* Of TERMS it takes the position, the clock, the patience, the watch and the place in a match. */
PlayedGame *played_game_new (const Agent *first, const Agent *second, const Turn *terms,
                             Random random);
void played_game_free (PlayedGame *played);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlayedGame, played_game_free)

static inline guint
played_game_seat_to_move (const PlayedGame *played)
{
  return played->moves_played->len % 2;
}

static inline Side
played_game_side (const PlayedGame *played, guint seat)
{
  return seat == 0 ? played->start->to_move : side_other (played->start->to_move);
}

static inline const PlayedMove *
played_game_move (const PlayedGame *played, guint index)
{
  return &g_array_index (played->moves_played, PlayedMove, index);
}

static inline const Game *
played_game_scored (const PlayedGame *played)
{
  return played->settled ? played->settled : played->game;
}

/* Carries out DECISION for the player to move. Returns FALSE if it is none, the search having been
 * stopped. */
gboolean played_game_apply (PlayedGame *played, const Decision *decision);

/* Lets the agent to move, which is no human, do so; returns as played_game_apply() does. */
gboolean played_game_step (PlayedGame *played);

/* Takes the last move of an unfinished game back. */
void played_game_undo (PlayedGame *played);
