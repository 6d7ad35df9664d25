/* The agents minimax and alphabeta, and greedy, which is minimax one move deep. */
#include "base/limits.h"
#include "play/agents/agent.h"
#include "play/agents/root.h"

#include <math.h>

enum { PROBES = 200 };

/* Estimated node counts that stand for about an hour of work. The one for alpha-beta is lower
 * because its estimate assumes perfect move ordering, and the real search visits far more. */
#define HOPELESS_FOR_MINIMAX 1e11
#define HOPELESS_FOR_ALPHABETA 2e9

static const char *const tie_names[] = { "first", "last", "random", NULL };

static const Setting depth_setting[] = { WHOLE ("depth", 0, 1, LIMIT_DEPTH), NO_MORE_SETTINGS };
static const Setting settings[] = { TEXT ("eval"),
                                    { "ties", SETTING_CHOICE, TIES_FIRST, .choices = tie_names },
                                    NO_MORE_SETTINGS };

typedef struct {
  Lookahead lookahead;
  guint depth;
} Textbook;

static guint
depth_of (const Agent *agent)
{
  return agent->type == &greedy_agent ? 1 : agent_depth (agent);
}

static gboolean
prepare (Agent *agent, GError **error)
{
  return agent_choose_evaluation (agent, depth_of (agent) != G_MAXUINT, error);
}

static IntScore
search_below (gpointer data, IntScore alpha, IntScore beta)
{
  Textbook *textbook = data;
  return lookahead_search (&textbook->lookahead, textbook->depth - 1, alpha, beta);
}

static void
decide (Player *player, const Turn *turn, Decision *decision)
{
  const Agent *agent = player->agent;
  Textbook textbook = { { agent_copy_position (agent, turn->game), agent->type == &alphabeta_agent,
                          .effort.turn = turn },
                        depth_of (agent) };
  g_autoptr (GArray) moves = appraisals_new (turn->game);
  Root root = { &textbook.lookahead, search_below, &textbook, moves, BEYOND_ANY_SCORE, FALSE };
  Appraisal *best = root_search (&root);
  root_conclude (&root,
                 textbook.lookahead.effort.is_spent
                     ? NULL
                     : root_break_tie (&root, best, (Ties) agent_number (agent, "ties")),
                 decision);
  lookahead_clear (&textbook.lookahead);
}

/* Knuth's estimate of a tree's size: the product of the branching along a random line. With
 * pruning, one player's first move is taken to be enough. */
static double
probe (Game *game, guint depth, gboolean prunes, Random *random, Move *moves)
{
  double nodes = 1, level = 1;
  for (guint ply = 0, count;
       ply < depth && isfinite (nodes) && (count = game->type->moves (game, moves)) > 0; ply++) {
    gboolean tries_all = !prunes || ply % 2 == 0;
    nodes += level *= tries_all ? count : 1;
    game->type->play (game, moves[tries_all ? random_below (random, count) : 0]);
  }
  return nodes;
}

static double
estimate_nodes (const Agent *agent, guint depth)
{
  g_autoptr (Game) game = game_copy (agent->game);
  g_autofree Move *moves = g_new (Move, game->most_moves);
  Random random = random_new (0);
  double mean = 0;
  for (guint i = 0; i < PROBES && mean < 1e100; i++) {
    game_assign (game, agent->game);
    mean += probe (game, depth, agent->type == &alphabeta_agent, &random, moves) / PROBES;
  }
  return mean;
}

static gboolean
check_hope (const Agent *agent, GError **error)
{
  double hopeless = agent->type == &alphabeta_agent ? HOPELESS_FOR_ALPHABETA : HOPELESS_FOR_MINIMAX;
  double nodes = estimate_nodes (agent, depth_of (agent));
  if (nodes < hopeless)
    return TRUE;
  guint depth = 1;
  while (estimate_nodes (agent, depth + 1) < hopeless / 1e4)
    depth++;
  return fail (
      error,
      "%s is hopeless here: its first move would visit more than 1e%.0f nodes\nStop earlier, as "
      "with %s:depth=%u, or use mcts. " OPT ("force") " starts it all the same.",
      agent_name (agent), floor (log10 (MIN (nodes, 1e100))), agent->type->name, depth);
}

const AgentType greedy_agent = { "greedy", { settings }, decide, .prepare = prepare };
const AgentType minimax_agent
    = { "minimax", { depth_setting, settings }, decide, prepare, .check_hope = check_hope };
const AgentType alphabeta_agent
    = { "alphabeta", { depth_setting, settings }, decide, prepare, .check_hope = check_hope };
