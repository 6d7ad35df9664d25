/* A transposition table. Nodes share an entry if they have one position, one player to move and as
 * many moves left before the depth limit. In a plain tree each node is a position of its own. */
#pragma once

#include "games/problem.h"
#include "search/trace.h"

typedef struct Transpositions Transpositions;

/* PROBLEM must outlive the table. */
Transpositions *transpositions_new (const Problem *problem);
void transpositions_free (Transpositions *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Transpositions, transpositions_free)

/* The entry for the position at NODE, which is empty at first. */
Lookup transpositions_look_up (Transpositions *table, NodeId node);

/* Tightens the entry of LOOKUP, in the table too, by what the call ID has proved of VALUE. */
void transpositions_store (Transpositions *table, Lookup *lookup, CallId id, Value value,
                           Bound bound);

/* The value with which ENTRY answers a call within WINDOW, and what that is; else none. */
Value entry_answer (const TableEntry *entry, Window window, Bound *bound);
