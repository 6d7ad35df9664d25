/* A human's turn at the keyboard. */
#pragma once

#include "api/terminal.h"
#include "play/played-game.h"

/* Asks on OUT until the TERMINAL gives a legal move, undo or quit, or ends; and carries that out.
 * Returns FALSE if the human has left. */
gboolean human_take_turn (PlayedGame *played, const Terminal *terminal, FILE *out);
