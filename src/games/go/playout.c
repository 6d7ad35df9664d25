#include "games/go/playout.h"

enum { MOVES_FOR_A_CELL = 3 };

Playout
playout_start (const Go *go, GoBoard *board, Random *random, GArray *played)
{
  return (Playout){ board,
                    random,
                    go_colour (go->game.to_move),
                    go_recent (go, 0),
                    go_passes (go),
                    MOVES_FOR_A_CELL * go_pass (go),
                    played };
}

void
playout_play (Playout *playout, Vertex vertex)
{
  go_board_play (playout->board, vertex, playout->to_move);
  playout->to_move = colour_other (playout->to_move);
  playout->last = vertex;
  playout->passes = vertex == GO_PASS ? playout->passes + 1 : 0;
  playout->moves_left--;
  if (playout->played)
    g_array_append_vals (playout->played, &(Move){ go_cell (playout->board, vertex) }, 1);
}

void
playout_finish_at_random (Playout *playout)
{
  while (playout_goes_on (playout))
    playout_play (playout, playout_draw (playout, &(guint){ playout->board->empty_count }));
}
