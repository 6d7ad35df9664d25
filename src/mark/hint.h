/* Where to look again after a mistake, without giving the answer away. */
#pragma once

#include "mark/marking.h"

/* By part: what to think about, as the end of a sentence. NULL for a list of visits or cuts. */
extern const char *const part_hints[PART_COUNT];

NodeId hint_node (const Words *words, const Mistake *mistake);
const char *say_hint (const Words *words, const Mistake *mistake);
