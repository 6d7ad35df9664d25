#include "mark/hint.h"

/* For a mistake about a cut, the hint names the parent. Naming the child would give the answer
 * away. */
NodeId
hint_node (const Words *words, const Mistake *mistake)
{
  gboolean is_about_a_cut = mistake->fault == FAULT_IS_PRUNED || mistake->fault == FAULT_IS_VISITED;
  return is_about_a_cut && mistake->node != ROOT ? words->problem->tree->nodes[mistake->node].parent
                                                 : mistake->node;
}

const char *const part_hints[PART_COUNT] = {
  [PART_ORDER] = "which node does the search enter next?",
  [PART_WINDOWS] = "which α and β does it get from its parent, and which can it change?",
  [PART_VALUES] = "whose node is it, and what reaches it from below?",
  [PART_PROBABILITIES] = "set the average of the replies equal to the other move’s value.",
  [PART_SCORES] = "work out the win rate and the bonus, with the new counts.",
  [PART_VALUE] = "whose node is it, and what reaches it from below?",
  [PART_BEST] = "what is each move truly worth?",
  [PART_PATH] = "where does best play go from there?",
  [PART_INCORRECT] = "compare the value that it is left with to its minimax value.",
  [PART_EVALUATED] = "count the leaves that are not pruned.",
  [PART_CHILD] = "compare the UCT values of its children.",
  [PART_SELECTED] = "compare the UCT values of its children.",
  [PART_SWITCH] = "set two children’s UCT values equal, and solve for the constant.",
  [PART_CASES]
  = "at which values does a comparison come out the other way, and what happens at a tie?",
  [PART_ALWAYS] = "how low can α be when it is reached, and how high β?",
  [PART_SOMETIMES] = "can α reach β before it, and must it?",
  [PART_NEVER] = "how high can α be when it is reached, and how low β?",
  [PART_PASSES] = "which β does each pass test, and what does it return?",
  [PART_AGAIN] = "what does its test return, and is that strictly between α and β?",
  [PART_HITS] = "is the entry for its position exact, or outside the window?",
};

const char *
say_hint (const Words *words, const Mistake *mistake)
{
  if (mistake->fault == FAULT_NOT_STATED)
    return say (words, "The part '%s' is not complete.", part_names[mistake->part]);

  if (mistake->fault == FAULT_IS_PRUNED || mistake->fault == FAULT_IS_VISITED)
    return say (words, "Look again at %s: after each child, does the search go on?",
                say_name (words, hint_node (words, mistake)));
  return say (words, "Look again at %s, in the part '%s': %s", say_name (words, mistake->node),
              part_names[mistake->part],
              mistake->fault == FAULT_NOT_OPTIMAL ? "try its children in another order."
                                                  : part_hints[mistake->part]);
}
