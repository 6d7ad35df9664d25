/* The searches that may come back to a node or a position: Scout, MTD(f), and any search with a
 * transposition table. All are fail-soft, and cut on a tie. */
#pragma once

#include "games/problem.h"
#include "search/frame.h"

/* Where the window of Scout's second search starts: at the result of the test, or where the node's
 * own does. The last is a mistake. */
typedef enum { AGAIN_RESULT, AGAIN_WINDOW, AGAIN_NEVER } Again;

/* The zeroed structure stands for a search that never comes back. */
typedef struct {
  gboolean scouts;
  Again again;
  gboolean has_table;
  Value guess;            /* at which MTD(f) starts; none for any other search */
  gboolean trusts_bounds; /* the mistake of taking any entry for the value */
} Revisits;

/* One pass of MTD(f). */
typedef struct {
  CallId call;
  Value beta, value;
  Value lower, upper; /* what is known of the root's value after it */
  guint evaluated;
} Pass;

/* The width of a null window: 1 over the least common denominator of the leaves. */
Value null_window_unit (const Tree *tree, ValuePool *pool);

/* Fills TRACE, which has no calls yet, for the tree of PROBLEM. If the RULES never cut, this is
 * minimax. PASSES gains each Pass of MTD(f). Fails past the limit of calls. */
gboolean revisit (Trace *trace, const Problem *problem, const Rules *rules,
                  const Revisits *revisits, GArray *passes, GError **error);

/* The last call at NODE that is a second search, or that the table answers; else NO_CALL. */
CallId trace_second_search (const Trace *trace, NodeId node);
CallId trace_hit (const Trace *trace, NodeId node);

/* The same as a NodeTest. */
gboolean trace_is_searched_again (const Trace *trace, NodeId node);
gboolean trace_is_recalled (const Trace *trace, NodeId node);

/* Whether the table has an entry for the call ID, which is not enough to answer it. */
gboolean trace_finds_mere_bound (const Trace *trace, CallId id);

/* How many calls are second searches, or are answered from the table. */
guint trace_count_second_searches (const Trace *trace);
guint trace_count_hits (const Trace *trace);

/* The first child of NODE that is searched and is a truly best move; or NO_NODE. */
NodeId trace_first_best (const Trace *trace, NodeId node);
