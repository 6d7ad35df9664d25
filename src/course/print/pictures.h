/* Fits pictures to a booklet's pages. */
#pragma once

#include "course/print/booklet.h"

/* Adds the tree of SHOWN, under a CAPTION that may be NULL. In a booklet that is solved, its text
 * is at least 8 points high: what matters least is left out first. A tree that is still too wide is
 * drawn in pieces: the root and its children, and then each child's subtree. Of WANTED it heeds
 * the boards, and which windows to show. */
gboolean booklet_add_tree (Booklet *booklet, const Result *shown, const char *caption, View wanted,
                           GError **error);

/* Adds the board of GAME with its cells' values, or its heaps; nothing if it has neither. */
void booklet_add_position (Booklet *booklet, const Game *game);
