#include "search/indifference.h"

/* How the replies stand to the value that their average must reach. */
typedef struct {
  guint count[3];  /* below, equal and above */
  NodeId first[3]; /* of those that can take part in a solution, or NO_NODE */
} Census;

enum { BELOW, EQUAL, ABOVE };

static Census
take_census (const Trace *trace, const Node *random, Value target)
{
  Census census = { .first = { NO_NODE, NO_NODE, NO_NODE } };
  FOR_EACH_CHILD (reply, random) {
    int side = EQUAL + value_compare (trace->truth[reply], target);
    census.count[side]++;
    /* Any chance of an infinite value makes the average infinite. */
    if (census.first[side] == NO_NODE && (side == EQUAL || value_is_finite (trace->truth[reply])))
      census.first[side] = reply;
  }
  return census;
}

static Solutions
count_solutions (const Trace *trace, const Node *random, const Census *census, Value target)
{
  guint finite = 0;
  FOR_EACH_CHILD (reply, random)
    finite += value_is_finite (trace->truth[reply]);
  if (census->first[BELOW] != NO_NODE && census->first[ABOVE] != NO_NODE)
    return finite == 2 ? SOLUTIONS_UNIQUE : SOLUTIONS_MANY;
  if (census->count[EQUAL] == 0)
    return SOLUTIONS_NONE;
  return census->count[EQUAL] > 1 || (!value_is_finite (target) && finite > 0) ? SOLUTIONS_MANY
                                                                               : SOLUTIONS_UNIQUE;
}

/* A solution that uses one reply, or two on either side of the target. */
static Value *
find_solution (const Trace *trace, const Node *random, const Census *census, Value target)
{
  ValuePool *pool = trace->pool;
  Value *probabilities = g_new (Value, random->child_count);
  for (guint i = 0; i < random->child_count; i++)
    probabilities[i] = VALUE_ZERO;
  if (census->count[EQUAL] > 0) {
    probabilities[census->first[EQUAL] - random->first_child] = VALUE_ONE;
    return probabilities;
  }
  Value low = trace->truth[census->first[BELOW]], high = trace->truth[census->first[ABOVE]];
  Value of_high
      = value_divide (pool, value_subtract (pool, target, low), value_subtract (pool, high, low));
  probabilities[census->first[ABOVE] - random->first_child] = of_high;
  probabilities[census->first[BELOW] - random->first_child]
      = value_subtract (pool, VALUE_ONE, of_high);
  return probabilities;
}

Indifference
indifference_solve (const Trace *trace, NodeKind mover, NodeId fixed, NodeId random)
{
  const Node *node = &trace->tree->nodes[random];
  Value target = trace->truth[fixed];
  Census census = take_census (trace, node, target);
  Indifference result = { fixed, random, SOLUTIONS_NONE, NULL, NO_NODE };

  if (node->child_count >= 2)
    result.solutions = count_solutions (trace, node, &census, target);
  if (result.solutions != SOLUTIONS_NONE)
    result.probabilities = find_solution (trace, node, &census, target);
  else if ((census.count[BELOW] == 0 || census.count[ABOVE] == 0)
           && !value_equal (trace->truth[random], target))
    result.always_better = kind_prefers (mover, trace->truth[random], target) ? random : fixed;
  return result;
}
