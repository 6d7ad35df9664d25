/* Minimax. It takes the default of everything, and so is the pattern for a new method. */
#include "search/minimax.h"
#include "methods/catalogue.h"
#include "methods/depth-first/defaults.h"

static gboolean
search_tree (SearchResult *search, GError **error G_GNUC_UNUSED)
{
  minimax (search->trace);
  return TRUE;
}

static const char *
say_title (const Words *words G_GNUC_UNUSED, const SearchResult *search)
{
  return tree_count_kind (search->tree, NODE_CHANCE) > 0 ? "Expectiminimax" : "Minimax";
}

const DepthFirst minimax_method = {
  .method = { .usage = { "minimax", "every node's value, the best moves and the best paths",
                        "[INPUT]",
                        "plytree minimax --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]'\n"
                        "plytree minimax --game tictactoe --depth 2 --symmetry -o key.png", .groups = GROUPS (METHOD_GROUPS),
                        .idle = "collapse-pruned" },
    .title = "Minimax",
    .conventions = NO_CONVENTIONS,
    .run = search_method_run, .leaves = LEAVES_UNKNOWN,
    .parts = SEARCH_PARTS | VISIT_PARTS | PART_BIT (PART_VISITED),
    .template_parts = SEARCH_PARTS,
    .misconceptions = SEARCH_MISCONCEPTIONS,
    .set_question = search_set_question,
    .question_types = QUESTION_TYPES ({ "minimax", .parts = NULL }),
    .pose = search_pose_as_written,
    .say_prompt = search_say_prompt,
    .add_blanks = search_add_blanks,
    .add_working = search_add_working,
    .run_easier = search_run_easier, },
  .search = search_tree,
  .say_title = say_title,
  .report_details = search_report_effort,
};
