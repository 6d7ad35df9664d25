/* The agent hybrid: guided while the board is open, and deepening once it is crowded. */
#include "play/agents/deepening.h"
#include "play/go/guided.h"

/* The usual thresholds are stones on a board of this many points, and grow with the board. */
enum { MODEL_POINTS = 25, USUAL_ROLLOUTS = 2000, USUAL_NODES = 100000 };

#define STONES(name, usual) WHOLE (name, usual, 0, GO_MOST_CELLS + 1)

static const Setting settings[] = { ROLLOUTS_SETTING (USUAL_ROLLOUTS),
                                    STONES ("switch", 20),
                                    STONES ("opening", 8),
                                    STONES ("ending", 18),
                                    REAL ("haste", 0.5, 0.01, 1),
                                    REAL ("remember", 0.8, 0, 1),
                                    NO_MORE_SETTINGS };

typedef struct {
  guint64 position;
  guint game_number;
  Appraisal best;
} BookEntry;

typedef struct {
  GoGuide *guide;
  GMutex lock;
  GHashTable *book;
} Hybrid;

static double
threshold (const Agent *agent, const char *name)
{
  return agent_number (agent, name)
         * (agent_was_given (agent, name) ? 1
                                          : (double) go_pass (go_of (agent->game)) / MODEL_POINTS);
}

static gboolean
recall (const Agent *agent, const Turn *turn, Decision *decision)
{
  Hybrid *hybrid = agent->shared;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&hybrid->lock);
  const BookEntry *found = g_hash_table_lookup (hybrid->book, &(guint64){ go_hash (turn->game) });
  if (!found || found->game_number >= turn->settled
      || random_share (turn->random) >= agent_number (agent, "remember")
      || go_refusal (go_of (turn->game), found->best.move))
    return FALSE;
  decision->best = found->best;
  return decision->is_recalled = TRUE;
}

/* Adds the move to the book that the games of a match share. The entry from the game with the
 * lowest number wins, so that the book does not depend on the timing of threads. */
static void
remember (const Agent *agent, const Turn *turn, const Decision *decision)
{
  Hybrid *hybrid = agent->shared;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&hybrid->lock);
  BookEntry fresh = { go_hash (turn->game), turn->game_number, decision->best };
  const BookEntry *found = g_hash_table_lookup (hybrid->book, &fresh);
  if (!found || found->game_number > turn->game_number)
    g_hash_table_add (hybrid->book, g_memdup2 (&fresh, sizeof fresh));
}

static void
decide (Player *player, const Turn *turn, Decision *decision)
{
  const Agent *agent = player->agent;
  if (recall (agent, turn, decision))
    return;
  const GoBoard *board = &go_of (turn->game)->board;
  guint stones = board->stones[GO_BLACK] + board->stones[GO_WHITE];
  double share = stones < threshold (agent, "opening") || stones > threshold (agent, "ending")
                     ? agent_number (agent, "haste")
                     : 1;
  if (stones < threshold (agent, "switch"))
    guided_decide (player, ((Hybrid *) agent->shared)->guide, turn,
                   sampling_budget (agent, turn, share), decision);
  else
    deepening_decide (agent, turn, share, (Effort){ .most_visited = USUAL_NODES }, decision);
  if (decision->best.move != NO_MOVE && agent_number (agent, "remember") > 0)
    remember (agent, turn, decision);
}

static void
hybrid_free (gpointer data)
{
  Hybrid *hybrid = data;
  guided_free_guide (hybrid->guide);
  g_mutex_clear (&hybrid->lock);
  g_hash_table_unref (hybrid->book);
  g_free (hybrid);
}

static gboolean
prepare (Agent *agent, GError **error)
{
  GoGuide *guide = guided_new_guide (agent, error);
  if (!guide)
    return FALSE;
  Hybrid *hybrid = agent->shared = g_new0 (Hybrid, 1);
  hybrid->guide = guide;
  g_mutex_init (&hybrid->lock);
  hybrid->book = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  return agent_choose_evaluation (agent, TRUE, error);
}

const AgentType hybrid_agent
    = { "hybrid",         { settings, guided_settings, deepening_settings },
        decide,           prepare,
        hybrid_free,      (GDestroyNotify) mcts_free,
        .remembers = TRUE };
