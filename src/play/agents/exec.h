/* The agent exec:COMMAND: a student's program is sent each position, and replies with a move. */
#pragma once

#include "play/agents/agent.h"
#include "play/program.h"

/* PROGRAM's move. It is NO_MOVE if TURN is called off, or if STOP is set, which an illegal move
 * does too. */
Move exec_ask (Program *program, const Turn *turn, Stop *stop);

/* Gives the exec agents among AGENTS nicknames, which leave out the start and the end that their
 * commands share. */
void exec_give_nicknames (const GPtrArray *agents);
