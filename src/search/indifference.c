#include "search/indifference.h"

/* How the replies' values compare with the target that their average must equal. */
typedef struct {
  guint count[3];  /* below, equal and above */
  NodeId first[3]; /* of those that can take part in a solution, or NO_NODE */
} ReplyCounts;

enum { BELOW, EQUAL, ABOVE };

static ReplyCounts
count_replies (const Trace *trace, const Node *random, Value target)
{
  ReplyCounts replies = { .first = { NO_NODE, NO_NODE, NO_NODE } };
  FOR_EACH_CHILD (reply, random) {
    int side = EQUAL + value_compare (trace->truth[reply], target);
    replies.count[side]++;
    /* Any chance of an infinite value makes the average infinite. */
    if (replies.first[side] == NO_NODE && (side == EQUAL || value_is_finite (trace->truth[reply])))
      replies.first[side] = reply;
  }
  return replies;
}

static Solutions
count_solutions (const Trace *trace, const Node *random, const ReplyCounts *replies, Value target)
{
  guint finite = 0;
  FOR_EACH_CHILD (reply, random)
    finite += value_is_finite (trace->truth[reply]);
  if (replies->first[BELOW] != NO_NODE && replies->first[ABOVE] != NO_NODE)
    return finite == 2 ? SOLUTIONS_UNIQUE : SOLUTIONS_MANY;
  if (replies->count[EQUAL] == 0)
    return SOLUTIONS_NONE;
  return replies->count[EQUAL] > 1 || (!value_is_finite (target) && finite > 0) ? SOLUTIONS_MANY
                                                                                : SOLUTIONS_UNIQUE;
}

/* A solution that uses one reply, or two on either side of the target. */
static Value *
find_solution (const Trace *trace, const Node *random, const ReplyCounts *replies, Value target)
{
  ValuePool *pool = trace->pool;
  Value *probabilities = g_new (Value, random->child_count);
  for (guint i = 0; i < random->child_count; i++)
    probabilities[i] = VALUE_ZERO;
  if (replies->count[EQUAL] > 0) {
    probabilities[replies->first[EQUAL] - random->first_child] = VALUE_ONE;
    return probabilities;
  }
  Value low = trace->truth[replies->first[BELOW]], high = trace->truth[replies->first[ABOVE]];
  Value of_high
      = value_divide (pool, value_subtract (pool, target, low), value_subtract (pool, high, low));
  probabilities[replies->first[ABOVE] - random->first_child] = of_high;
  probabilities[replies->first[BELOW] - random->first_child]
      = value_subtract (pool, VALUE_ONE, of_high);
  return probabilities;
}

Indifference
indifference_solve (const Trace *trace, NodeKind mover, NodeId fixed, NodeId random)
{
  const Node *node = &trace->tree->nodes[random];
  Value target = trace->truth[fixed];
  ReplyCounts replies = count_replies (trace, node, target);
  Indifference result = { fixed, random, SOLUTIONS_NONE, NULL, NO_NODE };

  if (node->child_count >= 2)
    result.solutions = count_solutions (trace, node, &replies, target);
  if (result.solutions != SOLUTIONS_NONE)
    result.probabilities = find_solution (trace, node, &replies, target);
  else if ((replies.count[BELOW] == 0 || replies.count[ABOVE] == 0)
           && !value_equal (trace->truth[random], target))
    result.always_better = kind_prefers (mover, trace->truth[random], target) ? random : fixed;
  return result;
}
