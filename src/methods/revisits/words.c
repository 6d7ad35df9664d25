#include "methods/revisits/revisits.h"

#include "base/markup.h"
#include "methods/depth-first/summary.h"

const char *
say_window_pair (const Words *words, Window window)
{
  Notation notation = words->problem->tree->notation;
  return say (words, "(%s, %s)", number_short (words->strings, window.alpha, notation),
              number_short (words->strings, window.beta, notation));
}

const char *
say_entry (const Words *words, const TableEntry *entry)
{
  const char *lower = say_value (words, entry->lower), *upper = say_value (words, entry->upper);
  return value_equal (entry->lower, entry->upper) ? lower
         : !value_is_finite (entry->upper)        ? say (words, "≥ %s", lower)
         : !value_is_finite (entry->lower)        ? say (words, "≤ %s", upper)
                                                  : say (words, "%s to %s", lower, upper);
}

CallId
entry_maker (const Trace *trace, CallId id)
{
  const TableEntry *entry = &trace_lookup (trace, id)->found;
  Bound bound = trace_call_at (trace, id)->bound;
  return bound == BOUND_EXACT   ? MAX (entry->lower_from, entry->upper_from)
         : bound == BOUND_LOWER ? entry->lower_from
                                : entry->upper_from;
}

guint
pass_number (const SearchResult *search, CallId id)
{
  guint number = search->passes->len;
  while (g_array_index (search->passes, Pass, number - 1).call > id)
    number--;
  return number;
}

const char *
say_entry_place (const Words *words, const SearchResult *search, CallId id)
{
  CallId maker = entry_maker (search->trace, id);
  NodeId node = trace_call_at (search->trace, maker)->node;
  gboolean is_own = node == trace_call_at (search->trace, id)->node;
  if (!search->passes || pass_number (search, maker) == pass_number (search, id))
    return is_own ? "earlier" : say_name (words, node);
  return is_own ? say (words, "pass %u", pass_number (search, maker))
                : say (words, "%s in pass %u", say_name (words, node), pass_number (search, maker));
}

const char *
say_revisiting_name (const Words *words, const SearchResult *search)
{
  const SearchSpec *spec = &search->spec;
  if (search->passes)
    return say (words, "MTD(f) from %s", say_value (words, spec->revisits.guess));
  const char *window = rules_have_window (&spec->rules)
                           ? say (words, " in the window %s",
                                  say_window_pair (words, rules_root_window (&spec->rules)))
                           : "";
  return say (words, "%s%s%s", spec->method->method.title,
              spec->revisits.has_table ? " with a table" : "", window);
}

const char *
say_known_after (const Words *words, const Pass *pass)
{
  const char *lower = say_value (words, pass->lower), *upper = say_value (words, pass->upper);
  return value_equal (pass->lower, pass->upper) ? say (words, "the value is %s", lower)
         : !value_is_finite (pass->upper)       ? say (words, "the value is at least %s", lower)
         : !value_is_finite (pass->lower)       ? say (words, "the value is at most %s", upper)
                                          : say (words, "the value is from %s to %s", lower, upper);
}

const char *
say_partial_outcome (const Words *words, const SearchResult *search)
{
  if (search->pass)
    return say (words, "So %s.", say_known_after (words, search->pass));
  Call call = shown_call (search->trace, ROOT);
  gboolean is_low = window_proves (call.entry, call.value) == BOUND_UPPER;
  const char *value = say_value (words, call.value);
  return say (
      words, "The search fails %s: it returns %s %s = %s, %s the value%s is at %s %s.",
      is_low ? "low" : "high", value, is_low ? "≤ α" : "≥ β",
      say_value (words, is_low ? call.entry.alpha : call.entry.beta),
      call.bound == BOUND_EXACT ? "which tells its caller only that" : "which proves only that",
      trace_negates (search->trace, ROOT) ? say (words, " for %s", say_player (words, SIDE_MIN))
                                          : "",
      is_low ? "most" : "least", value);
}

const char *
say_calls (const Words *words, const SearchResult *search)
{
  const Trace *trace = search->trace->whole ? search->trace->whole : search->trace;
  Strings *strings = words->strings;
  const char *counts[4]
      = { strings_quantity (strings, trace->calls->len - FIRST_CALL, "call", "calls"),
          strings_quantity (strings, trace->evaluated, "reading of a leaf", "readings of leaves") };
  guint count = 2;
  if (search->spec.revisits.scouts)
    counts[count++] = strings_quantity (strings, trace_count_second_searches (trace),
                                        "second search", "second searches");
  if (trace->lookups)
    counts[count++] = strings_quantity (strings, trace_count_hits (trace), "answer from the table",
                                        "answers from the table");
  return say (
      words, "%s%s, with %s.", counts[0],
      search->passes
          ? say (words, " in %s", strings_quantity (strings, search->passes->len, "pass", "passes"))
          : "",
      strings_list (strings, counts + 1, count - 1, "and"));
}

static gboolean
has_infinite_leaf (const Tree *tree)
{
  for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    if (node->kind == NODE_LEAF && !value_is_finite (node->value))
      return TRUE;
  }
  return FALSE;
}

static const char *
say_scout_rules (const Words *words, const SearchResult *search, const char *unit)
{
  return say (
      words,
      " Each child after the first is tested with " MATH (
          "(\\alpha, \\alpha + %s)") " at MAX and " MATH ("(\\beta - %s, \\beta)") " at MIN%s. If "
                                                                                   "it returns "
                                                                                   "an " MATH ("x") " with " MATH (
                                                                                       "\\alpha < "
                                                                                       "x < \\beta") ", and is no leaf, it is searched again with %s.",
      unit, unit, has_infinite_leaf (search->tree) ? ", unless that bound is still infinite" : "",
      search->spec.revisits.again == AGAIN_WINDOW
          ? MATH ("(\\alpha, \\beta)")
          : MATH ("(x, \\beta)") " at MAX and " MATH ("(\\alpha, x)") " at MIN");
}

static const char *
say_table_rules (const Words *words, const SearchResult *search)
{
  const char *sharing = search->problem->game ? " Nodes share an entry only if their positions are "
                                                "identical, with the same player to move."
                        : tree_details (search->tree, ROOT).state
                            ? ""
                            : " Each node is a position of its own.";
  if (!search_has_windows (search))
    return say (words,
                " The table keeps the value of every position, a leaf’s too, and answers any later "
                "call for it.%s",
                sharing);
  return say (words,
              " The table keeps a lower and an upper bound for each position, and a leaf’s value. "
              "It answers a call if they are equal, the lower is ≥ β, or the upper is ≤ α. "
              "Otherwise the window stays as it is.%s",
              sharing);
}

const char *
say_revisiting_rules (const Words *words, const SearchResult *search)
{
  const char *unit = say_value (words, null_window_unit (search->tree, search->trace->pool));
  return say (
      words, "%s%s",
      search->spec.revisits.scouts ? say_scout_rules (words, search, unit)
      : search->passes             ? say (
                        words,
                        " Each pass has the window " MATH (
                            "(\\beta - %s, \\beta)") ". β is at first the guess, and then the last result, "
                                                                 "plus %s if that is a lower bound. The passes share one "
                                                                 "table, and stop when the bounds meet.",
                        unit, unit)
                       : "",
      search->spec.revisits.has_table ? say_table_rules (words, search) : "");
}

const char *
say_purpose (const Words *words, const SearchResult *search, CallId id)
{
  const Call *call = trace_call_at (search->trace, id);
  if (call->purpose == CALL_AGAIN)
    return "a second search, for its exact value";
  if (search->passes && call->node == ROOT)
    return say (words, "a test of whether the value is at least %s",
                say_value (words, call->entry.beta));
  if (call->purpose != CALL_TEST)
    return NULL;
  NodeKind chooser = search->tree->nodes[search->tree->nodes[call->node].parent].kind;
  return say (words, "a test of whether it is %s the %s that %s has",
              chooser == NODE_MAX ? "above" : "below",
              say_value (words, chooser == NODE_MAX ? call->entry.alpha : call->entry.beta),
              say_player (words, (Side) chooser));
}

const char *
say_unusable_entry (const Words *words, const SearchResult *search, CallId id)
{
  const Trace *trace = search->trace;
  Call call = shown_call_at (trace, id);
  if (!trace_finds_mere_bound (trace, id))
    return NULL;
  TableEntry entry = shown_entry (trace, call.node, trace_lookup (trace, id)->found);
  const char *reasons[2];
  guint count = 0;
  if (value_is_finite (entry.lower))
    reasons[count++] = say (words, "%s is below β = %s", say_value (words, entry.lower),
                            say_value (words, call.entry.beta));
  if (value_is_finite (entry.upper))
    reasons[count++] = say (words, "%s is above α = %s", say_value (words, entry.upper),
                            say_value (words, call.entry.alpha));
  return say (words, "the table’s %s is only a bound, and %s, so it does not answer this call",
              say_entry (words, &entry), strings_list (words->strings, reasons, count, "and"));
}

const char *
say_recall (const Words *words, const SearchResult *search, CallId id)
{
  Call call = shown_call_at (search->trace, id);
  const char *value = say_value (words, call.value), *place = say_entry_place (words, search, id);
  if (call.bound == BOUND_EXACT)
    return say (words, "the table has its value, %s, from %s", value, place);
  gboolean is_low = call.bound == BOUND_UPPER;
  return say (words, "the table has the bound %s %s from %s, which is enough, since %s %s = %s",
              say_bound (call.bound), value, place, value, is_low ? "≤ α" : "≥ β",
              say_value (words, is_low ? call.entry.alpha : call.entry.beta));
}

const char *
say_stored (const Words *words, const SearchResult *search, CallId id)
{
  const Trace *trace = search->trace;
  if (!trace->lookups)
    return NULL;
  TableEntry entry
      = shown_entry (trace, trace_call_at (trace, id)->node, trace_lookup (trace, id)->left);
  return say (words, "the table now has %s", say_entry (words, &entry));
}

/* The second search is the next call after the test's own. */
const char *
say_why_again (const Words *words, const SearchResult *search, CallId id)
{
  const Call *test = trace_call_at (search->trace, id),
             *again = trace_call_at (search->trace, test->end);
  gboolean is_max = search->tree->nodes[search->tree->nodes[test->node].parent].kind == NODE_MAX;
  if (test->bound == BOUND_EXACT)
    return say (words,
                "the test of %s returns %s, which is strictly between α and β, so it is searched "
                "again with α = %s, β = %s",
                say_name (words, test->node), say_value (words, test->value),
                say_value (words, again->entry.alpha), say_value (words, again->entry.beta));
  return say (words,
              "the test shows that %s is %s %s, but gives only the bound %s %s, so it is searched "
              "again with α = %s, β = %s",
              say_name (words, test->node), is_max ? "above" : "below",
              say_value (words, is_max ? test->entry.alpha : test->entry.beta), is_max ? "≥" : "≤",
              say_value (words, test->value), say_value (words, again->entry.alpha),
              say_value (words, again->entry.beta));
}

const char *
say_pass_start (const Words *words, const SearchResult *search, CallId id)
{
  guint number = pass_number (search, id);
  const Pass *pass = &g_array_index (search->passes, Pass, number - 1);
  return say (words, "Pass %u tests whether the value is at least %s, %s", number,
              say_value (words, pass->beta),
              number == 1                                ? "the guess"
              : value_equal (pass->beta, pass[-1].value) ? "its upper bound"
                                                         : "just above its lower bound");
}
