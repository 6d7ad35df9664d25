#include "search/viewpoint.h"

gboolean
check_players_alternate (const Tree *tree, GError **error)
{
  for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    if (node->kind == NODE_CHANCE)
      return fail (
          error,
          "negamax needs two players who take turns, and %s is a chance node\nUse " OTHER_COMMAND (
              "alphabeta") ".",
          node->name);
    if (node->depth > 0 && node->kind == tree->nodes[node->parent].kind)
      return fail (error,
                   "negamax needs two players who take turns, and the same one moves at %s and at "
                   "%s\nUse " OTHER_COMMAND ("alphabeta") ".",
                   tree_name (tree, node->parent), node->name);
  }
  return TRUE;
}

Window
window_negate (ValuePool *pool, Window window)
{
  return (Window){ value_negate (pool, window.beta), value_negate (pool, window.alpha),
                   window.beta_from, window.alpha_from };
}

Window
shown_window (const Trace *trace, NodeId node, Window window)
{
  return trace_negates (trace, node) && value_is_set (window.alpha)
             ? window_negate (trace->pool, window)
             : window;
}

Rules
shown_rules (const Trace *trace, NodeId node, const Rules *rules)
{
  Rules shown = *rules;
  if (trace_negates (trace, node)) {
    shown.low = shown_value (trace, node, rules->high);
    shown.high = shown_value (trace, node, rules->low);
  }
  return shown;
}

Call
shown_call_at (const Trace *trace, CallId id)
{
  static const Bound opposites[]
      = { [BOUND_EXACT] = BOUND_EXACT, [BOUND_UPPER] = BOUND_LOWER, [BOUND_LOWER] = BOUND_UPPER };
  Call call = *trace_call_at (trace, id);
  if (!trace_negates (trace, call.node))
    return call;
  call.value = shown_value (trace, call.node, call.value);
  call.entry = shown_window (trace, call.node, call.entry);
  call.exit = shown_window (trace, call.node, call.exit);
  call.running = shown_value (trace, call.node, call.running);
  call.last_bound = shown_value (trace, call.node, call.last_bound);
  call.bound = opposites[call.bound];
  return call;
}

TableEntry
shown_entry (const Trace *trace, NodeId node, TableEntry entry)
{
  if (!trace_negates (trace, node))
    return entry;
  return (TableEntry){ value_negate (trace->pool, entry.upper),
                       value_negate (trace->pool, entry.lower), entry.upper_from, entry.lower_from,
                       entry.node };
}

Event
shown_event (const Trace *trace, const Event *event)
{
  Event shown = *event;
  shown.value = shown_value (trace, event->node, event->value);
  shown.window = shown_window (trace, event->node, event->window);
  return shown;
}
