/* The command of each method, and plytree check. */
#include "api/commands/deliver.h"
#include "methods/check/check.h"

static Renderer *
make_method_result (Job *job, GError **error)
{
  const Request *request = job->request;
  MethodCall call = { method_called (request->usage->name), job->problem, &request->options,
                      request->host, options_need_steps (&request->options) || job->keeps_steps };
  const Method *method = method_for_call (&call, error);
  return method ? renderer_new (request, method->run (&call, error), error) : NULL;
}

static Status
run_method (Job *job, GError **error)
{
  const Request *request = job->request;
  if (request->operand_count > 1)
    return status_of (
        fail (error,
              "%s takes one input, and '%s' is a second\nAn option's value needs quotes "
              "around it if it holds spaces.",
              request->usage->name, request->operands[1]));
  job->input = request->operands[0];
  return output_deliver (job, job_result (job, error), error);
}

Command
method_command (gsize index)
{
  const Method *method = method_at (index);
  return method ? (Command){ &method->usage, run_method, make_method_result,
                             .position_use = method->position_use }
                : (Command){ 0 };
}

static Renderer *
make_check_result (Job *job, GError **error)
{
  return renderer_new (job->request, check_run (job->request, job->problem, job->answer, error),
                       error);
}

static Status
run_check (Job *job, GError **error)
{
  const Request *request = job->request;
  gboolean wants_template = request->options.template;
  guint inputs = request->operand_count - !wants_template;
  if (inputs > 1
      || (inputs == 0 && !span_is_given (request->options.tree)
          && !span_is_given (request->options.game)))
    return status_of (fail (error, wants_template
                                       ? "check " OPT ("template") " takes a tree, and no answer"
                                       : "check takes a tree and then an answer file\nAs in: "
                                         "plytree check homework.tree answer.txt"));
  if (wants_template && request->options.json)
    return status_of (fail (error, "a template has no JSON form"));

  job->input = inputs ? request->operands[0] : NULL;
  job->answer = request->operands[inputs];
  return output_deliver (job, job_result (job, error), error);
}

const Command check_command
    = { &check_usage, run_check, make_check_result, .position_use = POSITION_EXPANDED };
