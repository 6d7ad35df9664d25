/* Local tactics: liberties, ataris, ladders and the vital points of eye spaces. */
#pragma once

#include "games/go/board.h"

/* What a stone on an empty vertex would do to the chains around it. */
typedef struct {
  int captured;  /* stones */
  int rescued;   /* own stones that are in atari and would join it */
  int size;      /* of its chain */
  int liberties; /* of its chain, counted up to 3, and not those that captures would give */
} Effect;

Effect tactics_effect (const GoBoard *board, Vertex vertex, Colour colour);

/* Whether the chain at STONE, which has two liberties, dies in a ladder if its enemy moves first.
 */
gboolean tactics_ladder_works (const GoBoard *board, Vertex stone);

/* The same if the enemy starts at the liberty ATARI, so that it must run to ESCAPE. */
gboolean tactics_ladder_starts (const GoBoard *board, Vertex stone, Vertex atari, Vertex escape);

/* If the EMPTY vertex is in a small eye space that one move makes either one eye or two, that move;
 * else GO_PASS. */
Vertex tactics_vital_point (const GoBoard *board, Vertex empty);

/* Adds to MOVES, up to MOST in all, the last liberties of chains in atari that touch the chain at
 * STONE. Returns the new COUNT. */
guint tactics_add_counter_captures (const GoBoard *board, Vertex stone, Vertex *moves, guint count,
                                    guint most);

/* Sets LIBERTIES to those of the chain at STONE, up to three, and returns how many. */
int tactics_liberties (const GoBoard *board, Vertex stone, Vertex liberties[3]);
