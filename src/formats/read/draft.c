#include "formats/read/draft.h"

#include "base/limits.h"

enum { MOST_REMARKS = 10 };

Draft *
draft_new (const Source *source, Headers *headers, Messages *remarks)
{
  Draft *draft = g_new (Draft, 1);
  *draft = (Draft){ tree_builder_new (0),
                    source,
                    headers,
                    g_array_new (FALSE, FALSE, sizeof (guint32)),
                    g_hash_table_new (g_str_hash, g_str_equal),
                    .depth = G_MAXUINT,
                    .remarks = remarks };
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

gboolean
draft_check_room (const Draft *draft, Span place, GError **error)
{
  return draft->label_bytes + value_pool_bytes (draft->builder->tree->pool) <= LIMIT_TREE_BYTES
         || fail_at (place, error,
                     "the tree's labels and exact numbers need more than the limit of %d MB\nUse "
                     "shorter ones, or a smaller tree.",
                     LIMIT_TREE_BYTES >> 20);
}

gboolean
fail_too_many_nodes (Span place, GError **error)
{
  return fail_at (place, error,
                  "the tree has more than the limit of %d million nodes\nSplit it, or end it at a "
                  "smaller depth.",
                  LIMIT_NODES / 1000000);
}

gboolean
fail_too_deep (Span place, GError **error)
{
  return fail_at (
      place, error,
      "the tree is deeper than the limit of %d levels\nEnd it earlier, with values in place "
      "of the deepest subtrees.",
      LIMIT_DEPTH);
}

static gboolean
check_room_under (const Draft *draft, NodeId parent, Span place, GError **error)
{
  return draft_check_room (draft, place, error)
         && (draft->offsets->len < LIMIT_NODES || fail_too_many_nodes (place, error))
         && (parent == NO_NODE || draft_node (draft, parent)->depth < LIMIT_DEPTH
             || fail_too_deep (place, error));
}

/* A file in another format may state this header anywhere before its first node. */
static gboolean
count_players (const Draft *draft, GError **error)
{
  Span text = draft->headers->values[HEADER_PAYOFFS];
  Tree *tree = draft->builder->tree;
  if (!span_is_given (text))
    return TRUE;
  return tree->is_mcts ? fail_at (text, error, "an MCTS tree has wins/visits, and no payoffs")
                       : span_to_count (text, "the number of payoffs", 2, LIMIT_PLAYERS,
                                        &tree->player_count, error);
}

NodeId
draft_add (Draft *draft, NodeId parent, Span place, GError **error)
{
  if ((parent == NO_NODE && !count_players (draft, error))
      || !check_room_under (draft, parent, place, error))
    return NO_NODE;
  guint32 offset = place.start - draft->source->text;
  g_array_append_val (draft->offsets, offset);
  return tree_builder_add (draft->builder, parent);
}

void
draft_copy_node (Draft *draft, NodeId model, NodeId id)
{
  const Node *from = draft_node (draft, model);
  Node *to = draft_node (draft, id);
  to->name = from->name;
  to->kind = from->kind;
  to->value = from->value;
  to->visits = from->visits;
  if (from->details == 0)
    return;
  NodeDetails details = *tree_builder_details (draft->builder, model);
  *tree_builder_details (draft->builder, id) = details;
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
  if (g_utf8_strlen (text, -1) > LIMIT_LABEL_CHARS) {
    fail_at (place, error, "this label is longer than the limit of %d characters\nShorten it.",
             LIMIT_LABEL_CHARS);
    return NULL;
  }
  draft->label_bytes += strlen (text);
  return g_strdelimit (g_string_chunk_insert (draft->builder->tree->strings, text), "\n", ' ');
}

gboolean
draft_offer_name (Draft *draft, NodeId id, const char *name, Span place, GError **error)
{
  return !*name || (draft_node (draft, id)->name = draft_keep_label (draft, name, place, error));
}

gboolean
draft_set_edge (Draft *draft, NodeId id, const char *text, Span place, GError **error)
{
  return !*text || id == ROOT
         || (draft_node (draft, id)->label = draft_keep_label (draft, text, place, error));
}

gboolean
draft_set_outcome (Draft *draft, NodeId id, const char *name, Span place, GError **error)
{
  return !*name
         || (tree_builder_details (draft->builder, id)->outcome
             = draft_keep_label (draft, name, place, error));
}

gboolean
draft_state_fact (Draft *draft, Span key, const char *text, Span place)
{
  Headers *headers = draft->headers;
  guint header;
  if (!header_find (key, &header, NULL) || header == HEADER_DEPTH || header > HEADER_BRANCHING)
    return FALSE;
  if (header == HEADER_KIND) {
    draft->builder->tree->is_mcts = span_is (span_of (text), "mcts");
  } else if (*text && !span_is_given (headers->values[header])) {
    char *kept = g_string_chunk_insert (draft->builder->tree->strings, text);
    headers->decoded[header] = source_decoded (g_strdelimit (kept, "\n", ' '), place);
    headers->values[header] = span_trim (source_span (&headers->decoded[header]));
  }
  return TRUE;
}

void
draft_remark (Draft *draft, const char *format, ...)
{
  if (!draft->remarks || draft->remarks->len >= MOST_REMARKS)
    return;
  va_list args;
  va_start (args, format);
  g_autofree char *remark = g_strdup_vprintf (format, args);
  va_end (args);
  for (guint i = 0; i < draft->remarks->len; i++) {
    if (g_str_equal (g_array_index (draft->remarks, Message, i).text, remark))
      return;
  }
  messages_add (draft->remarks, NOTE_ON (draft->source->name), "%s", remark);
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

/* NUMBERS holds the last number that each name was given. */
static gboolean
number_repeat (Draft *draft, NodeId id, GHashTable *numbers, GError **error)
{
  const char *name = draft_node (draft, id)->name;
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, name));
  g_hash_table_insert (numbers, (gpointer) name, GUINT_TO_POINTER (++number));
  if (number == 1)
    return TRUE;
  g_autofree char *numbered = g_strdup_printf ("%s_%u", name, number);
  while (g_hash_table_contains (draft->names, numbered)) {
    g_free (numbered);
    numbered = g_strdup_printf ("%s_%u", name, ++number);
    g_hash_table_insert (numbers, (gpointer) name, GUINT_TO_POINTER (number));
  }
  draft_remark (draft, "names that repeat are numbered: x, x_2, x_3");
  return draft_offer_name (draft, id, numbered, draft_place (draft, id), error)
         && draft_check_room (draft, draft_place (draft, id), error);
}

gboolean
draft_number_repeats (Draft *draft, GError **error)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);
  g_hash_table_remove_all (draft->names);
  for (NodeId id = 0; id < draft->builder->nodes->len; id++) {
    const char *name = draft_node (draft, id)->name;
    if (name && !g_hash_table_add (draft->names, (gpointer) name))
      g_hash_table_insert (numbers, (gpointer) name, GUINT_TO_POINTER (0));
  }
  for (NodeId id = 0; id < draft->builder->nodes->len; id++) {
    const char *name = draft_node (draft, id)->name;
    if (name && g_hash_table_contains (numbers, name) && !number_repeat (draft, id, numbers, error))
      return FALSE;
  }
  return TRUE;
}
