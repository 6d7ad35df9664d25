/* The bare tree, as a question. It is a depth-first method that searches nothing. */
#include "methods/catalogue.h"
#include "methods/depth-first/defaults.h"

static const char *
say_title (const Words *words G_GNUC_UNUSED, const SearchResult *search)
{
  return search->tree->is_mcts ? "MCTS tree" : "Game tree";
}

static const char *
say_shape (const Words *words, const SearchResult *search, gboolean brief G_GNUC_UNUSED)
{
  const Tree *tree = search->tree;
  return say (
      words, "%s, %s, depth %u.", strings_quantity (words->strings, tree->count, "node", "nodes"),
      strings_quantity (words->strings, tree_count_kind (tree, NODE_LEAF), "leaf", "leaves"),
      tree_height (tree));
}

const DepthFirst draw_method = {
  .method = { .usage = { "draw", "the bare tree, as a question", "[INPUT]",
                  "plytree draw --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]' -o question.pdf\n"
                  "plytree draw --game misere --board XO./O.X/.XO --theme print -o question.png", .groups = GROUPS (&tree_options, &position_options, &output_options, &look_options, &view_options),
                  .idle = "collapse-pruned" },
    .title = "No search: just the tree",
    .conventions = NO_CONVENTIONS, .run = search_method_run, .leaves = LEAVES_UNKNOWN | LEAVES_PAYOFFS, },
  .say_title = say_title,
  .say_outcome = say_shape,
};
