/* Choosing a move by MCTS, for the agent mcts and those built on it. */
#pragma once

#include "base/limits.h"
#include "play/agents/agent.h"
#include "search/mcts.h"

#define ROLLOUTS_SETTING(usual) WHOLE ("rollouts", usual, 1, LIMIT_VISITS)
#define EXPLORE_SETTING(usual) REAL ("explore", usual, 0, MOST_EXPLORE)

/* Either may be 0, for no limit. */
typedef struct {
  guint rollouts;
  double seconds;
} SamplingBudget;

/* SHARE of the budget that the agent's settings and the clock allow. Under a time limit, rollouts
 * are limited only if the user gave a number. */
SamplingBudget sampling_budget (const Agent *agent, const Turn *turn, double share);

/* Rules under which a playout's reward is its level on the game's OutcomeScale, for the mover. */
MctsRules sampling_rules (const Agent *agent);

/* Runs MCTS within BUDGET, and decides on its most visited move. */
void sampling_decide (Mcts *mcts, const Turn *turn, SamplingBudget budget, Decision *decision);
