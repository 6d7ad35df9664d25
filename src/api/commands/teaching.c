/* The commands whose work is all done by the engine: the methods, check, grade and worksheet. */
#include "api/commands/deliver.h"
#include "course/grade/grade.h"
#include "course/grade/gradebook-write.h"
#include "course/worksheet/worksheet.h"
#include "methods/check/check.h"

Status
run_method (const Request *request, GError **error)
{
  if (request->operand_count > 1)
    return status_of (
        fail (error,
              "%s takes one input, and '%s' is a second\nAn option's value needs quotes "
              "around it if it holds spaces.",
              request->usage->name, request->operands[1]));
  g_autoptr (PlyProblem) problem = ply_parse (request, request->operands[0], error);
  g_autoptr (PlyResult) result = problem ? ply_run (request, problem, error) : NULL;
  return output_deliver (request, result, error);
}

static Status
run_check (const Request *request, GError **error)
{
  gboolean wants_template = request_has (request, "template");
  guint inputs = request->operand_count - !wants_template;
  if (inputs > 1
      || (inputs == 0 && !request_has (request, "tree") && !request_has (request, "game")))
    return status_of (fail (error, wants_template
                                       ? "check --template takes a tree, and no answer"
                                       : "check takes a tree and then an answer file\nAs in: "
                                         "plytree check homework.tree answer.txt"));
  if (wants_template && request_has (request, "json"))
    return status_of (fail (error, "a template has no JSON form"));

  g_autoptr (PlyProblem) problem = ply_parse (request, inputs ? request->operands[0] : NULL, error);
  g_autoptr (PlyResult) result
      = problem ? ply_check (request, problem, request->operands[inputs], error) : NULL;
  return output_deliver (request, result, error);
}

static Status
run_grade (const Request *request, GError **error)
{
  g_autoptr (PlyResult) result = renderer_new (
      request, (Result){ &gradebook_type, .subject = grade_class (request, error) }, error);
  return output_deliver (request, result, error);
}

static Status
run_worksheet (const Request *request, GError **error)
{
  return status_of (worksheet_run (request, output_commentary (request), error));
}

const Command check_command = { &check_usage, run_check },
              grade_command = { &grade_usage, run_grade },
              worksheet_command = { &worksheet_usage, run_worksheet };
