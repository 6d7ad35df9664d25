/* plytree uct: one update by hand, or live iterations. */
#include "base/limits.h"
#include "cli/output.h"
#include "cli/question.h"
#include "cli/uct-options.h"
#include "formats/problem-request.h"
#include "formats/tree-write.h"
#include "methods/uct/figure.h"
#include "methods/uct/report.h"

static const OptionGroup own_options
    = { NULL, OPTIONS ({ "iterations", "N", .help = "search a game or a plain tree live" },
                       { "expand", "one|all", .help = "how many children an iteration adds (one)" },
                       { "seed", "N", .help = "for the random moves (picked and reported)" },
                       { "save", "FILE.tree", .help = "write the tree with its new counts" },
                       { "plot", "FILE", .help = "draw each root child's UCT value against c" }) };

static UctResult *
run_live (const Request *request, const Problem *problem, GError **error)
{
  LiveRun run = { .symmetry = request_has (request, "symmetry"),
                  .mirror = request_has (request, "mirror"),
                  .with_steps = request_needs_steps (request) };
  Formula formula = { 0 };
  guint expand = EXPAND_ONE;
  if (request_has (request, "winner") || request_has (request, "leaf"))
    return fail_null (error, "--winner and --leaf describe a playout by hand, and --iterations "
                             "plays its own\nGive one or the other.");
  if (request_has (request, "eval") && problem->tree->count == 1)
    return fail_null (
        error, "--eval has no effect on playouts that run to the end\nStop them with --depth.");
  if (!request_whole (request, "iterations", 1,
                      run.with_steps ? LIMIT_TRACED_ITERATIONS : LIMIT_ITERATIONS, &run.iterations,
                      error)
      || !request_choice (request, "expand", expand_names, &expand, error)
      || !request_seed (request, &run.seed, error) || !uct_read_formula (request, &formula, error))
    return NULL;
  run.expand = expand;
  return uct_live (problem, &formula, &run, error);
}

static const ResultType plot_type = { .make_scene = uct_plot };
static const ResultType uct_type = {
  uct_write_text, uct_write_json, uct_figure,
  .attachments
  = (const Attachment[]){ { "plot", &plot_type, NULL }, { "save", &uct_type, "tree" }, { 0 } },
  .free = (GDestroyNotify) uct_result_free
};

static Status
run_uct (const Request *request, GError **error)
{
  g_autoptr (Problem) problem = problem_from_operand (request, POSITION_AS_ROOT, error);
  if (!problem)
    return STATUS_FAILED;
  g_autoptr (UctResult) uct = request_has (request, "iterations")
                                  ? run_live (request, problem, error)
                                  : uct_study_by_hand (request, problem, error);
  if (!uct)
    return STATUS_FAILED;
  uct->run.with_steps = request_has (request, "steps");
  Result result = { &uct_type, uct, .problem = &uct->problem };
  return status_of (output_deliver (request, &result, error));
}

const Command uct_command
    = { &(const Usage){ "uct", "one MCTS update by hand, or live iterations on a game", "[INPUT]",
                        "plytree uct trees/mcts.tree --winner max -o key.png --plot switch.png\n"
                        "plytree uct --game tictactoe --iterations 30 --seed 1 --steps",
                        .groups
                        = GROUPS (&uct_options, &own_options, &tree_options, &position_options,
                                  &output_options, &steps_options, &look_options, &view_options) },
        run_uct };
