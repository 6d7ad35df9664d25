/* What a tutor asks about one step of a depth-first search, and the rule that settles it. */
#include "methods/depth-first/explain.h"
#include "methods/depth-first/marking/marking.h"
#include "methods/depth-first/outputs.h"
#include "methods/depth-first/rounds.h"
#include "methods/depth-first/summary.h"

/* The search at the node ID, after the last child that it looks at. */
static Moment
last_moment (const Words *words, const Marking *marking, NodeId id)
{
  const Trace *trace = marking_trace (marking);
  Call call = shown_call (trace, id);
  return (Moment){ words, marking_way (marking)->search,
                   .event = { EVENT_CUT, id, NO_NODE, FALSE, call.running, call.exit,
                              .call = trace->latest[id] },
                   shown_kind (trace, id), shown_rules (trace, id, &marking_way (marking)->rules) };
}

/* It is the same for a node's value and for its cuts, and so does not tell whether a cut is due. */
static const char *
ask_at (const Moment *moment, const Trace *trace)
{
  const Words *words = moment->words;
  NodeId id = moment->event.node;
  const char *name = say_name (words, id), *rival = say_rival (moment, id);
  Window entry = shown_call (trace, id).entry;
  if (moment->kind == NODE_CHANCE)
    return say (words, "Nobody chooses at %s. How likely is each outcome, and what is it worth?",
                name);
  const char *range = rules_have_range (&moment->rules) ? " Does one reach a known bound?" : "";
  if (moment->rules.never_cut
      || !value_is_finite (moment->kind == NODE_MAX ? entry.beta : entry.alpha))
    return say (words, "Who moves at %s, and which child would that player choose?%s", name, range);
  return say (words,
              "What does %s already have? Take the children of %s in turn. After each, could %s "
              "still be better than that for %s? Once it cannot, cut the rest.%s",
              rival, name, name, rival, range);
}

/* "3, 12, 8": what the first COUNT children of ID return, or their true values, as ID sees them. */
static const char *
say_children (const Words *words, const Trace *trace, NodeId id, guint count, gboolean is_true)
{
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < count; i++) {
    NodeId child = is_true ? trace->tree->nodes[id].first_child + i : trace_child (trace, id, i);
    Value value = is_true ? trace->truth[child] : trace_call (trace, child)->value;
    g_string_append_printf (text, "%s%s%s", i ? ", " : "",
                            is_true ? say (words, "%s = ", say_name (words, child)) : "",
                            say_value (words, shown_value (trace, id, value)));
  }
  return strings_take (words->strings, g_string_free (text, FALSE));
}

/* Which of its children's values a player's node takes. */
static const char *
say_choice_rule (const Moment *moment, const Trace *trace, gboolean is_cut)
{
  const Words *words = moment->words;
  NodeId id = moment->event.node;
  return say (words, "%s%s moves at %s, and takes the %s value%s.",
              trace->from_mover ? "In negamax a player negates any number that counts for the "
                                  "other, and then always wants a high one. "
                                : "",
              say_chooser (moment, id), say_name (words, id),
              moment->kind == NODE_MAX ? "highest" : "lowest",
              is_cut                    ? " seen before the cut"
              : moment->rules.never_cut ? ""
                                        : ", with no child cut");
}

static void
advise_on_value (const Moment *moment, const Marking *marking, Advice *advice)
{
  const Words *words = moment->words;
  const Trace *trace = marking_trace (marking);
  NodeId id = moment->event.node;
  Call call = shown_call (trace, id);
  gboolean is_cut = call.searched < trace->tree->nodes[id].child_count;
  advice->question = ask_at (moment, trace);
  if (moment->kind != NODE_CHANCE) {
    if (is_cut && marking->answer->claims[trace_child (trace, id, call.searched)].is_covered)
      advice->question = "Go by the children before your cut. What is it worth?";
    advice->rule = say_choice_rule (moment, trace, is_cut);
    advice->formula = say (words, "%s(%s)", node_kind_names[moment->kind],
                           say_children (words, trace, id, call.searched, FALSE));
  } else if (is_cut) {
    advice->rule = say (words, "An outcome that is cut counts as the known bound: %s.",
                        say_cutoff (words, trace, &marking_way (marking)->rules, id));
  } else {
    advice->rule = "Each outcome counts for as much as it is likely.";
    advice->formula = say_weighted_sum (words, trace, id);
  }
  if (!value_equal (call.value, call.running))
    advice->rule = say (
        words, "%s If that is outside its window, from %s to %s, it returns the nearer end.",
        advice->rule, say_value (words, call.entry.alpha), say_value (words, call.entry.beta));
  advice->entries[0] = say_value (words, call.value);
}

/* For the cutoff that prunes ID. */
static void
advise_on_cutoff (const Words *words, const Marking *marking, NodeId id, Advice *advice)
{
  const Trace *trace = marking_trace (marking);
  while (trace_is_pruned (trace, id))
    id = trace->tree->nodes[id].parent;
  Moment moment = last_moment (words, marking, id);
  advice->place = id;
  advice->question = ask_at (&moment, trace);
  if (!(advice->rule = say_refutation (&moment)))
    advice->rule = say (words, "Nothing that is left could %s: %s.",
                        rules_have_window (&moment.rules) ? "bring the node inside its window"
                                                          : "change a choice",
                        say_cutoff (words, trace, &marking_way (marking)->rules, id));
}

/* One step places the next node, and if that is a leaf, the leaves beside it too. */
static void
advise_on_order (const Words *words, const Marking *marking, Advice *advice)
{
  const SearchResult *search = marking_way (marking)->search;
  guint agreed;
  g_autoptr (Trace) trace = search_by_right_start (marking, &agreed);
  const Node *nodes = trace->tree->nodes;
  const NodeId *order = (const NodeId *) (void *) trace->visited->data;
  guint count = trace->visited->len, end = MIN (MAX (agreed, 1) + 1, count);
  NodeId id = count > 1 ? nodes[order[end - 1]].parent : ROOT;
  while (end < count && nodes[order[end]].parent == id && nodes[order[end]].kind == NODE_LEAF)
    end++;
  g_autoptr (GArray) start = g_array_new (FALSE, FALSE, sizeof (NodeId));
  *advice = (Advice){
    id,
    say (words,
         "%sWho moves at %s, and what is each child truly worth? Which should be tried next?",
         agreed ? "" : "List every node as the search reaches it, the root first. ",
         say_name (words, id)),
    say (words, "%s Finish each child before the next, and leave out what is cut. %s moves at %s:",
         search->spec.order == ORDER_WORST
             ? "Where a strong move would cause cuts after it, keep it until last."
             : "Try first the move that lets the search cut most, which is usually the best one. "
               "Where no order cuts more, any will do.",
         say_kind (nodes[id].kind), say_name (words, id)),
    say_children (words, trace, id, nodes[id].child_count, TRUE),
    { say_all (words, g_array_append_vals (start, order, end)) },
    agreed == marking->answer->order->len
  };
}

static void
advise_on_part (const Words *words, const Marking *marking, const Mark *mark, Advice *advice)
{
  const Trace *trace = marking_trace (marking);
  Moment moment = last_moment (words, marking, mark->part == PART_BEST ? ROOT : advice->place);
  const char *why = search_explain (words, marking, mark).why;
  advice->place = moment.event.node;
  const char *name = say_name (words, advice->place);
  if (mark->part == PART_PRUNED) {
    advice->question = ask_at (&moment, trace);
    advice->rule = say (words, "Node %s could still change a choice: %s.",
                        say_name (words, mark->node), why);
  } else if (mark->part == PART_WINDOWS) {
    Window entry = shown_call (trace, mark->node).entry;
    advice->question = say (words, "What does each player already have on the way to %s?", name);
    advice->rule = say (words, "α and β hand down what the players are already sure of: %s.", why);
    advice->entries[0] = say_value (words, entry.alpha);
    advice->entries[1] = say_value (words, entry.beta);
  } else if (mark->part == PART_BEST) {
    advice->question = say (words, "Who moves at %s, and what is each move truly worth?", name);
    advice->rule = "The player at the root picks the move with the best value for them:";
    advice->formula = say_children (words, trace, ROOT, trace->tree->nodes[ROOT].child_count, TRUE);
  } else if (mark->part == PART_INCORRECT) {
    advice->question = "Was anything cut below it? Would that have changed any node’s value?";
    advice->rule = say (words, "A node that stops early may miss its best child: %s.", why);
  } else if (mark->part == PART_PROBABILITIES) {
    advice->rule
        = say (words, "A player is indifferent if both moves are worth the same: %s.", why);
  } else if (mark->part == PART_EVALUATED) {
    advice->question = "How many leaves are there, and how many of them lie below a cut?";
    advice->rule = say (words, "The search reads every leaf that is not pruned: %s.", why);
  }
}

void
search_advise (const Words *words, const Marking *marking, const Mark *mark, Advice *advice)
{
  const SearchResult *search = marking_way (marking)->search;
  if (mark->part == PART_ORDER && marking_way (marking)->planner) {
    advise_on_order (words, marking, advice);
  } else if (mark->fault == FAULT_IS_PRUNED) {
    advise_on_cutoff (words, marking, mark->node, advice);
  } else if (mark->part == PART_VALUES || mark->part == PART_VALUE) {
    Moment moment = last_moment (words, marking, mark->node);
    advise_on_value (&moment, marking, advice);
  } else {
    advise_on_part (words, marking, mark, advice);
  }
  /* The picture does not show the order in which the last round takes the children. */
  if (search->rounds && mark->part == PART_PRUNED && mark->fault == FAULT_IS_PRUNED)
    advice->rule = say (words, "%s %s", say_round_start (words, search, rounds_count (search) - 1),
                        advice->rule);
}
