#include "course/assignment/asking.h"

#include "methods/indifference/moves.h"

/* The one at INDEX among those of all methods, and its METHOD; NULL past the last. */
static const QuestionType *
question_type_at (gsize index, const Method **method)
{
  for (gsize i = 0; (*method = method_at (i)); i++) {
    for (const QuestionType *type = (*method)->question_types; type && type->name; type++) {
      if (index-- == 0)
        return type;
    }
  }
  return NULL;
}

static const char *
question_name (gsize index)
{
  const Method *method;
  const QuestionType *type = question_type_at (index, &method);
  return type ? type->name : NULL;
}

const OptionGroup asking_options = {
  "Questions",
  OPTIONS (
      { "ask", "LIST", .help = "of {}", .choice = question_name },
      { "fail", "soft|hard|window", .help = "demand this rule for what a node returns" },
      { "reorder", "all|root|none", .help = "whose children the deepening question sorts (all)" },
      { "between", "FIXED RANDOM",
        .help = "the moves of the indifference question (a pair that has a solution)" })
};

static const char *
usual_questions (const Problem *problem)
{
  NodeId fixed = NO_NODE, random = NO_NODE;
  if (problem->tree->is_mcts)
    return "update,scores,selection,switch";
  if (tree_first_unknown (problem->tree) != NO_NODE)
    return tree_has_blank (problem->tree) ? "prunable" : "cases";
  if (problem->tree->player_count > 0)
    return "payoffs";
  if (tree_count_kind (problem->tree, NODE_CHANCE) > 0)
    return "expectimax";
  if (!problem->game || !problem->game->type->weight)
    return "minimax,alphabeta";
  return find_indifference_pair (problem, &fixed, &random)
             ? "minimax,worst,best,expectimax,indifference"
             : "minimax,worst,best,expectimax";
}

static gboolean
add_question (const Request *sheet, const Problem *problem, Span name, GPtrArray *requests,
              GError **error)
{
  g_autofree const char **names = choices_list (question_name);
  const Method *method;
  guint index;
  if (!span_to_choice (name, "question", names, &index, error))
    return FALSE;
  const QuestionType *type = question_type_at (index, &method);
  if (method->needs_counts != problem->tree->is_mcts)
    return fail_at (name, error, "this cannot be asked of %s",
                    problem->tree->is_mcts ? "an MCTS tree" : "a tree without wins/visits");
  Request *question = request_new (&question_usage, sheet->host);
  g_ptr_array_add (requests, question);
  MethodCall call = { method, problem, sheet, FALSE };
  const Method *able = method_for_call (&call, error);
  if (able && able != method)
    return fail_at (name, error, "this cannot be asked of a tree with such leaves\nAsk '%s'.",
                    able->question_types->name);
  return able && request_set (question, "search", method->usage.name, error)
         && method->pose (type, &call, question, error);
}

gboolean
asking_choose (const Request *sheet, const Problem *problem, GPtrArray *requests, GError **error)
{
  const char *usual = usual_questions (problem);
  Source source = { "--ask", (char *) usual, .length = strlen (usual) };
  Span list = source_span (&source);
  /* These are read with any tree, and only UCT uses them. */
  request_set_aside (sheet, "credit rewards", "without an MCTS tree");
  if (!request_span (sheet, "ask", &list, error))
    return FALSE;
  do {
    if (!add_question (sheet, problem, span_take_word (&list, ","), requests, error))
      return FALSE;
  } while (span_skip_separators (&list, ","));
  return TRUE;
}

void
asking_state_range (GPtrArray *requests, guint first, const Request *bounds)
{
  const OptionGroup range = { NULL, OPTIONS ({ .name = "range", "LO:HI" }) };
  for (guint i = first; i < requests->len; i++) {
    const Method *method = method_called (request_value (requests->pdata[i], "search"));
    if (method->misconceptions & MISCONCEPTION_BIT (RANGE_IGNORED))
      request_copy (requests->pdata[i], bounds, &range);
  }
}
