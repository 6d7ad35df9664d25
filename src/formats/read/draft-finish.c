/* Fills in what a tree file leaves unsaid, and checks that the whole makes sense. */
#include "base/limits.h"
#include "formats/read/draft.h"
#include "tree/tally.h"

static const char *const inner_kinds[] = { "max", "min", "chance", NULL };

/* Reads the header 'layers', a list of kinds that repeats down the levels. LAYERS stays empty if
 * there is no such header. */
static gboolean
read_layers (Span text, GArray *layers, GError **error)
{
  while (span_skip_separators (&text, ",")) {
    guint kind;
    if (!span_to_choice (span_take_word (&text, ","), "kind of layer", inner_kinds, &kind, error))
      return FALSE;
    g_array_append_val (layers, kind);
  }
  return TRUE;
}

static gboolean
apply_root_header (Draft *draft, Span text, const GArray *layers, GError **error)
{
  guint kind;
  if (!span_is_given (text))
    return TRUE;
  if (!span_to_choice (text, "kind of root", inner_kinds, &kind, error))
    return FALSE;
  if (layers->len > 0 && g_array_index (layers, guint, 0) != kind)
    return fail_at (text, error, "'root' says %s, but 'layers' starts with %s", inner_kinds[kind],
                    inner_kinds[g_array_index (layers, guint, 0)]);
  Node *root = draft_node (draft, ROOT);
  if (root->kind != NODE_LEAF && root->kind != kind)
    return fail_at (draft_place (draft, ROOT), error, "the root is %s here, but 'root' says %s",
                    inner_kinds[root->kind], inner_kinds[kind]);
  root->kind = kind;
  return TRUE;
}

/* Gives a kind to each node that has none stated, which until now is NODE_LEAF. It comes from
 * LAYERS if there are any. Otherwise MAX starts and the players alternate, and a chance node does
 * not use up a turn. A parent is added before its children, so one pass is enough. */
static gboolean
settle_kinds (Draft *draft, const GArray *layers, GError **error)
{
  guint count = draft->builder->nodes->len;
  g_autofree guint8 *default_below = g_new (guint8, count);
  for (NodeId id = 0; id < count; id++) {
    Node *node = draft_node (draft, id);
    NodeKind expected = id == ROOT ? NODE_MAX : default_below[node->parent];
    if (layers->len > 0) {
      expected = g_array_index (layers, guint, node->depth % layers->len);
      if (node->child_count > 0 && node->kind != NODE_LEAF && node->kind != expected)
        return fail_at (draft_place (draft, id), error,
                        "this node is %s, but 'layers' makes its level %s", inner_kinds[node->kind],
                        inner_kinds[expected]);
    }
    node->turn = node->kind == NODE_LEAF ? expected : node->kind;
    node->kind = node->child_count > 0 ? node->turn : NODE_LEAF;
    default_below[id] = node->turn == NODE_CHANCE ? expected : (NodeKind) side_other (node->turn);
  }
  return TRUE;
}

static gboolean
check_values (const Draft *draft, GError **error)
{
  for (NodeId id = 0; id < draft->builder->nodes->len; id++) {
    const Node *node = draft_node (draft, id);
    if (value_is_set (node->value))
      continue;
    if (draft->builder->tree->is_mcts)
      return fail_at (draft_place (draft, id), error,
                      "this node has no counts\nWrite an MCTS tree as an outline, with '= "
                      "wins/visits' on every line.");
    if (node->kind == NODE_LEAF && draft->value_advice)
      return fail_at (draft_place (draft, id), error, "%s has neither children nor a value\n%s",
                      node->name ? node->name : "this node", draft->value_advice);
    if (draft->builder->nodes->len == 1)
      return fail_at (draft_place (draft, id), error,
                      "this is not a tree\nA tree looks like [[3, 12], [2, 4]].");
    if (node->kind == NODE_LEAF)
      return fail_at (draft_place (draft, id), error,
                      "this node has neither children nor a value\nAdd '= VALUE', or indent its "
                      "children below it.");
  }
  return TRUE;
}

/* VALUE_NONE if LABEL is not a number or a percentage. */
static Value
probability_in (const char *label, ValuePool *pool)
{
  gboolean is_percentage = g_str_has_suffix (label, "%");
  Value number;
  if (!number_parse (
          span_trim ((Span){ .start = label, .end = label + strlen (label) - is_percentage }), pool,
          &number, NULL))
    return VALUE_NONE;
  return is_percentage ? value_divide (pool, number, value_from_int (100)) : number;
}

/* Adds the probability SHARE of node ID to its parent's SUM. The sum is exact and grows with each
 * new denominator, so its size is checked. */
static gboolean
add_share (const Draft *draft, NodeId id, Value share, Value *sum, GError **error)
{
  *sum = value_add (draft->builder->tree->pool, *sum, share);
  if (value_is_set (*sum) && value_digits (*sum) > LIMIT_RESULT_DIGITS)
    return fail_at (
        draft_place (draft, id), error,
        "the sum of these probabilities has more than the limit of %d digits\nUse simpler ones.",
        LIMIT_RESULT_DIGITS);
  return draft_check_room (draft, draft_place (draft, id), error);
}

/* Finds the nodes of no stated kind whose edges all look like probabilities. In a format that
 * infers chance they become chance nodes. In the others it is an error if they sum to 1, because a
 * misspelt "chance" reads as a name and would silently leave a MAX or MIN node. */
static gboolean
find_unstated_chance (Draft *draft, GError **error)
{
  ValuePool *pool = draft->builder->tree->pool;
  g_autofree Value *sums = g_new0 (Value, draft->builder->nodes->len);
  for (NodeId id = 0; id < draft->builder->nodes->len; id++) {
    const Node *node = draft_node (draft, id);
    sums[id] = node->kind == NODE_LEAF && node->child_count > 0 ? VALUE_ZERO : VALUE_NONE;
    if (id == ROOT || !value_is_set (sums[node->parent]))
      continue;
    Value share = node->label && strpbrk (node->label, "/.%") ? probability_in (node->label, pool)
                                                              : VALUE_NONE;
    if (!add_share (draft, id, share, &sums[node->parent], error))
      return FALSE;
  }
  for (NodeId id = 0; id < draft->builder->nodes->len; id++) {
    if (!value_is_set (sums[id]))
      continue;
    /* Do so even if the sum is not 1, so that settle_probabilities() reports it. */
    if (draft->infers_chance)
      draft_node (draft, id)->kind = NODE_CHANCE;
    else if (value_equal (sums[id], VALUE_ONE))
      return fail_at (draft_place (draft, id), error,
                      "the edges under this node look like probabilities, but it is not a chance "
                      "node\nAdd 'chance'; or 'max' or 'min' if they are only labels.");
  }
  return TRUE;
}

/* The edge is read only now, since 'layers' may be what makes its parent a chance node. */
static gboolean
read_probability (Draft *draft, NodeId id, GError **error)
{
  Tree *tree = draft->builder->tree;
  Node *node = draft_node (draft, id);
  Span place = draft_place (draft, id);
  /* Drop spaces that stood inside the quotes, since the label is written again without them. */
  node->label = span_trim (span_of (node->label)).start;
  node->probability = probability_in (node->label, tree->pool);
  if (!value_is_set (node->probability))
    return fail_at (
        place, error,
        "under a chance node the edge is a probability, not '%s'\nWrite it as 1/3, 0.25 or 25%%.",
        node->label);
  if (value_sign (node->probability) < 0 || value_less (VALUE_ONE, node->probability))
    return fail_at (place, error, "the probability %s is not between 0 and 1", node->label);
  if (strpbrk (node->label, ".%"))
    tree->notation = NOTATION_DECIMAL;
  return TRUE;
}

/* Adds each given probability to its parent's sum, and makes the other chance nodes uniform. */
static gboolean
read_probabilities (Draft *draft, Value *sums, GError **error)
{
  ValuePool *pool = draft->builder->tree->pool;
  for (NodeId id = 1; id < draft->builder->nodes->len; id++) {
    Node *node = draft_node (draft, id);
    if (!node->label || draft_node (draft, node->parent)->kind != NODE_CHANCE)
      continue;
    if (!read_probability (draft, id, error))
      return FALSE;
    Value *sum = &sums[node->parent];
    if (!value_is_set (*sum))
      *sum = VALUE_ZERO;
    if (!add_share (draft, id, node->probability, sum, error))
      return FALSE;
  }
  for (NodeId id = 1; id < draft->builder->nodes->len; id++) {
    Node *node = draft_node (draft, id);
    const Node *parent = draft_node (draft, node->parent);
    if (node->label || parent->kind != NODE_CHANCE)
      continue;
    if (value_is_set (sums[node->parent]))
      return fail_at (draft_place (draft, id), error,
                      "this outcome has no probability, though others of its chance node do\nGive "
                      "all of them, or none for equal chances.");
    node->probability = value_ratio (pool, 1, (gint32) parent->child_count);
  }
  return TRUE;
}

static gboolean
settle_probabilities (Draft *draft, GError **error)
{
  enum { SHOWN_DIGITS = 50 }; /* enough to show the rounding error of a double */
  const Tree *tree = draft->builder->tree;
  g_autofree Value *sums = g_new0 (Value, draft->builder->nodes->len);
  if (!read_probabilities (draft, sums, error))
    return FALSE;
  for (NodeId id = 0; id < draft->builder->nodes->len; id++) {
    if (value_is_set (sums[id]) && !value_equal (sums[id], VALUE_ONE))
      return fail_at (draft_place (draft, id), error,
                      "the probabilities under this chance node sum to %s, not 1\nThey are exact: "
                      "write a third as 1/3.",
                      (value_digits (sums[id]) <= SHOWN_DIGITS ? number_exact : number_short) (
                          tree->strings, sums[id], tree->notation));
  }
  return TRUE;
}

static gboolean
check_counts (const Tree *tree, const Node *node, Span place, GError **error)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value visits = value_from_int ((gint32) node->visits);
  const char *counts = tally_text (tree->strings, node->value, node->visits);
  if (value_less (value_multiply (pool, tree->tally.win, visits), node->value))
    return fail_at (place, error, "%s has %s: more wins than its visits can give", node->name,
                    counts);
  if (value_less (node->value, value_multiply (pool, tree->tally.loss, visits)))
    return fail_at (place, error,
                    "%s has %s: less than losing every playout gives\nIf a loss counts -1, say so: "
                    "--rewards 1,0,-1.",
                    node->name, counts);

  guint64 below = 0;
  FOR_EACH_CHILD (child, node)
    below += tree->nodes[child].visits;
  return below <= node->visits
         || fail_at (place, error,
                     "%s has %s, but its children have %" G_GUINT64_FORMAT " visits between them",
                     node->name, counts, below);
}

/* Checks the MCTS counts. This runs on the finished tree, in which every node has a name for the
 * message. */
static gboolean
check_all_counts (const Draft *draft, const Tree *tree, gboolean mirror, GError **error)
{
  g_autofree NodeId *places = tree_builder_places (draft->builder, mirror);
  for (NodeId id = 0; id < tree->count; id++) {
    if (!check_counts (tree, &tree->nodes[places[id]], draft_place (draft, id), error))
      return FALSE;
  }
  return TRUE;
}

Tree *
draft_finish (Draft *draft, gboolean mirror, GError **error)
{
  const Headers *headers = draft->headers;
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (guint));
  if (!read_layers (headers->values[HEADER_LAYERS], layers, error)
      || !apply_root_header (draft, headers->values[HEADER_ROOT], layers, error)
      || (layers->len == 0 && !find_unstated_chance (draft, error))
      || !settle_kinds (draft, layers, error) || !check_values (draft, error)
      || !settle_probabilities (draft, error))
    return NULL;
  g_autoptr (Tree) tree = tree_builder_finish (draft->builder, mirror);
  return !tree->is_mcts || check_all_counts (draft, tree, mirror, error) ? g_steal_pointer (&tree)
                                                                         : NULL;
}
