#include "formats/read/draft-chance.h"

#include "base/limits.h"

/* The parts of "sunny 1/4", "sunny: 25%", "sunny (p = 0.25)" or "1/4 sunny". Either may be empty.
 */
typedef struct {
  Span name, probability;
} Outcome;

static Span
without_percent (Span text)
{
  text.end -= !span_is_empty (text) && text.end[-1] == '%';
  return span_trim (text);
}

static gboolean
is_probability (Span text)
{
  return number_is (without_percent (text));
}

/* Drops what parts a NAME from the probability after it. */
static Span
trim_outcome_name (Span name)
{
  name = span_trim (name);
  if (!span_is_empty (name) && name.end[-1] == '=') {
    Span before = span_trim ((Span){ .start = name.start, .end = name.end - 1 });
    gboolean has_p = !span_is_empty (before) && g_ascii_tolower (before.end[-1]) == 'p'
                     && (before.end - 1 == before.start || strchr (" (,", before.end[-2]));
    name = span_trim ((Span){ .start = name.start, .end = before.end - has_p });
  }
  name.end -= !span_is_empty (name) && strchr (":,(", name.end[-1]);
  return span_trim (name);
}

static Outcome
split_outcome (const char *label)
{
  Span whole = span_trim (span_of (label)), last = whole, rest = whole;
  if (is_probability (whole))
    return (Outcome){ .probability = whole };
  last.end -= !span_is_empty (last) && last.end[-1] == ')';
  for (Span words = without_percent (last);
       span_take_token (&words, "(=:"), span_take_char (&words);)
    last.start = words.start;
  if (is_probability (last))
    return (Outcome){ trim_outcome_name ((Span){ .start = whole.start, .end = last.start }), last };
  Span first = span_take_token (&rest, ":");
  span_take (&rest, ":");
  return is_probability (first) ? (Outcome){ span_trim (rest), first } : (Outcome){ .name = whole };
}

Value
probability_in (Span text, ValuePool *pool)
{
  Value number;
  if (!text.end || !number_parse (without_percent (text), pool, &number, NULL))
    return VALUE_NONE;
  return text.end[-1] == '%' ? value_divide (pool, number, value_from_int (100)) : number;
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

/* The edges under node ID, which has no stated kind, all look like probabilities, with this SUM. In
 * a format that infers chance it becomes a chance node, even if SUM is not 1, so that the slip is
 * reported. In the others it is an error if SUM is 1, because a misspelt "chance" reads as a name
 * and would leave a MAX or MIN node. Edges with names are weaker evidence: "bid 0.5" is a move. */
static gboolean
settle_unstated (Draft *draft, NodeId id, Value sum, gboolean has_names, GError **error)
{
  gboolean is_whole = value_equal (sum, VALUE_ONE);
  if (draft->infers_chance && (is_whole || !has_names))
    draft_node (draft, id)->kind = NODE_CHANCE;
  if (is_whole && has_names)
    draft_remark (draft, "edges such as 'sunny 1/4' whose numbers sum to 1 are read as %s",
                  draft->infers_chance ? "the outcomes of a chance node"
                                       : "moves, since their node does not say 'chance'");
  return !is_whole || has_names || draft->infers_chance
         || fail_at (draft_place (draft, id), error,
                     "the edges under this node look like probabilities, but it is not a chance "
                     "node\nAdd 'chance'; or 'max' or 'min' if they are only labels.");
}

gboolean
draft_find_unstated_chance (Draft *draft, GError **error)
{
  guint count = draft->builder->nodes->len;
  g_autofree Value *sums = g_new0 (Value, count);
  g_autofree guint8 *has_names = g_new0 (guint8, count);
  for (NodeId id = 0; id < count; id++) {
    const Node *node = draft_node (draft, id);
    sums[id] = node->kind == NODE_LEAF && node->child_count > 0 ? VALUE_ZERO : VALUE_NONE;
    if (id == ROOT || !value_is_set (sums[node->parent]))
      continue;
    Outcome outcome = node->label && strpbrk (node->label, "/.%") ? split_outcome (node->label)
                                                                  : (Outcome){ 0 };
    has_names[node->parent] |= !span_is_empty (outcome.name);
    Value share = span_is_empty (outcome.probability)
                      ? VALUE_NONE
                      : probability_in (outcome.probability, draft->builder->tree->pool);
    if (!add_share (draft, id, share, &sums[node->parent], error))
      return FALSE;
  }
  for (NodeId id = 0; id < count; id++) {
    if (value_is_set (sums[id]) && !settle_unstated (draft, id, sums[id], has_names[id], error))
      return FALSE;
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
  Outcome outcome = split_outcome (node->label);
  node->probability = probability_in (outcome.probability, tree->pool);
  if (!value_is_set (node->probability))
    return fail_at (place, error,
                    "under a chance node the edge is a probability, not '%s'\nWrite it as 1/3, "
                    "0.25 or 25%%, after any name: sunny 1/4.",
                    node->label);
  if (!span_is_empty (outcome.name))
    tree_builder_details (draft->builder, id)->outcome
        = strings_take (tree->strings, span_dup (outcome.name));
  node->label = strings_take (tree->strings, span_dup (outcome.probability));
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

gboolean
draft_settle_probabilities (Draft *draft, GError **error)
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
