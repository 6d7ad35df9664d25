/* Tidy tree layout in linear time, for nodes of unequal width: Buchheim, Jünger and Leipert's form
 * of Walker's algorithm. Children keep their order, a parent is centred over its first and last
 * child, and small subtrees between large ones are spread evenly.
 *
 * We do not use Graphviz's dot, because in a game tree the left-to-right order carries meaning and
 * a parent belongs centred over its children. dot is also slow on large trees. */
#pragma once

#include <glib.h>

typedef struct {
  guint first_child, child_count;
  double left, right; /* how far the node reaches from its x */
  double x;           /* the result */
} TidyNode;

/* NODES stand breadth first. Neighbours in a level end up at least a gap apart. */
void tidy_layout (TidyNode *nodes, guint count, double sibling_gap, double cousin_gap);
