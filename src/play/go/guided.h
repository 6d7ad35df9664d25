/* The agent guided: MCTS with Go knowledge. hybrid builds on it. */
#pragma once

#include "play/agents/sampling.h"
#include "play/go/guide.h"

extern const Setting guided_settings[];

/* For AgentType.prepare: fails unless the game is Go. */
gboolean agent_needs_go (const Agent *agent, GError **error);

/* The guide that the agent's settings describe. */
GoGuide *guided_new_guide (const Agent *agent, GError **error);
void guided_free_guide (gpointer guide);

/* The player's state is the Mcts, whose tree is reused for the next move. */
void guided_decide (Player *player, const GoGuide *guide, const Turn *turn, SamplingBudget budget,
                    Decision *decision);
