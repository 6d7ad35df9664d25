/* The list of games. */
#pragma once

#include "games/game.h"

extern const GameType misere_type, tictactoe_type, mnk_type, nim_type, go_type;

/* Opens the game that SETUP names, at the position it gives. */
Game *game_open (GameSetup setup, GError **error);
