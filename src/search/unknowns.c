#include "search/unknowns.h"

#include "search/alphabeta.h"
#include "search/star1.h"
#include "search/truth.h"

NodeId
trace_first_unknown_read (const Trace *trace)
{
  for (guint i = 0; trace->tree->details && i < trace->visited->len; i++) {
    NodeId id = g_array_index (trace->visited, NodeId, i);
    if (tree_unknown (trace->tree, id))
      return id;
  }
  return NO_NODE;
}

static Value *
values_with_unknowns_at (const Trace *trace, Value fill)
{
  const Tree *tree = trace->tree;
  Value *values = g_new0 (Value, tree->count);
  for (NodeId id = tree->count; id-- > 0;) {
    values[id] = tree_unknown (tree, id)             ? fill
                 : tree->nodes[id].kind == NODE_LEAF ? tree->nodes[id].value
                                                     : back_up (tree, id, values, trace->pool);
    /* An unknown is finite, so an outcome that is truly infinite settles an average. */
    if (!value_is_set (values[id]))
      values[id] = trace->truth[id];
  }
  return values;
}

void
trace_allow_for_unknowns (Trace *trace, const Rules *rules)
{
  gboolean has_range = rules_have_range (rules);
  trace->least = values_with_unknowns_at (trace, has_range ? rules->low : VALUE_MINUS_INF);
  trace->most = values_with_unknowns_at (trace, has_range ? rules->high : VALUE_INF);
  for (guint i = 0; i < trace->visited->len; i++) {
    NodeId id = g_array_index (trace->visited, NodeId, i);
    trace->truth[id]
        = (trace_call (trace, id)->bound == BOUND_UPPER ? trace->most : trace->least)[id];
  }
}

gboolean
trace_may_be_best (const Trace *trace, NodeId node)
{
  const Node *root = &trace->tree->nodes[ROOT];
  return trace->tree->nodes[node].parent == ROOT && root->kind != NODE_CHANCE
         && trace_is_open (trace, node)
         && value_equal ((root->kind == NODE_MAX ? trace->most : trace->least)[node],
                         trace->truth[ROOT]);
}

/* Adds each pair among the COUNT VALUES, leaving out those that are none. */
static void
add_pairs (GArray *pairs, const Value *values, guint count)
{
  for (guint i = 0; i < count; i++) {
    for (guint k = 0; k < i && value_is_set (values[i]); k++) {
      if (value_is_set (values[k]))
        g_array_append_vals (pairs, (Value[]){ values[i], values[k] }, 2);
    }
  }
}

#define ADD_PAIRS(pairs, ...)                                                                      \
  add_pairs (pairs, (Value[]){ __VA_ARGS__ }, G_N_ELEMENTS (((Value[]){ __VA_ARGS__ })))

static void
add_search_at (GArray *pairs, const Trace *trace, const Rules *rules, NodeId node)
{
  Window entry = trace_call (trace, node)->entry;
  Frame frame = frame_open (trace, rules, node, entry);
  gboolean has_star1 = frame.kind == NODE_CHANCE && rules_have_range (rules);
  for (guint i = 0; i < trace_call (trace, node)->searched; i++) {
    NodeId child = trace_child (trace, node, i);
    Value reply = trace_call (trace, child)->value;
    if (frame.kind != NODE_CHANCE)
      ADD_PAIRS (pairs, reply, frame.value, entry.alpha, entry.beta, rules->low, rules->high);
    if (has_star1 && value_sign (trace->tree->nodes[child].probability) > 0) {
      Window needed = star1_needed_window (&frame, child);
      ADD_PAIRS (pairs, needed.alpha, needed.beta, rules->low, rules->high);
    }
    frame_update (&frame, child, reply);
    if (frame.kind == NODE_CHANCE)
      ADD_PAIRS (pairs, entry.alpha, entry.beta,
                 has_star1 ? star1_average (trace->pool, frame.value, frame.unseen, rules->low)
                           : frame.value,
                 has_star1 ? star1_average (trace->pool, frame.value, frame.unseen, rules->high)
                           : VALUE_NONE);
  }
}

GArray *
trace_comparisons (const Trace *trace, const Rules *rules)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (Value));
  for (guint i = 0; i < trace->visited->len; i++)
    add_search_at (pairs, trace, rules, g_array_index (trace->visited, NodeId, i));
  for (NodeId id = ROOT + 1; id < trace->tree->count; id++) {
    NodeId parent = trace->tree->nodes[id].parent;
    if (trace->least)
      ADD_PAIRS (pairs, trace->least[id], trace->most[id], trace->least[parent],
                 trace->most[parent]);
    else
      ADD_PAIRS (pairs, trace->truth[id], trace->truth[parent]);
  }
  return pairs;
}
