#include "search/alphabeta.h"

#include "search/star1.h"
#include "search/truth.h"

/* Searches NODE within WINDOW and returns its value, or a bound on it. */
static Value
search_node (Trace *trace, const Rules *rules, NodeId node, Window window)
{
  guint children = trace->tree->nodes[node].child_count;
  if (children == 0)
    return trace_evaluate (trace, node, window);

  trace_enter (trace, node, window);
  Frame frame = frame_open (trace, rules, node, window);
  for (guint i = 0; i < children; i++) {
    NodeId child = trace_child (trace, node, i);
    Value value = search_node (trace, rules, child, frame_child_window (&frame, child));
    frame_update (&frame, child, value);
    trace_update (trace, node, child, frame.chosen, frame.value, frame.window);
    if (i + 1 < children && frame_is_cut (&frame)) {
      trace_cut (trace, node, frame.value);
      break;
    }
  }
  return trace_leave (trace, node, frame_result (&frame));
}

void
frame_update (Frame *frame, NodeId child, Value value)
{
  if (frame->kind == NODE_CHANCE) {
    star1_update (frame, child, value);
    return;
  }
  /* A later child that only ties may be a mere bound, so it is never the choice. */
  if (frame->chosen == NO_NODE || kind_prefers (frame->kind, value, frame->value)) {
    frame->value = value;
    frame->chosen = child;
  }
  if (frame->kind == NODE_MAX && value_less (frame->window.alpha, value)) {
    frame->window.alpha = value;
    frame->window.alpha_from = child;
  }
  if (frame->kind == NODE_MIN && value_less (value, frame->window.beta)) {
    frame->window.beta = value;
    frame->window.beta_from = child;
  }
}

gboolean
frame_is_cut (const Frame *frame)
{
  gboolean may_stop = frame->kind == NODE_CHANCE
                          ? value_is_set (star1_cutting_bound (frame))
                          : rules_stop (frame->rules, frame->kind, frame->value, &frame->window);
  return may_stop && !frame->rules->never_cut;
}

Frame
frame_open (const Trace *trace, const Rules *rules, NodeId node, Window window)
{
  NodeKind kind = trace->tree->nodes[node].kind;
  Value start = kind == NODE_CHANCE ? VALUE_ZERO : kind_worst (kind);
  return (Frame){ trace, rules, kind, window, window, start, VALUE_ONE, NO_NODE };
}

Window
frame_child_window (const Frame *frame, NodeId child)
{

  if (frame->rules->fresh_root_windows && frame->trace->tree->nodes[child].parent == ROOT)
    return rules_root_window (frame->rules);
  if (frame->kind == NODE_CHANCE)
    return star1_child_window (frame, child);
  if (!frame->rules->shallow)
    return frame->window;
  if (frame->kind == NODE_MAX)
    return (Window){ frame->value, VALUE_INF, frame->chosen, NO_NODE };
  return (Window){ VALUE_MINUS_INF, frame->value, NO_NODE, frame->chosen };
}

Value
frame_result (const Frame *frame)
{
  if (frame->kind == NODE_CHANCE)
    return star1_result (frame);
  if (frame->rules->fail == FAIL_HARD)
    return window_clamp (frame->entry, frame->value);
  if (frame->rules->fail == FAIL_WINDOW)
    return frame->kind == NODE_MAX ? frame->window.alpha : frame->window.beta;
  if (frame->rules->fail == FAIL_AT_CUT)
    return frame->kind == NODE_MAX ? value_min (frame->value, frame->entry.beta)
                                   : value_max (frame->value, frame->entry.alpha);
  return frame->value;
}

/* By visited node: its value if every pruned subtree were worth UNKNOWN. */
static Value *
values_assuming (const Trace *trace, Value unknown)
{
  const Tree *tree = trace->tree;
  Value *values = g_new0 (Value, tree->count);
  for (guint i = trace->visited->len; i-- > 0;) {
    NodeId id = g_array_index (trace->visited, NodeId, i);
    const Node *node = &tree->nodes[id];
    for (guint cut = trace_call (trace, id)->searched; cut < node->child_count; cut++)
      values[trace_child (trace, id, cut)] = unknown;
    values[id]
        = node->kind == NODE_LEAF ? trace->truth[id] : back_up (tree, id, values, trace->pool);
    /* An infinite outcome settles an average, since a tree with the opposite one is refused. */
    if (!value_is_set (values[id]))
      values[id] = trace->truth[id];
  }
  return values;
}

/* Sets Call.bound. It goes by the evaluated leaves and not by the windows, so a node that was
 * searched in full is exact even if its value lies outside its window. */
static void
prove_bounds (Trace *trace, const Rules *rules)
{
  gboolean has_range = rules_have_range (rules);
  g_autofree Value *least = values_assuming (trace, has_range ? rules->low : VALUE_MINUS_INF);
  g_autofree Value *most = values_assuming (trace, has_range ? rules->high : VALUE_INF);
  for (guint i = 0; i < trace->visited->len; i++) {
    NodeId id = g_array_index (trace->visited, NodeId, i);
    Call *call = trace_call (trace, id);
    if (value_less (call->value, most[id]))
      call->bound = BOUND_LOWER;
    else
      call->bound = value_less (least[id], call->value) ? BOUND_UPPER : BOUND_EXACT;
  }
}

void
alphabeta (Trace *trace, const Rules *rules)
{
  search_node (trace, rules, ROOT, rules_root_window (rules));
  prove_bounds (trace, rules);
}
