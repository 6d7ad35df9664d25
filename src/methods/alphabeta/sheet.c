#include "methods/alphabeta/sheet.h"

#include "methods/alphabeta/words.h"

/* After the first, each is named for its --order. */
const QuestionType alphabeta_question_types[] = { { "alphabeta", "pruned,evaluated" },
                                                  { "worst", "order" },
                                                  { "best", "order,pruned,incorrect" },
                                                  { 0 } };

gboolean
alphabeta_pose (const QuestionType *type, const MethodCall *sheet, Request *question,
                GError **error G_GNUC_UNUSED)
{
  /* A worksheet's --range is the generator's, so the conventions cannot be copied as a whole. */
  const OptionGroup conventions
      = { NULL, OPTIONS ({ .name = "cutoff", "RULE" }, { .name = "fail", "RULE" }) };
  if (type != alphabeta_question_types)
    request_set (question, "order", type->name, NULL);
  request_set (question, "require", type->parts, NULL);
  request_copy (question, sheet->request, &conventions);
  /* The sheet states one rule for what a node returns, and without --fail any would be accepted. */
  if (!request_has (question, "fail"))
    request_set (question, "fail", fail_names[FAIL_SOFT], NULL);
  return TRUE;
}

const char *
alphabeta_say_prompt (const Words *words, const Question *question)
{
  Order order = ((const SearchResult *) question->key.subject)->spec.order;
  if (order == ORDER_WORST)
    return "Order the children so that alpha-beta prunes as little as it can: nothing, if that is "
           "possible. List the nodes in the order of their first visits.";
  if (order == ORDER_BEST)
    return "Order the children so that alpha-beta visits as few nodes as it can. List the nodes in "
           "the order of their first visits, those that are pruned, and the visited ones that are "
           "not left with their minimax value.";
  return say (words,
              "Run alpha-beta from %s. Which nodes are pruned, and how many leaves are evaluated?",
              order == ORDER_REVERSE ? "right to left" : "left to right");
}

const char *
alphabeta_say_sheet_rules (const Words *words, const Question *question)
{
  static const char *const results[] = { "v, even if that is outside its window",
                                         "v, clamped to its window", "α at MAX and β at MIN" };
  const Rules *rules = &((const SearchResult *) question->key.subject)->spec.rules;
  gboolean has_chance = tree_count_kind (words->problem->tree, NODE_CHANCE) > 0;
  return say (words,
              "In alpha-beta, %s, where v is the best value that the node has seen. A node returns "
              "%s.%s Naming a pruned node stands for all below it.",
              say_cutoff_rule (rules), results[rules->fail],
              has_chance ? " A chance node searches all its children, each from α = −∞ and β = ∞."
                         : "");
}
