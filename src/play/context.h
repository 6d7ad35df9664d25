/* What play, match, analyze, gtp and train share: a position, agents, a clock, and the user's
 * Ctrl-C. */
#pragma once

#include "formats/read/request.h"
#include "play/played-game.h"

extern const OptionGroup agent_options, clock_options;

#define AGENTS_HELP                                                                                \
  "Agents are written name[:key=value,…]:\n"                                                     \
  "  human, random             typed moves; chance\n"                                              \
  "  greedy                    the best evaluation one move ahead: eval, ties=first|last|random\n" \
  "  minimax, alphabeta        the textbook searches: depth, eval, ties\n"                         \
  "  deepening                 iterative deepening: time (1 s), nodes, depth, eval\n"              \
  "  solver                    perfect play\n"                                                     \
  "  mcts                      UCT: rollouts (500), explore (1), expand=one|all|each, time\n"      \
  "  exec:COMMAND              your own program, in any game but Go\n"                             \
  "  guided, hybrid            Go: MCTS with knowledge; that early and deepening late\n"           \
  "  gtp:COMMAND               Go: another program"

typedef struct {
  const Request *request;

  Problem *problem;
  const char **entrants; /* the operands that are agents, and then NULL */
  guint entrant_count;
  GPtrArray *agents;
  guint64 seed;
  Turn terms;
  Watch watch;
  gint has_warned;             /* of a long search */
  Circumstances circumstances; /* that hold for all the agents */
} PlayContext;

/* Reads the position, which must not be over, from the options or from a file among the operands.
 * If neither gives one it is USUAL_GAME, or an error for NULL. */
gboolean play_context_open (PlayContext *context, const Request *request, const char *usual_game,
                            GError **error);
void play_context_clear (PlayContext *context);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlayContext, play_context_clear)

/* The agent written as TEXT, which belongs to the context. Without --force it refuses a hopeless
 * one.
 */
const Agent *play_context_add_agent (PlayContext *context, const char *text, GError **error);
