#include "search/bounds.h"

#include "search/truth.h"

/* By visited node: its value if every pruned subtree were worth UNKNOWN. */
static Value *
values_assuming (const Trace *trace, Value unknown)
{
  const Tree *tree = trace->tree;
  Value *values = g_new0 (Value, tree->count);
  for (guint i = trace->visited->len; i-- > 0;) {
    NodeId id = g_array_index (trace->visited, NodeId, i);
    const Node *node = &tree->nodes[id];
    for (guint cut = trace->visits[id].searched; cut < node->child_count; cut++)
      values[trace_child (trace, id, cut)] = unknown;
    values[id] = node->kind == NODE_LEAF ? node->value : back_up (tree, id, values, trace->pool);
  }
  return values;
}

void
prove_bounds (Trace *trace, const Rules *rules)
{
  gboolean has_range = rules_have_range (rules);
  g_autofree Value *least = values_assuming (trace, has_range ? rules->low : VALUE_MINUS_INF);
  g_autofree Value *most = values_assuming (trace, has_range ? rules->high : VALUE_INF);
  for (guint i = 0; i < trace->visited->len; i++) {
    NodeId id = g_array_index (trace->visited, NodeId, i);
    Visit *visit = &trace->visits[id];
    if (value_less (visit->value, most[id]))
      visit->bound = BOUND_LOWER;
    else
      visit->bound = value_less (least[id], visit->value) ? BOUND_UPPER : BOUND_EXACT;
  }
}
