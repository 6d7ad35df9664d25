#include "methods/indifference/indifference.h"

#include "methods/depth-first/marking/marking.h"
#include "methods/indifference/equation.h"

/* Whether the replies that are not stated can be given probabilities that complete a solution,
 * allowing for the rounding of those that are. */
static gboolean
can_be_completed (const Marking *marking, const Node *random, double target)
{
  double rest = 1, sum = 0, rounding = 0, lowest = INFINITY, highest = -INFINITY, spread = 0;
  FOR_EACH_CHILD (reply, random) {
    Stated stated = marking->answer->claims[reply].probability;
    double value = value_to_double (marking_trace (marking)->truth[reply]),
           p = value_is_set (stated.value) ? value_to_double (stated.value) : 0;
    if (p < 0)
      return FALSE;
    rest -= p;
    if (p > 0)
      sum += p * value;
    if (stated.places > 0)
      rounding += stated_tolerance (stated);
    if (stated.places > 0 && isfinite (value))
      spread += stated_tolerance (stated) * fabs (value - target);
    if (!value_is_set (stated.value) && (isfinite (value) || value == target)) {
      lowest = MIN (lowest, value);
      highest = MAX (highest, value);
    }
  }
  double slack = rounding + 1e-12;
  if (rest < -slack || (lowest > highest && rest > slack))
    return FALSE;
  if (!isfinite (target) || !isfinite (sum))
    return sum == target || (isfinite (sum) && rest > 0 && (lowest == target || highest == target));
  double off = sum - (1 - rest) * target, left_over = MAX (0, rest);
  if (lowest > highest)
    return fabs (off) <= spread + 1e-12;
  double least = off + left_over * (lowest - target) - rounding * fabs (lowest - target),
         most = off + left_over * (highest - target) + rounding * fabs (highest - target);
  return least <= spread + 1e-12 && most >= -spread - 1e-12;
}

static gboolean
is_right (const Marking *marking, const Node *random, NodeId reply)
{
  const Indifference *result = indifference_of (marking_way (marking)->search);
  if (result->solutions == SOLUTIONS_UNIQUE)
    return stated_is (marking->answer->claims[reply].probability,
                      result->probabilities[reply - random->first_child]);
  return result->solutions == SOLUTIONS_MANY
         && can_be_completed (marking, random,
                              value_to_double (marking_trace (marking)->truth[result->fixed]));
}

void
mark_probabilities (Marking *marking)
{
  const Answer *answer = marking->answer;
  const Node *random = &marking_trace (marking)->tree->nodes[answer->random];
  gboolean is_impossible
      = indifference_of (marking_way (marking)->search)->solutions == SOLUTIONS_NONE;
  if (answer->says_impossible)
    marking_add (marking, PART_PROBABILITIES, answer->random, wrong_unless (is_impossible),
                 AT_THE_END)
        ->worth
        = MAX (1, random->child_count);

  guint stated = 0;
  double sum = 0, rounding = 1e-12;
  FOR_EACH_CHILD (reply, random) {
    Stated probability = answer->claims[reply].probability;
    if (!value_is_set (probability.value))
      continue;
    sum += value_to_double (probability.value);
    rounding += probability.places > 0 ? stated_tolerance (probability) : 0;
    Mark *mark = marking_add (marking, PART_PROBABILITIES, reply,
                              wrong_unless (is_right (marking, random, reply)), AT_THE_END);
    /* The last is what the others leave, and so only those are basic. */
    mark->is_basic = stated + 1 < random->child_count;
    mark->follows = ++stated == random->child_count && fabs (sum - 1) <= rounding
                    && fabs (value_to_double (probability.value) - 0.5) <= 0.5;
  }
  if ((marking->rubric->required & PART_BIT (PART_PROBABILITIES)) && !answer->says_impossible
      && (stated == 0 || stated + 1 < random->child_count))
    marking_add (marking, PART_PROBABILITIES, answer->random, FAULT_NOT_STATED, 0)->worth
        = MAX (1, random->child_count - stated);
}

Mistake
explain_probability (const Words *words, const Marking *marking, const Mark *mark)
{
  const SearchResult *key = marking_way (marking)->search;
  const Indifference *result = indifference_of (key);
  const char *working = say_indifference_working (words, key);
  gboolean is_reply = mark->node != result->random;
  return (Mistake){
    .given = is_reply ? marking->answer->claims[mark->node].probability.text : "none",
    .expected = result->solutions == SOLUTIONS_NONE                 ? "none"
                : is_reply && result->solutions == SOLUTIONS_UNIQUE ? number_exact (
                      words->strings, key->tree->nodes[mark->node].probability, NOTATION_FRACTION)
                                                                    : "a solution",
    .why = working ? working : "there are fewer than two replies, so there is nothing to solve",
  };
}
