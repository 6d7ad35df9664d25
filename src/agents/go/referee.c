#include "agents/go/referee.h"

#include "agents/go/policy.h"
#include "games/go/area.h"

enum { PLAYOUTS = 400 };

/* A chain is dead if it keeps its place in a smaller share of the playouts than this. */
#define DEAD_IF_CLAIMED 0.5
#define DEAD_IF_NOTHING_IS_SAID 0.3
#define DEAD_IF_DENIED 0.1

void
referee_survey (const Go *go, guint playouts, double ownership[GO_MOST_CELLS])
{
  g_autofree Policy *policy = g_new0 (Policy, 1);
  policy->taste = (Taste){ .capture = 1, .atari = 1, .samples = 2 };
  Random random = random_new (0);
  memset (ownership, 0, GO_MOST_CELLS * sizeof (double));
  for (guint i = 0; i < playouts; i++) {
    GoBoard board;
    go_board_copy (&board, &go->board);
    Playout playout = playout_start (go, &board, &random, NULL);
    playout.passes = 0;
    playout.to_move = i % 2 ? GO_WHITE : GO_BLACK;
    policy_finish (policy, &playout);
    guint8 owners[GO_VERTICES];
    go_find_owners (&board, owners);
    FOR_EACH_VERTEX (vertex, &board)
      ownership[go_cell (&board, vertex)]
          += ((owners[vertex] == GO_BLACK) - (owners[vertex] == GO_WHITE)) / (double) playouts;
  }
}

/* A program is believed when it gives its own stones up. Anything else must stand the playouts. */
static gboolean
is_dead (const GoBoard *board, Vertex head, const double *ownership, const Claim *claim)
{
  Side side = go_side (board->at[head].colour);
  double survival = 0;
  gboolean is_claimed = FALSE;
  FOR_EACH_STONE (stone, board, head) {
    survival += (1 + side_sign (side) * ownership[go_cell (board, stone)]) / 2
                / go_chain (board, head)->stones;
    is_claimed |= claim && claim->is_dead[go_cell (board, stone)];
  }
  if (!claim)
    return survival < DEAD_IF_NOTHING_IS_SAID;
  return is_claimed ? claim->side == side || survival < DEAD_IF_CLAIMED : survival < DEAD_IF_DENIED;
}

Game *
referee_clear_dead (const Go *go, const Claim *claim)
{
  double ownership[GO_MOST_CELLS];
  referee_survey (go, PLAYOUTS, ownership);
  Go *cleared = (Go *) game_copy (&go->game);
  FOR_EACH_VERTEX (vertex, &go->board) {
    if (go->board.at[vertex].head != vertex || !is_dead (&go->board, vertex, ownership, claim))
      continue;
    FOR_EACH_STONE (stone, &go->board, vertex)
      cleared->cells[go_cell (&go->board, stone)] = '.';
  }
  go_set_up (cleared, cleared->cells);
  go_play (&cleared->game, go_pass (go));
  go_play (&cleared->game, go_pass (go));
  return &cleared->game;
}
