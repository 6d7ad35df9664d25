/* Giving nodes names, and finding them by name. */
#pragma once

#include "tree/tree.h"

/* Names the unnamed nodes A … Z, AA, AB …, breadth first, skipping names that are taken. */
void tree_letter_nodes (Tree *tree);

/* Finds nodes by name: as written, or in another letter case if just one fits. */
typedef struct NameIndex NameIndex;

NameIndex *name_index_new (const Tree *tree);
void name_index_free (NameIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NameIndex, name_index_free)

/* NO_NODE if there is none. */
NodeId name_index_find (const NameIndex *index, const char *name);

/* The same for one look-up. */
NodeId tree_find (const Tree *tree, const char *name);

/* Fails at PLACE for a NAME that TREE does not have, and lists the nearest names. */
gboolean tree_fail_unknown (const Tree *tree, const char *name, Span place, GError **error);

/* Finds the node that the whole of NAME, an option's value, names. */
gboolean tree_find_named (const Tree *tree, Span name, NodeId *node, GError **error);

/* NAME as it is written in a tree file or an answer: in quotes if it could be read as a keyword, a
 * number or several words. */
const char *name_quoted (Strings *strings, const char *name);
