#include "course/assignment/asking.h"

#include "methods/depth-first/rounds.h"
#include "methods/indifference/indifference.h"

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
      { "ask", FIELD (ask), "LIST", .help = "of {}", .choice = question_name },
      { "fail", FIELD (conventions.fail), .help = "demand this rule for what a node returns",
        .choices = fail_names, .idle_if = ON_PROBLEM },
      { "opponent", FIELD (conventions.opponent),
        .help = "how MIN plays in the expectimax question",
        .choices = opponent_names + OPPONENT_UNIFORM, .idle_if = ON_PROBLEM | WITHOUT_OPPONENT },
      { "reorder", FIELD (conventions.reorder),
        .help = "whose children the deepening question sorts ()", .choices = reorder_names,
        .idle_if = ON_PROBLEM },
      /* A question may have any order, though a generator takes only two. */
      { "order", FIELD (conventions.order), .choices = order_names, .idle_if = WITHOUT_PRUNING },
      { "between", FIELD (conventions.between), "FIXED RANDOM",
        .help = "the moves of the indifference question (a pair that has a solution)",
        .idle_if = ON_PROBLEM })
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
add_question (Assignment *assignment, AssignedQuestion question, Span name, GError **error)
{
  const Problem *problem = assignment_problem (assignment, question.problem)->model;
  g_autofree const char **names = choices_list (question_name);
  guint index;
  if (!span_to_choice (name, "question", names, &index, error))
    return FALSE;
  question.type = question_type_at (index, &question.method);
  if (question.method->needs_counts != problem->tree->is_mcts)
    return fail_at (name, error, "this cannot be asked of %s",
                    problem->tree->is_mcts ? "an MCTS tree" : "a tree without wins/visits");
  Options options = { .conventions = question.conventions };
  const Method *able = method_for_call (
      &(MethodCall){ question.method, problem, &options, .host = assignment->host }, error);
  if (able && able != question.method)
    return fail_at (name, error, "this cannot be asked of a tree with such leaves\nAsk '%s'.",
                    able->question_types->name);
  if (able)
    g_array_append_val (assignment->questions, question);
  return able != NULL;
}

gboolean
asking_add (Assignment *assignment, AssignedQuestion pattern, Span names, GError **error)
{
  pattern.problem = assignment->problems->len - 1;
  Source usual = { .name = OPT ("ask") };
  if (!span_is_given (names)) {
    usual.text = (char *) usual_questions (assignment_problem (assignment, pattern.problem)->model);
    usual.length = strlen (usual.text);
    names = source_span (&usual);
  }

  do {
    if (!add_question (assignment, pattern, span_take_word (&names, ","), error))
      return FALSE;
  } while (span_skip_separators (&names, ","));
  return TRUE;
}

static gboolean
is_asked (Span names, const char *name)
{
  while (span_skip_separators (&names, ",")) {
    if (span_is (span_take_word (&names, ","), name))
      return TRUE;
  }
  return FALSE;
}

Generator *
asking_generator (const Options *options, Span names, Host *host, GError **error)
{
  Options demanding = *options;
  gboolean is_game = span_is_given (options->game);
  Span *demand = is_game ? &demanding.hits : &demanding.second_searches;
  if (span_is_given (*demand) || !is_asked (names, is_game ? "table" : "scout"))
    return generator_new (options, TRUE, host, error);
  *demand = span_of ("1:999999");
  Generator *generator = generator_new (&demanding, TRUE, host, NULL);
  if (!generator && (generator = generator_new (options, TRUE, host, error)))
    host_warn (host, "no such tree was found %s",
               is_game ? "in which the table answers a call"
                       : "in which Scout searches a node again");
  return generator;
}

/* A window is written in the blank for its node's value. */
static gboolean
check_blanks (const AssignedQuestion *assigned, const Question *question, GError **error)
{
  g_auto (Words) words = words_new (question->references->problem);
  g_autoptr (GArray) blanks = question_blanks (&words, question);
  PartSet offered = 0;
  for (guint i = 0; i < blanks->len; i++)
    offered |= PART_BIT (g_array_index (blanks, Blank, i).part);
  if (offered & PART_BIT (PART_VALUES))
    offered |= question->rubric.required & PART_BIT (PART_WINDOWS);
  for (Part part = 0; part < PART_COUNT; part++) {
    if (question_asks (question, part) && !(offered & PART_BIT (part)))
      return fail (error, OPT ("require") " has '%s', which this question '%s' has no blank for%s",
                   part_names[part], assigned->type->name,
                   part == PART_WINDOWS ? "\nA window is asked with its node's value: add 'values'."
                                        : "");
  }
  return TRUE;
}

gboolean
asking_pose (const AssignedQuestion *assigned, const Problem *problem, Host *host,
             QuestionSpec *spec, Question *question, GError **error)
{
  const Method *method = assigned->method;
  Options sheet = { .conventions = assigned->conventions };
  *spec = (QuestionSpec){ method, .has_own_parts = span_is_given (assigned->parts) };
  if (!method->pose (assigned->type, &(MethodCall){ method, problem, &sheet, .host = host }, spec,
                     error))
    return FALSE;
  if (spec->has_own_parts)
    spec->parts = assigned->parts;
  if (method->misconceptions & MISCONCEPTION_BIT (RANGE_IGNORED))
    spec->conventions.range = assigned->conventions.range;
  if (!question_set (spec, problem, host, question, error))
    return FALSE;
  if (!spec->has_own_parts || check_blanks (assigned, question, error))
    return TRUE;
  question_clear (question);
  return FALSE;
}

void
asking_note_use (OptionUses *uses, const QuestionSpec *spec, const Tree *tree)
{
  option_uses_add (uses, &(Options){ .conventions = spec->conventions, .require = spec->parts },
                   tree_circumstances (tree));
}
