#include "methods/text-tree.h"
#include "methods/uct/steps.h"
#include "methods/uct/uct.h"
#include "methods/uct/words.h"

enum { CHILDREN_LISTED = 30 };

static void
report_updates (Report *report, const Words *words, const UctResult *uct)
{
  const Iteration *iteration = uct_last_iteration (uct);
  const Tree *tree = uct->problem.tree;
  g_autoptr (Tree) before = uct_rewind (uct, 1);
  report_break (report);
  report_sentence (report,
                   "Playout from %s: %s. From leaf to root:", say_name (words, iteration->leaf),
                   say_playout_result (words, uct, iteration->outcome));
  Table *table = report_table (report);
  table_indent (table);
  for (NodeId id = iteration->leaf; id != NO_NODE; id = tree->nodes[id].parent)
    table_add_row (table, say_name (words, id),
                   say (words, "%s → %s", say_counts (words, &before->nodes[id]),
                        say_counts (words, &tree->nodes[id])),
                   say_owner (words, id));
}

/* Among many siblings, only the chosen one and those with a good share of the visits are listed. */
static gboolean
is_listed (const Tree *tree, NodeId child, NodeId chosen)
{
  const Node *parent = &tree->nodes[tree->nodes[child].parent];
  return parent->child_count <= CHILDREN_LISTED || child == chosen
         || tree->nodes[child].visits > parent->visits / CHILDREN_LISTED;
}

static void
report_scores (Report *report, const Words *words, const UctResult *uct, NodeId parent,
               NodeId chosen)
{
  const Tree *tree = uct->problem.tree;
  guint unlisted = 0;
  report_break (report);
  report_sentence (report, "UCT at %s, where %s chooses:", say_name (words, parent),
                   say_player (words, (Side) tree->nodes[parent].turn));
  Table *table = report_table (report);
  table_indent (table);
  FOR_EACH_CHILD (child, &tree->nodes[parent]) {
    const char *mark = child != chosen ? "" : uct->is_expanding ? "← highest" : "← selected";
    if (is_listed (tree, child, chosen))
      table_add_row (table, say_move (words, child), say_uct_working (words, uct, tree, child),
                     mark);
    else
      unlisted++;
  }
  if (unlisted > 0)
    table_add_row (table, say (words, "and %u more%s", unlisted,
                               say_to_terminal (words, ", which --json lists")));
}

static const char *
say_wait (const Words *words, Wait wait)
{
  if (wait.visits > 0)
    return say (words, "after %s",
                strings_quantity (words->strings, wait.visits, "more visit", "more visits"));
  return say (words, "after more than 10^%.0f visits", wait.exponent);
}

static void
report_waits (Report *report, const Words *words, const UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  NodeId leader = uct_leader (uct);
  if (tree->nodes[leader].visits == 0 || tree->nodes[ROOT].child_count == 1)
    return;
  if (uct->formula.explore == 0) {
    report_sentence (
        report, "With %s = 0, no other child is selected for as long as %s keeps its win rate.",
        say_symbol (words, uct), say_name (words, leader));
    return;
  }
  report_sentence (
      report, "No child is ruled out while %s > 0. If %s took every visit at its present win rate:",
      say_symbol (words, uct), say_name (words, leader));
  Table *table = report_table (report);
  table_indent (table);
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    if (child != leader && is_listed (tree, child, leader))
      table_add_row (table, say (words, "%s would beat it %s", say_name (words, child),
                                 say_wait (words, uct_wait (tree, &uct->formula, leader, child))));
  }
}

static void
report_selection (Report *report, const Words *words, const UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  NodeId leader = uct_leader (uct);
  /* A page has the many scores of a live search as bars. */
  if (kind_is_player (tree->nodes[ROOT].kind) && !(uct_is_live (uct) && words->problem->is_on_page))
    report_scores (report, words, uct, ROOT, leader);
  for (guint i = 1; i < uct->selected->len && !report->is_summary && !uct_is_live (uct); i++) {
    NodeId chosen = g_array_index (uct->selected, NodeId, i);
    report_scores (report, words, uct, tree->nodes[chosen].parent, chosen);
  }
  if (uct_is_live (uct))
    report_sentence (report, "%s", say_next_selection (words, uct));
  if (leader == NO_NODE || uct_is_live (uct))
    return;
  report_break (report);
  report_sentence (report, "%s", say_switch (words, uct, 1));
  report_sentence (report, "%s", say_switch (words, uct, -1));
  report_waits (report, words, uct);
}

static void
add_row (Table *table, const Words *words, gconstpointer subject, NodeId id, const char *name)
{
  const UctResult *uct = subject;
  const Tree *tree = uct->problem.tree;
  const char *move = problem_move_phrase (words->problem, id, words->strings);
  gboolean has_score = id != ROOT && tree->nodes[tree->nodes[id].parent].kind != NODE_CHANCE;
  table_add_row (
      table, name, move ? move : "", say_counts (words, &tree->nodes[id]), say_owner (words, id),
      has_score ? say (words, "UCT %s", say_real (words, uct_score (tree, &uct->formula, id).uct))
                : "");
}

void
uct_report (gconstpointer subject, Report *report)
{
  const UctResult *uct = subject;
  Words words = { &uct->problem, report->strings };
  report_headline (report, "%s", say_uct_outcome (&words, uct));
  if (!uct_is_live (uct) && uct_last_iteration (uct))
    report_updates (report, &words, uct);
  report_selection (report, &words, uct);
  report_break (report);
  report_formula (report, "%s%s.", say_formula (&words, uct),
                  say_to_terminal (&words, " (--log %s)", log_names[uct->formula.base]));
  report_sentence (
      report, "%s%s", say_tally (&words, uct),
      say_to_terminal (&words, " (--credit %s)", credit_names[uct->problem.tree->tally.credit]));
  report_nodes (report, &uct->problem, NULL, add_row, uct);
}

typedef struct {
  FILE *out;
  guint first; /* iteration to write */
} StepWriter;

static void
write_step (const UctStep *step, gpointer data)
{
  FILE *out = ((const StepWriter *) data)->out;
  if (step->number < ((const StepWriter *) data)->first)
    return;
  if (step->phase == PHASE_SELECT)
    fprintf (out, "\nIteration %u\n", step->number);
  fprintf (out, "  %s\n", step->sentence);
}

void
uct_write_listing (gconstpointer subject, gboolean summary, FILE *out)
{
  const UctResult *uct = subject;
  if (uct->lists_steps && !uct_is_live (uct))
    fputc ('\n', out);
  if (uct->lists_steps || (uct_is_live (uct) && !summary))
    uct_replay (uct, write_step, &(StepWriter){ out, uct->lists_steps ? 0 : uct->run.iterations });
}
