/* The orders in which alpha-beta can take children. */
#pragma once

#include "search/ordering/planner.h"

typedef enum { ORDER_GIVEN, ORDER_REVERSE, ORDER_BEST, ORDER_WORST } Order;

/* Sets trace->order, before the search. Among optimal orderings it keeps to the written one where
 * it can. Returns FALSE if the work limit left only a good guess at the best or the worst. */
gboolean ordering_apply (Trace *trace, const Rules *rules, Order order);

/* A search of the tree of MODEL with its children in ORDER, or as written if that is NULL. */
Trace *search_in_order (const Trace *model, const Rules *rules, const NodeId *order);

/* TRACE is a finished search in an optimal ORDER. Returns a search in an equally good ordering that
 * prunes other nodes, or NULL if there is none to be found within the work limit. */
Trace *ordering_find_rival (const Trace *trace, const Rules *rules, Order order);

/* Puts the rest of each node's children in ORDER, as in a Trace, optimally after those that
 * IS_PLACED marks, which must come first. */
void ordering_complete (Planner *planner, NodeId *order, const guint8 *is_placed);
