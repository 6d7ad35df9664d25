/* The regular spelling: "branching: 3 3" and "leaves: 3 12 8 …". */
#include "base/limits.h"
#include "formats/read/draft.h"

static const char separators[] = ",;|";

static Span
take_item (Span *rest)
{
  span_skip_separators (rest, separators);
  Span word = span_take_word (rest, separators);
  return span_is_empty (word) ? span_take_until (rest, '\n') : word;
}

static guint
count_items (Span text)
{
  guint count = 0;
  for (; span_skip_separators (&text, separators); count++)
    take_item (&text);
  return count;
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

static gboolean
add_subtree (Draft *draft, NodeId parent, const GArray *levels, Span *leaves, GError **error)
{
  NodeId id = draft_add (draft, parent, *leaves, error);
  if (id == NO_NODE)
    return FALSE;
  guint depth = draft_node (draft, id)->depth;
  if (depth == levels->len)
    return draft_set_value (draft, id, take_item (leaves), error);
  for (guint i = 0; i < g_array_index (levels, guint, depth); i++) {
    if (!add_subtree (draft, id, levels, leaves, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
regular_read (Draft *draft, Span branching, Span leaves, GError **error)
{
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (guint));
  guint given = count_items (leaves);
  return read_branching (branching, levels, error)
         && (levels->len > 1
             || (number_list_check_commas (leaves, error)
                 && repeat_level (levels, leaves, given, error)))
         && check_leaf_count (levels, branching, leaves, given, error)
         && add_subtree (draft, NO_NODE, levels, &leaves, error);
}
