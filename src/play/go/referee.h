/* Decides which stones are dead at the end of a game. Our own agents capture dead stones before
 * they pass, but other programs may leave them on the board. */
#pragma once

#include "games/go/go.h"

/* Sets OWNERSHIP, by cell, to its mean over playouts from GO: 1 if Black always ends up with the
 * cell, and -1 if White does. With READS_EYES the playouts take the vital points of eye spaces,
 * without which dead groups would often live. */
void referee_estimate_ownership (const Go *go, guint playouts, gboolean reads_eyes,
                                 double ownership[GO_MOST_CELLS]);

/* The stones that one player says are dead. IS_MADE is false if the player gave no list. */
typedef struct {
  gboolean is_made;
  gboolean is_dead[GO_MOST_CELLS];
} DeadList;

/* A finished copy of GO without its dead stones. CLAIMS are by Side, or NULL for none. */
Game *referee_clear_dead (const Go *go, const DeadList *claims);
