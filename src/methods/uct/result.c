#include "methods/uct/result.h"

UctResult *
uct_result_new (const Problem *problem, const Formula *formula)
{
  UctResult *uct = g_new0 (UctResult, 1);
  uct->problem = (Problem){ NULL, problem->game, problem->is_on_page };
  uct->formula = *formula;
  uct->iterations = g_array_new (FALSE, FALSE, sizeof (Iteration));
  uct->selected = g_array_new (FALSE, FALSE, sizeof (NodeId));
  uct->moves = g_array_new (FALSE, FALSE, sizeof (Move));
  uct->above.child = uct->below.child = NO_NODE;
  return uct;
}

void
uct_result_free (UctResult *uct)
{
  g_clear_pointer (&uct->problem.tree, tree_free);
  g_array_unref (uct->iterations);
  g_array_unref (uct->selected);
  g_array_unref (uct->moves);
  g_free (uct->has_untried);
  g_free (uct);
}

static void
select_by_uct (UctResult *uct)
{
  for (NodeId id = ROOT; !(uct->has_untried && uct->has_untried[id])
                         && (id = uct_choose (uct->problem.tree, &uct->formula, id)) != NO_NODE;)
    g_array_append_val (uct->selected, id);
}

/* A game's tree is mirrored only after the search, so there the next child is to the left. */
static void
select_next_sibling (UctResult *uct)
{
  NodeId last = uct_last_iteration (uct)->leaf;
  for (NodeId id = uct->run.mirror && !uct->walked ? last - 1 : last + 1; id != ROOT;
       id = uct->problem.tree->nodes[id].parent)
    g_array_prepend_val (uct->selected, id);
}

void
uct_select_next (UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  (uct->is_expanding ? select_next_sibling : select_by_uct) (uct);
  if (uct->selected->len == 0)
    return;
  uct->above = uct_switch (tree, &uct->formula, uct_leader (uct), 1);
  uct->below = uct_switch (tree, &uct->formula, uct_leader (uct), -1);
}

UctResult *
uct_by_hand (const Problem *problem, const Formula *formula, NodeId leaf, Outcome outcome)
{
  UctResult *uct = uct_result_new (problem, formula);
  uct->problem.tree = tree_copy (problem->tree);
  if (leaf != NO_NODE) {
    Iteration iteration = { leaf, outcome, .grew = FALSE };
    g_array_append_val (uct->iterations, iteration);
    tally_back_up (uct->problem.tree, leaf, outcome, 1);
  }
  uct_select_next (uct);
  return uct;
}

const Iteration *
uct_last_iteration (const UctResult *uct)
{
  return uct->iterations->len > 0
             ? &g_array_index (uct->iterations, Iteration, uct->iterations->len - 1)
             : NULL;
}

NodeId
uct_leader (const UctResult *uct)
{
  return uct->selected->len > 0 ? uct_choose (uct->problem.tree, &uct->formula, ROOT) : NO_NODE;
}

Tree *
uct_rewind (const UctResult *uct, guint count)
{
  Tree *tree = tree_copy (uct->problem.tree);
  for (guint i = uct->iterations->len - count; i < uct->iterations->len; i++) {
    const Iteration *iteration = &g_array_index (uct->iterations, Iteration, i);
    tally_back_up (tree, iteration->leaf, iteration->outcome, -1);
  }
  return tree;
}
