/* Iterative deepening with a transposition table, for the agent of that name and those built on it.
 */
#pragma once

#include "play/agents/agent.h"

extern const Setting deepening_settings[];

/* Searches one move deeper each time, until the value is proved, DEPTH is done or EFFORT is spent.
 */
void deepening_decide (const Agent *agent, guint depth, Effort effort, Decision *decision);

/* The same with no depth, but it decides nothing, and values no move, that it has not proved. */
void deepening_prove (const Agent *agent, Effort effort, Decision *decision);
