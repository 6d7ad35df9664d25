#include "search/trace.h"

#include "search/truth.h"

static Trace *
trace_allocate (const Tree *tree, gboolean with_events)
{
  Trace *trace = g_new0 (Trace, 1);
  trace->tree = tree;
  trace->pool = value_pool_new ();
  trace->order = g_new (NodeId, tree->count);
  for (NodeId id = 0; id < tree->count; id++)
    trace->order[id] = id;
  /* There is room for a call at every node, which costs no memory until it is used. */
  trace->calls = g_array_sized_new (FALSE, FALSE, sizeof (Call), FIRST_CALL + tree->count);
  g_array_append_vals (trace->calls, &(Call){ 0 }, 1);
  trace->latest = g_new0 (CallId, tree->count);
  trace->first = FIRST_CALL;
  trace->visited = g_array_new (FALSE, FALSE, sizeof (NodeId));
  trace->events = with_events ? g_array_new (FALSE, FALSE, sizeof (Event)) : NULL;
  return trace;
}

Trace *
trace_new (const Tree *tree, gboolean with_events, GError **error)
{
  g_autoptr (Trace) trace = trace_allocate (tree, with_events);
  trace->truth = true_values (tree, trace->pool, error);
  return trace->truth ? g_steal_pointer (&trace) : NULL;
}

Trace *
trace_new_like (const Trace *model, gboolean with_events)
{
  Trace *trace = trace_allocate (model->tree, with_events);
  trace->truth = g_memdup2 (model->truth, model->tree->count * sizeof (Value));
  trace->from_mover = model->from_mover;
  return trace;
}

Trace *
trace_new_pass (const Trace *whole, CallId root)
{
  Trace *trace = g_memdup2 (whole, sizeof *whole);
  trace->whole = whole;
  trace->first = root;
  trace->latest = g_new0 (CallId, whole->tree->count);
  trace->visited = g_array_new (FALSE, FALSE, sizeof (NodeId));
  trace->events = whole->events ? g_array_new (FALSE, FALSE, sizeof (Event)) : NULL;
  trace->evaluated = 0;
  for (CallId id = root; id < trace_end (trace); id++) {
    const Call *call = trace_call_at (trace, id);
    if (trace_is_pruned (trace, call->node))
      g_array_append_val (trace->visited, call->node);
    trace->latest[call->node] = id;
    trace->evaluated += call_evaluates (trace, call);
  }
  for (guint i = 0; whole->events && i < whole->events->len; i++) {
    const Event *event = &g_array_index (whole->events, Event, i);
    if (event->kind != EVENT_PASS && event->call >= root && event->call < trace_end (trace))
      g_array_append_vals (trace->events, event, 1);
  }
  return trace;
}

void
trace_free (Trace *trace)
{
  if (!trace->whole) {
    value_pool_free (trace->pool);
    g_free (trace->truth);
    g_free (trace->least);
    g_free (trace->most);
    g_free (trace->order);
    g_array_unref (trace->calls);
    g_clear_pointer (&trace->lookups, g_array_unref);
  }
  g_free (trace->latest);
  g_array_unref (trace->visited);
  g_clear_pointer (&trace->events, g_array_unref);
  g_free (trace);
}

static void
record (Trace *trace, EventKind kind, NodeId node, NodeId child, Value value)
{
  if (!trace->events)
    return;
  const Call *call = trace_call (trace, node);
  Event event = { kind,
                  node,
                  child,
                  child != NO_NODE && child == call->chosen,
                  value,
                  call->exit,
                  trace->latest[node],
                  child == NO_NODE ? NO_CALL : trace->latest[child] };
  g_array_append_val (trace->events, event);
}

static void
begin_call (Trace *trace, NodeId node, Window window)
{
  Call call = { .entry = window,
                .exit = window,
                .chosen = NO_NODE,
                .node = node,
                .end = trace->calls->len + 1,
                .earlier = trace->latest[node] };
  trace->latest[node] = trace->calls->len;
  g_array_append_val (trace->calls, call);
  if (call.earlier == NO_CALL)
    g_array_append_val (trace->visited, node);
}

void
trace_enter (Trace *trace, NodeId node, Window window)
{
  begin_call (trace, node, window);
  record (trace, EVENT_ENTER, node, NO_NODE, VALUE_NONE);
}

Value
trace_evaluate (Trace *trace, NodeId leaf, Window window)
{
  begin_call (trace, leaf, window);
  trace->evaluated++;
  trace_call (trace, leaf)->value = trace->truth[leaf];
  record (trace, EVENT_EVALUATE, leaf, NO_NODE, trace_call (trace, leaf)->value);
  return trace_call (trace, leaf)->value;
}

void
trace_update (Trace *trace, NodeId node, NodeId child, NodeId chosen, Value value, Window window)
{
  Call *call = trace_call (trace, node);
  call->searched++;
  call->chosen = chosen;
  call->running = value;
  call->last_bound = trace->tree->nodes[node].kind == NODE_MAX ? call->exit.alpha : call->exit.beta;
  call->exit = window;
  record (trace, EVENT_UPDATE, node, child, value);
}

void
trace_cut (Trace *trace, NodeId node, Value value)
{
  record (trace, EVENT_CUT, node, NO_NODE, value);
}

Value
trace_leave (Trace *trace, NodeId node, Value value)
{
  trace_call (trace, node)->value = value;
  trace_call (trace, node)->end = trace->calls->len;
  record (trace, EVENT_LEAVE, node, NO_NODE, value);
  return value;
}

Value
trace_recall (Trace *trace, NodeId node, Window window, Value value)
{
  begin_call (trace, node, window);
  trace_call (trace, node)->value = value;
  trace_call (trace, node)->is_from_table = TRUE;
  record (trace, EVENT_RECALL, node, NO_NODE, value);
  return value;
}

void
trace_search_again (Trace *trace, NodeId node, NodeId child)
{
  record (trace, EVENT_AGAIN, node, child, trace_call (trace, node)->running);
}

void
trace_start_pass (Trace *trace, Window window)
{
  if (trace->events)
    g_array_append_vals (
        trace->events,
        &(Event){ EVENT_PASS, ROOT, NO_NODE, .window = window, .call = trace->calls->len }, 1);
}

gboolean
trace_is_stub (const Trace *trace, NodeId node)
{
  return trace->lookups && trace->tree->nodes[node].child_count > 0
         && !trace_is_pruned (trace, node) && trace_is_pruned (trace, trace_child (trace, node, 0));
}

gboolean
trace_is_cut (const Trace *trace, NodeId node)
{
  NodeId parent = trace->tree->nodes[node].parent;
  return node != ROOT && trace_is_pruned (trace, node) && !trace_is_pruned (trace, parent)
         && !trace_is_stub (trace, parent);
}

gboolean
trace_is_cut_off (const Trace *trace, NodeId node)
{
  if (!trace->lookups || !trace_is_pruned (trace, node))
    return trace_is_pruned (trace, node);
  while (trace_is_pruned (trace, node))
    node = trace->tree->nodes[node].parent;
  return !trace_is_stub (trace, node);
}

gboolean
trace_is_incorrect (const Trace *trace, NodeId node)
{
  return !trace_is_pruned (trace, node)
         && !value_equal (trace_call (trace, node)->value, trace->truth[node])
         && !trace_is_open (trace, node);
}

gboolean
trace_is_best (const Trace *trace, NodeId node)
{
  NodeId parent = trace->tree->nodes[node].parent;
  return node != ROOT && trace->tree->nodes[parent].kind != NODE_CHANCE
         && value_equal (trace->truth[node], trace->truth[parent]) && !trace_is_open (trace, node);
}

static int
compare_ascending (gconstpointer a, gconstpointer b, gpointer data)
{
  const Value *truth = data;
  return value_compare (truth[*(const NodeId *) a], truth[*(const NodeId *) b]);
}

static int
compare_descending (gconstpointer a, gconstpointer b, gpointer data)
{
  return -compare_ascending (a, b, data);
}

void
trace_sort_by_truth (const Trace *trace, NodeId *nodes, guint count, gboolean ascending)
{
  g_qsort_with_data (nodes, (int) count, sizeof (NodeId),
                     ascending ? compare_ascending : compare_descending, trace->truth);
}

static GArray *
select_among (const Trace *trace, NodeTest test, NodeId end)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (NodeId id = 0; id < end; id++) {
    if (test (trace, id))
      g_array_append_val (nodes, id);
  }
  return nodes;
}

GArray *
trace_select (const Trace *trace, NodeTest test)
{
  return select_among (trace, test, trace->tree->count);
}

GArray *
trace_best_moves (const Trace *trace)
{
  return select_among (trace, trace_is_best, 1 + trace->tree->nodes[ROOT].child_count);
}

static void
collect_best_leaves (const Trace *trace, NodeId id, guint most, GArray *leaves)
{
  const Node *node = &trace->tree->nodes[id];
  if (node->kind == NODE_LEAF)
    g_array_append_val (leaves, id);
  FOR_EACH_CHILD (child, node) {
    gboolean is_played = node->kind == NODE_CHANCE
                             ? value_sign (trace->tree->nodes[child].probability) > 0
                             : trace_is_best (trace, child);
    if (is_played && leaves->len < most)
      collect_best_leaves (trace, child, most, leaves);
  }
}

GArray *
trace_best_leaves (const Trace *trace, guint most)
{
  GArray *leaves = g_array_new (FALSE, FALSE, sizeof (NodeId));
  collect_best_leaves (trace, ROOT, most, leaves);
  return leaves;
}
