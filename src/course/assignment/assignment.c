#include "course/assignment/assignment.h"

#include "formats/read/problem.h"

enum { MOST_SHEET_NODES = 1000 };

static void
assigned_problem_clear (gpointer data)
{
  AssignedProblem *problem = data;
  g_clear_pointer (&problem->model, problem_free);
  g_clear_pointer (&problem->generator, generator_free);
}

Assignment *
assignment_new (Host *host)
{
  Assignment assignment
      = { UNTITLED_ASSIGNMENT,
          .problems = g_array_new (FALSE, FALSE, sizeof (AssignedProblem)),
          .questions = g_array_new (FALSE, FALSE, sizeof (AssignedQuestion)),
          .host = host,
          .requests = g_ptr_array_new_with_free_func ((GDestroyNotify) request_free),
          .uses = option_uses_new (),
          .lists = g_ptr_array_new_with_free_func (g_free),
          .strings = strings_new () };
  g_array_set_clear_func (assignment.problems, assigned_problem_clear);
  return g_memdup2 (&assignment, sizeof assignment);
}

void
assignment_free (Assignment *assignment)
{
  g_array_unref (assignment->questions);
  g_array_unref (assignment->problems);
  g_ptr_array_unref (assignment->requests);
  g_array_unref (assignment->uses);
  g_ptr_array_unref (assignment->lists);
  g_clear_error (&assignment->unsettable);
  g_string_chunk_free (assignment->strings);
  g_free (assignment);
}

Request *
assignment_new_request (Assignment *assignment, const Usage *usage)
{
  Request *request = request_new (usage, assignment->host);
  g_ptr_array_add (assignment->requests, request);
  return request;
}

const char **
assignment_new_list (Assignment *assignment, guint count)
{
  const char **list = g_new0 (const char *, count + 1);
  g_ptr_array_add (assignment->lists, list);
  return list;
}

void
assignment_set_looks (Assignment *assignment, const Options *options)
{
  Stationery *stationery = &assignment->stationery;
  if (IS_GIVEN (options->paper))
    stationery->size = options->paper.index;
  if (IS_GIVEN (options->sheet_theme))
    stationery->theme = span_is (options->sheet_theme.text, "print") ? THEME_PRINT : THEME_LIGHT;
  stationery->is_duplex |= options->duplex;
  if (span_is_given (options->title))
    assignment->title = strings_take (assignment->strings, span_dup (span_trim (options->title)));
}

void
assignment_note_given (Assignment *assignment, const Options *options, const Tree *tree)
{
  option_uses_add (assignment->uses, options,
                   ON_PROBLEM | ON_GIVEN_TREE | (tree->is_mcts ? 0 : WITHOUT_COUNTS));
}

void
assignment_note_generated (Assignment *assignment, const Options *options,
                           const Generator *generator)
{
  Options used = *options;
  if (generator->lacks_recipe) /* it has the shape of its own model */
    used.like = NULL;
  option_uses_add (assignment->uses, &used, ON_PROBLEM | spec_circumstances (&generator->spec));
}

Problem *
assignment_read_tree (const char *text, GError **error)
{
  g_autoptr (Problem) problem = problem_from_text (text, error);
  if (problem && problem->tree->count > MOST_SHEET_NODES)
    return fail_null (error,
                      "a worksheet's tree has at most %d nodes, and this has %u\n"
                      "Use " OPT ("depth") ", or a later position.",
                      MOST_SHEET_NODES, problem->tree->count);
  return g_steal_pointer (&problem);
}

gboolean
assignment_add_problem (Assignment *assignment, AssignedProblem problem, GError **error)
{
  problem.model = problem.tree ? assignment_read_tree (problem.tree, error) : NULL;
  if (problem.model && !problem.title)
    problem.title = problem.model->tree->title;
  g_array_append_val (assignment->problems, problem);
  return problem.model || !problem.tree;
}

double
assignment_points (const Assignment *assignment, guint problem)
{
  double total = 0;
  for (guint i = 0; i < assignment->questions->len; i++) {
    const AssignedQuestion *question = assignment_question (assignment, i);
    total += problem == ALL_PROBLEMS || question->problem == problem ? question->points : 0;
  }
  return total;
}

guint
assignment_part_of (const Assignment *assignment, guint index)
{
  guint first = index, problem = assignment_question (assignment, index)->problem;
  while (first > 0 && assignment_question (assignment, first - 1)->problem == problem)
    first--;
  return index - first;
}

const char *
assignment_label (const Assignment *assignment, guint index, Strings *strings)
{
  return assignment->numbers_parts
             ? strings_printf (strings, "%u(%c)",
                               assignment_question (assignment, index)->problem + 1,
                               'a' + assignment_part_of (assignment, index))
             : strings_printf (strings, "[%u]", index + 1);
}

const char *
say_points (Strings *strings, double points)
{
  return strings_printf (strings, "%s %s", number_to_places (strings, points, 2),
                         points == 1 ? "point" : "points");
}
