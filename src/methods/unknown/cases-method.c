/* The method for a search that reads an unknown leaf. It answers for minimax, alpha-beta, negamax
 * and expectimax; asked by its own name, it is alpha-beta. */
#include "methods/alphabeta/alphabeta.h"
#include "methods/catalogue.h"
#include "methods/unknown/cases-marking.h"
#include "methods/unknown/cases-report.h"

static gboolean
read_spec (const MethodCall *call, SearchSpec *spec, GError **error)
{
  MethodCall search = *call;
  if (call->method == &cases_method)
    search.method = &alphabeta_method.method;
  return search_read_spec (&search, spec, error);
}

static gboolean
takes_over (const MethodCall *call)
{
  SearchSpec spec;
  return call->method->set_question == search_set_question && call->method->leaves & LEAVES_UNKNOWN
         && tree_first_unknown (call->problem->tree) != NO_NODE && read_spec (call, &spec, NULL)
         && first_unknown_read (call->problem, spec) != NO_NODE;
}

static Cases *
find_cases (const MethodCall *call, GError **error)
{
  const Tree *tree = call->problem->tree;
  SearchSpec spec;
  if (!read_spec (call, &spec, error))
    return NULL;
  if (call->options->compare)
    return fail_null (error,
                      OPT ("compare") " needs the value of every leaf\nGive the unknowns values "
                                      "with " OPT ("let") ".");
  NodeId read = first_unknown_read (call->problem, spec),
         leaf = read == NO_NODE ? tree_first_unknown (tree) : read;
  if (leaf == NO_NODE)
    return fail_null (
        error, "a split into cases needs an unknown leaf\nWrite it as a name, as in [3, [x, 1]].");
  /* A blank is left unfilled, so that the search reports it. */
  Cases *cases
      = cases_find (call->problem, &spec,
                    g_str_equal (tree_unknown (tree, leaf), BLANK) ? "" : tree_unknown (tree, leaf),
                    MISCONCEPTION_NONE, error);
  if (cases)
    cases->command = call->method->usage.name;
  if (!cases || *cases->variable.name)
    return cases;
  cases_free (cases);
  return fail_null (error,
                    "a split into cases needs an unknown with a name, and %s is blank\nWrite it as "
                    "in [3, [x, 1]].",
                    tree_name (tree, leaf));
}

static Result
run (const MethodCall *call, GError **error)
{
  return (Result){ &cases_type, find_cases (call, error), .problem = call->problem };
}

static gboolean
set_question (const MethodCall *call, Question *question, GError **error)
{
  question->key = run (call, error);
  return question->key.subject
         && (question->references = cases_references_new (question->key.subject));
}

static gboolean
pose (const QuestionType *type, const MethodCall *sheet, QuestionSpec *spec, GError **error)
{
  if (tree_first_unknown (sheet->problem->tree) == NO_NODE)
    return fail (error, "the question 'cases' needs an unknown leaf\nWrite one as x, or have one "
                        "generated with " OPT ("unknown") ".");
  if (!alphabeta_pose (type, sheet, spec, error))
    return FALSE;
  Options asked = { .conventions = spec->conventions };
  g_autoptr (Cases) cases = find_cases (
      &(MethodCall){ &cases_method, sheet->problem, &asked, .host = sheet->host }, NULL);
  g_autoptr (GArray) topics = cases ? cases_topics (cases) : NULL;
  if (topics && topics->len == 0)
    host_warn (sheet->host, "%s decides neither a cut nor the best move, so there is little to ask",
               cases->variable.name);
  return TRUE;
}

static const char *
say_prompt (const Words *words, const Question *question)
{
  const Cases *cases = question->key.subject;
  const char *x = cases->variable.name;
  return say (words,
              "The leaf %s may be any real number%s. Run alpha-beta from left to right. For which "
              "%s does each of these hold? A move that ties for the best is a best move. Write "
              "conditions such as “%s > 0”, “always” or “never”.",
              x, rules_have_range (&cases->spec.rules) ? " within the bounds" : "", x, x);
}

static const char *
say_sheet_rules (const Words *words, const Question *question)
{
  return say_pruning_rules (words, &((const Cases *) question->key.subject)->spec.rules);
}

static void
add_blanks (GArray *blanks, const Words *words, const Question *question)
{
  const Cases *cases = question->key.subject;
  g_autoptr (GArray) asked = cases_asked (cases);
  for (guint i = 0; i < asked->len; i++) {
    Topic topic = g_array_index (asked, Topic, i);
    g_autoptr (GArray) condition = cases_where (cases, topic);
    Blank blank = { PART_CASES,
                    topic.node,
                    say_topic_label (words, topic),
                    say_condition (words->strings, &cases->variable, condition),
                    1,
                    .unknown = say (words, "%s", cases->variable.name) };
    g_array_append_val (blanks, blank);
  }
}

const Method cases_method = {
  .usage = { "cases", "for which values of an unknown leaf alpha-beta prunes what", "[INPUT]",
             "plytree cases trees/unknown.tree --steps -o cases.png\n"
             "plytree cases --tree '[3, [x, 1]]' --cutoff strict",
             .groups = GROUPS (&alphabeta_options, &tree_options, &output_options, &steps_options,
                               &look_options, &view_options),
             .idle = "deepen reorder practice collapse-pruned boards symmetry payoffs" },
  .title = "Cases of an unknown leaf",
  .conventions = GROUPS (&alphabeta_options),
  .run = run,
  .leaves = LEAVES_UNKNOWN,
  .takes_over = takes_over,
  .parts = PART_BIT (PART_CASES),
  .template_parts = PART_BIT (PART_CASES),
  .misconceptions = CASES_MISCONCEPTIONS,
  .set_question = set_question,
  .question_types = QUESTION_TYPES ({ "cases", "cases" }),
  .pose = pose,
  .say_prompt = say_prompt,
  .say_sheet_rules = say_sheet_rules,
  .add_blanks = add_blanks,
};
