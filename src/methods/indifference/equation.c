#include "methods/indifference/equation.h"

static const Node *
random_move (const SearchResult *search)
{
  return &search->tree->nodes[indifference_of (search)->random];
}

static Side
mover (const SearchResult *search)
{
  return search->problem->tree->nodes[ROOT].kind;
}

static const char *
say_truth (const Words *words, const SearchResult *search, NodeId node)
{
  return say_value (words, search->trace->truth[node]);
}

static const char *
say_probabilities (const Words *words, const SearchResult *search)
{
  const Node *random = random_move (search);
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  FOR_EACH_CHILD (reply, random) {
    Value probability = indifference_of (search)->probabilities[reply - random->first_child];
    if (value_sign (probability) > 0 || random->child_count == 2)
      g_ptr_array_add (
          parts, (char *) say (words, "%s with probability %s", say_move (words, reply),
                               number_exact (words->strings, probability, NOTATION_FRACTION)));
  }
  return strings_list (words->strings, (const char **) parts->pdata, parts->len, "and");
}

static const char *
say_no_solution (const Words *words, const SearchResult *search)
{
  const Indifference *result = indifference_of (search);
  guint replies = random_move (search)->child_count;
  const char *who = say_player (words, mover (search));
  const char *opening
      = replies < 2 ? say (words, "Nothing to solve: %s has %s", say_move (words, result->random),
                           replies ? "only one reply" : "no replies")
                    : say (words, "No probabilities make %s indifferent", who);
  if (result->always_better == NO_NODE)
    return say (words, "%s%s.", opening,
                replies < 2 ? ", and the two moves are equally good"
                            : ": any chance of an infinite value tips the balance");
  NodeId worse = result->always_better == result->fixed ? result->random : result->fixed;
  return say (words, "%s%s %s is always better for %s than %s.", opening,
              replies < 2 ? ", and" : ":", say_move (words, result->always_better), who,
              say_move (words, worse));
}

const char *
say_indifference (const Words *words, const SearchResult *search, gboolean brief G_GNUC_UNUSED)
{
  const Indifference *result = indifference_of (search);
  if (result->solutions == SOLUTIONS_NONE)
    return say_no_solution (words, search);
  const char *indifferent
      = say (words, "%s is indifferent between %s and %s", say_player (words, mover (search)),
             say_move (words, result->fixed), say_move (words, result->random));
  const char *answer = say (words, "%s is answered by %s", say_name (words, result->random),
                            say_probabilities (words, search));
  if (result->solutions == SOLUTIONS_UNIQUE)
    return say (words, "%s when %s.", indifferent, answer);
  const Value *truth = search->trace->truth + random_move (search)->first_child;
  if (random_move (search)->child_count == 2 && value_equal (truth[0], truth[1]))
    return say (words, "%s whatever the probabilities.", indifferent);
  return say (words, "%s for many probabilities, for example when %s.", indifferent, answer);
}

/* "C, answered by F, worth 2, with probability p, or G, worth 10, with 1 − p" */
static const char *
say_random_move (const Words *words, const SearchResult *search)
{
  NodeId id = indifference_of (search)->random;
  const Node *random = random_move (search);
  GString *text = g_string_new (say_move (words, id));
  if (random->child_count == 0)
    g_string_append_printf (text, ", worth %s", say_truth (words, search, id));
  FOR_EACH_CHILD (reply, random) {
    gboolean is_first = reply == random->first_child;
    g_string_append_printf (text, "%s %s, worth %s", is_first ? ", answered by" : ", or",
                            say_move (words, reply), say_truth (words, search, reply));
    if (random->child_count == 2)
      g_string_append (text, is_first ? ", with probability p" : ", with 1 − p");
  }
  return strings_take (words->strings, g_string_free (text, FALSE));
}

const char *
say_indifference_equation (const Words *words, const SearchResult *search)
{
  const Node *random = random_move (search);
  const Value *truth = search->trace->truth;
  const char *target = say_truth (words, search, indifference_of (search)->fixed);
  if (random->child_count < 2)
    return NULL;
  if (random->child_count == 2)
    return say (words, "p·%s + (1 − p)·%s = %s", say_operand (words, truth[random->first_child]),
                say_operand (words, truth[random->first_child + 1]), target);

  GString *sum = g_string_new (NULL);
  FOR_EACH_CHILD (reply, random)
    g_string_append_printf (sum, "%sp(%s)·%s", sum->len ? " + " : "", say_name (words, reply),
                            say_operand (words, truth[reply]));
  g_string_append_printf (sum, " = %s", target);
  return strings_take (words->strings, g_string_free (sum, FALSE));
}

const char *
say_indifference_working (const Words *words, const SearchResult *search)
{
  const char *equation = say_indifference_equation (words, search);
  const Node *random = random_move (search);
  if (random->child_count != 2)
    return equation ? say (words, "%s, where the probabilities sum to 1", equation) : NULL;

  ValuePool *pool = search->trace->pool;
  const Value *truth = search->trace->truth;
  Value first = truth[random->first_child], second = truth[random->first_child + 1],
        target = truth[indifference_of (search)->fixed];
  if (!value_is_finite (first) || !value_is_finite (second) || !value_is_finite (target)
      || value_equal (first, second))
    return equation;
  Value slope = value_subtract (pool, first, second), gap = value_subtract (pool, target, second);
  return say (words, "%s, so %s·p = %s and p = %s%s", equation, say_value (words, slope),
              say_value (words, gap),
              number_exact (words->strings, value_divide (pool, gap, slope), NOTATION_FRACTION),
              indifference_of (search)->solutions == SOLUTIONS_NONE ? ", which is not a probability"
                                                                    : "");
}

void
indifference_report (Report *report, const Words *words, const SearchResult *search)
{
  NodeId fixed = indifference_of (search)->fixed;
  const char *working = say_indifference_working (words, search);
  report_fact (report, "Fixed", "%s, worth %s by %s.", say_move (words, fixed),
               say_truth (words, search, fixed),
               search->spec.others_by_expectimax ? "expectimax" : "minimax");
  report_fact (report, "Random", "%s.", say_random_move (words, search));
  if (working)
    report_formula (report, "%s", working);
}
