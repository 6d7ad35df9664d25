/* An assignment from the options of worksheet. Each question is worth one point. */
#include "course/assignment/asking.h"
#include "course/assignment/read.h"
#include "formats/write/tree-file.h"

/* For a generated tree, --range is where the leaves come from. The student is told of it only if
 * the tree is made to need it. */
static Span
find_bound (Assignment *assignment, const Options *options, const Generator *generator)
{
  if (!generator)
    return options->conventions.range;
  const GeneratorSpec *spec = &generator->spec;
  if (spec->is_bounded)
    return span_of (
        strings_printf (assignment->strings, "%d:%d", spec->range.low, spec->range.high));
  if (generator->index == 0 && span_is_given (options->conventions.range) && spec->players == 0)
    host_note (assignment->host,
               "The new leaves are drawn "
               "from " OPT ("range") ", which the sheet does not state. To make it a known "
                                     "bound, add " OPT ("bounded") ".");
  return (Span){ 0 };
}

static gboolean
add_problem (Assignment *assignment, const Options *options, AssignedProblem problem,
             GError **error)
{
  AssignedQuestion pattern = { .conventions = options->conventions, .points = 1 };
  pattern.conventions.range = find_bound (assignment, options, problem.generator);
  return assignment_add_problem (assignment, problem, error)
         && asking_add (assignment, pattern, options->ask, error);
}

/* The text of the tree that PATH or the options give. It belongs to ASSIGNMENT. */
static const char *
read_given (Assignment *assignment, const Request *request, const char *path, GError **error)
{
  g_autoptr (Problem) problem = problem_from_request (request, path, POSITION_EXPANDED, error);
  if (!problem)
    return NULL;
  assignment_note_given (assignment, &request->options, problem->tree);
  return strings_take (assignment->strings, problem_to_text (problem));
}

static gboolean
add_given (Assignment *assignment, const Request *request, const char *path, GError **error)
{
  const Option *refused = spec_find_refused (&request->options, WITH_GIVEN_TREE);
  if (refused)
    return fail (error,
                 OPT ("%s") " is for a generated tree, and this one is given\nTo draw new leaves "
                            "for it, write " OPT ("like") " before its name.",
                 refused->name);
  const char *tree = read_given (assignment, request, path, error);
  return tree
         && add_problem (assignment, &request->options, (AssignedProblem){ .tree = tree }, error);
}

static gboolean
add_generated (Assignment *assignment, const Options *options, Generator *generator, GError **error)
{
  if (!generator)
    return FALSE;
  generator->index = assignment->problems->len;
  generator->spreads = TRUE;
  assignment_note_generated (assignment, options, generator);
  const char *tree = strings_take (assignment->strings, generator_text (generator, NULL, NULL));
  return add_problem (assignment, options,
                      (AssignedProblem){ .tree = tree, .generator = generator }, error);
}

/* As with "vary: true" in an assignment file. */
static gboolean
add_varied (Assignment *assignment, const Request *request, const char *path, GError **error)
{
  const Options *options = &request->options;
  const char *tree = read_given (assignment, request, path, error);
  return tree
         && add_generated (assignment, options,
                           generator_varying (options, tree, request->host, error), error);
}

static gboolean
add_without_file (Assignment *assignment, const Request *request, gboolean is_typed, GError **error)
{
  const Options *options = &request->options;
  if (is_typed)
    return add_given (assignment, request, NULL, error);
  if (span_is_given (options->values))
    return fail (error, "%s needs %s: a generated position has values of its own", OPT ("values"),
                 OPT ("board"));
  return add_generated (assignment, options,
                        asking_generator (options, options->ask, request->host, error), error);
}

static gboolean
add_problems (Assignment *assignment, const Request *request, gboolean varies, GError **error)
{
  const Options *options = &request->options;
  gboolean is_typed = span_is_given (options->tree) || span_is_given (options->board)
                      || (span_is_given (options->game) && !span_is (options->game, "misere"));
  if (is_typed && varies)
    return fail (error, "variants are made of a tree in a file, or a generated one\nSave this one "
                        "in a file first.");
  if (request->operand_count > 1 && varies && !IS_GIVEN (options->seed))
    return fail (error, "variants of several trees need one " OPT ("seed"));
  if (request->operand_count == 0)
    return add_without_file (assignment, request, is_typed, error);
  for (char **path = request->operands; *path; path++) {
    if (path_has_extension (*path, "pdf"))
      return fail (
          error,
          "'%s' is not a tree\n" OPT ("key") " takes no file: it solves the one that -o names.",
          *path);
    if (!(varies ? add_varied : add_given) (assignment, request, *path, error))
      return FALSE;
  }
  return TRUE;
}

Assignment *
assignment_from_options (const Request *request, gboolean varies, GError **error)
{
  g_autoptr (Assignment) assignment = assignment_new (request->host);
  assignment_set_looks (assignment, &request->options);
  return add_problems (assignment, request, varies, error) ? g_steal_pointer (&assignment) : NULL;
}
