#include "formats/draft.h"

#include "base/limits.h"

Draft *
draft_new (const Source *source)
{
  Draft *draft = g_new (Draft, 1);
  *draft = (Draft){ tree_builder_new (0), source, g_array_new (FALSE, FALSE, sizeof (guint32)),
                    g_hash_table_new (g_str_hash, g_str_equal) };
  return draft;
}

void
draft_free (Draft *draft)
{
  tree_builder_free (draft->builder);
  g_array_unref (draft->offsets);
  g_hash_table_unref (draft->names);
  g_free (draft);
}

NodeId
draft_add (Draft *draft, NodeId parent, Span place, GError **error)
{
  if (draft->offsets->len == LIMIT_NODES) {
    fail_at (place, error, "the tree has more than the limit of %d million nodes",
             LIMIT_NODES / 1000000);
    return NO_NODE;
  }
  if (parent != NO_NODE && draft_node (draft, parent)->depth == LIMIT_DEPTH) {
    fail_at (place, error, "the tree is deeper than the limit of %d levels", LIMIT_DEPTH);
    return NO_NODE;
  }
  guint32 offset = place.start - draft->source->text;
  g_array_append_val (draft->offsets, offset);
  return tree_builder_add (draft->builder, parent);
}

Span
draft_place (const Draft *draft, NodeId id)
{
  Span place = source_span (draft->source);
  place.start += g_array_index (draft->offsets, guint32, id);
  return place;
}

const char *
draft_keep_label (Draft *draft, const char *text, Span place, GError **error)
{
  if (g_utf8_strlen (text, -1) <= LIMIT_LABEL_CHARS)
    return g_string_chunk_insert (draft->builder->tree->strings, text);
  fail_at (place, error, "this label is longer than the limit of %d characters", LIMIT_LABEL_CHARS);
  return NULL;
}

gboolean
draft_set_name (Draft *draft, NodeId id, const char *name, Span place, GError **error)
{
  const char *kept = draft_keep_label (draft, name, place, error);
  if (!kept)
    return FALSE;
  if (!*kept)
    return fail_at (place, error,
                    "a name cannot be empty\nLeave it out, and the node gets a letter.");
  if (!g_hash_table_add (draft->names, (gpointer) kept))
    return fail_at (place, error,
                    "two nodes are called '%s'\nRename one. A word that repeats can label the edge "
                    "instead: WORD -> …",
                    kept);
  draft_node (draft, id)->name = kept;
  return TRUE;
}

static gboolean
set_counts (Draft *draft, Node *node, Span text, GError **error)
{
  const char *slash = g_strrstr_len (text.start, text.end - text.start, "/");
  if (!slash)
    return fail_at (text, error,
                    "'%s' is not wins/visits\nIn an MCTS tree a value looks like 6/10.",
                    span_brief (text).text);
  Span wins = { text.source, text.start, slash }, visits = { text.source, slash + 1, text.end };
  if (span_peek (wins) == '(' && slash[-1] == ')')
    wins = (Span){ text.source, text.start + 1, slash - 1 };
  return number_parse (span_trim (wins), draft->builder->tree->pool, &node->value, error)
         && span_to_count (visits, "the visits", 0, LIMIT_VISITS, &node->visits, error);
}

gboolean
draft_set_value (Draft *draft, NodeId id, Span text, GError **error)
{
  Tree *tree = draft->builder->tree;
  if (tree->is_mcts)
    return set_counts (draft, draft_node (draft, id), text, error);
  tree->notation = notation_with (tree->notation, text);
  return number_parse (text, tree->pool, &draft_node (draft, id)->value, error);
}
