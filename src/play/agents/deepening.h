/* Iterative deepening with a transposition table, for the agent of that name and those built on it.
 */
#pragma once

#include "play/agents/agent.h"

extern const Setting deepening_settings[];

/* Searches one ply deeper each time, until the value is proved, the agent's depth is reached, or
 * SHARE of its time or nodes is spent. USUAL gives the limits of an agent that has none of these.
 */
void deepening_decide (const Agent *agent, const Turn *turn, double share, Effort usual,
                       Decision *decision);

/* Searches with no depth limit until EFFORT is spent. It reports only what it has proved, and so
 * may leave DECISION without a move. */
void deepening_prove (const Agent *agent, Effort effort, Decision *decision);
