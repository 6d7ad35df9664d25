/* The rules of alpha-beta, on which courses differ, and its state at one node. */
#pragma once

#include "search/trace.h"

typedef enum { CUTOFF_EQUAL, CUTOFF_STRICT } Cutoff;
/* The last is fail-soft but for a cut, which returns the bound. Programs do that; no course does.
 */
typedef enum { FAIL_SOFT, FAIL_HARD, FAIL_WINDOW, FAIL_AT_CUT } FailRule;

/* The zeroed structure holds the defaults. */
typedef struct {
  Cutoff cutoff;
  FailRule fail;
  gboolean shallow;  /* a node gets a bound from its parent only */
  Value low, high;   /* known bounds on the leaves, which may be infinite; or both none */
  Value alpha, beta; /* the root's window; or both none, for one from −∞ to ∞ */
  /* Not alpha-beta, but what a student may do instead. */
  gboolean never_cut;
  gboolean fresh_root_windows;
} Rules;

static inline gboolean
rules_have_range (const Rules *rules)
{
  return value_is_set (rules->low);
}

static inline gboolean
rules_have_window (const Rules *rules)
{
  return value_is_set (rules->alpha);
}

static inline Window
rules_root_window (const Rules *rules)
{
  return rules_have_window (rules) ? (Window){ rules->alpha, rules->beta, NO_NODE, NO_NODE }
                                   : FULL_WINDOW;
}

/* What a fail-soft search within WINDOW proves by returning VALUE. */
static inline Bound
window_proves (Window window, Value value)
{
  return !value_is_finite (value)            ? BOUND_EXACT
         : !value_less (window.alpha, value) ? BOUND_UPPER
         : !value_less (value, window.beta)  ? BOUND_LOWER
                                             : BOUND_EXACT;
}

/* Whether VALUE has gone as far as BOUND, in the direction that KIND prefers, to cause a cutoff. */
static inline gboolean
rules_reach (const Rules *rules, NodeKind kind, Value value, Value bound)
{
  return rules->cutoff == CUTOFF_STRICT ? kind_prefers (kind, value, bound)
                                        : !kind_prefers (kind, bound, value);
}

/* Whether VALUE is the best that a node of KIND, MAX or MIN, is known to be able to get. */
static inline gboolean
rules_at_extreme (const Rules *rules, NodeKind kind, Value value)
{
  return rules_have_range (rules)
         && !kind_prefers (kind, kind == NODE_MAX ? rules->high : rules->low, value);
}

/* Whether a node of KIND, MAX or MIN, that has VALUE in WINDOW needs no more children. */
static inline gboolean
rules_stop (const Rules *rules, NodeKind kind, Value value, const Window *window)
{
  return rules_reach (rules, kind, value, kind == NODE_MAX ? window->beta : window->alpha)
         || rules_at_extreme (rules, kind, value);
}

/* Whether chance nodes of TREE prune, which they do by Star1 once there is a range. */
static inline gboolean
rules_use_star1 (const Rules *rules, const Tree *tree)
{
  return rules_have_range (rules) && tree_count_kind (tree, NODE_CHANCE) > 0;
}

/* Whether cutoffs can be lost: a child's value is clamped to the bound, while a strict cutoff needs
 * a value beyond it. */
static inline gboolean
rules_hide_cutoffs (const Rules *rules)
{
  return rules->cutoff == CUTOFF_STRICT && rules->fail != FAIL_SOFT;
}

static inline Value
window_clamp (Window window, Value value)
{
  return value_max (window.alpha, value_min (value, window.beta));
}

typedef struct {
  const Trace *trace; /* for its tree and its pool */
  const Rules *rules;
  NodeKind kind;
  Window entry, window;
  Value value;  /* v; at a chance node, the weighted sum so far */
  Value unseen; /* at a chance node, the probability of the outcomes still to come */
  NodeId chosen;
} Frame;
