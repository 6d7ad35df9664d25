/* plytree growth: leaves evaluated against depth. */
#include "methods/alphabeta/growth.h"
#include "api/commands/deliver.h"
#include "methods/revisits/growth.h"

enum { MOST_BRANCHING = 400 };

static const OptionGroup own_options = {
  "Growth",
  OPTIONS ({ "branching", FIELD (growth_branching), "B", .help = "moves at each node ()",
             .usual = "3", .least = 2, .most = MOST_BRANCHING },
           { "depth", FIELD (growth_depth), "N", .help = "the last depth ()", .usual = "8",
             .least = 2, .most = MOST_GROWTH_DEPTH },
           { "seed", FIELD (seed), "N", .help = "for the random trees (picked and reported)" },
           { "compare", FIELD (compare), .help = "set Scout and MTD(f) beside alpha-beta" })
};

static Status
run_growth (Job *job, GError **error)
{
  const Request *request = job->request;
  const Options *options = &request->options;
  if (request->operand_count > 0)
    return status_of (fail (error, "growth takes no input"));
  Growth growth = { .branching = options->growth_branching.value,
                    .depth = options->growth_depth.value,
                    .seed = options_seed (options, request->host) };
  Result result = { &growth_type, .subject = &growth };
  if (options->compare)
    result = rival_growth_run (growth.branching, growth.depth, growth.seed, error);
  else
    growth_measure (&growth);
  g_autoptr (Renderer) renderer = renderer_new (request, result, error);
  return output_deliver (job, renderer, error);
}

const Command growth_command
    = { &(const Usage){ "growth", "how much deeper alpha-beta gets than minimax", "",
                        "plytree growth --branching 3 --depth 8 -o growth.png\n"
                        "plytree growth --compare --depth 5 --seed 1",
                        .groups = GROUPS (&own_options, &output_options, &look_options),
                        .idle = "summary" },
        .perform = run_growth };
