/* Another program that speaks GTP, as a child process. */
#pragma once

#include "play/agents/turn.h"

typedef struct Engine Engine;

/* ARGV is run as it is, without a shell. */
Engine *engine_start (char **argv, GError **error);
void engine_free (Engine *engine);

/* Sends COMMAND and returns the answer. Fails if the engine refuses it, dies, or takes longer than
 * TURN allows; but if TURN is called off, it returns NULL with no error. */
char *engine_ask (Engine *engine, const Turn *turn, const char *command, GError **error);
