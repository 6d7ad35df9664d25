#include "methods/uct/result.h"

Study *
study_new (const Problem *problem, const Formula *formula)
{
  Study *study = g_new0 (Study, 1);
  study->problem.game = problem->game;
  study->formula = *formula;
  study->iterations = g_array_new (FALSE, FALSE, sizeof (Iteration));
  study->selected = g_array_new (FALSE, FALSE, sizeof (NodeId));
  study->moves = g_array_new (FALSE, FALSE, sizeof (Move));
  study->above.child = study->below.child = NO_NODE;
  return study;
}

void
study_free (Study *study)
{
  g_clear_pointer (&study->problem.tree, tree_free);
  g_array_unref (study->iterations);
  g_array_unref (study->selected);
  g_array_unref (study->moves);
  g_free (study->has_untried);
  g_free (study);
}

void
study_select (Study *study)
{
  const Tree *tree = study->problem.tree;
  for (NodeId id = ROOT; !(study->has_untried && study->has_untried[id])
                         && (id = uct_choose (tree, &study->formula, id)) != NO_NODE;)
    g_array_append_val (study->selected, id);
  if (study->selected->len == 0)
    return;
  study->above = uct_switch (tree, &study->formula, study_leader (study), 1);
  study->below = uct_switch (tree, &study->formula, study_leader (study), -1);
}

Study *
study_by_hand (const Problem *problem, const Formula *formula, NodeId leaf, Outcome outcome)
{
  Study *study = study_new (problem, formula);
  study->problem.tree = tree_copy (problem->tree);
  if (leaf != NO_NODE) {
    Iteration iteration = { leaf, outcome, .grew = FALSE };
    g_array_append_val (study->iterations, iteration);
    tally_back_up (study->problem.tree, leaf, outcome, 1);
  }
  study_select (study);
  return study;
}

const Iteration *
study_last_iteration (const Study *study)
{
  return study->iterations->len > 0
             ? &g_array_index (study->iterations, Iteration, study->iterations->len - 1)
             : NULL;
}

NodeId
study_leader (const Study *study)
{
  return study->selected->len > 0 ? g_array_index (study->selected, NodeId, 0) : NO_NODE;
}

Tree *
study_rewind (const Study *study, guint count)
{
  Tree *tree = tree_copy (study->problem.tree);
  for (guint i = study->iterations->len - count; i < study->iterations->len; i++) {
    const Iteration *iteration = &g_array_index (study->iterations, Iteration, i);
    tally_back_up (tree, iteration->leaf, iteration->outcome, -1);
  }
  return tree;
}
