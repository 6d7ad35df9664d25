/* Setting a search up and keeping its tree: what the iterations share with that. */
#pragma once

#include "search/mcts.h"

/* Returns FALSE if the tree cannot take that many more SLOTS. */
gboolean mcts_make_room (Mcts *mcts, guint slots);

/* Settles whose node this is, now that the game has reached it. */
void mcts_assign_owner (Mcts *mcts, MctsNode *node, Side mover);
