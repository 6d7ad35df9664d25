/* The 3×3 shapes in which a move is urgent for either side: hanes, cuts and edge plays, after
 * Gelly, Wang, Munos and Teytaud (2006). */
#pragma once

#include "games/go/board.h"

gboolean shape_is_urgent (Surroundings around);
