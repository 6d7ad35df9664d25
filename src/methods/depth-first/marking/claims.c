#include "methods/depth-first/marking/claims.h"

static gboolean
bound_is_right (const Claim *claim, const Call *call, Value truth, const Rules *rules)
{
  NodeKind side = claim->relation <= RELATION_BELOW ? NODE_MIN : NODE_MAX;
  Value edge = side == NODE_MIN ? call->entry.alpha : call->entry.beta, bound = claim->value.value;
  /* Some courses start with the range as the window, and so write "≥ 10" where a node stops at 10.
   */
  if (rules_at_extreme (rules, side, truth)
      && (claim->relation == RELATION_AT_MOST || claim->relation == RELATION_AT_LEAST)
      && stated_is (claim->value, truth))
    return TRUE;
  if (rules->never_cut || kind_prefers (side, edge, call->value))
    return FALSE;
  if (claim->relation == RELATION_BELOW || claim->relation == RELATION_ABOVE)
    return kind_prefers (side, truth, bound) && !kind_prefers (side, edge, bound);
  /* Under fail-hard a node returns its window's edge. That is a true bound even though it is not
   * past the edge, as a strict cutoff would need. */
  gboolean is_returned = stated_is (claim->value, call->value);
  if (is_returned)
    bound = call->value;
  return !kind_prefers (side, bound, truth)
         && (rules_reach (rules, side, bound, edge) || (is_returned && rules->fail != FAIL_SOFT));
}

gboolean
claim_has_value (const Claim *claim, const Call *call, NodeKind kind, Value truth,
                 const Rules *rules)
{
  if (claim->relation == RELATION_EQUAL)
    return stated_is (claim->value, call->value);
  return claim->relation != RELATION_PRUNED && kind != NODE_LEAF
         && bound_is_right (claim, call, truth, rules);
}

gboolean
stated_has_result (Stated stated, Value value, Bound bound)
{
  static const Relation relations[] = { [BOUND_EXACT] = RELATION_EQUAL,
                                        [BOUND_UPPER] = RELATION_AT_MOST,
                                        [BOUND_LOWER] = RELATION_AT_LEAST };
  return stated_is (stated, value)
         && (stated.relation <= RELATION_EQUAL || stated.relation == relations[bound]);
}

static gboolean
states_window (const Claim *claim, Window window)
{
  return (!value_is_set (claim->alpha.value) || stated_is (claim->alpha, window.alpha))
         && (!value_is_set (claim->beta.value) || stated_is (claim->beta, window.beta));
}

Window
window_before_cut (const Call *call, NodeKind kind, const Rules *rules)
{
  Window window = call->exit;
  if ((kind == NODE_MAX || kind == NODE_MIN) && call->searched > 0
      && rules_stop (rules, kind, call->running, &window))
    *(kind == NODE_MAX ? &window.alpha : &window.beta) = call->last_bound;
  return window;
}

gboolean
claim_has_window (const Claim *claim, const Call *call, NodeKind kind, const Rules *rules)
{
  return states_window (claim, call->entry) || states_window (claim, call->exit)
         || states_window (claim, window_before_cut (call, kind, rules));
}
