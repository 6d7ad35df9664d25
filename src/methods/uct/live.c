/* Runs a live search, and turns its tree into one with names and exact counts. */
#include "base/limits.h"
#include "games/walk.h"
#include "methods/uct/result.h"
#include "tree/builder.h"

typedef struct {
  const Mcts *mcts;
  const Tree *walked;
  TreeBuilder *builder;
  NodeId *added;       /* by slot: its node in the builder */
  GArray *has_untried; /* guint8, by node in the builder */
} Copier;

static void
copy_slot (const Copier *copier, guint32 slot, NodeId id, NodeKind usual_turn)
{
  const MctsNode *from = &copier->mcts->nodes[slot];
  ValuePool *pool = copier->builder->tree->pool;
  Node *node = tree_builder_node (copier->builder, id);
  node->visits = from->visits;
  node->value = value_divide (pool, value_from_double (pool, from->wins),
                              value_from_double (pool, copier->mcts->rules.unit));
  node->turn = from->visits > 0 ? from->turn : usual_turn;
  node->move = from->move;
  if (!copier->walked)
    return;
  const Node *original = &copier->walked->nodes[from->move];
  node->turn = original->turn;
  node->move = original->move;
  node->name = original->name;
  node->label = original->label;
  node->probability = original->probability;
}

static gboolean
is_in_tree (const Mcts *mcts, const MctsNode *parent, const MctsNode *child)
{
  /* A chance node keeps all its outcomes, so that their probabilities still sum to 1. */
  return child->visits > 0 || mcts->rules.expand != EXPAND_ONE || parent->turn == NODE_CHANCE;
}

static gboolean
copy_subtree (const Copier *copier, guint32 slot, NodeId parent, NodeKind usual_turn)
{
  if (copier->builder->nodes->len == LIMIT_NODES)
    return FALSE;
  const MctsNode *from = &copier->mcts->nodes[slot];
  NodeId id = copier->added[slot] = tree_builder_add (copier->builder, parent);
  guint8 has_untried = from->untried > 0 && copier->mcts->rules.expand == EXPAND_ONE;
  g_array_append_val (copier->has_untried, has_untried);
  copy_slot (copier, slot, id, usual_turn);
  for (guint32 child = from->first_child; child < from->first_child + from->child_count; child++) {
    if (!is_in_tree (copier->mcts, from, &copier->mcts->nodes[child]))
      continue;
    tree_builder_node (copier->builder, id)->kind = from->turn;
    if (!copy_subtree (copier, child, id, (NodeKind) side_other (from->turn)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
fail_too_large (GError **error)
{
  return fail (error,
               "the search's tree has grown past its limit\nUse fewer " OPT ("iterations") ".");
}

/* Turns the search's slots into a Tree, and each iteration's leaf from a slot into a NodeId. */
static gboolean
adopt_tree (UctResult *uct, const Mcts *mcts, const Tree *model, GError **error)
{
  g_autoptr (TreeBuilder) builder = tree_builder_new (0);
  g_autoptr (GArray) has_untried = g_array_new (FALSE, FALSE, sizeof (guint8));
  g_autofree NodeId *added = g_new (NodeId, mcts->count);
  if (!copy_subtree (&(Copier){ mcts, uct->walked, builder, added, has_untried }, 0, NO_NODE,
                     NODE_MAX))
    return fail_too_large (error);

  gboolean mirror = uct->run.mirror && !uct->walked;
  g_autofree NodeId *places = tree_builder_places (builder, mirror);
  Tree *tree = uct->problem.tree = tree_builder_finish (builder, mirror);
  tree->is_mcts = TRUE;
  tree->tally = model->tally;
  tree->title = model->title;
  tree->notation = model->notation;
  memcpy (tree->players, model->players, sizeof tree->players);

  uct->has_untried = g_new (guint8, tree->count);
  for (NodeId id = 0; id < tree->count; id++)
    uct->has_untried[places[id]] = g_array_index (has_untried, guint8, id);
  for (guint i = 0; i < uct->iterations->len; i++) {
    Iteration *iteration = &g_array_index (uct->iterations, Iteration, i);
    iteration->leaf = places[added[iteration->leaf]];
  }
  return TRUE;
}

static void
record_iteration (UctResult *uct, const Mcts *mcts, ValuePool *pool)
{
  Outcome outcome = { value_ratio (pool, (gint32) mcts->outcome, (gint32) uct->outcomes.top),
                      uct->outcomes.is_scaled };
  Iteration iteration = { mcts->path[mcts->path_length - 1], outcome, mcts->grew, uct->moves->len,
                          mcts->playout->len };
  g_array_append_val (uct->iterations, iteration);
  g_array_append_vals (uct->moves, mcts->playout->data, mcts->playout->len);
}

static gboolean
run_search (UctResult *uct, const Game *game, const Tree *model, GError **error)
{
  const LiveRun *run = &uct->run;
  MctsRules rules = { uct->formula, run->expand, .symmetry = run->symmetry && !uct->walked,
                      .most_slots = LIMIT_MCTS_SLOTS, .keeps_playout = TRUE };
  if (!mcts_rules_set_tally (&rules, &model->tally, game, error))
    return FALSE;
  Random random = random_new (run->seed);
  g_autoptr (Mcts) mcts = mcts_new (game, &rules, &random);
  for (guint i = 1; i <= run->iterations; i++) {
    if (!mcts_iterate (mcts))
      return fail_too_large (error);
    if (run->with_steps || i == run->iterations)
      record_iteration (uct, mcts, model->pool);
  }
  if (mcts->nodes[0].child_count == 0)
    return fail (error, "the game is over, so there is nothing to search");
  uct->is_expanding = mcts_is_expanding (mcts);
  return adopt_tree (uct, mcts, model, error);
}

UctResult *
uct_live (const Problem *problem, const Formula *formula, const LiveRun *run, GError **error)
{
  if (problem->tree->is_mcts)
    return fail_null (
        error,
        OPT ("iterations") " needs a game, or a tree with values at its leaves, and this tree has "
                           "only counts\nBack one playout up with " OPT ("winner") ".");
  if (problem->tree->nodes[ROOT].kind == NODE_CHANCE)
    return fail_null (error, "the root is a chance node, so there is no move to search for");

  g_autoptr (UctResult) uct = uct_result_new (problem, formula);
  uct->run = *run;
  uct->walked = problem->game && problem->tree->count == 1 ? NULL : problem->tree;
  g_autoptr (Game) game = uct->walked ? walk_open (uct->walked, error) : game_copy (problem->game);
  if (!game)
    return NULL;
  uct->outcomes = game->outcomes;

  if (!run_search (uct, game, problem->tree, error))
    return NULL;
  uct_select_next (uct);
  return g_steal_pointer (&uct);
}
