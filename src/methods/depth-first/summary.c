#include "methods/depth-first/summary.h"

#include "methods/indifference/equation.h"

const char *
say_method (const Words *words, const SearchResult *search)
{
  static const char *const orders[]
      = { "left to right", "right to left", "best ordering", "worst ordering" };
  const SearchSpec *spec = &search->spec;
  switch (spec->method) {
  case METHOD_DRAW:
    return search->tree->is_mcts ? "MCTS tree" : "Game tree";
  case METHOD_MINIMAX:
    return tree_count_kind (search->tree, NODE_CHANCE) > 0 ? "Expectiminimax" : "Minimax";
  case METHOD_ALPHABETA:
    return say (words, "Alpha-beta, %s%s", orders[spec->order], search->is_optimal ? "" : " found");
  case METHOD_EXPECTIMAX:
    return "Expectimax";
  default:
    return "Indifference";
  }
}

static const char *
say_best_moves (const Words *words, const Trace *trace)
{
  g_autoptr (GArray) best = trace_best_moves (trace);
  if (best->len == 0)
    return "";
  if (best->len == 1)
    return say (words, ", best move %s", say_move (words, g_array_index (best, NodeId, 0)));
  if (best->len > 2 && best->len == trace->tree->nodes[ROOT].child_count)
    return say (words, ", all %u moves are equally good", best->len);
  return say (words, ", best moves %s", say_moves (words, NODE_LIST (best), "and"));
}

static const char *
say_shape (const Words *words, const Tree *tree)
{
  return say (
      words, "%s, %s, depth %u.", strings_quantity (words->strings, tree->count, "node", "nodes"),
      strings_quantity (words->strings, tree_count_kind (tree, NODE_LEAF), "leaf", "leaves"),
      tree_height (tree));
}

const char *
say_outcome (const Words *words, const SearchResult *search, gboolean brief)
{
  const Trace *trace = search->trace;
  if (!trace)
    return say_shape (words, search->tree);
  if (search->spec.method == METHOD_INDIFFERENCE)
    return say_indifference (words, search);

  Value value = trace->truth[ROOT];
  const char *number = brief ? number_short (words->strings, value, search->tree->notation)
                             : say_result (words, value);
  g_autoptr (GArray) best = trace_best_moves (trace);
  const char *choice
      = best->len > 1 && search_has_windows (search)
            ? say (words, "; the search picks %s", say_move (words, trace->visits[ROOT].chosen))
            : "";
  return say (words, "Value %s%s%s.", number, say_best_moves (words, trace), choice);
}

const char *
say_effort (const Words *words, const Trace *trace)
{
  Strings *strings = words->strings;
  return say (
      words, "%s of %s evaluated, %s of %s visited.", strings_count (strings, trace->evaluated),
      strings_quantity (strings, tree_count_kind (trace->tree, NODE_LEAF), "leaf", "leaves"),
      strings_count (strings, trace->visited->len),
      strings_quantity (strings, trace->tree->count, "node", "nodes"));
}

const char *
say_cutoff_rule (const Rules *rules)
{
  return rules->cutoff == CUTOFF_STRICT ? "cut when v > β at MAX, v < α at MIN"
                                        : "cut when v ≥ β at MAX, v ≤ α at MIN";
}

const char *
say_other_rules (const Words *words, const SearchResult *search)
{
  static const char *const returns[] = { "fail-soft", "fail-hard", "MAX returns α, MIN returns β" };
  const Rules *rules = &search->spec.rules;
  const char *text
      = say (words, "%s%s", returns[rules->fail], rules->shallow ? ", no deep cutoffs" : "");
  if (rules_have_range (rules))
    return say (words, "%s, Star1 with leaves from %s to %s", text, say_value (words, rules->low),
                say_value (words, rules->high));
  return tree_count_kind (search->tree, NODE_CHANCE) > 0
             ? say (words, "%s, chance nodes searched in full", text)
             : text;
}

const char *
say_opponent (const Words *words, const SearchResult *search)
{
  const char *who = say_player (words, SIDE_MIN);
  const char *where = search->spec.method == METHOD_INDIFFERENCE ? "Elsewhere, " : "";
  if (search->spec.opponent == OPPONENT_WEIGHTED)
    return say (words, "%s%s takes a cell with probability proportional to its value.", where, who);
  return search->spec.opponent == OPPONENT_UNIFORM
             ? say (words, "%s%s plays each move with equal probability.", where, who)
             : NULL;
}

const char *
say_baseline (const Words *words, const SearchResult *search)
{
  const Trace *trace = search->trace, *baseline = search->baseline;
  g_autoptr (GArray) best = trace_best_moves (trace);
  g_autoptr (GArray) safest = trace_best_moves (baseline);
  Value before = baseline->truth[ROOT], after = trace->truth[ROOT];
  const char *values = value_equal (before, after)
                           ? "Minimax gives the same value"
                           : say (words, "Minimax gives %s", say_value (words, before));
  if (!value_equal (before, after) && value_is_finite (before) && value_is_finite (after))
    values = say (words, "%s, which is %s less,", values,
                  number_short (words->strings, value_subtract (trace->pool, after, before),
                                search->tree->notation));
  if (safest->len == 0)
    return say (words, "%s.", values);

  gboolean is_same = best->len == safest->len
                     && memcmp (best->data, safest->data, best->len * sizeof (NodeId)) == 0;
  return say (words, "%s and %s %s%s.", values, is_same ? "also plays" : "plays",
              say_moves (words, NODE_LIST (safest), "or"),
              is_same || best->len == 0 ? "" : " instead");
}

const char *
say_bound (Bound bound)
{
  static const char *const signs[]
      = { [BOUND_EXACT] = "", [BOUND_UPPER] = "≤", [BOUND_LOWER] = "≥" };
  return signs[bound];
}

const char *
say_weighted_sum (const Words *words, const Trace *trace, NodeId node)
{
  GString *sum = g_string_new (NULL);
  for (guint i = 0; i < trace->visits[node].searched; i++) {
    NodeId child = trace_child (trace, node, i);
    g_string_append_printf (sum, "%s%s·%s", i ? " + " : "",
                            say_probability (words, trace->tree, child),
                            say_operand (words, trace->visits[child].value));
  }
  return strings_take (words->strings, g_string_free (sum, FALSE));
}
