/* The tracing commands, which differ only in their question and their options. */
#include "cli/compare.h"
#include "cli/output.h"
#include "cli/question.h"
#include "formats/problem-request.h"

static Status
run_tracing (const Request *request, GError **error)
{
  Method method = METHOD_DRAW;
  while (!g_str_equal (method_names[method], request->usage->name))
    method++;
  return question_run (request, method, error);
}

#define INPUT_GROUPS &tree_options, &position_options
#define OUTPUT_GROUPS &output_options, &steps_options, &look_options, &view_options

const Command draw_command = {
  &(const Usage){ "draw", "the bare tree, as a question", "[INPUT]",
                  "plytree draw --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]' -o question.pdf\n"
                  "plytree draw --game misere --board XO./O.X/.XO --theme print -o question.png",
                  .groups = GROUPS (INPUT_GROUPS, &output_options, &look_options, &view_options) },
  run_tracing
};

const Command minimax_command
    = { &(const Usage){ "minimax", "every node's value, the best moves and the best paths",
                        "[INPUT]",
                        "plytree minimax --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]'\n"
                        "plytree minimax --game tictactoe --depth 2 --symmetry -o key.png",
                        .groups = GROUPS (INPUT_GROUPS, OUTPUT_GROUPS) },
        run_tracing };

const Command alphabeta_command
    = { &(const Usage){
            "alphabeta", "minimax with pruning: what is cut, and why", "[INPUT]",
            "plytree alphabeta --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]' --steps -o key.png\n"
            "plytree alphabeta --game misere --board XO./O.X/.XO --order best",
            .groups = GROUPS (&alphabeta_options, &compare_options, INPUT_GROUPS, OUTPUT_GROUPS) },
        run_tracing };

const Command expectimax_command
    = { &(const Usage){ "expectimax",
                        "a tree with chance nodes, or an opponent who plays at random", "[INPUT]",
                        "plytree expectimax --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]'\n"
                        "plytree expectimax --game misere --board XO./O.X/.XO -o key.png",
                        .groups = GROUPS (&opponent_options, INPUT_GROUPS, OUTPUT_GROUPS) },
        run_tracing };

const Command indifference_command
    = { &(const Usage){ "indifference", "the probabilities that make two first moves equally good",
                        "[INPUT] --between FIXED RANDOM",
                        "plytree indifference --tree '[[4, 6], [2, 10]]' --between B C",
                        .groups = GROUPS (&indifference_options, &opponent_options, INPUT_GROUPS,
                                          OUTPUT_GROUPS) },
        run_tracing };
