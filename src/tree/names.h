/* Giving nodes names, and finding them by name. */
#pragma once

#include "tree/tree.h"

/* Names the unnamed nodes A … Z, AA, AB …, breadth first, skipping names that are taken. */
void tree_letter_nodes (Tree *tree);

/* The node called NAME, in another letter case if just one fits; else NO_NODE. */
NodeId tree_find (const Tree *tree, const char *name);

/* The same, but fails at PLACE, and lists the nearest names, if there is no such node. */
gboolean tree_find_named (const Tree *tree, const char *name, Span place, NodeId *node,
                          GError **error);

/* NAME as it is written in a tree file or an answer: in quotes if it could be read as a keyword, a
 * number or several words. */
const char *name_quoted (Strings *strings, const char *name);
