/* Monte Carlo tree search on a Game: select, expand, simulate, back up. */
#pragma once

#include "search/mcts-tree.h"

/* One iteration. Returns FALSE if the tree is at its limit, and so could not grow. */
gboolean mcts_iterate (Mcts *mcts);
