/* Trees with payoff tuples or unknown leaves. These are small, and most sets of leaves make a fair
 * question, so leaves are dealt afresh until they do. */
#include "course/generate/spec.h"
#include "methods/maxn/marking.h"
#include "methods/unknown/cases-marking.h"
#include "methods/unknown/prunable.h"

/* In nodes dealt, with a further cost for each tree. */
enum { MOST_WORK = 400000, DEAL_OVERHEAD = 30 };

/* A leaf that is always pruned is wished for, so that "none" is no good guess; but not every shape
 * has room for one. */
enum { WORK_ON_CERTAINTY = 40000 };

enum { ROUNDS_ON_TIES = 8 };

static Value
random_leaf (const GeneratorSpec *spec, Random *random)
{
  return value_from_int (random_between (random, spec->range.low, spec->range.high));
}

/* Gives every node details that no other node or tree shares, and returns them by node. */
static NodeDetails *
own_details (Tree *tree)
{
  GArray *details = g_array_new (FALSE, TRUE, sizeof (NodeDetails));
  g_array_set_size (details, tree->count + 1);
  for (NodeId id = 0; id < tree->count; id++) {
    g_array_index (details, NodeDetails, id + 1) = tree_details (tree, id);
    tree->nodes[id].details = id + 1;
  }
  g_clear_pointer (&tree->details, g_array_unref);
  tree->details = details;
  return &g_array_index (details, NodeDetails, 1);
}

static void
deal_tuple (const GeneratorSpec *spec, const Tree *tree, NodeId leaf, Random *random)
{
  for (guint i = 0; i < spec->players; i++)
    g_array_index (tree->payoffs, Value, tree_details (tree, leaf).payoffs + i)
        = random_leaf (spec, random);
}

/* Deals again the leaf behind each tie. A large tree would seldom be free of ties by luck.
 * Returns whether there was any. */
static gboolean
break_ties (const GeneratorSpec *spec, const Tree *tree, Random *random)
{
  g_autoptr (Maxn) maxn = maxn_run (tree, (MaxnRules){ 0 }, NULL);
  guint count;
  g_autoptr (GArray) ties = maxn_find_ties (maxn, tree->count, &count);
  for (guint i = 0; i < ties->len; i++) {
    NodeId id = g_array_index (ties, Tie, i).other;
    while (tree->nodes[id].kind != NODE_LEAF)
      id = maxn->chosen[id] == NO_NODE ? tree->nodes[id].first_child : maxn->chosen[id];
    deal_tuple (spec, tree, id, random);
  }
  return count > 0;
}

static void
deal_payoffs (const GeneratorSpec *spec, Tree *tree, Random *random)
{
  NodeDetails *details = own_details (tree);
  g_clear_pointer (&tree->payoffs, g_array_unref);
  tree->payoffs = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Value)),
                                    1 + tree->count * spec->players);
  tree->player_count = spec->players;
  for (NodeId id = 0; id < tree->count; id++) {
    Node *node = &tree->nodes[id];
    node->value = VALUE_NONE;
    details[id].payoffs = node->kind == NODE_LEAF ? 1 + id * spec->players : 0;
    if (node->kind == NODE_LEAF)
      deal_tuple (spec, tree, id, random);
    if (!spec->like && kind_is_player (node->kind)) {
      node->kind = node->turn = NODE_MAX;
      details[id].player = node->depth / (spec->kind == GENERATE_CHANCE ? 2 : 1) % spec->players;
    }
  }
  for (int round = 0; round < ROUNDS_ON_TIES && break_ties (spec, tree, random); round++)
    continue;
}

/* In a tree whose shape is kept, the same leaves usually stay unknown. */
static void
deal_unknowns (const GeneratorSpec *spec, Tree *tree, Random *random)
{
  NodeDetails *details = own_details (tree);
  guint leaves = tree_count_kind (tree, NODE_LEAF),
        left = spec->like && !spec->moves_unknowns ? 0 : spec->unknowns;
  for (NodeId id = 0; id < tree->count; id++) {
    Node *node = &tree->nodes[id];
    if (spec->moves_unknowns)
      details[id].unknown = NULL;
    if (node->kind == NODE_LEAF && random_below (random, leaves--) < left) {
      details[id].unknown = spec->has_blanks ? BLANK : "x";
      left--;
    }
    node->value
        = node->kind == NODE_LEAF && !details[id].unknown ? random_leaf (spec, random) : VALUE_NONE;
  }
}

static gboolean
changes_root (const Maxn *right, Misconception misconception)
{
  g_autoptr (Maxn) way = maxn_run (right->tree, maxn_rules_of (misconception), NULL);
  return !payoffs_equal (right->tree, way->values[ROOT], right->values[ROOT]);
}

/* The value of no node may rest on the rule for ties. */
static gboolean
payoffs_suit (const GeneratorSpec *spec, const Tree *tree)
{
  g_autoptr (Maxn) right = maxn_run (tree, (MaxnRules){ 0 }, NULL);
  g_autoptr (GArray) best = maxn_best_moves (right);
  guint ties;
  g_array_unref (maxn_find_ties (right, 0, &ties));
  gboolean suits = ties == 0 && (!spec->unique_best || best->len == 1);
  for (Misconception mistake = 0; suits && mistake < MISCONCEPTION_COUNT; mistake++)
    suits = !EXPOSES (spec, mistake) || changes_root (right, mistake);
  return suits;
}

/* What there is to find out about the unknown leaves of a tree. */
typedef struct {
  guint answers[2]; /* the cases for x, and the conditions asked; or the leaves that are always
                       pruned, and sometimes */
  gboolean is_rich; /* something is pruned for only some values; for x, the best move changes too */
} Interest;

static gboolean
are_alike (Interest a, Interest b)
{
  return a.answers[0] == b.answers[0] && a.answers[1] == b.answers[1] && a.is_rich == b.is_rich;
}

static gboolean
measure_cases (const Problem *problem, const SearchSpec *search, Interest *interest, GError **error)
{
  const Tree *tree = problem->tree;
  g_autoptr (Cases) cases = cases_find (
      problem, search, tree_unknown (tree, tree_first_unknown (tree)), MISCONCEPTION_NONE, error);
  g_autoptr (GArray) topics = cases ? cases_topics (cases) : NULL;
  if (!cases)
    return FALSE;
  g_autoptr (GArray) asked = cases_asked (cases);
  *interest
      = (Interest){ { cases->cases->len, asked->len },
                    topics->len > 0 && g_array_index (topics, Topic, topics->len - 1).is_about_best
                        && (!g_array_index (topics, Topic, 0).is_about_best
                            || tree_height (tree) < 2 || tree_count_kind (tree, NODE_CHANCE) > 0) };
  return TRUE;
}

static gboolean
measure (const GeneratorSpec *spec, const Tree *tree, Interest *interest, GError **error)
{
  Problem problem = { .tree = (Tree *) tree };
  SearchSpec search = { &alphabeta_method, .rules = spec_rules (spec) };
  if (!spec->has_blanks)
    return measure_cases (&problem, &search, interest, error);
  g_autoptr (Prunable) prunable = prunable_new (&problem, &search, error);
  if (!prunable)
    return FALSE;
  g_autoptr (GArray) always = prunable_leaves (prunable, PRUNED_ALWAYS);
  g_autoptr (GArray) sometimes = prunable_leaves (prunable, PRUNED_SOMETIMES);
  *interest = (Interest){ { always->len, sometimes->len }, sometimes->len > 0 };
  return TRUE;
}

Problem *
generate_exam (const GeneratorSpec *spec, Random *random, GError **error)
{
  Interest model = { .is_rich = FALSE }, interest = model;
  if (spec->like && !spec->players && !measure (spec, spec->like, &model, error))
    return NULL;
  for (guint work = 0; work < MOST_WORK;) {
    g_autoptr (Tree) tree = spec->like ? tree_copy (spec->like) : random_shape (spec, random);
    work += tree->count + DEAL_OVERHEAD;
    if (tree_count_kind (tree, NODE_LEAF) < spec->unknowns)
      continue;
    (spec->players ? deal_payoffs : deal_unknowns) (spec, tree, random);
    if (!spec->players && !measure (spec, tree, &interest, error))
      return NULL;
    if (spec->players ? payoffs_suit (spec, tree)
        : spec->like  ? are_alike (interest, model)
                      : interest.is_rich && (interest.answers[0] > 0 || work > WORK_ON_CERTAINTY))
      return generated_problem (tree, error);
  }
  return fail_null (error,
                    "no tree was found within the work limit in which %s\nTry "
                    "another " OPT ("seed") ", a wider " OPT ("range") " or another shape.",
                    spec->players ? "no choice is a tie and every demand is met"
                    : spec->like  ? "the unknown leaves matter as much as in the given one"
                                  : "the unknown leaves decide what is pruned");
}
