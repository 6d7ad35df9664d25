/* The parts of a tree as files write them: exactly, and so that they read back. */
#pragma once

#include "tree/tree.h"

/* What a tree says of itself as a whole, as the headers of a .tree file. */
typedef struct {
  guint count;
  struct {
    const char *key, *text;
  } items[6];
} TreeFacts;

TreeFacts spell_facts (const Tree *tree, Strings *strings);

/* In ASCII, as in "-2.5", "5/7" and "inf". */
const char *spell_number (Value value, Notation notation, Strings *strings);

/* NAME as an outline of TREE must write it, in quotes if need be. */
const char *spell_name (const Tree *tree, const char *name, Strings *strings);

/* Who moves at a node: "max", "min", "chance" or, with payoffs, "p1", "p2" and so on. */
const char *spell_turn (const Tree *tree, NodeId id, Strings *strings);

/* A node's value, static evaluation, unknown, payoffs or wins/visits; NULL if it has none. */
const char *spell_value (const Tree *tree, NodeId id, Strings *strings);

/* The probability of reaching a node, as a number; NULL unless its parent is a chance node. */
const char *spell_probability (const Tree *tree, NodeId id, Strings *strings);

/* Whether NAME can stand bare in a graph, and would not be taken for a value, a kind or one of the
 * RESERVED words. */
gboolean name_is_identifier (const char *name, const char *reserved);

/* The node's name if it can, or else "node_7". */
const char *spell_identifier (const Tree *tree, NodeId id, const char *reserved, Strings *strings);
