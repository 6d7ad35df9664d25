/* plytree check: marks one answer. */
#include "methods/check/check.h"
#include "cli/output.h"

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

  g_autoptr (Problem) problem = problem_from_request (request, inputs ? request->operands[0] : NULL,
                                                      POSITION_EXPANDED, error);
  Result result
      = problem ? check_run (request, problem, request->operands[inputs], error) : (Result){ 0 };
  return output_finish (request, &result, error);
}

const Command check_command = { &check_usage, run_check };
