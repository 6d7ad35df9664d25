/* Minimax. It takes the default of nearly everything, and so is the pattern for a new method. */
#include "search/minimax.h"
#include "methods/catalogue.h"
#include "methods/depth-first/defaults.h"
#include "methods/revisits/revisits.h"

static gboolean
search_tree (SearchResult *search, GError **error)
{
  if (spec_revisits (&search->spec))
    return revisits_search (search, error);
  minimax (search->trace);
  return TRUE;
}

static const char *
say_title (const Words *words, const SearchResult *search)
{
  if (spec_revisits (&search->spec))
    return say_revisiting_name (words, search);
  return tree_count_kind (search->tree, NODE_CHANCE) > 0 ? "Expectiminimax" : "Minimax";
}

const DepthFirst minimax_method = {
  .method = { .usage = { "minimax", "every node's value, the best moves and the best paths",
                        "[INPUT]",
                        "plytree minimax --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]'\n"
                        "plytree minimax --game tictactoe --depth 2 --symmetry -o key.png", .groups = GROUPS (&table_options, METHOD_GROUPS),
                        .idle = "collapse-pruned" },
    .title = "Minimax",
    .conventions = GROUPS (&table_options),
    .run = search_method_run, .leaves = LEAVES_UNKNOWN,
    .parts = SEARCH_PARTS | VISIT_PARTS | PART_BIT (PART_VISITED) | PART_BIT (PART_HITS),
    .template_parts = SEARCH_PARTS | PART_BIT (PART_HITS),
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
  .read_spec = revisits_read_spec,
};
