/* Which stones are dead when a game stops with them on the board. Our own agents capture them
 * first, but other programs need not. */
#pragma once

#include "games/go/go.h"

/* Sets OWNERSHIP, by cell, to how the playouts from GO end: from 1 if all give it to Black to -1.
 * With READS_EYES they play the vital points of eye spaces, which matters if there are dead stones.
 */
void referee_estimate_ownership (const Go *go, guint playouts, gboolean reads_eyes,
                                 double ownership[GO_MOST_CELLS]);

/* What one side says of a finished game. */
typedef struct {
  gboolean is_made;
  gboolean is_dead[GO_MOST_CELLS];
} DeadList;

/* A finished copy of GO without its dead stones. CLAIMS are by Side, or NULL for none. */
Game *referee_clear_dead (const Go *go, const DeadList *claims);
