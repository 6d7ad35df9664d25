/* Positions and decisions for tests. */
#pragma once

#include "play/agents/agent.h"

/* These fail the test on an error. HEADERS are those of a position. */
Game *game_of (const char *headers);
Agent *agent_of (const char *text, const Game *game);
Decision decision_of (const Agent *agent, const Game *game, Detail detail);

/* Plays PLIES random moves that do not end the game, or as many as it can. */
void play_at_random (Game *game, guint plies, GRand *random);
