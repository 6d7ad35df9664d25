/* plytree uct: one update by hand, or live iterations. */
#include "base/limits.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/question.h"
#include "cli/uct-options.h"
#include "formats/tree-write.h"
#include "methods/uct/figure.h"
#include "methods/uct/report.h"

static const OptionGroup own_options
    = { NULL, OPTIONS ({ "iterations", "N", .help = "search a game or a plain tree live" },
                       { "expand", "one|all", .help = "how many children an iteration adds (one)" },
                       { "seed", "N", .help = "for the random moves (picked and reported)" },
                       { "save", "FILE.tree", .help = "write the tree with its new counts" },
                       { "plot", "FILE", .help = "draw each root child's UCT value against c" }) };

static void
write_text (gconstpointer uct, gboolean summary, FILE *out)
{
  uct_write_text (uct, summary, out);
}

static void
write_json (gconstpointer uct, gboolean summary, FILE *out)
{
  uct_write_json (uct, summary, out);
}

static Figure *
make_figure (gconstpointer uct, const View *view, GError **error)
{
  return uct_figure (uct, view, error);
}

static Scene *
make_plot (gconstpointer uct, const View *view, Typesetter *typesetter, GError **error)
{
  return uct_plot (uct, view, typesetter, error);
}

static UctResult *
run_live (const Args *args, const Problem *problem, GError **error)
{
  LiveRun run = { .symmetry = args_has (args, "symmetry"),
                  .mirror = args_has (args, "mirror"),
                  .with_steps = output_needs_steps (args) };
  Formula formula = { 0 };
  guint expand = EXPAND_ONE;
  if (args_has (args, "winner") || args_has (args, "leaf"))
    return fail_null (error, "--winner and --leaf describe a playout by hand, and --iterations "
                             "plays its own\nGive one or the other.");
  if (args_has (args, "eval") && problem->tree->count == 1)
    return fail_null (
        error, "--eval has no effect on playouts that run to the end\nStop them with --depth.");
  if (!args_whole (args, "iterations", 1,
                   run.with_steps ? LIMIT_TRACED_ITERATIONS : LIMIT_ITERATIONS, &run.iterations,
                   error)
      || !args_choice (args, "expand", expand_names, &expand, error)
      || !args_seed (args, &run.seed, error) || !uct_read_formula (args, &formula, error))
    return NULL;
  run.expand = expand;
  return uct_live (problem, &formula, &run, error);
}

static gboolean
add_extra_files (const Args *args, const UctResult *uct, Batch *batch, GError **error)
{
  if (args_has (args, "plot")
      && !output_add (args, &(Result){ uct, &uct->problem, .make_scene = make_plot },
                      args_value (args, "plot"), batch, error))
    return FALSE;
  if (!args_has (args, "save"))
    return TRUE;
  FILE *out = batch_add (batch, args_value (args, "save"), error);
  if (out)
    problem_write_outline (&uct->problem, out);
  return out != NULL;
}

static Status
run_uct (const Args *args, GError **error)
{
  g_autoptr (Batch) batch = batch_new ();
  g_autoptr (Problem) problem = input_read (args, POSITION_AS_ROOT, batch, error);
  if (!problem)
    return STATUS_FAILED;
  g_autoptr (UctResult) uct = args_has (args, "iterations")
                                  ? run_live (args, problem, error)
                                  : uct_study_by_hand (args, problem, error);
  if (!uct)
    return STATUS_FAILED;
  uct->run.with_steps = args_has (args, "steps");
  Result result = { uct, &uct->problem, write_text, write_json, .make_figure = make_figure };
  return status_of (add_extra_files (args, uct, batch, error)
                    && output_deliver (args, &result, batch, error));
}

const Command uct_command = {
  "uct",
  "one MCTS update by hand, or live iterations on a game",
  "[INPUT]",
  "plytree uct trees/mcts.tree --winner max -o key.png --plot switch.png\n"
  "plytree uct --game tictactoe --iterations 30 --seed 1 --steps",
  GROUPS (&uct_options, &own_options, &tree_options, &position_options, &output_options,
          &steps_options, &look_options, &view_options),
  .run = run_uct,
};
