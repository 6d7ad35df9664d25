/* Which stones are dead when a game stops with them on the board. Our own agents capture them
 * first, but other programs need not. */
#pragma once

#include "games/go/go.h"

/* Sets OWNERSHIP, by cell, to how the playouts from GO end: from 1 if all give it to Black to -1.
 */
void referee_survey (const Go *go, guint playouts, double ownership[GO_MOST_CELLS]);

/* What a program says of a finished game. */
typedef struct {
  Side side;
  gboolean is_dead[GO_MOST_CELLS];
} Claim;

/* A finished copy of GO without its dead stones. CLAIM may be NULL. */
Game *referee_clear_dead (const Go *go, const Claim *claim);
