#include "methods/unknown/prunable-words.h"

#include "methods/alphabeta/words.h"
#include "methods/depth-first/summary.h"

static const char *const letters[] = { [SIDE_MAX] = "α", [SIDE_MIN] = "β" };

/* "α is at least 5, from B". IS_UPPER says that EXTREME is the most that the bound can be. */
static const char *
say_extreme (const Words *words, const Trace *trace, Side side, Extreme extreme, gboolean is_upper)
{
  if (extreme.from == NO_NODE)
    return say (words, "%s is still %s", letters[side], say_value (words, extreme.value));
  if (extreme.is_approached)
    return say (words, "%s is finite", letters[side]);
  return say (words, "%s is %s%s (from %s)", letters[side],
              !trace_is_open (trace, extreme.from) ? ""
              : is_upper                           ? "at most "
                                                   : "at least ",
              say_value (words, extreme.value), say_name (words, extreme.from));
}

static const char *
say_never (const Words *words, const Trace *trace, const Reach *reach)
{
  Extreme alpha = reach->best[SIDE_MAX], beta = reach->best[SIDE_MIN];
  if (alpha.from == NO_NODE && beta.from == NO_NODE)
    return "nothing before it sets α or β";
  if (alpha.from == NO_NODE || beta.from == NO_NODE)
    return alpha.from == NO_NODE ? "α is still −∞ when its turn comes"
                                 : "β is still ∞ when its turn comes";
  return say (words, "%s and %s", say_extreme (words, trace, SIDE_MAX, alpha, TRUE),
              say_extreme (words, trace, SIDE_MIN, beta, FALSE));
}

static const char *
say_always (const Words *words, const Prunable *prunable, Side side, const Reach *reach)
{
  const char *own
      = say_extreme (words, prunable->trace, side, reach->worst[side], side == SIDE_MIN);
  Side other = side_other (side);
  if (!extreme_cuts (&prunable->spec.rules, side, reach->worst[side], reach->worst[other]))
    return say (words, "%s, the end of the range", own);
  return say (words, "%s and %s", own,
              say_extreme (words, prunable->trace, other, reach->worst[other], other == SIDE_MIN));
}

/* A known node is given with its value: "B (5)". */
static const char *
say_source (const Words *words, const Trace *trace, Extreme extreme)
{
  if (extreme.from == NO_NODE)
    return say_value (words, extreme.value);
  return trace_is_open (trace, extreme.from)
             ? say_name (words, extreme.from)
             : say (words, "%s (%s)", say_name (words, extreme.from),
                    say_value (words, extreme.value));
}

static const char *
say_sometimes (const Words *words, const Prunable *prunable, Side side, const Reach *reach)
{
  const Rules *rules = &prunable->spec.rules;
  Extreme own = reach->best[side], other = reach->best[side_other (side)];
  if (!extreme_cuts (rules, side, own, other))
    return say (words, "for example if %s reaches %s", say_name (words, own.from),
                say_value (words, own.value));
  return say (words, "for example if %s %s %s", say_source (words, prunable->trace, own),
              say_cut_sign (rules, side == SIDE_MAX), say_source (words, prunable->trace, other));
}

const char *
say_reason (const Words *words, const Prunable *prunable, NodeId leaf)
{
  const Prospect *prospect = &prunable->prospects[leaf];
  const Node *nodes = prunable->problem->tree->nodes;
  if (prospect->sort == PRUNED_NEVER)
    return leaf != ROOT && nodes[nodes[leaf].parent].kind == NODE_CHANCE
               ? "nothing above it is cut, and a chance node reads all its children"
               : say_never (words, prunable->trace, &prospect->reach);
  Side side = nodes[nodes[prospect->cause].parent].kind;
  const char *why = (prospect->sort == PRUNED_ALWAYS ? say_always : say_sometimes) (
      words, prunable, side, &prospect->reach);
  return prospect->cause == leaf
             ? why
             : say (words, "with %s, %s", say_name (words, prospect->cause), why);
}

const char *
say_prospect (const Words *words, gconstpointer subject, NodeId leaf)
{
  const Prunable *prunable = subject;
  return say (words, "%s is %s pruned: %s", say_name (words, leaf),
              part_names[sort_part (prunable->prospects[leaf].sort)],
              say_reason (words, prunable, leaf));
}

const char *
say_prunable_rules (const Words *words, const Prunable *prunable)
{
  const Rules *rules = &prunable->spec.rules;
  return say (words, "Alpha-beta, %s: %s%s%s%s.",
              prunable->spec.order == ORDER_REVERSE ? "right to left" : "left to right",
              say_cutoff_test (rules),
              say_to_terminal (words, " (--cutoff %s)", cutoff_names[rules->cutoff]),
              rules->shallow ? "; no deep cutoffs" : "",
              rules_have_range (rules)
                  ? say (words, "; leaves from %s to %s", say_value (words, rules->low),
                         say_value (words, rules->high))
                  : "");
}
