/* The list of games. */
#pragma once

#include "games/game.h"

extern const GameType misere_type, tictactoe_type, mnk_type, connect_type, connect4_type, nim_type,
    grundy_type, go_type;

/* What a line costs in GAME, which is of misere_type. */
Value misere_line_bonus (const Game *game);

/* Opens the game that SETUP names, at the position it gives. */
Game *game_open (GameSetup setup, GError **error);

/* How the game at INDEX in the list is asked for, as in "nim:1,2,2"; NULL past the last. */
const char *game_example (gsize index);
