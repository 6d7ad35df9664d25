#include "base/table.h"
#include "methods/depth-first/text-tree.h"
#include "methods/uct/report.h"
#include "methods/uct/steps.h"
#include "methods/uct/words.h"

enum { CHILDREN_LISTED = 30 };

typedef struct {
  const Study *study;
  Words words;
  Table *table;
} Listing;

static void
write_updates (const Words *words, const Study *study, FILE *out)
{
  const Iteration *iteration = study_last_iteration (study);
  const Tree *tree = study->problem.tree;
  g_autoptr (Tree) before = study_rewind (study, 1);
  g_autoptr (Table) table = table_new ();
  fprintf (out, "\nPlayout from %s: %s. From leaf to root:\n", say_name (words, iteration->leaf),
           say_playout_result (words, study, iteration->outcome));
  for (NodeId id = iteration->leaf; id != NO_NODE; id = tree->nodes[id].parent) {
    table_add (table, say (words, "  %s", say_name (words, id)));
    table_add (table, say (words, "%s → %s", say_counts (words, &before->nodes[id]),
                           say_counts (words, &tree->nodes[id])));
    table_add (table, say_owner (words, id));
    table_end_row (table);
  }
  table_write (table, out);
}

/* Of a crowd, only those that have a good share of the visits. */
static gboolean
is_listed (const Tree *tree, NodeId child, NodeId chosen)
{
  const Node *parent = &tree->nodes[tree->nodes[child].parent];
  return parent->child_count <= CHILDREN_LISTED || child == chosen
         || tree->nodes[child].visits > parent->visits / CHILDREN_LISTED;
}

static void
write_scores (const Words *words, const Study *study, NodeId parent, NodeId chosen, FILE *out)
{
  const Tree *tree = study->problem.tree;
  g_autoptr (Table) table = table_new ();
  guint unlisted = 0;
  fprintf (out, "\nUCT at %s, where %s chooses:\n", say_name (words, parent),
           say_player (words, (Side) tree->nodes[parent].turn));
  FOR_EACH_CHILD (child, &tree->nodes[parent]) {
    unlisted += !is_listed (tree, child, chosen);
    if (!is_listed (tree, child, chosen))
      continue;
    table_add (table, say (words, "  %s", say_move (words, child)));
    table_add (table, say_uct_working (words, study, tree, child));
    table_add (table, child == chosen ? "← selected" : "");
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
write_waits (const Words *words, const Study *study, FILE *out)
{
  const Tree *tree = study->problem.tree;
  NodeId leader = study_leader (study);
  if (tree->nodes[leader].visits == 0 || tree->nodes[ROOT].child_count == 1)
    return;
  if (study->formula.explore == 0) {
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
               say_wait (words, uct_wait (tree, &study->formula, leader, child)));
  }
}

static void
write_selection (const Words *words, const Study *study, gboolean summary, FILE *out)
{
  const Tree *tree = study->problem.tree;
  NodeId leader = study_leader (study);
  if (tree->nodes[ROOT].kind == NODE_MAX || tree->nodes[ROOT].kind == NODE_MIN)
    write_scores (words, study, ROOT, leader, out);
  for (guint i = 1; i < study->selected->len && !summary && !study_is_live (study); i++) {
    NodeId chosen = g_array_index (study->selected, NodeId, i);
    write_scores (words, study, tree->nodes[chosen].parent, chosen, out);
  }
  if (study_is_live (study))
    fprintf (out, "%s\n", say_next_selection (words, study));
  if (leader == NO_NODE || study_is_live (study))
    return;
  fprintf (out, "\n%s\n%s\n", say_switch (words, study, 1), say_switch (words, study, -1));
  write_waits (words, study, out);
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
                              say_real (words, uct_score (tree, &listing->study->formula, id).uct))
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
study_write_text (const Study *study, gboolean summary, FILE *out)
{
  g_auto (Words) words = words_new (&study->problem);
  fprintf (out, "%s\n", say_uct_outcome (&words, study));
  if (!study_is_live (study) && study_last_iteration (study))
    write_updates (&words, study, out);
  write_selection (&words, study, summary, out);
  fprintf (out, "\n%s (--log %s).\n%s (--credit %s)\n", say_formula (&words, study),
           log_names[study->formula.base], say_tally (&words, study),
           credit_names[study->problem.tree->tally.credit]);

  g_autoptr (Table) table = table_new ();
  if (!summary
      && text_tree_walk (study->problem.tree, NULL, add_row, &(Listing){ study, words, table },
                         out))
    table_write (table, out);
  if (study->run.with_steps && !study_is_live (study))
    fputc ('\n', out);
  if (study->run.with_steps || (study_is_live (study) && !summary))
    study_replay (study, write_step,
                  &(StepWriter){ out, study->run.with_steps ? 0 : study->run.iterations });
}
