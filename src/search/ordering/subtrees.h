/* Numbers the distinct subtrees of a tree. A game has far fewer of them than nodes, so tables by
 * these numbers are small enough to stay in the processor's cache. */
#pragma once

#include "tree/tree.h"

typedef struct {
  NodeId root;          /* of one copy */
  guint32 size, marked; /* how many nodes it has, and how many of those are marked */
} Subtree;

typedef struct {
  Subtree *list; /* each comes after those that it contains */
  guint count;
  guint32 *numbers; /* by node: its place in the list */
} Subtrees;

/* The list starts with an unmarked and a marked leaf, which stand for leaves of any value. */
enum { LEAF_SUBTREES = 2 };

/* MARKS is 0 or 1 by node, or is NULL. Free the list and the numbers with g_free(). */
Subtrees find_subtrees (const Tree *tree, const guint8 *marks);

static inline const Subtree *
subtree_at (const Subtrees *subtrees, NodeId node)
{
  return &subtrees->list[subtrees->numbers[node]];
}
