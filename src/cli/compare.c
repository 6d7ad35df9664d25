#include "cli/compare.h"

#include "cli/output.h"
#include "methods/alphabeta/comparison-figure.h"

const OptionGroup compare_options
    = { NULL, OPTIONS ({ "compare",
                         .help = "the given, mirrored, best and worst orderings side by side" }) };

static void
write_text (gconstpointer comparison, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  comparison_write_text (comparison, out);
}

static void
write_json (gconstpointer comparison, gboolean summary, FILE *out)
{
  comparison_write_json (comparison, summary, out);
}

static Scene *
make_scene (gconstpointer comparison, const View *view, Typesetter *typesetter, GError **error)
{
  return comparison_scene (comparison, view, typesetter, error);
}

Status
compare_run (const Request *request, const Problem *problem, const SearchSpec *spec, GError **error)
{
  if (request_has (request, "order") || spec->with_steps)
    return status_of (fail (error, "--compare shows four finished searches, so it takes no --order "
                                   "and has no steps\nIt draws as png, svg, pdf or tex."));
  g_auto (Comparison) comparison = { 0 };
  return status_of (comparison_init (&comparison, problem, spec, error)
                    && output_deliver (request,
                                       &(Result){ &comparison, problem, write_text, write_json,
                                                  .make_scene = make_scene },
                                       error));
}
