#include "agents/deepening.h"

#include "agents/memo.h"
#include "agents/root.h"
#include "base/limits.h"
#include "search/trace.h"

enum { MEMO_BITS = 21, HISTORY_SIZE = 1024, TO_THE_END = G_MAXUINT16, USUAL_SECONDS = 1 };

const Setting deepening_settings[]
    = { WHOLE ("nodes", 0, 1, G_MAXUINT), WHOLE ("depth", 0, 1, LIMIT_DEPTH), TEXT ("eval"),
        NO_MORE_SETTINGS };
static const Setting time_setting[] = { TIME_SETTING, NO_MORE_SETTINGS };

typedef struct {
  Lookahead lookahead;
  Memo memo;
  guint depth;     /* of this round */
  guint64 guesses; /* how often a value has rested on the evaluation of an unfinished game */
  guint64 history[2][HISTORY_SIZE]; /* by side and move: how well it has cut before */
} Deepening;

static guint64 *
history_of (Deepening *deepening, Move move)
{
  return &deepening->history[deepening->lookahead.game->to_move][move % HISTORY_SIZE];
}

/* Brings the most promising of MOVES to their front. Most nodes are cut long before all are sorted.
 */
static Move
pick_move (Deepening *deepening, Move *moves, guint count, Move remembered)
{
  guint best = 0;
  for (guint i = 1; i < count && moves[best] != remembered; i++) {
    if (moves[i] == remembered
        || *history_of (deepening, moves[i]) > *history_of (deepening, moves[best]))
      best = i;
  }
  Move move = moves[best];
  moves[best] = moves[0];
  return moves[0] = move;
}

static gboolean
settles (const Memory *memory, guint depth, Points alpha, Points beta)
{
  return memory->depth >= depth
         && (memory->bound == BOUND_EXACT
             || (memory->bound == BOUND_LOWER ? memory->result >= beta : memory->result <= alpha));
}

static Points search (Deepening *deepening, guint depth, Points alpha, Points beta);

/* FOUND holds the move to try first, and gets the result. The COUNT moves are on top of the stack.
 */
static void
search_moves (Deepening *deepening, guint count, Points alpha, Points beta, Memory *found)
{
  Lookahead *lookahead = &deepening->lookahead;
  Game *game = lookahead->game;
  gsize first = lookahead->stack_used - count;
  Move remembered = found->move;
  for (guint i = 0; i < count && found->result < beta && !lookahead->effort.is_spent; i++) {
    Move move = pick_move (deepening, lookahead->stack + first + i, count - i, remembered);
    game->type->play (game, move);
    Points points = -search (deepening, found->depth - 1, -beta, -MAX (alpha, found->result));
    game->type->undo (game, move);
    if (points > found->result) {
      found->result = points;
      found->move = move;
    }
  }
  if (found->result >= beta)
    *history_of (deepening, found->move) += (guint64) found->depth * found->depth;
  found->bound = found->result >= beta    ? BOUND_LOWER
                 : found->result <= alpha ? BOUND_UPPER
                                          : BOUND_EXACT;
  lookahead->stack_used = first;
}

static Points
search (Deepening *deepening, guint depth, Points alpha, Points beta)
{
  Lookahead *lookahead = &deepening->lookahead;
  if (depth <= 1) {
    deepening->guesses++;
    return lookahead_search (lookahead, depth, alpha, beta);
  }
  guint64 key = lookahead->game->type->hash (lookahead->game), guesses = deepening->guesses;
  const Memory *memory = memo_find (&deepening->memo, key);
  if (memory && settles (memory, depth, alpha, beta)) {
    effort_visit (&lookahead->effort);
    deepening->guesses += memory->depth != TO_THE_END;
    return memory->result;
  }
  guint count = lookahead_push_moves (lookahead);
  if (count == 0)
    return lookahead_search (lookahead, 0, alpha, beta);

  effort_visit (&lookahead->effort);
  Memory found = { key, -BEYOND_POINTS, memory ? memory->move : NO_MOVE, .depth = depth };
  search_moves (deepening, count, alpha, beta, &found);
  found.depth = deepening->guesses == guesses ? TO_THE_END : depth;
  if (!lookahead->effort.is_spent)
    memo_store (&deepening->memo, found);
  return found.result;
}

static Points
search_below (gpointer data, Points alpha, Points beta)
{
  return search (data, ((Deepening *) data)->depth - 1, alpha, beta);
}

/* The best move goes first, and the others keep their order. */
static GArray *
next_order (const GArray *moves, const Appraisal *best)
{
  GArray *order = g_array_sized_new (FALSE, FALSE, sizeof (Appraisal), moves->len);
  for (guint i = 0; i < moves->len; i++)
    g_array_insert_vals (order, appraisal_at (moves, i) == best ? 0 : i,
                         &(Appraisal){ .move = appraisal_at (moves, i)->move }, 1);
  return order;
}

void
deepening_decide (const Agent *agent, guint depth, Effort effort, Decision *decision)
{
  g_autofree Deepening *deepening = g_new0 (Deepening, 1);
  Lookahead *lookahead = &deepening->lookahead;
  /* The first round is free of the limits, so that there is always a move. */
  *lookahead = lookahead_new (agent_copy_position (agent, effort.turn->game), TRUE,
                              (Effort){ .turn = effort.turn });
  deepening->memo = memo_new (MEMO_BITS);
  Points decisive = lookahead->game->evaluation->decisive ? lookahead->game->evaluation->decisive
                                                          : BEYOND_POINTS;
  g_autoptr (GArray) finished = appraisals_new (lookahead->game);
  Root root = { lookahead, search_below, deepening, .enough = decisive };
  const Appraisal *best = NULL;
  for (gboolean is_proved = FALSE; !is_proved && decision->depth < MIN (depth, LIMIT_DEPTH + 2);) {
    g_autoptr (GArray) moves = root.moves = next_order (finished, best);
    deepening->depth = decision->depth + 1;
    deepening->guesses = 0;
    const Appraisal *found = root_search (&root);
    if (lookahead->effort.is_spent || !found)
      break;
    g_array_unref (finished);
    finished = g_steal_pointer (&moves);
    best = found;
    decision->depth++;
    is_proved = deepening->guesses == 0 || ABS (best->points) >= decisive;
    lookahead->effort.most_visited = effort.most_visited;
    lookahead->effort.most_seconds = effort.most_seconds;
    effort_look (&lookahead->effort);
  }
  root.moves = finished;
  deepening->depth = decision->depth;
  root_conclude (&root, best, decision);
  memo_clear (&deepening->memo);
  lookahead_clear (lookahead);
}

static gboolean
prepare (Agent *agent, GError **error)
{
  return agent_choose_evaluation (agent, TRUE, error);
}

static void
decide (Player *player, const Turn *turn, Decision *decision)
{
  const Agent *agent = player->agent;
  guint64 nodes = (guint64) agent_number (agent, "nodes");
  double seconds = turn_allowance (turn, agent_number (agent, "time"), 1);
  if (seconds == 0 && nodes == 0 && agent_depth (agent) == G_MAXUINT)
    seconds = USUAL_SECONDS;
  deepening_decide (agent, agent_depth (agent), (Effort){ turn, nodes, .most_seconds = seconds },
                    decision);
}

const AgentType deepening_agent
    = { "deepening", { time_setting, deepening_settings }, decide, .prepare = prepare };
