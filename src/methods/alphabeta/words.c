#include "methods/alphabeta/words.h"

#include "base/limits.h"
#include "methods/depth-first/text.h"
#include "methods/revisits/revisits.h"
#include "methods/text-tree.h"

const char *
say_algorithm (const SearchResult *search)
{
  return search->trace->from_mover ? "Negamax" : "Alpha-beta";
}

const char *
say_alphabeta_title (const Words *words, const SearchResult *search)
{
  static const char *const orders[]
      = { "left to right", "right to left", "best ordering", "worst ordering" };
  static const char *const reorderings[]
      = { "reordering at every node", "reordering at the root", "without reordering" };
  if (spec_lists_calls (&search->spec))
    return say (words, "%s, %s%s", say_revisiting_name (words, search),
                search_is_reordered (search) ? "in alpha-beta’s " : "", orders[search->spec.order]);
  if (search->spec.deepens)
    return say (words, "%s, deepening from %s, %s", say_algorithm (search),
                orders[search->spec.order], reorderings[search->spec.reorder]);
  return say (words, "%s, %s%s", say_algorithm (search), orders[search->spec.order],
              search->is_optimal ? "" : " found");
}

const char *
say_cutoff_test (const Rules *rules)
{
  return rules->cutoff == CUTOFF_STRICT ? "cut when v > β at MAX, v < α at MIN"
                                        : "cut when v ≥ β at MAX, v ≤ α at MIN";
}

const char *
say_cutoff_rule (const SearchResult *search)
{
  const Rules *rules = &search->spec.rules;
  if (!search->trace->from_mover)
    return say_cutoff_test (rules);
  return rules->cutoff == CUTOFF_STRICT ? "cut when v > β" : "cut when v ≥ β";
}

const char *
say_other_rules (const Words *words, const SearchResult *search)
{
  static const char *const returns[]
      = { "fail-soft", "fail-hard", "MAX returns α, MIN returns β", "a cut returns the bound" };
  const Rules *rules = &search->spec.rules;
  gboolean from_mover = search->trace->from_mover;
  const char *text
      = say (words, "%s%s%s",
             from_mover && rules->fail == FAIL_WINDOW ? "a node returns α" : returns[rules->fail],
             rules->shallow ? ", no deep cutoffs" : "",
             from_mover ? ", each node from the side of the player to move" : "");
  if (rules_have_range (rules))
    return say (words, "%s, %sleaves from %s to %s%s", text,
                !rules_use_star1 (rules, search->tree) ? ""
                : words->problem->is_on_page           ? "pruning at chance nodes, with "
                                                       : "Star1 with ",
                say_value (words, rules->low), say_value (words, rules->high),
                from_mover ? " for MAX" : "");
  return tree_count_kind (search->tree, NODE_CHANCE) > 0
             ? say (words, "%s, chance nodes searched in full", text)
             : text;
}

const char *
say_alphabeta_rules (const Words *words, const SearchResult *search)
{
  const Rules *rules = &search->spec.rules;
  if (spec_revisits (&search->spec))
    return say (words, "%s.%s", say_alphabeta_title (words, search),
                say_revisiting_rules (words, search));
  return say (words, "%s: %s%s; %s.", say_alphabeta_title (words, search), say_cutoff_rule (search),
              say_to_terminal (words, " (--cutoff %s)", cutoff_names[rules->cutoff]),
              say_other_rules (words, search));
}

/* "G and K, with 9 nodes below them" */
static const char *
say_pruned (const Words *words, const Trace *trace)
{
  g_autoptr (GArray) cut = trace_select (trace, trace_is_cut);
  guint below = trace->tree->count - trace->visited->len - cut->len;
  if (cut->len == 0)
    return "none";
  if (below == 0)
    return say_names (words, NODE_LIST (cut));
  if (cut->len + below > NODES_LISTED)
    return say (words, "%s, with %s below", say_names (words, NODE_LIST (cut)),
                strings_quantity (words->strings, below, "node", "nodes"));

  g_autoptr (GArray) lower = trace_select (trace, trace_is_pruned);
  for (guint i = lower->len; i-- > 0;) {
    if (trace_is_cut (trace, g_array_index (lower, NodeId, i)))
      g_array_remove_index (lower, i);
  }
  return say (words, "%s (and below %s %s)", say_names (words, NODE_LIST (cut)),
              cut->len == 1 ? "it" : "them", say_names (words, NODE_LIST (lower)));
}

static const char *
say_incorrect (const Words *words, const Trace *trace)
{
  g_autoptr (GArray) nodes = trace_select (trace, trace_is_incorrect);
  const char *text = nodes->len > 0 ? "" : "none";
  guint listed = nodes->len <= NODES_LISTED ? nodes->len : PATHS_LISTED;
  for (guint i = 0; i < listed; i++) {
    NodeId id = g_array_index (nodes, NodeId, i);
    text = say (words, "%s%s%s = %s (true %s)", text, i ? ", " : "", say_name (words, id),
                say_value (words, shown_result (trace, id)),
                say_value (words, shown_truth (trace, id)));
  }
  return listed < nodes->len ? say (words, "%s and %s more", text,
                                    strings_count (words->strings, nodes->len - listed))
                             : text;
}

static const char *
say_order (const Words *words, const Trace *trace)
{
  const char *text = "";
  for (guint i = 0; i < trace->visited->len; i++)
    text = say (words, "%s%s%s", text, i ? " " : "",
                say_name (words, g_array_index (trace->visited, NodeId, i)));
  return text;
}

/* The topmost nodes that TRACE prunes and OTHER visits. */
static const char *
say_pruned_only_by (const Words *words, const Trace *trace, const Trace *other)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (NodeId id = 0; id < trace->tree->count; id++) {
    if (trace_is_cut (trace, id) && !trace_is_pruned (other, id))
      g_array_append_val (nodes, id);
  }
  return say_names (words, NODE_LIST (nodes));
}

static void
report_ordering (Report *report, const Words *words, const SearchResult *search)
{
  gboolean is_worst = search->spec.order == ORDER_WORST;
  guint pruned = search->tree->count - search->trace->visited->len;
  if (!search->is_optimal)
    report_sentence (
        report,
        "This ordering may not be the %s: the tree passed the work limit of %d million steps, "
        "so it is the %s one found.",
        is_worst ? "worst" : "best", LIMIT_ORDERING_STEPS / 1000000, is_worst ? "worst" : "best");
  else if (!is_worst)
    report_sentence (report, "No ordering visits fewer nodes.");
  else if (pruned == 0)
    report_sentence (report, "This ordering prunes nothing.");
  else
    report_sentence (report, "No ordering avoids pruning: each prunes at least %s.",
                     strings_quantity (words->strings, pruned, "node", "nodes"));
  if (search->rival)
    report_sentence (report, "Another ordering visits as many nodes, but prunes %s and keeps %s.",
                     say_pruned_only_by (words, search->rival, search->trace),
                     say_pruned_only_by (words, search->trace, search->rival));
}

void
alphabeta_report_details (Report *report, const Words *words, const SearchResult *search)
{
  const Trace *trace = search->trace;
  if (search->rounds)
    report_fact (report, "In the last round", "%s", say_effort (words, trace));
  else
    report_sentence (report, "%s", say_effort (words, trace));
  if (!report->is_summary) {
    report_fact (report, "Pruned", "%s", say_pruned (words, trace));
    report_fact (report, "Incorrect values", "%s", say_incorrect (words, trace));
    if (trace->visited->len <= TEXT_TREE_MOST_NODES)
      report_fact (report, "Order", "%s", say_order (words, trace));
    if (search_is_conclusive (search))
      search_report_paths (report, words, trace);
  }
  if (search_is_reordered (search) && !spec_lists_calls (&search->spec))
    report_ordering (report, words, search);
  report_sentence (report, "%s", say_alphabeta_rules (words, search));
}
