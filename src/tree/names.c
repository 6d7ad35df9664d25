#include "tree/names.h"

#include "base/suggest.h"

enum { MOST_LETTERS = 7, MOST_SUGGESTIONS = 5 };

/* Counts A, B … Z, AA …, with the letters flush right in a buffer; returns their start. */
static char *
next_letters (char *start, char *end)
{
  char *digit = end - 1;
  while (digit >= start && *digit == 'Z')
    *digit-- = 'A';
  if (digit >= start) {
    (*digit)++;
    return start;
  }
  *digit = 'A';
  return digit;
}

void
tree_letter_nodes (Tree *tree)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  for (NodeId id = 0; id < tree->count; id++) {
    if (tree_name (tree, id))
      g_hash_table_add (taken, (gpointer) tree_name (tree, id));
  }

  char buffer[MOST_LETTERS + 1] = "";
  char *end = buffer + MOST_LETTERS, *letters = end;
  for (NodeId id = 0; id < tree->count; id++) {
    if (tree_name (tree, id))
      continue;
    do
      letters = next_letters (letters, end);
    while (g_hash_table_contains (taken, letters));
    tree->nodes[id].name = g_string_chunk_insert (tree->strings, letters);
  }
}

struct NameIndex {
  const Tree *tree;
  GHashTable *exact, *folded; /* name → Node; in the second, NULL if several fit */
};

NameIndex *
name_index_new (const Tree *tree)
{
  NameIndex *index = g_new (NameIndex, 1);
  *index = (NameIndex){ tree, g_hash_table_new (g_str_hash, g_str_equal),
                        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    char *folded = g_utf8_casefold (node->name, -1);
    g_hash_table_insert (index->exact, (gpointer) node->name, node);
    g_hash_table_insert (index->folded, folded,
                         g_hash_table_contains (index->folded, folded) ? NULL : node);
  }
  return index;
}

void
name_index_free (NameIndex *index)
{
  g_hash_table_unref (index->exact);
  g_hash_table_unref (index->folded);
  g_free (index);
}

NodeId
name_index_find (const NameIndex *index, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  const Node *node = g_hash_table_lookup (index->exact, name);
  if (!node)
    node = g_hash_table_lookup (index->folded, folded);
  return node ? (NodeId) (node - index->tree->nodes) : NO_NODE;
}

NodeId
tree_find (const Tree *tree, const char *name)
{
  for (NodeId id = 0; id < tree->count; id++) {
    if (g_str_equal (tree_name (tree, id), name))
      return id;
  }
  g_autoptr (NameIndex) index = name_index_new (tree);
  return name_index_find (index, name);
}

static char *
suggest_names (const Tree *tree, const char *name)
{
  g_autoptr (Strings) strings = strings_new ();
  const char *near[MOST_SUGGESTIONS];
  guint count = 0, least = 2;
  /* Backwards: a letter that does not exist is most likely a slip for one of the last. */
  for (NodeId id = tree->count; id-- > 0;) {
    guint distance = suggest_distance (name, tree_name (tree, id));
    if (distance < least) {
      least = distance;
      count = 0;
    }
    if (distance == least && count < MOST_SUGGESTIONS)
      near[MOST_SUGGESTIONS - ++count] = name_quoted (strings, tree_name (tree, id));
  }
  if (count == 0)
    return g_strdup_printf ("The nodes run from %s to %s.", tree_name (tree, ROOT),
                            tree_name (tree, tree->count - 1));
  return g_strdup_printf ("Did you mean %s?",
                          strings_list (strings, near + MOST_SUGGESTIONS - count, count, "or"));
}

gboolean
tree_fail_unknown (const Tree *tree, const char *name, Span place, GError **error)
{
  g_autofree char *fix = g_ascii_isdigit (*name)
                             ? g_strdup ("Nodes go by their names, not by their values.")
                             : suggest_names (tree, name);
  return fail_at (place, error, "no node is called '%s'\n%s", span_brief (span_of (name)).text,
                  fix);
}

gboolean
tree_find_named (const Tree *tree, Span name, NodeId *node, GError **error)
{
  g_autofree char *text = span_dup (name);
  *node = tree_find (tree, text);
  return *node != NO_NODE || tree_fail_unknown (tree, text, name, error);
}

/* At the start of a file, a brace or a byte order mark would also be mistaken. */
static gboolean
name_needs_quotes (const char *name)
{
  Span whole = span_of (name), rest = whole;
  span_take_word (&rest, ":=,;\"[]()<>{}");
  return !span_is_empty (rest) || g_str_has_prefix (name, "\uFEFF") || span_starts_quoted (whole)
         || number_is (whole) || span_is_among (whole, "max min chance none -");
}

const char *
name_quoted (Strings *strings, const char *name)
{
  if (!name_needs_quotes (name))
    return name;
  GString *text = g_string_new (name);
  g_string_replace (text, "\\", "\\\\", 0);
  g_string_replace (text, "\"", "\\\"", 0);
  g_string_append_c (g_string_prepend_c (text, '"'), '"');
  return strings_take (strings, g_string_free (text, FALSE));
}
