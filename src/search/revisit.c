#include "search/revisit.h"

#include "search/alphabeta.h"
#include "search/transpositions.h"

typedef struct {
  Trace *trace;
  const Rules *rules;
  const Revisits *revisits;
  Transpositions *table; /* or NULL */
  Value unit;
} Searcher;

static Value search_node (const Searcher *searcher, NodeId node, Window window, Purpose purpose);

Value
null_window_unit (const Tree *tree, ValuePool *pool)
{
  Value denominator = VALUE_ONE;
  for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    if (node->kind == NODE_LEAF && value_is_finite (node->value))
      denominator = value_common_unit (pool, denominator, node->value);
  }
  return value_divide (pool, VALUE_ONE, denominator);
}

static gboolean
is_past_limit (const Searcher *searcher)
{
  return searcher->trace->calls->len > FIRST_CALL + LIMIT_NODES;
}

/* WINDOW, with BOUND at the end that KIND raises or lowers. */
static Window
window_from (Window window, NodeKind kind, Value bound)
{
  return kind == NODE_MAX ? (Window){ bound, window.beta, NO_NODE, window.beta_from }
                          : (Window){ window.alpha, bound, window.alpha_from, NO_NODE };
}

/* Scout first only asks whether CHILD beats what the player of FRAME already has. */
static Value
test_child (const Searcher *searcher, const Frame *frame, NodeId child)
{
  Trace *trace = searcher->trace;
  Window window = frame->window;
  Window test
      = frame->kind == NODE_MAX
            ? window_from (window, NODE_MIN, value_add (trace->pool, window.alpha, searcher->unit))
            : window_from (window, NODE_MAX,
                           value_subtract (trace->pool, window.beta, searcher->unit));
  Value value = search_node (searcher, child, test, CALL_TEST);
  if (window_proves (window, value) != BOUND_EXACT || !value_is_finite (value)
      || trace->tree->nodes[child].kind == NODE_LEAF || searcher->revisits->again == AGAIN_NEVER)
    return value;
  trace_search_again (trace, trace->tree->nodes[child].parent, child);
  if (searcher->revisits->again == AGAIN_RESULT)
    window = window_from (window, frame->kind, value);
  Value found = search_node (searcher, child, window, CALL_AGAIN);
  /* The test has bounded it on one side, and this search on the other. */
  if (value_equal (found, value))
    trace_call (trace, child)->bound = BOUND_EXACT;
  return found;
}

/* Within a test the window is null already. While a player has only an infinite bound, there is no
 * null window beside it. */
static Value
search_child (const Searcher *searcher, const Frame *frame, NodeId child, Purpose purpose)
{
  if (purpose >= CALL_TEST)
    return search_node (searcher, child, frame->window, CALL_WITHIN_TEST);
  if (searcher->revisits->scouts && frame->chosen != NO_NODE
      && value_is_finite (frame->kind == NODE_MAX ? frame->window.alpha : frame->window.beta))
    return test_child (searcher, frame, child);
  return search_node (searcher, child, frame->window, CALL_FULL);
}

static Value
search_children (const Searcher *searcher, NodeId node, Window window, Purpose purpose)
{
  Trace *trace = searcher->trace;
  guint children = trace->tree->nodes[node].child_count;
  trace_enter (trace, node, window);
  Frame frame = frame_open (trace, searcher->rules, node, window);
  for (guint i = 0; i < children && !is_past_limit (searcher); i++) {
    NodeId child = trace_child (trace, node, i);
    frame_update (&frame, child, search_child (searcher, &frame, child, purpose));
    if (searcher->rules->never_cut)
      frame.window = window;
    trace_update (trace, node, child, frame.chosen, frame.value, frame.window);
    if (i + 1 < children && frame_is_cut (&frame)) {
      trace_cut (trace, node, frame.value);
      break;
    }
  }
  return trace_leave (trace, node, frame.value);
}

/* Records the look-up for the call that is about to begin. Returns the table's answer, or none. */
static Value
consult_table (const Searcher *searcher, NodeId node, Window window, Bound *bound)
{
  Lookup lookup = transpositions_look_up (searcher->table, node);
  const TableEntry *entry = &lookup.found;
  g_array_append_val (searcher->trace->lookups, lookup);
  if (searcher->revisits->trusts_bounds && !entry_is_empty (entry))
    return entry->lower_from > entry->upper_from ? entry->lower : entry->upper;
  return entry_answer (entry, window, bound);
}

static Value
search_node (const Searcher *searcher, NodeId node, Window window, Purpose purpose)
{
  Trace *trace = searcher->trace;
  CallId id = trace->calls->len;
  Bound bound = BOUND_EXACT;
  Value value = searcher->table ? consult_table (searcher, node, window, &bound) : VALUE_NONE;
  if (value_is_set (value)) {
    trace_recall (trace, node, window, value);
  } else {
    gboolean is_leaf = trace->tree->nodes[node].kind == NODE_LEAF;
    value = is_leaf ? trace_evaluate (trace, node, window)
                    : search_children (searcher, node, window, purpose);
    bound = is_leaf ? BOUND_EXACT : window_proves (window, value);
    if (searcher->table)
      transpositions_store (searcher->table, trace_lookup (trace, id), id, value, bound);
  }
  trace_call_at (trace, id)->bound = bound;
  trace_call_at (trace, id)->purpose = purpose;
  return value;
}

/* Each pass asks whether the value is at least β, and so moves one of the two bounds. */
static void
mtdf (const Searcher *searcher, GArray *passes)
{
  Trace *trace = searcher->trace;
  Pass pass = { .value = searcher->revisits->guess, VALUE_MINUS_INF, VALUE_INF };
  while (value_less (pass.lower, pass.upper) && !is_past_limit (searcher)) {
    guint before = trace->evaluated;
    pass.call = trace->calls->len;
    pass.beta = value_equal (pass.value, pass.lower)
                    ? value_add (trace->pool, pass.value, searcher->unit)
                    : pass.value;
    Window window
        = { value_subtract (trace->pool, pass.beta, searcher->unit), pass.beta, NO_NODE, NO_NODE };
    if (passes->len > 0)
      trace_start_pass (trace, window);
    pass.value = search_node (searcher, ROOT, window, CALL_FULL);
    *(value_less (pass.value, pass.beta) ? &pass.upper : &pass.lower) = pass.value;
    pass.evaluated = trace->evaluated - before;
    g_array_append_val (passes, pass);
  }
  /* The last pass may only have shown that no move is better. The move is that of the last pass
   * which the root's player won, and that is the first of the best. */
  trace_call (trace, ROOT)->chosen = trace_first_best (trace, ROOT);
  trace_call (trace, ROOT)->bound = BOUND_EXACT;
}

gboolean
revisit (Trace *trace, const Problem *problem, const Rules *rules, const Revisits *revisits,
         GArray *passes, GError **error)
{
  g_autoptr (Transpositions) table = revisits->has_table ? transpositions_new (problem) : NULL;
  Searcher searcher
      = { trace, rules, revisits, table, null_window_unit (trace->tree, trace->pool) };
  if (table)
    trace->lookups = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Lookup)), FIRST_CALL);
  if (value_is_set (revisits->guess))
    mtdf (&searcher, passes);
  else
    search_node (&searcher, ROOT, rules_root_window (rules), CALL_FULL);
  return !is_past_limit (&searcher)
         || fail (error,
                  "this search makes more than the limit of %d million calls\nUse a smaller tree.",
                  LIMIT_NODES / 1000000);
}

CallId
trace_second_search (const Trace *trace, NodeId node)
{
  CallId id = trace->latest[node];
  while (id != NO_CALL && trace_call_at (trace, id)->purpose != CALL_AGAIN)
    id = trace_earlier (trace, id);
  return id;
}

CallId
trace_hit (const Trace *trace, NodeId node)
{
  CallId id = trace->latest[node];
  while (id != NO_CALL && !trace_call_at (trace, id)->is_from_table)
    id = trace_earlier (trace, id);
  return id;
}

gboolean
trace_is_searched_again (const Trace *trace, NodeId node)
{
  return trace_second_search (trace, node) != NO_CALL;
}

gboolean
trace_is_recalled (const Trace *trace, NodeId node)
{
  return trace_hit (trace, node) != NO_CALL;
}

gboolean
trace_finds_mere_bound (const Trace *trace, CallId id)
{
  return trace->lookups && !trace_call_at (trace, id)->is_from_table
         && !entry_is_empty (&trace_lookup (trace, id)->found);
}

guint
trace_count_second_searches (const Trace *trace)
{
  guint count = 0;
  for (CallId id = trace->first; id < trace_end (trace); id++)
    count += trace_call_at (trace, id)->purpose == CALL_AGAIN;
  return count;
}

guint
trace_count_hits (const Trace *trace)
{
  guint count = 0;
  for (CallId id = trace->first; id < trace_end (trace); id++)
    count += trace_call_at (trace, id)->is_from_table;
  return count;
}

NodeId
trace_first_best (const Trace *trace, NodeId node)
{
  for (guint i = 0; i < trace->tree->nodes[node].child_count; i++) {
    NodeId child = trace_child (trace, node, i);
    if (!trace_is_pruned (trace, child) && trace_is_best (trace, child))
      return child;
  }
  return NO_NODE;
}
