#include "formats/read/regular.h"

#include "base/limits.h"
#include "formats/read/body.h"

static const char separators[] = ",;|";

static Span
take_item (Span *rest)
{
  span_skip_separators (rest, separators);
  Span word = span_take_word (rest, separators);
  return span_is_empty (word) ? span_take_until (rest, '\n') : word;
}

static gboolean
read_branching (Span text, GArray *levels, GError **error)
{
  do {
    guint children;
    if (!span_to_count (take_item (&text), "the branching", 1, LIMIT_NODES, &children, error))
      return FALSE;
    g_array_append_val (levels, children);
  } while (span_skip_separators (&text, separators));
  return TRUE;
}

/* A single branching factor is repeated for as many levels as the number of leaves needs. */
static gboolean
repeat_level (GArray *levels, Span leaves, guint given, GError **error)
{
  guint children = g_array_index (levels, guint, 0);
  guint64 needed = children, fewer = 1;
  for (; needed < given && children > 1; fewer = needed, needed *= children)
    g_array_append_val (levels, children);
  if (needed == given || levels->len == 1)
    return TRUE;
  return fail_at (leaves, error,
                  "%u leaves are given, and branching %u needs %u or %" G_GUINT64_FORMAT, given,
                  children, (guint) fewer, needed);
}

static gboolean
check_leaf_count (const GArray *levels, Span branching, Span leaves, guint given, GError **error)
{
  guint64 needed = 1;
  for (guint i = 0; i < levels->len; i++) {
    needed *= g_array_index (levels, guint, i);
    if (needed > LIMIT_NODES)
      return fail_at (branching, error, "this tree has more than the limit of %d million nodes",
                      LIMIT_NODES / 1000000);
  }
  return needed == given
         || fail_at (leaves, error, "%u leaves are given, and branching %s needs %u", given,
                     span_brief (branching).text, (guint) needed);
}

/* LEAVES is "(1, 2) (3, 4)". */
static gboolean
read_tuples (Draft *draft, Span leaves, GError **error)
{
  gboolean ok = draft_add (draft, NO_NODE, leaves, error) != NO_NODE;
  while (ok && span_skip_separators (&leaves, separators)) {
    NodeId leaf = draft_add (draft, ROOT, leaves, error);
    ok = leaf != NO_NODE && draft_set_value (draft, leaf, span_take_until (&leaves, ')'), error);
  }
  return ok;
}

gboolean
regular_read_leaves (Draft *draft, Span leaves, GError **error)
{
  if (span_peek (leaves) == '(' && span_is_given (draft->headers->values[HEADER_PAYOFFS])
      && leaves.start[1] != '(')
    return read_tuples (draft, leaves, error);
  if (document_recognise (leaves))
    return document_read (draft, leaves, error);
  /* With a list of levels, the number of leaves settles what a comma means. */
  Span branching = draft->headers->values[HEADER_BRANCHING];
  take_item (&branching);
  if ((!span_skip_separators (&branching, separators) && !number_list_check_commas (leaves, error))
      || draft_add (draft, NO_NODE, leaves, error) == NO_NODE)
    return FALSE;
  while (span_skip_separators (&leaves, separators)) {
    NodeId leaf = draft_add (draft, ROOT, leaves, error);
    Span word = take_item (&leaves);
    /* Among bare numbers a word is more likely a slip than an unknown. */
    if (leaf != NO_NODE && g_unichar_isalpha (span_peek (word)) && !number_is (word))
      return fail_at (
          word, error,
          "'%s' is not a number\nTo make it an unknown, put the leaves in brackets: [3, x, 5, 2].",
          span_brief (word).text);
    if (leaf == NO_NODE || !draft_set_value (draft, leaf, word, error))
      return FALSE;
  }
  return TRUE;
}

/* The nodes of a flat draft, while they are put back in another shape. */
typedef struct {
  Draft *draft;
  const GArray *levels;
  GArray *nodes, *offsets;
  guint next;
} Shaping;

static gboolean
add_subtree (Shaping *shaping, NodeId parent, GError **error)
{
  Draft *draft = shaping->draft;
  Span place = source_span (draft->source);
  place.start += g_array_index (shaping->offsets, guint32, shaping->next);
  NodeId id = draft_add (draft, parent, place, error);
  if (id == NO_NODE)
    return FALSE;
  Node *node = draft_node (draft, id);
  guint depth = node->depth;
  if (id == ROOT || depth == shaping->levels->len) {
    *node = g_array_index (shaping->nodes, Node, shaping->next++);
    node->parent = parent;
    node->depth = depth;
    node->child_count = 0;
  }
  for (guint i = 0;
       depth < shaping->levels->len && i < g_array_index (shaping->levels, guint, depth); i++) {
    if (!add_subtree (shaping, id, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_flat (const Draft *draft)
{
  return draft->offsets->len > 1
         && draft_node (draft, ROOT)->child_count + 1 == draft->offsets->len;
}

gboolean
regular_shape (Draft *draft, Span branching, GError **error)
{
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (guint));
  Span leaves = draft_place (draft, ROOT);
  guint given = draft->offsets->len - 1;
  if (!is_flat (draft))
    return fail_at (
        leaves, error,
        "a tree is given by 'branching' and a flat list of leaves, or written out, but not both");
  if (!read_branching (branching, levels, error)
      || (levels->len == 1 && !repeat_level (levels, leaves, given, error))
      || !check_leaf_count (levels, branching, leaves, given, error))
    return FALSE;
  g_autoptr (GArray) nodes = g_array_copy (draft->builder->nodes);
  g_autoptr (GArray) offsets = g_array_copy (draft->offsets);
  g_array_set_size (draft->builder->nodes, 0);
  g_array_set_size (draft->offsets, 0);
  return add_subtree (&(Shaping){ draft, levels, nodes, offsets, 0 }, NO_NODE, error);
}

/* The least B of which COUNT is a power. */
static guint
least_base (guint count)
{
  for (guint base = 2; base * base <= count; base++) {
    guint rest = count;
    while (rest % base == 0)
      rest /= base;
    if (rest == 1)
      return base;
  }
  return count;
}

void
regular_remark_if_flat (Draft *draft)
{
  guint count = draft->offsets->len - 1, base = least_base (count);
  const Node *root = draft_node (draft, ROOT);
  /* Whoever names the root or states its kind has written the tree out. */
  if (is_flat (draft) && base < count && !root->name && root->kind == NODE_LEAF)
    draft_remark (draft,
                  "this flat list is read as one node with %u children; for the leaves of a deeper "
                  "tree, add " OPT ("branching %u"),
                  count, base);
}
