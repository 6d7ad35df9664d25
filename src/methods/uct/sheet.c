#include "methods/uct/uct.h"

#include "methods/uct/words.h"

gboolean
uct_pose (const QuestionType *type, const MethodCall *sheet, QuestionSpec *spec,
          GError **error G_GNUC_UNUSED)
{
  const Conventions *given = &sheet->options->conventions;
  spec->parts = span_of (type->parts);
  spec->conventions
      = (Conventions){ .winner = span_is_given (given->winner) ? given->winner : span_of ("max"),
                       .leaf = given->leaf,
                       .credit = given->credit,
                       .rewards = given->rewards,
                       .explore = given->explore,
                       .alpha = given->alpha,
                       .log = given->log,
                       .symbol = given->symbol };
  return TRUE;
}

const char *
uct_say_premise (const Words *words, const Question *question)
{
  const UctResult *uct = question->key.subject;
  const Iteration *playout = uct_last_iteration (uct);
  if (!playout)
    return NULL;
  return say (words, "A playout from %s ends with the result “%s”.%s",
              say_name (words, playout->leaf), say_playout_result (words, uct, playout->outcome),
              question_asks (question, PART_VALUES)
                  ? ""
                  : " The tree shows the counts from before it, so back it up first.");
}

const char *
uct_say_prompt (const Words *words, const Question *question)
{
  const char *const tasks[PART_COUNT] = {
    [PART_VALUES]
    = "Back it up: give the new wins/visits of each node that changes, and leave the others blank.",
    [PART_SCORES] = "What is the UCT value of each child of the root, to two decimals?",
    [PART_CHILD] = "Which child of the root does the next iteration select?",
    [PART_SELECTED] = "Which path does the next iteration select?",
    [PART_SWITCH] = say (words,
                         "Find the nearest " MATH (
                             "%s") ", above or below, at which the root selects another child, "
                                   "to two decimals. Write “none” if there is none.",
                         say_symbol (words, question->key.subject)),
  };
  const char *text = "";
  for (Part part = 0; part < PART_COUNT; part++) {
    if (question_asks (question, part))
      text = say (words, "%s%s%s", text, *text ? " " : "", tasks[part]);
  }
  return text;
}

/* Unless every node counts the wins of its mover, the formula alone does not give the key's scores.
 */
static const char *
say_flipped_rate (const Words *words, const Tree *tree)
{
  if (tree->tally.credit == CREDIT_MOVER)
    return "";
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value sum = value_add (pool, tree->tally.win, tree->tally.loss);
  return say (words,
              " Where a child counts the wins of the chooser’s opponent, use " MATH (
                  "%sw/N") " for " MATH ("w/N") ".",
              value_sign (sum) == 0
                  ? "−"
                  : say (words, "%s − ", number_exact (words->strings, sum, NOTATION_DECIMAL)));
}

const char *
uct_say_sheet_rules (const Words *words, const Question *question)
{
  const UctResult *uct = question->key.subject;
  const char *letters = "a child has " MATH ("w") " wins in " MATH (
      "N") " visits and its parent has " MATH (PARENT_VISITS) " visits";
  return say (words,
              "%s, where %s. %s%s An unvisited child comes first, and ties go to the leftmost.",
              say_formula (words, uct), letters, say_tally (words, uct),
              say_flipped_rate (words, uct->problem.tree));
}

/* Every node has a blank, or the blanks would tell which nodes change. */
static void
add_count_blanks (GArray *blanks, const Words *words, const UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  g_autoptr (Tree) before = uct_rewind (uct, uct->iterations->len);
  for (NodeId id = 0; id < tree->count; id++) {
    gboolean changes = before->nodes[id].visits != tree->nodes[id].visits;
    blanks_add_entry (blanks, words, PART_VALUES, NULL, id,
                      changes ? say_counts (words, &tree->nodes[id]) : NULL);
  }
}

void
uct_add_blanks (GArray *blanks, const Words *words, const Question *question)
{
  const UctResult *uct = question->key.subject;
  const Tree *tree = uct->problem.tree;
  if (question_asks (question, PART_VALUES))
    add_count_blanks (blanks, words, uct);
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    if (question_asks (question, PART_SCORES))
      blanks_add_entry (blanks, words, PART_SCORES, "UCT", child,
                        say_real (words, uct_score (tree, &uct->formula, child).uct));
  }
  if (question_asks (question, PART_CHILD))
    blanks_add (blanks, words, PART_CHILD, say_selected_child (words, uct), 0);
  if (question_asks (question, PART_SELECTED))
    blanks_add (blanks, words, PART_SELECTED, say_all (words, uct->selected), 1);
  if (question_asks (question, PART_SWITCH))
    blanks_add (blanks, words, PART_SWITCH, say_switch_points (words, uct), 1);
}

static void
add_scores_below (Report *report, const Words *words, const UctResult *uct, NodeId parent)
{
  const Tree *tree = uct->problem.tree;
  FOR_EACH_CHILD (child, &tree->nodes[parent])
    report_add (report, REPORT_FORMULA, say_name (words, child), "%s",
                say_uct_working (words, uct, tree, child));
}

void
uct_add_working (Report *report, const Words *words, const Question *question)
{
  const UctResult *uct = question->key.subject;
  gboolean asks_path = question_asks (question, PART_SELECTED);
  if (asks_path || question_asks (question, PART_CHILD) || question_asks (question, PART_SCORES))
    add_scores_below (report, words, uct, ROOT);
  for (guint i = 0; asks_path && i < uct->selected->len; i++)
    add_scores_below (report, words, uct, g_array_index (uct->selected, NodeId, i));
  if (!question_asks (question, PART_SWITCH) || uct_leader (uct) == NO_NODE)
    return;
  report_sentence (report, "%s", say_switch (words, uct, 1));
  report_sentence (report, "%s", say_switch (words, uct, -1));
}
