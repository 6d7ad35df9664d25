/* Where to look again after a mistake, without giving the answer away. */
#pragma once

#include "mark/marking.h"

NodeId hint_node (const Words *words, const Mistake *mistake);
const char *say_hint (const Words *words, const Mistake *mistake);
