/* A tree as a game, so that engines can play on it. A move is the NodeId of the child that it leads
 * to. It has only the functions that playouts need. */
#pragma once

#include "games/game.h"

/* TREE must outlive the game. Fails if a leaf is infinite, since scores are scaled to their range.
 */
Game *walk_open (const Tree *tree, GError **error);
