/* Each event of a search as a short lead, and a reason in the game's terms. */
#include "methods/depth-first/explain.h"

#include "methods/depth-first/outputs.h"
#include "methods/depth-first/summary.h"
#include "methods/revisits/revisits.h"

enum { MOST_TERMS_SAID = 6, MOST_PRUNED_SAID = 5 };

/* The player's node that has the bound which SOURCE set; NO_NODE if no player does. */
static NodeId
holder_of (const Moment *moment, NodeId source)
{
  const Node *nodes = moment->search->tree->nodes;
  return source != NO_NODE && kind_is_player (nodes[nodes[source].parent].kind)
             ? nodes[source].parent
             : NO_NODE;
}

/* "MIN already has 5 at B", in the numbers that are shown at B; NULL if nobody has that bound. */
static const char *
say_held (const Moment *moment, gboolean is_beta)
{
  const Words *words = moment->words;
  const Trace *trace = moment->search->trace;
  Window window = moment->event.window;
  NodeId holder = holder_of (moment, is_beta ? window.beta_from : window.alpha_from);
  if (holder == NO_NODE)
    return NULL;
  Value for_max = shown_value (trace, moment->event.node, is_beta ? window.beta : window.alpha);
  return say (words, "%s already has %s at %s", say_chooser (moment, holder),
              say_value (words, shown_value (trace, holder, for_max)), say_name (words, holder));
}

static const char *
say_window_on_entry (const Moment *moment)
{
  const Words *words = moment->words;
  const char *alpha = say_held (moment, FALSE), *beta = say_held (moment, TRUE);
  const char *window
      = say (words, "α = %s and β = %s", say_value (words, moment->event.window.alpha),
             say_value (words, moment->event.window.beta));
  /* The ends of a null window, and of one that is given, are not what the players have. */
  if ((!alpha && !beta) || call_is_test (trace_call_at (moment->search->trace, moment->event.call)))
    return say (words, " It starts with %s.", window);
  return say (words, " %s%s%s, so %s.", alpha ? alpha : "", alpha && beta ? ", and " : "",
              beta ? beta : "", window);
}

/* CLAUSE as a sentence, after a space; or "" for NULL. */
static const char *
as_sentence (const Moment *moment, const char *clause)
{
  return clause ? say (moment->words, " %c%s.", g_ascii_toupper (*clause), clause + 1) : "";
}

static void
narrate_enter (const Moment *moment, Explanation *explanation)
{
  const Words *words = moment->words;
  NodeId node = moment->event.node;
  explanation->lead = say (words, "%s %s.", node == ROOT ? "The search starts at" : "On to",
                           say_name (words, node));
  explanation->reason
      = say (words, "%s%s",
             moment->kind == NODE_CHANCE
                 ? "Chance decides here, so its value is an average."
                 : say (words, "%s moves here, and wants the %s value.", say_chooser (moment, node),
                        moment->kind == NODE_MAX ? "highest" : "lowest"),
             search_has_windows (moment->search) ? say_window_on_entry (moment) : "");
  const char *purpose = say_purpose (words, moment->search, moment->event.call),
             *unusable = say_unusable_entry (words, moment->search, moment->event.call);
  if (purpose)
    explanation->reason = say (words, "This is %s, with the window %s.", purpose,
                               say_window_pair (words, moment->event.window));
  if (unusable)
    explanation->reason = as_sentence (moment, unusable) + 1;
}

static void
narrate_leaf (const Moment *moment, Explanation *explanation)
{
  const Words *words = moment->words;
  const Trace *trace = moment->search->trace;
  NodeId node = moment->event.node;
  const char *value = say_value (words, moment->event.value);
  explanation->lead = say (words, "%s is worth %s.", say_name (words, node), value);
  explanation->reason
      = trace_negates (trace, node)
            ? say (words, "This leaf is worth %s to %s, and so %s to %s, whose turn it would be.",
                   say_value (words, trace->truth[node]), say_player (words, SIDE_MAX), value,
                   say_player (words, SIDE_MIN))
            : "It is a leaf, so the search reads its value.";
}

/* "H gives 3", or "H returns −3, which negated is 3". */
static const char *
say_gift (const Moment *moment)
{
  const Words *words = moment->words;
  const Trace *trace = moment->search->trace;
  NodeId child = moment->event.child;
  const char *name = say_name (words, child),
             *returned = say_value (words, shown_call_at (trace, moment->event.reply).value);
  return !trace->from_mover
             ? say (words, "%s gives %s", name, returned)
             : say (words, "%s returns %s, which negated is %s", name, returned,
                    say_value (words,
                               shown_value (trace, moment->event.node,
                                            trace_call_at (trace, moment->event.reply)->value)));
}

/* "v = 3 and α = 3." The code tests for a cutoff after the last child too, so if that test holds
 * this says why nothing is pruned. */
static const char *
say_new_numbers (const Moment *moment)
{
  const Words *words = moment->words;
  const Event *event = &moment->event;
  gboolean is_max = moment->kind == NODE_MAX;
  const char *value = say_value (words, event->value);
  if (!search_has_windows (moment->search))
    return say (words, "v = %s.", value);
  gboolean is_last
      = g_array_index (moment->search->trace->events, Event, moment->index + 1).kind == EVENT_LEAVE;
  return say (words,
              moment_narrows (moment) ? "v = %s and %s = %s.%s" : "v = %s, and %s stays %s.%s",
              value, is_max ? "α" : "β",
              say_value (words, is_max ? event->window.alpha : event->window.beta),
              is_last && rules_stop (&moment->rules, moment->kind, event->value, &event->window)
                  ? " That would be a cutoff, but no child is left to prune."
                  : "");
}

static void
narrate_update (const Moment *moment, Explanation *explanation)
{
  const Words *words = moment->words;
  const Event *event = &moment->event;
  const char *node = say_name (words, event->node), *child = say_name (words, event->child),
             *value = say_value (words, event->value);
  if (moment->kind == NODE_CHANCE) {
    explanation->lead = say (words, "%s adds its share to %s.", child, node);
    explanation->reason
        = say (words, "%s with probability %s, so the sum is %s.", say_gift (moment),
               say_probability (words, moment->search->tree, event->child), value);
    return;
  }
  const char *player = say_chooser (moment, event->node),
             *more = moment->kind == NODE_MAX ? "higher" : "lower";
  if (!event->improves) {
    explanation->lead = say (words, "%s is no better for %s.", child, player);
    explanation->reason = say (words, "%s, and that is no %s than the %s so far at %s.",
                               say_gift (moment), more, value, node);
    return;
  }
  explanation->lead
      = is_guaranteed (moment->search->trace, event->reply)
            ? say (words, "%s can get %s at %s.", player, value, node)
            : say (words, "%s offers %s nothing %s than %s.", child, player, more, value);
  explanation->reason = say (words, "%s, the best so far for %s: %s", say_gift (moment), player,
                             say_new_numbers (moment));
}

const char *
say_refutation (const Moment *moment)
{
  const Words *words = moment->words;
  const Event *event = &moment->event;
  gboolean is_max = moment->kind == NODE_MAX;
  const char *held = say_held (moment, is_max);
  if (moment->kind == NODE_CHANCE || !held
      || rules_at_extreme (&moment->rules, moment->kind, event->value))
    return NULL;
  Value bound = is_max ? event->window.beta : event->window.alpha;
  NodeId holder = holder_of (moment, is_max ? event->window.beta_from : event->window.alpha_from);
  const char *value = say_value (words, event->value);
  return say (
      words, "%s can get %s or %s at %s, but %s, so %s %s: v = %s %s = %s.%s",
      say_chooser (moment, event->node), value, is_max ? "more" : "less",
      say_name (words, event->node), held, say_rival (moment, event->node),
      value_equal (event->value, bound) ? "gains nothing by coming here" : "will never come here",
      value, say_cut_comparison (words, &moment->rules, is_max), say_value (words, bound),
      holder == moment->search->tree->nodes[event->node].parent ? "" : " This is a deep cutoff.");
}

static void
narrate_cut (const Moment *moment, Explanation *explanation)
{
  const Words *words = moment->words;
  const Trace *trace = moment->search->trace;
  const Node *node = &trace->tree->nodes[moment->event.node];
  guint searched = trace_call_at (trace, moment->event.call)->searched,
        left = node->child_count - searched;
  explanation->lead
      = left > MOST_PRUNED_SAID
            ? say (words, "The other %u children of %s are pruned.", left,
                   say_name (words, moment->event.node))
            : say (words, "%s %s pruned.",
                   say_names (words, &trace->order[node->first_child + searched], left),
                   left == 1 ? "is" : "are");
  explanation->reason = say_refutation (moment);
  if (!explanation->reason)
    explanation->reason = say (words, "Nothing that is left could change a choice: %s.",
                               say_cut_reason (words, moment->search, moment->index));
}

static const char *
say_why_returned (const Moment *moment, const Call *call)
{
  const Words *words = moment->words;
  NodeId node = moment->event.node;
  if (call->chosen != NO_NODE && !value_equal (call->value, call->running))
    return say (words, "Its v = %s is outside the window, so it returns %s.",
                say_value (words, call->running), say_value (words, call->value));
  if (call->bound != BOUND_EXACT)
    return say (words, "That is all that the search needs to know, so it returns %s, %s bound.",
                say_value (words, call->value),
                call->bound == BOUND_UPPER ? "an upper" : "a lower");
  if (moment->kind != NODE_CHANCE)
    return call->chosen == NO_NODE
               ? NULL
               : say (words, "%s would choose %s there.", say_chooser (moment, node),
                      say_move (words, call->chosen));
  if (call->searched > MOST_TERMS_SAID
      || call->searched < moment->search->tree->nodes[node].child_count)
    return "That is the average of its outcomes, by their probabilities.";
  return say (words, "That is the average of its outcomes: %s.",
              say_weighted_sum (words, moment->search->trace, node));
}

static void
narrate_leave (const Moment *moment, Explanation *explanation)
{
  static const char *const bounds[]
      = { [BOUND_EXACT] = "", [BOUND_UPPER] = "at most ", [BOUND_LOWER] = "at least " };
  const Words *words = moment->words;
  Call call = shown_call_at (moment->search->trace, moment->event.call);
  explanation->lead = say (words, "%s is worth %s%s.", say_name (words, moment->event.node),
                           bounds[call.bound], say_value (words, call.value));
  explanation->reason = say_why_returned (moment, &call);
}

static void
narrate_recall (const Moment *moment, Explanation *explanation)
{
  explanation->lead
      = say (moment->words, "%s needs no search.", say_name (moment->words, moment->event.node));
  explanation->reason
      = as_sentence (moment, say_recall (moment->words, moment->search, moment->event.call)) + 1;
}

static void
narrate_again (const Moment *moment, Explanation *explanation)
{
  explanation->lead = say (moment->words, "%s is better for %s, but by how much?",
                           say_name (moment->words, moment->event.child),
                           say_chooser (moment, moment->event.node));
  explanation->reason
      = as_sentence (moment, say_why_again (moment->words, moment->search, moment->event.reply))
        + 1;
}

void
narrate (const Moment *moment, Explanation *explanation)
{
  static void (*const narrators[]) (const Moment *, Explanation *) = {
    [EVENT_ENTER] = narrate_enter, [EVENT_EVALUATE] = narrate_leaf, [EVENT_UPDATE] = narrate_update,
    [EVENT_CUT] = narrate_cut,     [EVENT_LEAVE] = narrate_leave,   [EVENT_RECALL] = narrate_recall,
    [EVENT_AGAIN] = narrate_again,
  };
  narrators[moment->event.kind](moment, explanation);
  if (moment->index + 1 < moment->search->trace->events->len)
    return;
  explanation->lead = say_outcome (moment->words, moment->search, TRUE);
  explanation->reason
      = say (moment->words, "The root, %s, returns %s.", say_name (moment->words, ROOT),
             say_value (moment->words, moment->event.value));
}
