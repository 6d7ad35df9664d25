#include "base/table.h"
#include "methods/text-tree.h"
#include "methods/uct/steps.h"
#include "methods/uct/uct.h"
#include "methods/uct/words.h"

enum { CHILDREN_LISTED = 30 };

typedef struct {
  const UctResult *uct;
  Words words;
  Table *table;
} Listing;

static void
write_updates (const Words *words, const UctResult *uct, FILE *out)
{
  const Iteration *iteration = uct_last_iteration (uct);
  const Tree *tree = uct->problem.tree;
  g_autoptr (Tree) before = uct_rewind (uct, 1);
  g_autoptr (Table) table = table_new ();
  fprintf (out, "\nPlayout from %s: %s. From leaf to root:\n", say_name (words, iteration->leaf),
           say_playout_result (words, uct, iteration->outcome));
  for (NodeId id = iteration->leaf; id != NO_NODE; id = tree->nodes[id].parent) {
    table_add (table, say (words, "  %s", say_name (words, id)));
    table_add (table, say (words, "%s → %s", say_counts (words, &before->nodes[id]),
                           say_counts (words, &tree->nodes[id])));
    table_add (table, say_owner (words, id));
    table_end_row (table);
  }
  table_write (table, out);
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
write_scores (const Words *words, const UctResult *uct, NodeId parent, NodeId chosen, FILE *out)
{
  const Tree *tree = uct->problem.tree;
  g_autoptr (Table) table = table_new ();
  guint unlisted = 0;
  fprintf (out, "\nUCT at %s, where %s chooses:\n", say_name (words, parent),
           say_player (words, (Side) tree->nodes[parent].turn));
  FOR_EACH_CHILD (child, &tree->nodes[parent]) {
    unlisted += !is_listed (tree, child, chosen);
    if (!is_listed (tree, child, chosen))
      continue;
    table_add (table, say (words, "  %s", say_move (words, child)));
    table_add (table, say_uct_working (words, uct, tree, child));
    table_add (table, child != chosen ? "" : uct->is_expanding ? "← highest" : "← selected");
    table_end_row (table);
  }
  table_write (table, out);
  if (unlisted > 0)
    fprintf (out, "  and %u more, which --json lists\n", unlisted);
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
write_waits (const Words *words, const UctResult *uct, FILE *out)
{
  const Tree *tree = uct->problem.tree;
  NodeId leader = uct_leader (uct);
  if (tree->nodes[leader].visits == 0 || tree->nodes[ROOT].child_count == 1)
    return;
  if (uct->formula.explore == 0) {
    fprintf (out, "With c = 0, no other child is selected for as long as %s keeps its win rate.\n",
             say_name (words, leader));
    return;
  }
  fprintf (out,
           "No child is ruled out while c > 0. If %s took every visit at its present win rate:\n",
           say_name (words, leader));
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    if (child != leader && is_listed (tree, child, leader))
      fprintf (out, "  %s would beat it %s\n", say_name (words, child),
               say_wait (words, uct_wait (tree, &uct->formula, leader, child)));
  }
}

static void
write_selection (const Words *words, const UctResult *uct, gboolean summary, FILE *out)
{
  const Tree *tree = uct->problem.tree;
  NodeId leader = uct_leader (uct);
  if (tree->nodes[ROOT].kind == NODE_MAX || tree->nodes[ROOT].kind == NODE_MIN)
    write_scores (words, uct, ROOT, leader, out);
  for (guint i = 1; i < uct->selected->len && !summary && !uct_is_live (uct); i++) {
    NodeId chosen = g_array_index (uct->selected, NodeId, i);
    write_scores (words, uct, tree->nodes[chosen].parent, chosen, out);
  }
  if (uct_is_live (uct))
    fprintf (out, "%s\n", say_next_selection (words, uct));
  if (leader == NO_NODE || uct_is_live (uct))
    return;
  fprintf (out, "\n%s\n%s\n", say_switch (words, uct, 1), say_switch (words, uct, -1));
  write_waits (words, uct, out);
}

static void
add_row (gpointer data, NodeId id, const char *branches)
{
  const Listing *listing = data;
  const Words *words = &listing->words;
  const Tree *tree = words->problem->tree;
  const char *move = problem_move_phrase (words->problem, id, words->strings);
  gboolean has_score = id != ROOT && tree->nodes[tree->nodes[id].parent].kind != NODE_CHANCE;
  table_add (listing->table, say (words, "%s%s", branches, say_name (words, id)));
  table_add (listing->table, move ? move : "");
  table_add (listing->table, say_counts (words, &tree->nodes[id]));
  table_add (listing->table, say_owner (words, id));
  table_add (listing->table,
             has_score ? say (words, "UCT %s",
                              say_real (words, uct_score (tree, &listing->uct->formula, id).uct))
                       : "");
  table_end_row (listing->table);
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
uct_write_text (gconstpointer subject, gboolean summary, FILE *out)
{
  const UctResult *uct = subject;
  g_auto (Words) words = words_new (&uct->problem);
  fprintf (out, "%s\n", say_uct_outcome (&words, uct));
  if (!uct_is_live (uct) && uct_last_iteration (uct))
    write_updates (&words, uct, out);
  write_selection (&words, uct, summary, out);
  fprintf (out, "\n%s (--log %s).\n%s (--credit %s)\n", say_formula (&words, uct),
           log_names[uct->formula.base], say_tally (&words, uct),
           credit_names[uct->problem.tree->tally.credit]);

  g_autoptr (Table) table = table_new ();
  if (!summary
      && text_tree_walk (uct->problem.tree, NULL, add_row, &(Listing){ uct, words, table }, out))
    table_write (table, out);
  if (uct->lists_steps && !uct_is_live (uct))
    fputc ('\n', out);
  if (uct->lists_steps || (uct_is_live (uct) && !summary))
    uct_replay (uct, write_step, &(StepWriter){ out, uct->lists_steps ? 0 : uct->run.iterations });
}
