#include "methods/depth-first/marking/reference.h"

const char *const misconception_names[] = {
  "none",         "cutoff-rule", "missed-deep-cutoff", "players-swapped",       "right-to-left",
  "root-window",  "no-pruning",  "unweighted-average", "wrong-player-credited", "all-credited",
  "draw-as-loss", NULL
};

const char *const misconception_descriptions[]
    = { "made no mistake",
        "used the other rule for ties",
        "compared with the parent’s bound only",
        "took the root for the other player",
        "searched in the other direction",
        "searched each child of the root with a fresh window",
        "ran plain minimax",
        "ignored a chance node’s probabilities",
        "gave the win to the other player’s nodes",
        "gave the win to every node on the way",
        "counted the draw as a loss",
        NULL };

void
reference_free (Reference *reference)
{
  g_clear_pointer (&reference->planner, planner_free);
  g_clear_pointer (&reference->search, search_result_free);
  g_clear_pointer (&reference->uct, uct_result_free);
  g_clear_pointer (&reference->own_tree, tree_free);
  g_free (reference);
}

/* Takes OWN_TREE over, if there is one, and searches that instead of the problem's. */
static Reference *
search_reference (const Problem *problem, Tree *own_tree, const SearchSpec *spec, GError **error)
{
  g_autoptr (Reference) reference = g_new0 (Reference, 1);
  reference->own_tree = own_tree;
  reference->problem = (Problem){ own_tree ? own_tree : problem->tree, problem->game };
  if (!(reference->search = search_run (&reference->problem, spec, error)))
    return NULL;
  const SearchResult *search = reference->search;
  reference->rules
      = search_has_windows (search) ? search->spec.rules : (Rules){ .never_cut = TRUE };
  if (!search_is_reordered (search))
    return g_steal_pointer (&reference);
  if (!search->is_optimal)
    return fail_null (
        error, "the %s ordering of this tree is past the work limit, so an answer cannot be marked",
        order_names[spec->order]);
  reference->planner = planner_new (search->trace, &reference->rules,
                                    spec->order == ORDER_BEST ? GOAL_FEWEST : GOAL_MOST, NULL);
  return g_steal_pointer (&reference);
}

Reference *
reference_new (const Problem *problem, const SearchSpec *spec, GError **error)
{
  return search_reference (problem, NULL, spec, error);
}

Reference *
reference_from_study (UctResult *uct)
{
  Reference *reference = g_new0 (Reference, 1);
  reference->uct = uct;
  reference->problem = uct->problem;
  return reference;
}

static Tree *
with_players_swapped (const Tree *original)
{
  Tree *tree = tree_copy (original);
  for (Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    if (node->kind == NODE_MAX || node->kind == NODE_MIN)
      node->kind = node->turn = (NodeKind) side_other (node->kind);
  }
  return tree;
}

static Tree *
with_equal_chances (const Tree *original)
{
  Tree *tree = tree_copy (original);
  for (Node *node = tree->nodes + 1; node < tree->nodes + tree->count; node++) {
    if (value_is_set (node->probability))
      node->probability
          = value_ratio (tree->pool, 1, (gint32) tree->nodes[node->parent].child_count);
  }
  return tree;
}

/* Changes QUESTION to the mistaken one; FALSE if it has no room for that mistake. */
static gboolean
mistake_the_rules (SearchSpec *spec, Misconception misconception)
{
  gboolean prunes = spec->method == METHOD_ALPHABETA,
           is_fixed = spec->order == ORDER_GIVEN || spec->order == ORDER_REVERSE;
  Rules *rules = &spec->rules;
  switch (misconception) {
  case MISCONCEPTION_CUTOFF_RULE:
    rules->cutoff = rules->cutoff == CUTOFF_EQUAL ? CUTOFF_STRICT : CUTOFF_EQUAL;
    return prunes;
  case MISCONCEPTION_MISSED_DEEP_CUTOFF:
    rules->shallow = !rules->shallow;
    return prunes && rules->shallow;
  case MISCONCEPTION_ROOT_WINDOW:
    rules->fresh_root_windows = TRUE;
    return prunes && is_fixed;
  case MISCONCEPTION_NO_PRUNING:
    *rules = (Rules){ .never_cut = TRUE };
    return prunes && is_fixed;
  case MISCONCEPTION_RIGHT_TO_LEFT:
    rules->never_cut = !prunes;
    spec->method = METHOD_ALPHABETA;
    spec->order = spec->order == ORDER_GIVEN ? ORDER_REVERSE : ORDER_GIVEN;
    return is_fixed;
  default:
    return misconception == MISCONCEPTION_PLAYERS_SWAPPED
           || misconception == MISCONCEPTION_UNWEIGHTED_AVERAGE;
  }
}

static Reference *
mistaken_search (const Reference *right, Misconception misconception)
{
  const Tree *searched = right->search->tree;
  SearchSpec spec = right->search->spec;
  if (spec.method == METHOD_INDIFFERENCE
      || (misconception == MISCONCEPTION_UNWEIGHTED_AVERAGE
          && tree_count_kind (searched, NODE_CHANCE) == 0))
    return NULL;
  /* The searched tree has its chance nodes already. */
  if (spec.method == METHOD_EXPECTIMAX)
    spec.method = METHOD_MINIMAX;
  if (!mistake_the_rules (&spec, misconception))
    return NULL;
  Tree *tree = misconception == MISCONCEPTION_PLAYERS_SWAPPED      ? with_players_swapped (searched)
               : misconception == MISCONCEPTION_UNWEIGHTED_AVERAGE ? with_equal_chances (searched)
                                                                   : tree_copy (searched);
  return search_reference (&right->problem, tree, &spec, NULL);
}

static Reference *
mistaken_update (const Reference *right, Misconception misconception)
{
  const Iteration *playout = uct_last_iteration (right->uct);
  if (!playout || misconception < MISCONCEPTION_WRONG_PLAYER_CREDITED)
    return NULL;
  Outcome outcome = playout->outcome;
  if ((misconception == MISCONCEPTION_DRAW_AS_LOSS) == value_is_integer (outcome.share))
    return NULL;

  Problem problem = { uct_rewind (right->uct, 1), right->problem.game };
  Tally *tally = &problem.tree->tally, usual = *tally;
  if (misconception == MISCONCEPTION_WRONG_PLAYER_CREDITED)
    outcome.share = value_subtract (problem.tree->pool, VALUE_ONE, outcome.share);
  if (misconception == MISCONCEPTION_ALL_CREDITED)
    tally->loss = tally->win;
  if (misconception == MISCONCEPTION_DRAW_AS_LOSS)
    tally->draw = tally->loss;
  tally_back_up (problem.tree, playout->leaf, outcome, 1);
  *tally = usual;

  Reference *reference
      = reference_from_study (uct_by_hand (&problem, &right->uct->formula, NO_NODE, outcome));
  reference->own_tree = problem.tree;
  return reference;
}

Reference *
reference_mistaken (const Reference *right, Misconception misconception)
{
  Reference *reference = right->uct ? mistaken_update (right, misconception)
                                    : mistaken_search (right, misconception);
  if (reference)
    reference->misconception = misconception;
  return reference;
}
