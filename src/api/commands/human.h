/* A human's turn at the keyboard. */
#pragma once

#include "play/played-game.h"

/* Asks on OUT until standard input gives a legal move, undo or quit, or ends; and carries that out.
 * Returns FALSE if the human has left. */
gboolean human_take_turn (PlayedGame *played, FILE *out);
