/* From whose side numbers are shown. A trace always holds them from MAX's side, so that every
 * search is ordered and marked alike. With Trace.from_mover, a node's numbers are shown from the
 * side of the player to move there, as negamax has them: at MIN's turn values are negated, α and β
 * change places, and the node maximises. Each function here is its own inverse, except for
 * shown_kind(). */
#pragma once

#include "search/frame.h"

/* Fails unless MAX and MIN take turns all through TREE, as Trace.from_mover needs. */
gboolean check_players_alternate (const Tree *tree, GError **error);

static inline gboolean
trace_negates (const Trace *trace, NodeId node)
{
  return trace->from_mover && (trace->tree->nodes[ROOT].turn + trace->tree->nodes[node].depth) % 2;
}

/* VALUE may be none. */
static inline Value
shown_value (const Trace *trace, NodeId node, Value value)
{
  return trace_negates (trace, node) && value_is_set (value) ? value_negate (trace->pool, value)
                                                             : value;
}

static inline Value
shown_truth (const Trace *trace, NodeId node)
{
  return shown_value (trace, node, trace->truth[node]);
}

/* What the search returned for NODE. */
static inline Value
shown_result (const Trace *trace, NodeId node)
{
  return shown_value (trace, node, trace_call (trace, node)->value);
}

static inline NodeKind
shown_kind (const Trace *trace, NodeId node)
{
  NodeKind kind = trace->tree->nodes[node].kind;
  return trace->from_mover && kind == NODE_MIN ? NODE_MAX : kind;
}

/* (−β, −α) */
Window window_negate (ValuePool *pool, Window window);

Window shown_window (const Trace *trace, NodeId node, Window window);
Rules shown_rules (const Trace *trace, NodeId node, const Rules *rules);
Call shown_call_at (const Trace *trace, CallId id);
TableEntry shown_entry (const Trace *trace, NodeId node, TableEntry entry);
Event shown_event (const Trace *trace, const Event *event);

/* The latest at NODE. */
static inline Call
shown_call (const Trace *trace, NodeId node)
{
  return shown_call_at (trace, trace->latest[node]);
}
