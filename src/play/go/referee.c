#include "play/go/referee.h"

#include "games/go/area.h"
#include "play/go/policy.h"
#include "play/go/tactics.h"

enum { PLAYOUTS = 400 };

/* A chain is dead if it survives in less than this share of the playouts. The threshold depends on
 * whether the opponent calls it dead, nobody gives a list, or the only list leaves it out. */
#define DEAD_IF_CLAIMED_AND_SHUT_IN 0.8 /* a kill may take moves that playouts seldom find */
#define DEAD_IF_CLAIMED 0.5
#define DEAD_IF_NOTHING_IS_SAID 0.3
#define DEAD_IF_DENIED 0.1

/* A playout that answers a capture on the vital point of the eye space that it leaves. That space
 * is always next to the last move. */
static void
finish_with_eyes (const Policy *policy, Playout *playout)
{
  const GoBoard *board = playout->board;
  while (playout_goes_on (playout)) {
    Vertex vital = GO_PASS;
    for (int step = 0; playout->last != GO_PASS && vital == GO_PASS && step < 4; step++) {
      Vertex next = playout->last + go_steps[step];
      if (board->at[next].colour == GO_EMPTY)
        vital = tactics_vital_point (board, next);
    }
    playout_play (playout, vital != GO_PASS && playout_allows (playout, vital)
                               ? vital
                               : policy_choose (policy, playout));
  }
}

void
referee_estimate_ownership (const Go *go, guint playouts, gboolean reads_eyes,
                            double ownership[GO_MOST_CELLS])
{
  g_autofree Policy *policy = g_new0 (Policy, 1);
  policy->weights = (PolicyWeights){ .capture = 1, .atari = 1, .samples = 2 };
  Random random = random_new (0);
  memset (ownership, 0, GO_MOST_CELLS * sizeof (double));
  for (guint i = 0; i < playouts; i++) {
    GoBoard board;
    go_board_copy (&board, &go->board);
    Playout playout = playout_start (go, &board, &random, NULL);
    playout.passes = 0;
    playout.to_move = i % 2 ? GO_WHITE : GO_BLACK;
    (reads_eyes ? finish_with_eyes : policy_finish) (policy, &playout);
    guint8 owners[GO_VERTICES];
    go_find_owners (&board, owners);
    FOR_EACH_VERTEX (vertex, &board)
      ownership[go_cell (&board, vertex)]
          += ((owners[vertex] == GO_BLACK) - (owners[vertex] == GO_WHITE)) / (double) playouts;
  }
}

/* How many points VERTEX reaches without crossing WALL. */
static int
room_of (const GoBoard *board, Vertex vertex, Colour wall, guint8 *is_seen)
{
  if (is_seen[vertex] || board->at[vertex].colour == wall || board->at[vertex].colour == GO_RIM)
    return 0;
  int room = is_seen[vertex] = 1;
  for (int step = 0; step < 4; step++)
    room += room_of (board, vertex + go_steps[step], wall, is_seen);
  return room;
}

/* Whether the enemy confines the chain at STONE to a third of the board or less. */
static gboolean
is_shut_in (const GoBoard *board, Vertex stone)
{
  return 3
             * room_of (board, stone, colour_other (board->at[stone].colour),
                        (guint8[GO_VERTICES]){ 0 })
         <= board->size * board->size;
}

/* A chain is dead if its owner says so, and alive if both players give lists and neither has it. In
 * every other case the playouts decide. */
static gboolean
is_dead (const GoBoard *board, Vertex head, const double *ownership, const DeadList *claims)
{
  Side owner = go_side (board->at[head].colour);
  double survival = 0;
  gboolean is_conceded = FALSE, is_claimed = FALSE;
  FOR_EACH_STONE (stone, board, head) {
    int cell = go_cell (board, stone);
    survival += (1 + side_sign (owner) * ownership[cell]) / 2 / go_chain (board, head)->stones;
    is_conceded |= claims && claims[owner].is_dead[cell];
    is_claimed |= claims && claims[side_other (owner)].is_dead[cell];
  }
  if (is_conceded || is_claimed)
    return is_conceded
           || survival < (is_shut_in (board, head) ? DEAD_IF_CLAIMED_AND_SHUT_IN : DEAD_IF_CLAIMED);
  int made = claims ? claims[SIDE_MAX].is_made + claims[SIDE_MIN].is_made : 0;
  return made < 2 && survival < (made ? DEAD_IF_DENIED : DEAD_IF_NOTHING_IS_SAID);
}

Game *
referee_clear_dead (const Go *go, const DeadList *claims)
{
  double ownership[GO_MOST_CELLS];
  referee_estimate_ownership (go, PLAYOUTS, TRUE, ownership);
  Go *cleared = (Go *) game_copy (&go->game);
  FOR_EACH_VERTEX (vertex, &go->board) {
    if (go->board.at[vertex].head != vertex || !is_dead (&go->board, vertex, ownership, claims))
      continue;
    FOR_EACH_STONE (stone, &go->board, vertex)
      cleared->cells[go_cell (&go->board, stone)] = '.';
  }
  go_set_up (cleared, cleared->cells);
  go_play (&cleared->game, go_pass (go));
  go_play (&cleared->game, go_pass (go));
  return &cleared->game;
}
