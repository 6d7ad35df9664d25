#include "course/generate/spec.h"

#include <math.h>

/* The fewest leaves that a search must see to prove a lower bound on a node's value
 * (side[SIDE_MAX]), an upper bound (side[SIDE_MIN]), or the exact value. */
typedef struct {
  double side[2], exact;
} Proof;

/* Knuth and Moore's minimal tree, for any shape. One child proves a bound in favour of the player
 * to move, and the opposite bound takes all of them. The exact value takes one child exactly and
 * the opposite bound on the rest. A chance node is counted as one leaf, which errs on the low
 * side. */
static Proof
smallest_proof (const Tree *tree, NodeId id)
{
  const Node *node = &tree->nodes[id];
  if (!kind_is_player (node->kind))
    return (Proof){ { 1, 1 }, 1 };
  double one_child = INFINITY, all_children = 0, extra = INFINITY;
  FOR_EACH_CHILD (child, node) {
    Proof proof = smallest_proof (tree, child);
    one_child = MIN (one_child, proof.side[node->kind]);
    all_children += proof.side[side_other (node->kind)];
    extra = MIN (extra, proof.exact - proof.side[side_other (node->kind)]);
  }
  return node->kind == NODE_MAX ? (Proof){ { one_child, all_children }, all_children + extra }
                                : (Proof){ { all_children, one_child }, all_children + extra };
}

double
spec_most_leaves (const GeneratorSpec *spec)
{
  return spec->like ? tree_count_kind (spec->like, NODE_LEAF)
                    : pow (spec->branching.high, spec->depth);
}

static gboolean
check_counts (const GeneratorSpec *spec, GError **error)
{
  double b = spec->branching.high, depth = spec->depth;
  double leaves = spec_most_leaves (spec);
  /* Under a known bound, one leaf can settle the root. */
  double needed = spec->is_bounded ? 1
                  : spec->like     ? smallest_proof (spec->like, ROOT).exact
                  : spec->kind == GENERATE_CHANCE
                      ? 1
                      : pow (b, ceil (depth / 2)) + pow (b, floor (depth / 2)) - 1;
  double fewest_leaves = spec->like     ? leaves
                         : spec->ragged ? depth * (spec->branching.low - 1) + 1
                                        : pow (spec->branching.low, depth);

  if (spec->distinct && spec->range.high - spec->range.low + 1 < fewest_leaves)
    return fail (
        error,
        OPT ("distinct") " cannot be met: the range has fewer values than the tree has leaves");
  if (spec->unknowns > leaves)
    return fail (error, OPT ("blanks") " cannot be met: the tree has at most %.0f leaves", leaves);
  if (MAX (spec->pruned.low, spec->cutoffs.low) > leaves - needed)
    return fail (error, "%s cannot be met: at most %.0f of %.0f leaves can be pruned",
                 spec->pruned.low > leaves - needed ? OPT ("pruned") : OPT ("cutoffs"),
                 leaves - needed, leaves);
  if (spec->cutoffs.low > spec->pruned.high)
    return fail (error, OPT ("cutoffs") " cannot be met: each cutoff prunes a leaf, which is more "
                                        "than " OPT ("pruned") " allows");
  return spec->pruned.low == 0 || spec->cutoffs.high > 0
         || fail (error, OPT ("pruned") " cannot be met: nothing is pruned without cutoffs");
}

/* A deep cutoff takes its bound from a node of the other player above the parent. If the players
 * take turns, that needs a height of 4; if one moves twice running, 3 is enough. */
static gboolean
has_room_for_deep_cutoff (const Tree *tree)
{
  for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    if (!kind_is_player (node->kind) || node->depth < 2)
      continue;
    for (NodeId above = tree->nodes[node->parent].parent; above != NO_NODE;
         above = tree->nodes[above].parent) {
      if (tree->nodes[above].kind == (NodeKind) side_other (node->kind))
        return TRUE;
    }
  }
  return FALSE;
}

/* Each kind of tree has mistakes of its own. */
static gboolean
check_mistakes_apply (const GeneratorSpec *spec, GError **error)
{
  if (spec->players > 0)
    return !(spec->exposes & ~(PAYOFF_MISCONCEPTIONS | MISCONCEPTION_BIT (UNWEIGHTED_AVERAGE)))
           || fail (error, OPT ("exposes") " cannot be met: payoffs show opponent-minimised, "
                                           "paranoid, first-payoff and unweighted-average");
  if (spec->unknowns > 0)
    return !(spec->exposes & ~MISCONCEPTION_BIT (RANGE_IGNORED))
           || fail (
               error,
               OPT ("exposes") " cannot be met: with unknown leaves it takes only range-ignored");
  if (spec->exposes & PAYOFF_MISCONCEPTIONS)
    return fail (error, OPT ("exposes") " cannot be met: that mistake needs " OPT ("payoffs"));
  if (spec->exposes & MISCONCEPTION_BIT (WINDOW_IGNORED))
    return fail (error, OPT ("exposes") " cannot be met: a tree is generated without a window");
  if ((spec->exposes & ~REVISITING_MISCONCEPTIONS) >> MISCONCEPTION_WRONG_PLAYER_CREDITED)
    return fail (error, OPT ("exposes") " cannot be met: a mistake in backing up shows in any MCTS "
                                        "tree, and in no other");
  return TRUE;
}

static gboolean
check_revisits (const GeneratorSpec *spec, gboolean has_chance, GError **error)
{
  const char *option = spec->counts_second_searches ? OPT ("second-searches") : OPT ("exposes");
  if (!spec->counts_second_searches && !(spec->exposes & REVISITING_MISCONCEPTIONS))
    return TRUE;
  if (has_chance || spec->is_bounded)
    return fail (error,
                 "%s cannot be met: Scout and MTD(f) take no chance nodes, and no known bounds",
                 option);
  return (spec->like ? tree_height (spec->like) : spec->depth) > 1
         || (spec->second_searches.low == 0 && !spec->exposes)
         || fail (error,
                  "%s cannot be met: it needs a depth of 2, since a leaf is never searched again",
                  option);
}

/* Fails with the demand that cannot be met, if that can be proved. */
static gboolean
check_demands (const GeneratorSpec *spec, GError **error)
{
  if (spec_most_leaves (spec) > MOST_GENERATED_LEAVES)
    return fail (error,
                 "this shape can have more than the limit of %d leaves\nUse a "
                 "smaller " OPT ("depth") " or " OPT ("branching") ".",
                 MOST_GENERATED_LEAVES);
  if (spec->kind >= GENERATE_MCTS)
    return spec->kind != GENERATE_MISERE || spec->empty >= 3
           || fail (
               error,
               OPT ("empty") " cannot be met: with fewer than 3 cells, no move has two replies");
  gboolean wants_deep = spec->deep_cutoff || EXPOSES (spec, MISCONCEPTION_MISSED_DEEP_CUTOFF),
           prunes = spec->pruned.high > 0 && spec->cutoffs.high > 0;
  gboolean has_chance = spec->like ? tree_count_kind (spec->like, NODE_CHANCE) > 0
                                   : spec->kind == GENERATE_CHANCE && spec->depth > 1;
  const char *deep_option = spec->deep_cutoff ? OPT ("deep-cutoff") : OPT ("exposes");
  if (!check_counts (spec, error))
    return FALSE;
  if (wants_deep && (spec->like ? !has_room_for_deep_cutoff (spec->like) : spec->depth < 4))
    return fail (error, "%s cannot be met: a deep cutoff needs a depth of 4", deep_option);
  if (!prunes
      && (wants_deep || EXPOSES (spec, MISCONCEPTION_NO_PRUNING)
          || EXPOSES (spec, MISCONCEPTION_ROOT_WINDOW)))
    return fail (error, "%s cannot be met: it needs something to be pruned", deep_option);
  if (EXPOSES (spec, MISCONCEPTION_CUTOFF_RULE)
      && (spec->unambiguous || (spec->distinct && !has_chance)))
    return fail (error, OPT ("exposes cutoff-rule") " cannot be met: it needs a tie that the rules "
                                                    "treat differently");
  if (EXPOSES (spec, MISCONCEPTION_UNWEIGHTED_AVERAGE) && !has_chance)
    return fail (
        error, OPT ("exposes unweighted-average") " cannot be met: it needs " OPT ("kind chance"));
  if (!check_mistakes_apply (spec, error) || !check_revisits (spec, has_chance, error))
    return FALSE;
  if (spec->kind == GENERATE_CHANCE && !spec->like && spec->depth <= 2
      && MAX (spec->pruned.low, spec->cutoffs.low) > 0)
    return fail (error, OPT ("pruned") " cannot be met: chance nodes are searched in full");
  return !spec->unique_best || (!spec->like && spec->branching.low == 1)
         || spec->range.low < spec->range.high
         || fail (error, OPT ("unique-best") " cannot be met: the range has one value");
}

Problem *
generate (const GeneratorSpec *spec, Random *random, GError **error)
{
  if (!check_demands (spec, error))
    return NULL;
  if (!spec_has_plain_leaves (spec))
    return generate_exam (spec, random, error);
  if (spec->kind == GENERATE_MISERE)
    return generate_misere (spec, random, error);
  return spec->kind == GENERATE_MCTS ? generate_mcts (spec, random, error)
                                     : generate_leaves (spec, random, error);
}

GeneratorSpec
spec_like (const GeneratorSpec *spec, const Problem *model)
{
  GeneratorSpec narrowed = *spec;
  narrowed.nodes = model->tree->count;
  if (spec->kind == GENERATE_MISERE)
    return narrowed;
  narrowed.like = model->tree;
  g_autoptr (SearchReference) right = spec->kind == GENERATE_MCTS || !spec_has_plain_leaves (spec)
                                          ? NULL
                                          : spec_search (spec, model);
  if (!right)
    return narrowed;
  narrowed.pruned.low = narrowed.pruned.high = (int) count_pruned_leaves (right->search->trace);
  narrowed.cutoffs.low = narrowed.cutoffs.high = (int) count_cutoffs (right->search->trace);
  return narrowed;
}
