/* Playing a board out to the end. Playouts keep to the simple ko, and stop at a fixed length. */
#pragma once

#include "games/go/go.h"

typedef struct {
  GoBoard *board;
  Random *random;
  Colour to_move;
  Vertex last;
  guint passes;
  guint moves_left;
  GArray *played; /* gains each Move, if it is not NULL */
} Playout;

/* A playout that goes on from GO, on BOARD: its own board or a copy. */
Playout playout_start (const Go *go, GoBoard *board, Random *random, GArray *played);

static inline gboolean
playout_goes_on (const Playout *playout)
{
  return playout->passes < 2 && playout->moves_left > 0;
}

/* Whether the player to move may play on the EMPTY vertex, and would fill no eye of their own. */
static inline gboolean
playout_allows (const Playout *playout, Vertex empty)
{
  return !go_is_eye (playout->board, empty, playout->to_move)
         && go_may_play (playout->board, empty, playout->to_move);
}

/* A uniformly random allowed move among the first *UNTRIED empty vertices, or GO_PASS if there is
 * none. Each vertex that it tries is swapped out of that range, so another call gives another move.
 */
static inline Vertex
playout_draw (Playout *playout, guint *untried)
{
  GoBoard *board = playout->board;
  while (*untried > 0) {
    guint index = random_below (playout->random, *untried);
    Vertex vertex = board->empties[index];
    go_swap_empties (board, index, --*untried);
    if (playout_allows (playout, vertex))
      return vertex;
  }
  return GO_PASS;
}

void playout_play (Playout *playout, Vertex vertex);
void playout_finish_at_random (Playout *playout);
