/* The true value of every node, which every search is measured against. */
#pragma once

#include "tree/tree.h"

/* The value of the inner node ID, given VALUES for its children; none for an average of ∞ and −∞.
 */
Value back_up (const Tree *tree, NodeId id, const Value *values, ValuePool *pool);

/* By node. Free with g_free(). */
Value *true_values (const Tree *tree, ValuePool *pool, GError **error);
