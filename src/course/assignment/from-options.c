/* An assignment from the options of worksheet. Each question is worth one point. */
#include "course/assignment/asking.h"
#include "course/assignment/read.h"
#include "formats/write/tree-file.h"

/* For a generated tree, --range is where the leaves come from. The student is told of it only if
 * the tree is made to need it. */
static const Request *
find_bounds (Assignment *assignment, const Request *request, const Generator *generator)
{
  if (!generator)
    return request;
  const GeneratorSpec *spec = &generator->spec;
  if (spec->is_bounded) {
    Request *bounds = assignment_new_request (assignment, &question_usage);
    request_set (bounds, "range",
                 strings_printf (assignment->strings, "%d:%d", spec->range.low, spec->range.high),
                 NULL);
    return bounds;
  }
  if (generator->index == 0 && request_has (request, "range") && spec->players == 0)
    host_note (request->host, "The new leaves are drawn from " OPT (
                                  "range") ", which the sheet does not state. To make it a known "
                                           "bound, add " OPT ("bounded") ".");
  return NULL;
}

static gboolean
add_problem (Assignment *assignment, const Request *request, AssignedProblem problem,
             GError **error)
{
  AssignedQuestion pattern = { .conventions = request,
                               .bounds = find_bounds (assignment, request, problem.generator),
                               .points = 1 };
  Span names = { 0 };
  return assignment_add_problem (assignment, problem, error)
         && request_span (request, "ask", &names, error)
         && asking_add (assignment, pattern, names, error);
}

static gboolean
add_given (Assignment *assignment, const Request *request, const char *path, GError **error)
{
  static const char *const only_generated[]
      = { "kind",   "unknown", "blanks",      "ragged",      "distinct",    "like",    "empty",
          "pruned", "cutoffs", "deep-cutoff", "unique-best", "unambiguous", "exposes", "bounded" };
  for (gsize i = 0; i < G_N_ELEMENTS (only_generated); i++) {
    if (request_has (request, only_generated[i]))
      return fail (error,
                   OPT ("%s") " is for a generated tree, and this one is given\nTo draw new leaves "
                              "for it, write " OPT ("like") " before its name.",
                   only_generated[i]);
  }
  g_autoptr (Problem) problem = problem_from_request (request, path, POSITION_EXPANDED, error);
  return problem
         && add_problem (assignment, request,
                         (AssignedProblem){ .tree = strings_take (assignment->strings,
                                                                  problem_to_text (problem)) },
                         error);
}

static gboolean
add_generated (Assignment *assignment, const Request *request, Generator *generator, GError **error)
{
  if (!generator)
    return FALSE;
  generator->index = assignment->problems->len;
  generator->spreads = TRUE;
  const char *tree = strings_take (assignment->strings, generator_text (generator, NULL, NULL));
  return add_problem (assignment, request,
                      (AssignedProblem){ .tree = tree, .generator = generator }, error);
}

/* As with "vary: true" in an assignment file. */
static gboolean
add_varied (Assignment *assignment, const Request *request, const char *path, GError **error)
{
  g_autoptr (Problem) given = problem_from_request (request, path, POSITION_EXPANDED, error);
  g_autofree char *text = given ? problem_to_text (given) : NULL;
  return text
         && add_generated (assignment, request, generator_varying (request, text, error), error);
}

static gboolean
add_without_file (Assignment *assignment, const Request *request, gboolean is_typed, GError **error)
{
  if (is_typed)
    return add_given (assignment, request, NULL, error);
  if (request_has (request, "values"))
    return fail (error, OPT ("values") " needs " OPT (
                            "board") ": a generated position has values of its own");
  /* A worksheet whose answer is "pruned: none" teaches little, so a generated tree prunes. */
  return add_generated (assignment, request, generator_new (request, TRUE, error), error);
}

static gboolean
add_problems (Assignment *assignment, const Request *request, GError **error)
{
  gboolean varies = request_has (request, "roster");
  gboolean is_typed = request_has (request, "tree") || request_has (request, "board")
                      || (request_has (request, "game")
                          && !g_str_equal (request_value (request, "game"), "misere"));
  if (is_typed && varies)
    return fail (error, OPT ("roster") " varies a tree in a file, or a generated one\nSave this "
                                       "one in a file first.");
  if (request->operand_count > 1 && varies && !request_has (request, "seed"))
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
assignment_from_options (const Request *request, GError **error)
{
  g_autoptr (Assignment) assignment = assignment_new (request->host);
  return add_problems (assignment, request, error)
                 && assignment_read_looks (assignment, request, error)
             ? g_steal_pointer (&assignment)
             : NULL;
}
