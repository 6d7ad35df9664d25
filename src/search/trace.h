/* The record of one search. Text, JSON and pictures all read it, so they cannot disagree. */
#pragma once

#include "tree/tree.h"

typedef struct {
  Value alpha, beta;
  NodeId alpha_from, beta_from; /* the node whose value set the bound at its parent, or NO_NODE */
} Window;

#define FULL_WINDOW ((Window){ VALUE_MINUS_INF, VALUE_INF, NO_NODE, NO_NODE })

/* What the evaluated leaves prove of a node's true value: that it equals, is at most, or is at
 * least the value that the search returned. */
typedef enum { BOUND_EXACT, BOUND_UPPER, BOUND_LOWER } Bound;

/* A call's place in Trace.calls. */
typedef guint32 CallId;
enum { NO_CALL, FIRST_CALL };

/* Why a call is made. A test has a null window, and so only asks a question. */
typedef enum { CALL_FULL, CALL_AGAIN, CALL_TEST, CALL_WITHIN_TEST } Purpose;

/* One call of the search at a node. A node may get several. */
typedef struct {
  Value value; /* that it returns; none for NO_CALL */
  Window entry, exit;
  Value running;    /* v, or a chance node's sum, after the last child */
  Value last_bound; /* α at MAX, β at MIN, before the last child */
  NodeId chosen;    /* the child that gave a MAX or MIN node its value, else NO_NODE */
  guint32 searched; /* how many of the children */
  NodeId node;
  CallId end;     /* the calls that it makes, at any depth, stand between it and this one */
  CallId earlier; /* the one before it at the same node, or NO_CALL */
  guint8 bound;   /* a Bound */
  guint8 purpose; /* a Purpose */
  guint8 is_from_table;
} Call;

/* What a transposition table knows of a position's value. */
typedef struct {
  Value lower, upper;
  CallId lower_from, upper_from; /* that proved them, or NO_CALL */
  NodeId node;                   /* at which the position was first met */
} TableEntry;

/* One call's dealings with the table. */
typedef struct {
  guint32 position; /* these are numbered as they are met */
  TableEntry found, left;
} Lookup;

typedef enum {
  EVENT_ENTER,
  EVENT_EVALUATE,
  EVENT_UPDATE,
  EVENT_CUT,
  EVENT_LEAVE,
  EVENT_RECALL, /* the table answers a call */
  EVENT_AGAIN,  /* a child's test calls for a second search */
  EVENT_PASS,   /* the root is about to be called once more */
} EventKind;

typedef struct {
  EventKind kind;
  NodeId node;
  NodeId child;       /* that has just returned */
  gboolean improves;  /* whether that child is the best so far */
  Value value;        /* the node's, so far */
  Window window;      /* as the event leaves it */
  CallId call, reply; /* of the node, and of that child */
} Event;

typedef struct Trace {
  const Tree *tree;
  ValuePool *pool;
  Value *truth; /* by node: its minimax value */
  /* If some leaves are unknown, by node: the least and the most that its value can be. Else NULL.
   * Where the two differ, TRUTH is only the end of that range which the search has proved. */
  Value *least, *most;
  NodeId *order;             /* from a node's first_child on: its children, in the order searched */
  GArray *calls;             /* Call, in the order of entry, after a blank one for NO_CALL */
  CallId *latest;            /* by node */
  GArray *visited;           /* NodeId, by first visit */
  GArray *events;            /* Event, or NULL if they were not asked for */
  guint evaluated;           /* readings of leaves */
  gboolean from_mover;       /* how its numbers are shown; see viewpoint.h */
  GArray *lookups;           /* Lookup, by call; NULL without a table */
  const struct Trace *whole; /* of which this is one pass, and from which it borrows; or NULL */
  CallId first;              /* of its own calls */
} Trace;

/* A trace of no calls yet, with the children in their written order. TREE must outlive it. Fails
 * if the tree has no value. */
Trace *trace_new (const Tree *tree, gboolean with_events, GError **error);

/* The same for another search of the tree of MODEL, which must outlive it. */
Trace *trace_new_like (const Trace *model, gboolean with_events);

/* The part of WHOLE, which must outlive it, that its call ROOT at the root has made. */
Trace *trace_new_pass (const Trace *whole, CallId root);
void trace_free (Trace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trace, trace_free)

/* For searches. Those that return a value return the node's. */
void trace_enter (Trace *trace, NodeId node, Window window);
Value trace_evaluate (Trace *trace, NodeId leaf, Window window);
void trace_update (Trace *trace, NodeId node, NodeId child, NodeId chosen, Value value,
                   Window window);
void trace_cut (Trace *trace, NodeId node, Value value);
Value trace_leave (Trace *trace, NodeId node, Value value);
Value trace_recall (Trace *trace, NodeId node, Window window, Value value);
void trace_search_again (Trace *trace, NodeId node, NodeId child);
void trace_start_pass (Trace *trace, Window window);

static inline Call *
trace_call_at (const Trace *trace, CallId id)
{
  return &g_array_index (trace->calls, Call, id);
}

/* The latest call at NODE, which is the blank one if it was pruned. */
static inline Call *
trace_call (const Trace *trace, NodeId node)
{
  return trace_call_at (trace, trace->latest[node]);
}

/* Past the last of the trace's own calls. */
static inline CallId
trace_end (const Trace *trace)
{
  return trace->whole ? trace_call_at (trace, trace->first)->end : trace->calls->len;
}

/* The call before ID at its node, if that is one of the trace's own; else NO_CALL. */
static inline CallId
trace_earlier (const Trace *trace, CallId id)
{
  CallId earlier = trace_call_at (trace, id)->earlier;
  return earlier >= trace->first ? earlier : NO_CALL;
}

static inline gboolean
call_is_test (const Call *call)
{
  return call->purpose >= CALL_TEST;
}

static inline gboolean
call_evaluates (const Trace *trace, const Call *call)
{
  return trace->tree->nodes[call->node].kind == NODE_LEAF && !call->is_from_table;
}

static inline Lookup *
trace_lookup (const Trace *trace, CallId id)
{
  return &g_array_index (trace->lookups, Lookup, id);
}

static inline gboolean
entry_is_empty (const TableEntry *entry)
{
  return entry->lower_from == NO_CALL && entry->upper_from == NO_CALL;
}

/* The child of NODE that is searched at INDEX. */
static inline NodeId
trace_child (const Trace *trace, NodeId node, guint index)
{
  return trace->order[trace->tree->nodes[node].first_child + index];
}

static inline gboolean
trace_is_pruned (const Trace *trace, NodeId node)
{
  return trace->latest[node] == NO_CALL;
}

/* Whether the true value of NODE depends on an unknown leaf. */
static inline gboolean
trace_is_open (const Trace *trace, NodeId node)
{
  return trace->least && !value_equal (trace->least[node], trace->most[node]);
}

/* Whether the table has answered every call at the inner node NODE. Nothing below it is reached, so
 * all of that counts as pruned, but no edge is cut. */
gboolean trace_is_stub (const Trace *trace, NodeId node);

/* Whether NODE is cut, or is below a cut. */
gboolean trace_is_cut_off (const Trace *trace, NodeId node);

/* Whether the edge to NODE is cut: it is pruned, and its parent has searched another child. */
gboolean trace_is_cut (const Trace *trace, NodeId node);

/* Whether NODE was visited and left with another value than its true one. */
gboolean trace_is_incorrect (const Trace *trace, NodeId node);

/* Whether NODE is a truly optimal move of its parent. */
gboolean trace_is_best (const Trace *trace, NodeId node);

/* Sorts COUNT NODES by true value, keeping the order of ties. */
void trace_sort_by_truth (const Trace *trace, NodeId *nodes, guint count, gboolean ascending);

typedef gboolean (*NodeTest) (const Trace *trace, NodeId node);

/* The NodeIds that pass TEST: of the whole tree, or among the root's children. */
GArray *trace_select (const Trace *trace, NodeTest test);
GArray *trace_best_moves (const Trace *trace);

/* The leaves that end the first MOST optimal lines of play. A line passes a chance node by any
 * outcome that can happen. */
GArray *trace_best_leaves (const Trace *trace, guint most);
