/* A tree drawn with text: a line for each node, and its facts in columns. */
#pragma once

#include "base/report.h"
#include "games/words.h"

/* What fits a screen or two. */
enum { TEXT_TREE_MOST_NODES = 100 };

/* Adds the row of NODE to TABLE. NAME is for its first cell, and has the branches: "│  ├─ E". */
typedef void (*NodeRowAdder) (Table *table, const Words *words, gconstpointer subject, NodeId node,
                              const char *name);

/* Adds a table of the nodes, with children in ORDER (as in a Trace) or else as written. Of a tree
 * that is too long it only says how to see it, and it adds nothing to a summary, or beside a page's
 * picture. */
void report_nodes (Report *report, const Problem *problem, const NodeId *order,
                   NodeRowAdder add_row, gconstpointer subject);

/* The move and the probability of the edge to ID in TREE, which may have other kinds than the
 * problem's; or "". */
const char *say_edge (const Words *words, const Tree *tree, NodeId id);
