#include "methods/depth-first/outputs.h"

#include "methods/depth-first/summary.h"
#include "methods/revisits/revisits.h"
#include "search/star1.h"

enum { MOST_TERMS_SAID = 40 };

/* The rules, the event and the kind are as they are shown. */
typedef struct {
  const Words *words;
  const SearchResult *search;
  const Trace *trace;
  const Rules *rules;
  const Event *event;
  NodeKind kind;
  gboolean is_last; /* the node returns after this event, with no cut */
} Step;

/* TEXT, and then CLAUSE if there is one. */
static const char *
with_clause (const Step *step, const char *text, const char *clause)
{
  return clause ? say (step->words, "%s; %s", text, clause) : text;
}

/* TEXT, and then why the call is made. */
static const char *
with_purpose (const Step *step, const char *text)
{
  const char *purpose = say_purpose (step->words, step->search, step->event->call);
  return purpose ? say (step->words, "%s, as %s", text, purpose) : text;
}

static const char *
say_enter (const Step *step)
{
  const Words *words = step->words;
  Window window = step->event->window;
  if (!search_has_windows (step->search))
    return say (words, "enter %s", say_kind (step->kind));
  const char *text = say (words, "enter %s with α = %s, β = %s",
                          say_kind (step->trace->tree->nodes[step->event->node].kind),
                          say_value (words, window.alpha), say_value (words, window.beta));
  return with_clause (step, with_purpose (step, text),
                      say_unusable_entry (words, step->search, step->event->call));
}

static const char *
say_update (const Step *step)
{
  const Words *words = step->words;
  const Event *event = step->event;
  const char *gives = say (words, "%s gives %s", say_name (words, event->child),
                           say_value (words, shown_call_at (step->trace, event->reply).value));
  if (step->trace->from_mover)
    gives = say (words, "%s, negated %s", gives,
                 say_value (words, shown_value (step->trace, event->node,
                                                trace_call_at (step->trace, event->reply)->value)));
  const char *value = say_value (words, event->value);
  if (step->kind == NODE_CHANCE)
    return say (words, "%s with probability %s, so the sum is %s", gives,
                say_probability (words, step->trace->tree, event->child), value);
  if (!event->improves)
    return say (words, "%s, no better than %s", gives, value);
  if (!search_has_windows (step->search))
    return say (words, "%s, the best so far", gives);

  gboolean is_max = step->kind == NODE_MAX;
  const char *letter = is_max ? "α" : "β";
  if ((is_max ? event->window.alpha_from : event->window.beta_from) == event->child)
    return say (words, "%s, so v = %s and %s = %s", gives, value, letter, value);
  return say (words, "%s, so v = %s; %s stays %s", gives, value, letter,
              say_value (words, is_max ? event->window.alpha : event->window.beta));
}

/* "≤ α = 3" */
static const char *
say_comparison (const Step *step, gboolean is_beta)
{
  Window window = step->event->window;
  return say (step->words, "%s = %s", say_cut_comparison (step->words, step->rules, is_beta),
              say_value (step->words, is_beta ? window.beta : window.alpha));
}

/* Where a bound comes from that no child has set. */
static const char *
say_given_bound (const Step *step, gboolean is_beta)
{
  const Call *call = trace_call_at (step->trace, step->event->call);
  Window root = shown_window (step->trace, step->event->node, rules_root_window (step->rules));
  Value bound = is_beta ? step->event->window.beta : step->event->window.alpha;
  if (!value_is_finite (bound))
    return "which nothing can beat";
  if (call_is_test (call) || (step->search && step->search->passes))
    return "which answers the test";
  return value_equal (bound, is_beta ? root.beta : root.alpha)
             ? "the end of the root’s window"
             : "the bound that the test has found";
}

/* "≤ α = 3, which A already has from B" */
static const char *
say_reached_bound (const Step *step, gboolean is_beta)
{
  const Words *words = step->words;
  const Node *nodes = step->trace->tree->nodes;
  NodeId source = is_beta ? step->event->window.beta_from : step->event->window.alpha_from;
  const char *bound = say_comparison (step, is_beta);
  if (source == NO_NODE)
    return say (words, "%s, %s", bound, say_given_bound (step, is_beta));

  NodeId holder = nodes[source].parent;
  if (nodes[holder].kind == NODE_CHANCE)
    return say (words, "%s, the limit that the chance node %s sets for %s", bound,
                say_name (words, holder), say_name (words, source));
  gboolean is_deep = holder != nodes[step->event->node].parent;
  if (step->trace->from_mover)
    return say (words, "%s, since %s already has %s from %s%s", bound, say_name (words, holder),
                say_value (words, value_negate (step->trace->pool, step->event->window.beta)),
                say_name (words, source), is_deep ? " (a deep cutoff)" : "");
  return say (words, "%s, which %s already has from %s%s", bound, say_name (words, holder),
              say_name (words, source), is_deep ? " (a deep cutoff)" : "");
}

static const char *
say_star1_reason (const Step *step)
{
  const Words *words = step->words;
  const Trace *trace = step->trace;
  NodeId node = step->event->node;
  Value unseen = VALUE_ONE;
  for (guint i = 0; i < trace_call (trace, node)->searched; i++)
    unseen = value_subtract (trace->pool, unseen,
                             trace->tree->nodes[trace_child (trace, node, i)].probability);

  Value most = star1_average (trace->pool, step->event->value, unseen, step->rules->high);
  Value least = star1_average (trace->pool, step->event->value, unseen, step->rules->low);
  gboolean is_beta = !rules_reach (step->rules, NODE_MIN, most, step->event->window.alpha);
  if (!value_is_finite (step->event->value))
    return say (words, "the average is already %s %s", say_value (words, step->event->value),
                say_reached_bound (step, is_beta));
  return say (words, "the average is at %s %s + %s × %s = %s %s", is_beta ? "least" : "most",
              say_value (words, step->event->value), say_value (words, unseen),
              say_operand (words, is_beta ? step->rules->low : step->rules->high),
              say_value (words, is_beta ? least : most), say_reached_bound (step, is_beta));
}

/* "B has reached the largest possible value"; NULL if it has not. */
static const char *
say_extreme (const Step *step)
{
  if (!rules_at_extreme (step->rules, step->kind, step->event->value))
    return NULL;
  return say (step->words, "%s has reached the %s possible value, %s",
              say_name (step->words, step->event->node),
              step->kind == NODE_MAX ? "largest" : "smallest",
              say_value (step->words, step->event->value));
}

static const char *
say_reason (const Step *step)
{
  if (step->kind == NODE_CHANCE)
    return say_star1_reason (step);
  return say_extreme (step)
             ? say_extreme (step)
             : say (step->words, "%s %s", say_value (step->words, step->event->value),
                    say_reached_bound (step, step->kind == NODE_MAX));
}

static const char *
say_cut (const Step *step)
{
  const Words *words = step->words;
  const Node *node = &step->trace->tree->nodes[step->event->node];
  guint searched = trace_call_at (step->trace, step->event->call)->searched,
        left = node->child_count - searched;
  return say (words, "%s, so %s %s pruned", say_reason (step),
              say_names (words, &step->trace->order[node->first_child + searched], left),
              left == 1 ? "is" : "are");
}

/* The pseudocode tests for a cutoff after the last child too. If that test holds, the sentence says
 * why nothing is pruned. */
static const char *
say_update_and_test (const Step *step)
{
  const Event *event = step->event;
  gboolean is_max = step->kind == NODE_MAX;
  if (!search_has_windows (step->search) || step->kind == NODE_CHANCE || !step->is_last
      || !rules_stop (step->rules, step->kind, event->value, &event->window))
    return say_update (step);
  return say (step->words, "%s; %s, but no child is left to prune", say_update (step),
              say_extreme (step) ? say_extreme (step)
                                 : say (step->words, "v %s", say_comparison (step, is_max)));
}

static const char *
say_leave (const Step *step)
{
  static const char *const remarks[] = {
    [BOUND_EXACT] = "", [BOUND_UPPER] = ", an upper bound", [BOUND_LOWER] = ", a lower bound"
  };
  const Words *words = step->words;
  NodeId node = step->event->node;
  Call call = shown_call_at (step->trace, step->event->call);
  const char *value = say_value (words, call.value);
  if (step->kind == NODE_CHANCE && call.bound == BOUND_EXACT && call.searched <= MOST_TERMS_SAID
      && call.searched == step->trace->tree->nodes[node].child_count)
    return say (words, "return %s = %s", say_weighted_sum (words, step->trace, node), value);
  if (call.chosen != NO_NODE && !value_equal (call.value, call.running))
    return say (words, "return %s (v = %s is outside the window)%s", value,
                say_value (words, call.running), remarks[call.bound]);
  if (node == ROOT && call.chosen != NO_NODE && search_is_conclusive (step->search)
      && !step->search->passes)
    return say (words, "return %s and choose %s", value, say_move (words, call.chosen));
  if (call.purpose == CALL_AGAIN && call.bound == BOUND_EXACT
      && window_proves (call.entry, call.value) != BOUND_EXACT)
    return say (words, "return %s, which meets the test’s bound and so is exact", value);
  return say (words, "return %s%s", value, remarks[call.bound]);
}

static const char *
say_evaluate (const Step *step)
{
  const Words *words = step->words;
  const char *value = say_value (words, step->event->value);
  if (!trace_negates (step->trace, step->event->node))
    return say (words, "leaf, worth %s", value);
  return say (words, "leaf, worth %s to %s and so %s to %s, whose turn it is",
              say_value (words, step->trace->truth[step->event->node]),
              say_player (words, SIDE_MAX), value, say_player (words, SIDE_MIN));
}

static const char *
say_evaluate_and_store (const Step *step)
{
  const char *text = say_evaluate (step);
  const Call *call = trace_call_at (step->trace, step->event->call);
  if (call->purpose == CALL_TEST)
    text = say (step->words, "%s, in %s", text,
                say_purpose (step->words, step->search, step->event->call));
  return with_clause (step, text, say_stored (step->words, step->search, step->event->call));
}

static const char *
say_leave_and_store (const Step *step)
{
  return with_clause (step, say_leave (step),
                      say_stored (step->words, step->search, step->event->call));
}

static const char *
say_from_table (const Step *step)
{
  return say (step->words, "%s, so return %s",
              say_recall (step->words, step->search, step->event->call),
              say_value (step->words, step->event->value));
}

static const char *
say_again (const Step *step)
{
  return say_why_again (step->words, step->search, step->event->reply);
}

static const char *
say_of_event (const Words *words, const SearchResult *search, guint index,
              const char *(*say_it) (const Step *step))
{
  const Event *event = &g_array_index (search->trace->events, Event, index);
  const Trace *trace = search->trace;
  Rules rules = shown_rules (trace, event->node, &search->spec.rules);
  Event shown = shown_event (trace, event);
  Step step = { words,
                search,
                trace,
                &rules,
                &shown,
                shown_kind (trace, event->node),
                event->kind == EVENT_UPDATE && event[1].kind == EVENT_LEAVE };
  return say_it (&step);
}

const char *
say_step (const Words *words, const SearchResult *search, guint index)
{
  static const char *(*const sentences[]) (const Step *) = {
    [EVENT_ENTER] = say_enter,
    [EVENT_EVALUATE] = say_evaluate_and_store,
    [EVENT_UPDATE] = say_update_and_test,
    [EVENT_CUT] = say_cut,
    [EVENT_LEAVE] = say_leave_and_store,
    [EVENT_RECALL] = say_from_table,
    [EVENT_AGAIN] = say_again,
  };
  const Event *event = &g_array_index (search->trace->events, Event, index);
  if (event->kind == EVENT_PASS)
    return say_pass_start (words, search, event->call);
  return say (words, "%s: %s", say_name (words, event->node),
              say_of_event (words, search, index, sentences[event->kind]));
}

const char *
say_cut_reason (const Words *words, const SearchResult *search, guint index)
{
  return say_of_event (words, search, index, say_reason);
}

const char *
say_cutoff (const Words *words, const Trace *trace, const Rules *rules, NodeId node)
{
  Call call = shown_call (trace, node);
  Rules shown = shown_rules (trace, node, rules);
  Event event
      = { EVENT_CUT, node, NO_NODE, FALSE, call.running, call.exit, .call = trace->latest[node] };
  return say (
      words, "at %s, %s", say_name (words, node),
      say_cut (&(Step){ words, NULL, trace, &shown, &event, shown_kind (trace, node), FALSE }));
}
