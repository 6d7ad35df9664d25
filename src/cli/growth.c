/* plytree growth: leaves evaluated against depth. */
#include "methods/alphabeta/growth.h"
#include "cli/output.h"

enum { MOST_BRANCHING = 400 };

static const OptionGroup own_options
    = { "Growth", OPTIONS ({ "branching", "B", .help = "moves at each node (3)" },
                           { "depth", "N", .help = "the last depth (8)" },
                           { "seed", "N", .help = "for the random trees (picked and reported)" }) };

static void
write_text (gconstpointer growth, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  growth_write_text (growth, out);
}

static void
write_json (gconstpointer growth, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  growth_write_json (growth, out);
}

static Scene *
make_scene (gconstpointer growth, const View *view G_GNUC_UNUSED, Typesetter *typesetter,
            GError **error G_GNUC_UNUSED)
{
  return growth_scene (growth, typesetter);
}

static Status
run_growth (const Args *args, GError **error)
{
  Growth growth = { .branching = 3, .depth = 8 };
  if (args->operand_count > 0)
    return status_of (fail (error, "growth takes no input"));
  if (!args_whole (args, "branching", 2, MOST_BRANCHING, &growth.branching, error)
      || !args_whole (args, "depth", 2, MOST_GROWTH_DEPTH, &growth.depth, error)
      || !args_seed (args, &growth.seed, error))
    return STATUS_FAILED;
  growth_measure (&growth);
  g_autoptr (Batch) batch = batch_new ();
  return status_of (output_deliver (
      args, &(Result){ &growth, NULL, write_text, write_json, .make_scene = make_scene }, batch,
      error));
}

const Command growth_command = {
  "growth",
  "how much deeper alpha-beta gets than minimax",
  "",
  "plytree growth --branching 3 --depth 8 -o growth.png",
  GROUPS (&own_options, &output_options, &look_options),
  .run = run_growth,
};
