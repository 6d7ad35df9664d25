/* Where to look again after a mistake, without giving the answer away. */
#pragma once

#include "mark/marking.h"

NodeId hint_node (const Words *words, const Mistake *mistake);
const char *say_hint (const Words *words, const Mistake *mistake);

/* The same for work that is entered on the tree itself, which has no parts for a hint to name. */
const char *say_hint_on_tree (const Words *words, const Mistake *mistake);
