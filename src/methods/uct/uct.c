/* UCT: one update by hand, or live iterations. */
#include "methods/uct/uct.h"
#include "base/limits.h"
#include "methods/catalogue.h"
#include "methods/uct/words.h"

static const OptionGroup live_options = {
  NULL,
  OPTIONS ({ "iterations", FIELD (iterations), "N", .help = "search a game or a plain tree live",
             .least = 1, .most = LIMIT_ITERATIONS, .label = "Iterations" },
           { "expand", FIELD (expand),
             .help = "add one child (default), all, or all with a playout from each",
             .choices = expand_names, .label = "Expand",
             .labels = WORDS ("One child", "All children", "All, with a playout from each"),
             .idle_if = WITHOUT_ITERATIONS },
           { "seed", FIELD (seed), "N", .help = "for the random moves (picked and reported)",
             .label = "Seed", .idle_if = WITHOUT_ITERATIONS },
           { "save", FIELD (save), "FILE.tree", .help = "write the tree with its new counts" },
           { "plot", FIELD (plot), "FILE", .help = "draw each root child's UCT value against c" })
};

static UctResult *
run_live (const MethodCall *call, GError **error)
{
  const Options *options = call->options;
  const Problem *problem = call->problem;
  LiveRun run = { .expand = options->expand.index,
                  .symmetry = options->symmetry,
                  .mirror = options->mirror,
                  .with_steps = call->keeps_steps };
  Formula formula;
  if (span_is_given (options->conventions.winner) || span_is_given (options->conventions.leaf))
    return fail_null (
        error, "%s and %s describe a playout by hand, and %s plays its own\nGive one or the other.",
        OPT ("winner"), OPT ("leaf"), OPT ("iterations"));
  if (span_is_given (options->eval) && problem->tree->count == 1)
    return fail_null (error,
                      OPT ("eval") " has no effect on playouts that run to the end\nStop them "
                                   "with " OPT ("depth") ".");
  if (!span_to_count (options->iterations.text, "this", 1,
                      run.with_steps ? LIMIT_TRACED_ITERATIONS : LIMIT_ITERATIONS, &run.iterations,
                      error))
    return NULL;
  run.seed = options_seed (options, call->host);
  return uct_read_formula (&options->conventions, &formula, error)
             ? uct_live (problem, &formula, &run, error)
             : NULL;
}

static const ResultType plot_type = { .make_scene = uct_plot };
static const ResultType uct_type
    = { uct_report,
        uct_write_json,
        uct_figure,
        .write_listing = uct_write_listing,
        .attachments = (const Attachment[]){ { offsetof (Options, plot), &plot_type, NULL },
                                             { offsetof (Options, save), &uct_type, "tree" },
                                             { 0 } },
        .free = (GDestroyNotify) uct_result_free };

static Result
run (const MethodCall *call, GError **error)
{
  UctResult *uct = IS_GIVEN (call->options->iterations) ? run_live (call, error)
                                                        : uct_read_by_hand (call, error);
  if (!uct)
    return (Result){ 0 };

  uct->lists_steps = call->options->steps;
  return (Result){ &uct_type, uct, .problem = &uct->problem };
}

static gboolean
set_question (const MethodCall *call, Question *question, GError **error)
{
  UctResult *uct = uct_read_by_hand (call, error);
  if (!uct)
    return FALSE;
  question->references = reference_set_new (call->problem, uct_reference_new (uct),
                                            call->method->parts, call->method->misconceptions);
  question->key = (Result){ &uct_type, uct, .problem = &uct->problem };
  return TRUE;
}

/* Going by the win rates alone. It gives neither counts nor a switch point. */
static Result
run_greedily (const Question *question)
{
  const UctResult *key = question->key.subject;
  if (question_asks (question, PART_VALUES) || question_asks (question, PART_SWITCH))
    return (Result){ 0 };
  UctResult *uct = uct_by_hand (&key->problem, &(Formula){ 0 }, NO_NODE, (Outcome){ 0 });
  return (Result){ &uct_type, uct, .problem = &uct->problem };
}

#define UCT_PARTS                                                                                  \
  (PART_BIT (PART_VALUES) | PART_BIT (PART_SCORES) | PART_BIT (PART_SELECTED)                      \
   | PART_BIT (PART_SWITCH))

const Method uct_method = {
  .usage = { "uct", "one MCTS update by hand, or live iterations on a game", "[INPUT]",
             "plytree uct trees/mcts.tree --winner max -o key.png --plot switch.png\n"
             "plytree uct --game tictactoe --iterations 30 --seed 1 --steps",
             .groups = GROUPS (&uct_options, &live_options, METHOD_GROUPS), .reads_counts = TRUE,
             .idle = "practice collapse-pruned" },
  .title = "Monte Carlo tree search",
  .conventions = GROUPS (&uct_options),
  .position_use = POSITION_AS_ROOT,
  .run = run,
  .parts = UCT_PARTS | PART_BIT (PART_CHILD),
  .template_parts = UCT_PARTS,
  .misconceptions = MISCONCEPTION_BIT (WRONG_PLAYER_CREDITED) | MISCONCEPTION_BIT (ALL_CREDITED)
                    | MISCONCEPTION_BIT (DRAW_AS_LOSS),
  .set_question = set_question,
  .question_types = QUESTION_TYPES ({ "update", "values" }, { "scores", "scores" },
                                    { "selection", "selected" }, { "switch", "switch" }),
  .needs_counts = TRUE,
  .pose = uct_pose,
  .say_prompt = uct_say_prompt,
  .say_premise = uct_say_premise,
  .say_sheet_rules = uct_say_sheet_rules,
  .add_blanks = uct_add_blanks,
  .add_working = uct_add_working,
  .run_easier = run_greedily,
};
