/* Brute force over all orderings of a tree. */
#pragma once

#include "search/alphabeta.h"

/* Up to MOST + 1. */
guint64 count_orderings (const Tree *tree, guint64 most);

/* Calls VISIT with a search of the tree of MODEL in each ordering, the written one first. */
void for_each_ordering (const Trace *model, const Rules *rules,
                        void (*visit) (const Trace *trace, gpointer data), gpointer data);
