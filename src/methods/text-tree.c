#include "methods/text-tree.h"

typedef struct {
  Words words;
  const NodeId *order;
  NodeRowAdder add_row;
  gconstpointer subject;
  Table *table;
} Walk;

/* BRANCH leads to the node itself, and STEMS goes before the branches to its children. */
static void
add_subtree (const Walk *walk, NodeId id, const char *branch, const char *stems)
{
  const Words *words = &walk->words;
  const Node *node = &words->problem->tree->nodes[id];
  walk->add_row (walk->table, words, walk->subject, id,
                 say (words, "%s%s", branch, say_name (words, id)));
  FOR_EACH_CHILD (place, node) {
    gboolean is_last = place + 1 == node->first_child + node->child_count;
    add_subtree (walk, walk->order ? walk->order[place] : place,
                 say (words, "%s%s", stems, is_last ? "└─ " : "├─ "),
                 say (words, "%s%s", stems, is_last ? "   " : "│  "));
  }
}

void
report_nodes (Report *report, const Problem *problem, const NodeId *order, NodeRowAdder add_row,
              gconstpointer subject)
{
  if (report->is_summary || problem->is_on_page)
    return;
  report_break (report);
  if (problem->tree->count > TEXT_TREE_MOST_NODES) {
    report_sentence (
        report,
        "The tree is too long to list. Draw it with -o tree.pdf, or get every node with --json.");
    return;
  }
  Walk walk = { { problem, report->strings }, order, add_row, subject, report_table (report) };
  add_subtree (&walk, ROOT, "", "");
}

const char *
say_edge (const Words *words, const Tree *tree, NodeId id)
{
  const char *move = problem_move_phrase (words->problem, id, words->strings);
  if (!value_is_set (tree->nodes[id].probability))
    return move ? move : "";
  const char *probability = say_probability (words, tree, id);
  return move ? say (words, "%s, p = %s", move, probability) : say (words, "p = %s", probability);
}
