#include "methods/depth-first/summary.h"
#include "methods/revisits/revisits.h"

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

const char *
say_outcome (const Words *words, const SearchResult *search, gboolean brief)
{
  const Trace *trace = search->trace;
  if (search->spec.method->say_outcome)
    return search->spec.method->say_outcome (words, search, brief);
  if (!search_is_conclusive (search))
    return say_partial_outcome (words, search);

  Value value = shown_truth (trace, ROOT);
  const char *number = brief ? number_short (words->strings, value, search->tree->notation)
                             : say_result (words, value);
  g_autoptr (GArray) best = trace_best_moves (trace);
  const char *choice = best->len > 1 && search_has_windows (search)
                           ? say (words, "; the search picks %s",
                                  say_move (words, trace_call (trace, ROOT)->chosen))
                           : "";
  const char *whose
      = trace_negates (trace, ROOT) ? say (words, " for %s", say_player (words, SIDE_MIN)) : "";
  return say (words, "Value %s%s%s%s.", number, whose, say_best_moves (words, trace), choice);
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
say_opponent (const Words *words, const SearchResult *search)
{
  const char *who = say_player (words, SIDE_MIN);
  const char *where = search->spec.others_by_expectimax ? "Elsewhere, " : "";
  if (search->spec.opponent == OPPONENT_WEIGHTED)
    return say (words, "%s%s takes a cell with probability proportional to its value.", where, who);
  return search->spec.opponent == OPPONENT_UNIFORM
             ? say (words, "%s%s plays each move with equal probability.", where, who)
             : NULL;
}

const char *
say_bound (Bound bound)
{
  static const char *const signs[]
      = { [BOUND_EXACT] = "", [BOUND_UPPER] = "≤", [BOUND_LOWER] = "≥" };
  return signs[bound];
}

const char *
say_cut_sign (const Rules *rules, gboolean is_max)
{
  static const char *const signs[2][2]
      = { [CUTOFF_EQUAL] = { "≤", "≥" }, [CUTOFF_STRICT] = { "<", ">" } };
  return signs[rules->cutoff][is_max];
}

const char *
say_cut_comparison (const Words *words, const Rules *rules, gboolean is_max)
{
  return say (words, "%s %s", say_cut_sign (rules, is_max), is_max ? "β" : "α");
}

const char *
say_weighted_sum (const Words *words, const Trace *trace, NodeId node)
{
  GString *sum = g_string_new (NULL);
  for (guint i = 0; i < trace_call (trace, node)->searched; i++) {
    NodeId child = trace_child (trace, node, i);
    g_string_append_printf (sum, "%s%s × %s", i ? " + " : "",
                            say_probability (words, trace->tree, child),
                            say_operand (words, trace_call (trace, child)->value));
  }
  return strings_take (words->strings, g_string_free (sum, FALSE));
}
