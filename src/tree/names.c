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

static gboolean
same_but_for_case (const char *a, const char *b)
{
  if (g_str_is_ascii (a) && g_str_is_ascii (b))
    return g_ascii_strcasecmp (a, b) == 0;
  g_autofree char *folded_a = g_utf8_casefold (a, -1);
  g_autofree char *folded_b = g_utf8_casefold (b, -1);
  return g_str_equal (folded_a, folded_b);
}

NodeId
tree_find (const Tree *tree, const char *name)
{
  NodeId found = NO_NODE;
  guint fits = 0;
  for (NodeId id = 0; id < tree->count; id++) {
    if (g_str_equal (tree_name (tree, id), name))
      return id;
    if (same_but_for_case (tree_name (tree, id), name)) {
      found = id;
      fits++;
    }
  }
  return fits == 1 ? found : NO_NODE;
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
tree_find_named (const Tree *tree, const char *name, Span place, NodeId *node, GError **error)
{
  *node = tree_find (tree, name);
  if (*node != NO_NODE)
    return TRUE;
  g_autofree char *fix = suggest_names (tree, name);
  return fail_at (place, error, "no node is called '%s'\n%s", name, fix);
}

static gboolean
name_needs_quotes (const char *name)
{
  Span whole = { .start = name, .end = name + strlen (name) }, rest = whole;
  span_take_word (&rest, ":=,;\"[]()<>");
  return !span_is_empty (rest) || span_starts_quoted (whole) || number_is (whole)
         || span_is (whole, "max") || span_is (whole, "min") || span_is (whole, "chance")
         || span_is (whole, "none") || span_is (whole, "-");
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
