/* Puts a mistake into words, with the numbers at that moment of the search. */
#include "methods/depth-first/marking/marking.h"
#include "methods/depth-first/outputs.h"
#include "methods/depth-first/summary.h"

enum { MOST_TERMS = 12 };

typedef struct {
  const Words *words;
  const Marking *marking;
  const Answer *answer;
  const Trace *trace;
  const Rules *rules;
  const Mark *mark;
  const Claim *claim;
  const char *name;
} Case;

static const char *
say_window (const Words *words, Window window)
{
  return say (words, "α %s, β %s", say_value (words, window.alpha), say_value (words, window.beta));
}

static const char *
say_list_or_none (const Words *words, const GArray *nodes)
{
  return nodes->len > 0 ? say_names (words, NODE_LIST (nodes)) : "none";
}

static const char *
why_pruned (const Case *c)
{
  NodeId top = c->mark->node;
  while (!trace_is_cut (c->trace, top))
    top = c->trace->tree->nodes[top].parent;
  const char *cutoff = say_cutoff (c->words, c->trace, c->rules, c->trace->tree->nodes[top].parent);
  return top == c->mark->node
             ? cutoff
             : say (c->words, "%s, and %s is below %s", cutoff, c->name, say_name (c->words, top));
}

static const char *
why_visited (const Case *c)
{
  const Words *words = c->words;
  NodeId id = c->mark->node, parent = c->trace->tree->nodes[id].parent;
  if (id == ROOT || c->rules->never_cut)
    return id == ROOT ? "every search starts at the root" : "this search prunes nothing";
  Frame frame = frame_open (c->trace, c->rules, parent, trace_call (c->trace, parent)->entry);
  guint before = 0;
  for (NodeId child; (child = trace_child (c->trace, parent, before)) != id; before++)
    frame_update (&frame, child, trace_call (c->trace, child)->value);
  if (before == 0)
    return say (words, "%s is visited, and a visited node always searches its first child, here %s",
                say_name (words, parent), c->name);
  if (frame.kind == NODE_CHANCE)
    return say (words, "the average at %s can still fall inside its window, so %s is searched",
                say_name (words, parent), c->name);
  NodeKind kind = shown_kind (c->trace, parent);
  Rules rules = shown_rules (c->trace, parent, c->rules);
  Window window = shown_window (c->trace, parent, frame.window);
  Value extreme = kind == NODE_MAX ? rules.high : rules.low;
  const char *nor = rules_have_range (c->rules) && value_is_finite (extreme)
                        ? say (words, " and not yet %s", say_value (words, extreme))
                        : "";
  return say (words, "before %s, %s has v = %s, which is not %s = %s%s, so the search goes on",
              c->name, say_name (words, parent),
              say_value (words, shown_value (c->trace, parent, frame.value)),
              say_cut_comparison (words, &rules, kind == NODE_MAX),
              say_value (words, kind == NODE_MAX ? window.beta : window.alpha), nor);
}

static const char *
why_value (const Case *c, NodeId id)
{
  const Words *words = c->words;
  Call call = shown_call (c->trace, id);
  NodeKind kind = c->trace->tree->nodes[id].kind;
  if (kind == NODE_LEAF)
    return say (words, "%s is a leaf, worth %s%s", c->name, say_value (words, call.value),
                c->trace->from_mover ? " to the player whose turn it is" : "");
  const char *stop
      = call.searched < c->trace->tree->nodes[id].child_count ? ", and the rest is pruned" : "";
  const char *clamp = value_equal (call.value, call.running)
                          ? ""
                          : say (words, "; it returns %s", say_value (words, call.value));
  if (kind == NODE_CHANCE)
    return say (words, "%s averages %s = %s%s%s", c->name, say_weighted_sum (words, c->trace, id),
                say_value (words, call.running), stop, clamp);

  const char *terms[MOST_TERMS];
  for (guint i = 0; i < MIN (call.searched, MOST_TERMS); i++) {
    NodeId child = call.searched > MOST_TERMS && i + 1 == MOST_TERMS
                       ? NO_NODE
                       : trace_child (c->trace, id, i);
    terms[i] = child == NO_NODE ? "more"
                                : say (words, "%s = %s", say_name (words, child),
                                       say_value (words, shown_result (c->trace, child)));
  }
  return say (words, "%s %s %s, so v = %s%s%s", c->name,
              c->trace->from_mover ? "negates what it sees and takes the largest; it sees"
                                   : say (words, "is %s and sees", say_kind (kind)),
              strings_list (words->strings, terms, MIN (call.searched, MOST_TERMS), "and"),
              say_value (words, call.running), stop, clamp);
}

static const char *
why_bound (const Case *c)
{
  const Words *words = c->words;
  NodeId id = c->mark->node;
  Call call = shown_call (c->trace, id);
  if (c->claim->relation <= RELATION_EQUAL || c->rules->never_cut
      || c->trace->tree->nodes[id].kind == NODE_LEAF)
    return why_value (c, id);
  return say (words, "%s; a bound must be true, and put %s outside its window (%s)",
              why_value (c, id), c->name, say_window (words, call.entry));
}

static const char *
say_edge_is_no_result (const Case *c)
{
  Call root = *trace_call (c->trace, ROOT);
  Stated stated = c->answer->value;
  Value edge = root.bound == BOUND_UPPER ? root.entry.alpha : root.entry.beta;
  return c->mark->part == PART_VALUE && c->rules->fail == FAIL_SOFT && root.bound != BOUND_EXACT
                 && value_is_set (stated.value) && stated_is (stated, edge)
                 && !stated_is (stated, root.value)
             ? "; fail-soft returns that, and not the edge of the window"
             : "";
}

/* The root's value may be stated as the search's result, or among the values of the nodes. */
static void
explain_value (const Case *c, const Call *call, Mistake *mistake)
{
  const Words *words = c->words;
  const Stated *result = &c->answer->value;
  gboolean is_result = c->mark->part == PART_VALUE && result->text;
  Relation relation = is_result ? result->relation : c->claim->relation;
  mistake->given = is_result ? result->text : say_claimed_value (words, c->claim);
  mistake->expected = say (words, "%s%s", relation > RELATION_EQUAL ? say_bound (call->bound) : "",
                           say_value (words, call->value));
  mistake->why = say (words, "%s%s", why_bound (c), say_edge_is_no_result (c));
}

static const char *
say_bound_source (const Case *c, const char *letter, Value bound, NodeId source)
{
  const Words *words = c->words;
  if (source == NO_NODE)
    return say (words, "%s = %s", letter, say_value (words, bound));
  return say (words, "%s = %s (set at %s by %s)", letter, say_value (words, bound),
              say_name (words, c->trace->tree->nodes[source].parent), say_name (words, source));
}

static const char *
why_window (const Case *c)
{
  Call call = shown_call (c->trace, c->mark->node);
  return say (c->words, "%s is entered with %s and %s, and ends with %s", c->name,
              say_bound_source (c, "α", call.entry.alpha, call.entry.alpha_from),
              say_bound_source (c, "β", call.entry.beta, call.entry.beta_from),
              say_window (c->words, call.exit));
}

static const char *
say_best_children (const Case *c, NodeId parent)
{
  g_autoptr (GArray) best = g_array_new (FALSE, FALSE, sizeof (NodeId));
  FOR_EACH_CHILD (child, &c->trace->tree->nodes[parent]) {
    if (trace_is_best (c->trace, child))
      g_array_append_val (best, child);
  }
  return best->len > 0 ? say_moves (c->words, NODE_LIST (best), "or") : "none";
}

static void
explain_best (const Case *c, Mistake *mistake)
{
  const Words *words = c->words;
  const Trace *trace = c->trace;
  NodeId id = c->mark->node;
  mistake->given = id == ROOT ? say_list_or_none (words, c->answer->best) : c->name;
  mistake->expected = say_best_children (c, ROOT);
  if (trace->tree->nodes[id].parent != ROOT || trace->tree->nodes[ROOT].kind == NODE_CHANCE)
    mistake->why = "a best move is a child that the player at the root can choose";
  else if (trace_is_open (trace, id))
    mistake->why
        = say (words, "what %s is worth depends on an unknown, and it can be worse than the best",
               c->name);
  else
    mistake->why = say (
        words, "%s is truly worth %s%s%s, and %s can have %s", c->name,
        say_value (words, shown_value (trace, ROOT, trace->truth[id])),
        trace->from_mover ? " once negated" : "",
        trace_is_incorrect (trace, id)
            ? say (words, " (its %s is only a bound)",
                   say_value (words, shown_value (trace, ROOT, trace_call (trace, id)->value)))
            : "",
        say_kind (trace->tree->nodes[ROOT].kind), say_value (words, shown_truth (trace, ROOT)));
}

static void
explain_path (const Case *c, Mistake *mistake)
{
  const Words *words = c->words;
  g_autoptr (GArray) leaves = trace_best_leaves (c->trace, 1);
  mistake->given = say_steps (words, c->answer->path);
  mistake->expected = say_path (words, g_array_index (leaves, NodeId, 0));
  if (!kind_is_player (c->trace->tree->nodes[c->mark->node].kind))
    mistake->why = say (words, "play cannot go on like that from %s", c->name);
  else
    mistake->why = say (words, "from %s, best play goes on to %s, worth %s%s", c->name,
                        say_best_children (c, c->mark->node),
                        say_value (words, shown_truth (c->trace, c->mark->node)),
                        c->trace->from_mover ? " once negated" : "");
}

static void
explain_incorrect (const Case *c, Mistake *mistake)
{
  const Words *words = c->words;
  NodeId id = c->mark->node;
  mistake->given = c->claim->in_incorrect ? "listed" : "not listed";
  mistake->expected = c->claim->in_incorrect ? "not listed" : "listed";
  if (trace_is_pruned (c->trace, id))
    mistake->why = say (words, "%s is pruned, so it gets no value at all", c->name);
  else if (trace_is_open (c->trace, id))
    mistake->why
        = say (words, "the true value of %s depends on an unknown, so it is not counted", c->name);
  else
    mistake->why = say (words, "%s is left with %s, and its true value is %s", c->name,
                        say_value (words, shown_result (c->trace, id)),
                        say_value (words, shown_truth (c->trace, id)));
}

static void
explain_order (const Case *c, Mistake *mistake)
{
  const Words *words = c->words;
  const SearchResult *key = marking_way (c->marking)->search;
  if (c->mark->fault == FAULT_NOT_OPTIMAL) {
    mistake->given = strings_quantity (words->strings, c->trace->visited->len, "visit", "visits");
    mistake->expected
        = strings_quantity (words->strings, key->trace->visited->len, "visit", "visits");
    mistake->why = say (
        words, "this is not the %s ordering: another order of the children of %s visits %s nodes",
        order_names[key->spec.order], c->name, key->spec.order == ORDER_BEST ? "fewer" : "more");
    return;
  }
  guint index = 0, place = c->claim->place;
  while (g_array_index (c->trace->visited, NodeId, index) != c->mark->node)
    index++;
  mistake->given = place > 1
                       ? say (words, "after %s",
                              say_name (words, g_array_index (c->answer->order, NodeId, place - 2)))
                       : "first";
  mistake->expected
      = index > 0 ? say (words, "after %s",
                         say_name (words, g_array_index (c->trace->visited, NodeId, index - 1)))
                  : "first";
  mistake->why = say (
      words, "the search is depth first and takes each node’s children in turn, so %s comes %s",
      c->name, mistake->expected);
}

static void
explain_search (const Case *c, Mistake *mistake)
{
  const Words *words = c->words;
  Call call = shown_call (c->trace, c->mark->node);
  switch (c->mark->part) {
  case PART_VALUES:
  case PART_VALUE:
    explain_value (c, &call, mistake);
    break;
  case PART_WINDOWS:
    mistake->given = say_claimed_window (words, c->claim);
    mistake->expected = say_window (words, call.entry);
    mistake->why = why_window (c);
    break;
  case PART_EVALUATED:
    mistake->given = say (words, "%u", c->answer->evaluated);
    mistake->expected = say (words, "%u", c->trace->evaluated);
    mistake->why = say (words, "the tree has %u leaves, and %u are pruned",
                        tree_count_kind (c->trace->tree, NODE_LEAF),
                        tree_count_kind (c->trace->tree, NODE_LEAF) - c->trace->evaluated);
    break;
  case PART_BEST:
    explain_best (c, mistake);
    break;
  case PART_PATH:
    explain_path (c, mistake);
    break;
  case PART_INCORRECT:
    explain_incorrect (c, mistake);
    break;
  default:
    explain_order (c, mistake);
  }
}

/* A picture of the question does not show how the earlier rounds have ordered the children above
 * ID. */
static const char *
say_deepened_order (const Case *c, NodeId id)
{
  const Tree *tree = c->trace->tree;
  for (; id != ROOT; id = tree->nodes[id].parent) {
    const Node *parent = &tree->nodes[tree->nodes[id].parent];
    if (c->trace->order[id] != id)
      return say (c->words, "; the earlier rounds have put the children of %s in the order %s",
                  say_name (c->words, tree->nodes[id].parent),
                  say_names (c->words, &c->trace->order[parent->first_child], parent->child_count));
  }
  return "";
}

Mistake
search_explain (const Words *words, const Marking *marking, const Mark *mark)
{
  Case c = { words,
             marking,
             marking->answer,
             marking_trace (marking),
             &marking_way (marking)->rules,
             mark,
             &marking->answer->claims[mark->node],
             say_name (words, mark->node) };
  Mistake mistake = { 0 };
  const DepthFirst *method = marking_way (marking)->search->spec.method;
  if (method->own_parts & PART_BIT (mark->part))
    mistake = method->explain_own_part (words, marking, mark);
  else if (mark->fault == FAULT_IS_PRUNED)
    mistake = (Mistake){ .given = mark->part == PART_VALUES ? say_claimed_value (words, c.claim)
                                                            : "visited",
                         .expected = "pruned",
                         .why = why_pruned (&c) };
  else if (mark->fault == FAULT_IS_VISITED)
    mistake
        = (Mistake){ .given = mark->part == PART_ORDER || mark->part == PART_VISITED ? "not visited"
                                                                                     : "pruned",
                     .expected = "visited",
                     .why = why_visited (&c) };

  else
    explain_search (&c, &mistake);
  if (marking_way (marking)->search->rounds && mark->part <= PART_VISITED)
    mistake.why = say (words, "%s%s", mistake.why, say_deepened_order (&c, mark->node));
  return mistake;
}
