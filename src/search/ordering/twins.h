/* Finds subtrees that are the same but for their names. A game reaches one position by many
 * routes, and what is worked out for one of them then holds for all. */
#pragma once

#include "tree/tree.h"

/* By node: the last node whose subtree has the same kinds, leaves, probabilities and
 * MARKS. MARKS is by node, or NULL. Free with g_free(). */
NodeId *find_twins (const Tree *tree, const guint8 *marks);
