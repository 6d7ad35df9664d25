#include "methods/depth-first/sheet.h"

#include "methods/depth-first/summary.h"
#include "methods/uct/words.h"

enum { NAMES_PER_LINE = 16 };

static gboolean
asks (const Question *question, Part part)
{
  return (question->rubric.required & PART_BIT (part)) != 0;
}

static const char *
say_uct_prompt (const Words *words, const Question *question, const UctResult *uct)
{
  const Iteration *playout = uct_last_iteration (uct);
  if (asks (question, PART_VALUES) && playout)
    return say (words,
                "A playout from %s ends with the result “%s”. Back it up: give each node’s new "
                "wins/visits.",
                say_name (words, playout->leaf), say_playout_result (words, uct, playout->outcome));
  const char *when
      = playout ? say (words, "After the playout from %s (%s), ", say_name (words, playout->leaf),
                       say_playout_result (words, uct, playout->outcome))
                : "In this tree, ";
  if (asks (question, PART_SCORES))
    return say (words, "%swhat is the UCT value of each child of the root, to two decimals?", when);
  if (asks (question, PART_SELECTED))
    return say (words, "%swhich path does the next iteration select?", when);
  return say (words,
              "%sfind the nearest c, above or below, at which the root selects another child, to "
              "two decimals. Write “none” if there is none.",
              when);
}

const char *
say_prompt (const Words *words, const Question *question)
{
  const Reference *key = exercise_key (question->exercise);
  if (key->uct)
    return say_uct_prompt (words, question, key->uct);
  const SearchResult *search = key->search;
  const char *values = asks (question, PART_VALUES)
                           ? "the root’s value and that of every other inner node"
                           : "the root’s value";
  const char *move = asks (question, PART_BEST) ? ", and a best move" : "";
  if (search->spec.method == METHOD_INDIFFERENCE)
    return say (words,
                "The opponent answers %s at random; all other play is optimal. Which probabilities "
                "of the replies make %s indifferent between %s and %s? If there are several "
                "solutions, give one.",
                say_move (words, search->indifference.random),
                say_player (words, (Side) words->problem->tree->nodes[ROOT].kind),
                say_name (words, search->indifference.fixed),
                say_name (words, search->indifference.random));
  if (say_opponent (words, search))
    return say (words, "Suppose that %s Give %s%s.", say_opponent (words, search), values, move);
  if (!search_has_windows (search))
    return say (words, "Run %s. Give %s%s.",
                tree_count_kind (search->tree, NODE_CHANCE) > 0 ? "expectiminimax" : "minimax",
                values, move);
  if (search->spec.order == ORDER_WORST)
    return "Order the children so that alpha-beta prunes as little as it can: nothing, if that is "
           "possible. List the nodes in the order of their first visits.";
  if (search->spec.order == ORDER_BEST)
    return "Order the children so that alpha-beta visits as few nodes as it can. List the nodes in "
           "the order of their first visits, those that are pruned, and the visited ones that are "
           "not left with their minimax value.";
  return say (words,
              "Run alpha-beta from %s. Which nodes are pruned, and how many leaves are evaluated?",
              search->spec.order == ORDER_REVERSE ? "right to left" : "left to right");
}

const char *
say_conventions (const Words *words, const Question *question)
{
  static const char *const results[] = { "v, even if that is outside its window",
                                         "v, clamped to its window", "α at MAX and β at MIN" };
  const Reference *key = exercise_key (question->exercise);
  if (key->uct)
    return say (words, "%s. %s An unvisited child comes first, and ties go to the leftmost.",
                say_formula (words, key->uct), say_tally (words, key->uct));
  if (!search_has_windows (key->search))
    return NULL;
  return say (words,
              "In alpha-beta, %s, where v is the best value that the node has seen. A node returns "
              "%s. Naming a pruned node stands for all below it.",
              say_cutoff_rule (&key->rules), results[key->rules.fail]);
}

static void
add_blank (GArray *blanks, const char *label, const char *answer, guint lines)
{
  g_array_append_vals (blanks, &(Blank){ label, answer, lines }, 1);
}

static const char *
say_all (const Words *words, const GArray *nodes)
{
  GString *text = g_string_new (nodes->len > 0 ? NULL : "none");
  for (guint i = 0; i < nodes->len; i++)
    g_string_append_printf (text, "%s%s", i ? ", " : "",
                            say_name (words, g_array_index (nodes, NodeId, i)));
  return strings_take (words->strings, g_string_free (text, FALSE));
}

static void
add_uct_blanks (GArray *blanks, const Words *words, const Question *question, const UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  for (NodeId id = asks (question, PART_VALUES) && uct_last_iteration (uct)
                       ? uct_last_iteration (uct)->leaf
                       : NO_NODE;
       id != NO_NODE; id = tree->nodes[id].parent)
    add_blank (blanks, say (words, "%s =", say_name (words, id)),
               say_counts (words, &tree->nodes[id]), 0);
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    if (asks (question, PART_SCORES))
      add_blank (blanks, say (words, "uct(%s) =", say_name (words, child)),
                 say_real (words, uct_score (tree, &uct->formula, child).uct), 0);
  }
  if (asks (question, PART_SELECTED))
    add_blank (blanks, "selected:", say_all (words, uct->selected), 1);
  if (asks (question, PART_SWITCH))
    add_blank (blanks, "switch:", say_switch_points (words, uct), 1);
}

/* The room for a list goes by the size of the tree, and so tells nothing. */
static void
add_list_blanks (GArray *blanks, const Words *words, const Question *question, const Trace *trace)
{
  g_autoptr (GArray) cut = trace_select (trace, trace_is_cut);
  g_autoptr (GArray) incorrect = trace_select (trace, trace_is_incorrect);
  guint lines = 1 + trace->tree->count / NAMES_PER_LINE;
  if (asks (question, PART_ORDER))
    add_blank (blanks, "order:", say_all (words, trace->visited), lines);
  if (asks (question, PART_PRUNED))
    add_blank (blanks, "pruned:", say_all (words, cut), (lines + 2) / 3);
  if (asks (question, PART_INCORRECT))
    add_blank (blanks, "incorrect:", say_all (words, incorrect), (lines + 2) / 3);
  if (asks (question, PART_EVALUATED))
    add_blank (blanks, "evaluated:", say (words, "%u", trace->evaluated), 0);
}

static void
add_search_blanks (GArray *blanks, const Words *words, const Question *question,
                   const SearchResult *search)
{
  const Trace *trace = search->trace;
  const Tree *tree = trace->tree;
  g_autoptr (GArray) best = trace_best_moves (trace);
  if (asks (question, PART_VALUE))
    add_blank (blanks, "value:", number_short (words->strings, trace->truth[ROOT], tree->notation),
               0);
  if (asks (question, PART_BEST))
    add_blank (blanks, "best:", say_all (words, best), 0);
  for (NodeId id = asks (question, PART_VALUE); asks (question, PART_VALUES) && id < tree->count;
       id++) {
    if (tree->nodes[id].kind != NODE_LEAF)
      add_blank (blanks, say (words, "%s =", say_name (words, id)),
                 number_short (words->strings, trace->truth[id], tree->notation), 0);
  }
  add_list_blanks (blanks, words, question, trace);
  if (!asks (question, PART_PROBABILITIES))
    return;
  FOR_EACH_CHILD (reply, &tree->nodes[search->indifference.random])
    add_blank (blanks, say (words, "p(%s) =", say_name (words, reply)),
               search->indifference.probabilities ? number_short (
                   words->strings, tree->nodes[reply].probability, NOTATION_FRACTION)
                                                  : "none",
               0);
}

GArray *
question_blanks (const Words *words, const Question *question)
{
  const Reference *key = exercise_key (question->exercise);
  GArray *blanks = g_array_new (FALSE, FALSE, sizeof (Blank));
  if (key->uct)
    add_uct_blanks (blanks, words, question, key->uct);
  else
    add_search_blanks (blanks, words, question, key->search);
  return blanks;
}
