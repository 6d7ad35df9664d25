#include "search/minimax.h"

static Value
search_node (Trace *trace, NodeId id)
{
  const Node *node = &trace->tree->nodes[id];
  if (node->kind == NODE_LEAF)
    return trace_evaluate (trace, id, FULL_WINDOW);

  trace_enter (trace, id, FULL_WINDOW);
  Value value = VALUE_ZERO;
  NodeId chosen = NO_NODE;
  FOR_EACH_CHILD (child, node) {
    Value reply = search_node (trace, child);
    if (node->kind == NODE_CHANCE) {
      value
          = value_add (trace->pool, value,
                       value_multiply (trace->pool, trace->tree->nodes[child].probability, reply));
    } else if (chosen == NO_NODE || kind_prefers (node->kind, reply, value)) {
      value = reply;
      chosen = child;
    }
    trace_update (trace, id, child, chosen, value, FULL_WINDOW);
  }
  return trace_leave (trace, id, value);
}

void
minimax (Trace *trace)
{
  search_node (trace, ROOT);
}
