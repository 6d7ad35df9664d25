#include "cli/compare.h"

#include "cli/output.h"
#include "methods/alphabeta/comparison-figure.h"

const OptionGroup compare_options
    = { NULL, OPTIONS ({ "compare",
                         .help = "the given, mirrored, best and worst orderings side by side" }) };

Status
compare_run (const Request *request, const Problem *problem, const SearchSpec *spec, GError **error)
{
  if (request_has (request, "order") || spec->with_steps)
    return status_of (fail (error, "--compare shows four finished searches, so it takes no --order "
                                   "and has no steps\nIt draws as png, svg, pdf or tex."));
  g_auto (Comparison) comparison = { 0 };
  return status_of (
      comparison_init (&comparison, problem, spec, error)
      && output_deliver (request,
                         &(Result){ &(ResultType){ comparison_write_text, comparison_write_json,
                                                   .make_scene = comparison_scene },
                                    &comparison, .problem = problem },
                         error));
}
