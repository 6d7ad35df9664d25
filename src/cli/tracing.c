/* The commands of the methods. */
#include "cli/output.h"
#include "methods/catalogue.h"

Status
run_method (const Request *request, GError **error)
{
  const Method *method = method_called (request->usage->name);
  g_autoptr (Problem) problem = problem_from_operand (request, method->position_use, error);
  Result result
      = problem ? method->run (
            &(MethodCall){ method, problem, request, request_needs_steps (request) }, error)
                : (Result){ 0 };
  return output_finish (request, &result, error);
}
