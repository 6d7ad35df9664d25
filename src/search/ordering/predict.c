#include "search/ordering/predict.h"

#include "search/star1.h"

static Value
find_overshoot (const Trace *trace, const Rules *rules, const Value *overshoot, const Node *node)
{
  Value best = kind_worst (node->kind);
  FOR_EACH_CHILD (child, node) {
    NodeKind kind = trace->tree->nodes[child].kind;
    gboolean is_raw = kind == NODE_LEAF || (kind == NODE_CHANCE && !star1_clamps (rules));
    if (!is_raw && kind != node->kind)
      continue;
    Value value = is_raw ? trace->truth[child] : overshoot[child];
    if (kind_prefers (node->kind, value, best))
      best = value;
  }
  return best;
}

Value *
find_overshoots (const Trace *trace, const Rules *rules)
{
  const Tree *tree = trace->tree;
  Value *overshoot = g_new0 (Value, tree->count);
  for (NodeId id = tree->count; id-- > 0;) {
    if (kind_is_player (tree->nodes[id].kind))
      overshoot[id] = find_overshoot (trace, rules, overshoot, &tree->nodes[id]);
  }
  return overshoot;
}

Value
predict_result (const Frame *frame, NodeId child, const Value *overshoot)
{
  const Rules *rules = frame->rules;
  Value truth = frame->trace->truth[child];
  if (!rules_hide_cutoffs (rules))
    return truth;
  NodeKind kind = frame->trace->tree->nodes[child].kind;
  if (kind == NODE_LEAF || (kind == NODE_CHANCE && !star1_clamps (rules)))
    return truth;

  Window window = frame_child_window (frame, child);
  Value clamped = window_clamp (window, truth);
  if (rules->fail == FAIL_HARD || kind == NODE_CHANCE)
    return clamped;
  return kind_prefers (kind, overshoot[child], clamped) ? overshoot[child] : clamped;
}
