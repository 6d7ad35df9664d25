/* The pseudocode of one node's own function. */
#include "methods/depth-first/explain.h"

#include "methods/depth-first/summary.h"
#include "search/star1.h"

/* A plain function has these lines: its first, and the one that searches a child. A table adds one
 * above the loop, and Scout three within it. */
enum { LINE_CALL = 1, LINE_CHILD = 4, SCOUT_LINES = 3 };

static const char *
say_call (const Moment *moment)
{
  static const char *const names[]
      = { [NODE_MAX] = "max_value", [NODE_MIN] = "min_value", [NODE_CHANCE] = "chance_value" };
  const Words *words = moment->words;
  const Trace *trace = moment->search->trace;
  Window entry = shown_call_at (trace, moment->event.call).entry;
  return say (words, "%s(%s%s):", trace->from_mover ? "negamax" : names[moment->kind],
              say_name (words, moment->event.node),
              search_has_windows (moment->search)
                  ? say (words, ", α = %s, β = %s", say_value (words, entry.alpha),
                         say_value (words, entry.beta))
                  : "");
}

static const char *
say_child_call (const Moment *moment)
{
  gboolean is_shallow = moment->rules.shallow;
  if (moment->search->trace->from_mover)
    return is_shallow ? "−negamax(child, −∞, −v)" : "−negamax(child, −β, −α)";
  if (!search_has_windows (moment->search))
    return "value(child)";
  if (moment->kind == NODE_CHANCE)
    return rules_have_range (&moment->rules) ? "value(child, …)" : "value(child, −∞, ∞)";
  return !is_shallow                ? "value(child, α, β)"
         : moment->kind == NODE_MAX ? "value(child, v, ∞)"
                                    : "value(child, −∞, v)";
}

/* The lines in the loop that follow the search of a child. */
static const char *
say_pruning (const Moment *moment)
{
  const Words *words = moment->words;
  gboolean is_max = moment->kind == NODE_MAX;
  if (!search_has_windows (moment->search))
    return "";
  if (moment->kind == NODE_CHANCE)
    return rules_have_range (&moment->rules)
               ? "    if v must miss the window:\n      v = its bound; stop\n"
               : "";
  Value extreme = is_max ? moment->rules.high : moment->rules.low;
  return say (words, "    %s\n    if v %s%s: stop\n", is_max ? "α = max(α, v)" : "β = min(β, v)",
              say_cut_comparison (words, &moment->rules, is_max),
              value_is_set (extreme) && value_is_finite (extreme)
                  ? say (words, " or v = %s", say_value (words, extreme))
                  : "");
}

static const char *
say_returned (const Moment *moment)
{
  if (!search_has_windows (moment->search) || moment->rules.fail == FAIL_SOFT)
    return "v";
  if (moment->rules.fail == FAIL_HARD || moment->kind == NODE_CHANCE)
    return "v, clamped to the window";
  if (moment->rules.fail == FAIL_AT_CUT)
    return moment->kind == NODE_MAX ? "min(v, β)" : "max(v, α)";
  return moment->kind == NODE_MAX ? "α" : "β";
}

/* Scout's lines in the loop, up to the one that takes a child's value in. */
static const char *
say_scouting (const Moment *moment)
{
  const Words *words = moment->words;
  gboolean is_max = moment->kind == NODE_MAX;
  const char *unit
      = say_value (words, null_window_unit (moment->search->tree, moment->search->trace->pool));
  return say (words,
              "if first: x = value(child, α, β)\n    else: x = value(child, %s)\n      if α < x < "
              "β and no leaf: x = value(child, %s)\n    v = %s(v, x)",
              say (words, is_max ? "α, α + %s" : "β − %s, β", unit),
              moment->search->spec.revisits.again == AGAIN_WINDOW ? "α, β"
              : is_max                                            ? "x, β"
                                                                  : "α, x",
              is_max ? "max" : "min");
}

static const char *
say_body (const Moment *moment)
{
  static const char *const starts[]
      = { [NODE_MAX] = "−∞", [NODE_MIN] = "∞", [NODE_CHANCE] = "0" },
      *const updates[]
      = { [NODE_MAX] = "max(v, ", [NODE_MIN] = "min(v, ", [NODE_CHANCE] = "v + p · " };
  const Revisits *revisits = &moment->search->spec.revisits;
  const char *search = revisits->scouts
                           ? say_scouting (moment)
                           : say (moment->words, "v = %s%s%s", updates[moment->kind],
                                  say_child_call (moment), moment->kind == NODE_CHANCE ? "" : ")");
  return say (moment->words, "%s  v = %s\n  for each child:\n    %s\n%s  %sreturn %s",
              revisits->has_table ? "  if the table answers: return that\n" : "",
              starts[moment->kind], search, say_pruning (moment),
              revisits->has_table ? "store what v proves, and " : "", say_returned (moment));
}

static guint
line_of_first_child (const Moment *moment)
{
  return LINE_CHILD + moment->search->spec.revisits.has_table;
}

guint
line_of_child (const Moment *moment)
{
  const Trace *trace = moment->search->trace;
  NodeId node = moment->event.node;
  return line_of_first_child (moment)
         + (node != ROOT && moment->search->spec.revisits.scouts
            && trace_child (trace, trace->tree->nodes[node].parent, 0) != node);
}

/* "6 ≥ 5", where that is the reason for the cut. */
static const char *
say_test (const Moment *moment)
{
  const Words *words = moment->words;
  const Event *event = &moment->event;
  if (moment->kind == NODE_CHANCE)
    return say (words, "v = %s",
                say_value (words, shown_result (moment->search->trace, event->node)));
  if (rules_at_extreme (&moment->rules, moment->kind, event->value))
    return say (words, "v = %s", say_value (words, event->value));
  return say (
      words, "%s %s %s", say_value (words, event->value),
      say_cut_sign (&moment->rules, moment->kind == NODE_MAX),
      say_value (words, moment->kind == NODE_MAX ? event->window.beta : event->window.alpha));
}

guint
show_code (const Moment *moment, Explanation *explanation)
{
  const Words *words = moment->words;
  guint last = LINE_CALL + 1;
  explanation->call = say_call (moment);
  explanation->code = g_string_chunk_insert_const (words->strings, say_body (moment));
  for (const char *c = explanation->code; *c; c++)
    last += *c == '\n';
  switch (moment->event.kind) {
  case EVENT_UPDATE:
    explanation->values = say (words, "%s = %s",
                               !moment_narrows (moment)   ? "v"
                               : moment->kind == NODE_MAX ? "α"
                                                          : "β",
                               say_value (words, moment->event.value));
    return line_of_first_child (moment) + SCOUT_LINES * moment->search->spec.revisits.scouts
           + moment_narrows (moment);
  case EVENT_AGAIN:
    explanation->values = say (
        words, "x = %s",
        say_value (words, trace_call_at (moment->search->trace, moment->event.reply)->value));
    return line_of_first_child (moment) + SCOUT_LINES - 1;
  case EVENT_RECALL:
    explanation->values = say_value (words, moment->event.value);
    return LINE_CALL + 1;
  case EVENT_CUT:
    explanation->values = say_test (moment);
    return last - 1;
  case EVENT_LEAVE:
    explanation->values = say_value (words, moment->event.value);
    return last;
  default:
    return LINE_CALL;
  }
}
