/* JSON: nested arrays, {name, value, children} objects, and plytree's own reports. */
#include "formats/reader.h"
#include "formats/readers/json-node.h"
#include "tree/names.h"

static const char fact_keys[] = "title players cutoff credit rewards";

/* What the outermost object holds. */
typedef struct {
  Draft *draft;
  Span nodes, tree; /* a list of the nodes, or the root under a key of its own */
  Span other_key;   /* the last that is neither those nor a fact */
  gboolean is_report, has_counts;
} Document;

/* A node whose array or object is being read. */
typedef struct {
  const Document *document;
  NodeId id;
  JsonNode node;
  Span stranger; /* an unknown key that seems to hold the children */
} Branch;

static gboolean read_node (const Document *document, NodeId parent, Span *rest, GError **error);

static void
remark_on_key (Draft *draft, Span key)
{
  draft_remark (draft, "the key '%s' is ignored", span_brief (key).text);
}

static gboolean
read_child (Span key, Span *rest, gpointer data, GError **error)
{
  const Branch *branch = data;
  Draft *draft = branch->document->draft;
  NodeId child = draft->builder->nodes->len;
  if (!read_node (branch->document, branch->id, rest, error))
    return FALSE;
  if (!span_is_given (key) || draft_node (draft, child)->label)
    return TRUE;
  g_autofree char *move = span_dup (key);
  return draft_set_edge (draft, child, move, key, error);
}

static gboolean
read_key (Span key, Span *rest, gpointer data, GError **error)
{
  Branch *branch = data;
  Field field = json_field_called (key);
  gboolean is_unknown
      = field == FIELD_COUNT && !(branch->id == ROOT && span_is_among (key, fact_keys));
  if (json_take_null (rest))
    return TRUE;
  if (!json_node_note (&branch->node, key, *rest, error))
    return FALSE;
  if (field == FIELD_CHILDREN)
    return json_starts_container (*rest) ? json_take_items (rest, read_child, branch, error)
                                         : fail_at (*rest, error, "'children' must be an array");
  if (is_unknown)
    remark_on_key (branch->document->draft, key);
  Span value = *rest;
  if (!json_skip_value (rest, error))
    return FALSE;
  value.end = rest->start;
  if (is_unknown && json_starts_container (value) && span_skip_past (&value, "value"))
    branch->stranger = key;
  return TRUE;
}

static gboolean
read_object (Branch *branch, Span *rest, GError **error)
{
  Draft *draft = branch->document->draft;
  if (!json_take_items (rest, read_key, branch, error))
    return FALSE;
  if (span_is_given (branch->stranger) && !span_is_given (branch->node.fields[FIELD_CHILDREN]))
    return fail_at (branch->stranger, error,
                    "unknown key '%s'\nA node looks like {\"name\": \"A\", \"children\": "
                    "[{\"value\": 3}, {\"value\": 5}]}.",
                    span_brief (branch->stranger).text);
  return json_node_describe (&branch->node, draft, branch->id, error)
         && json_node_evaluate (&branch->node, draft, branch->id, branch->document->has_counts,
                                FIELD_VALUE, FIELD_EVALUATION, error);
}

static gboolean
read_node (const Document *document, NodeId parent, Span *rest, GError **error)
{
  Draft *draft = document->draft;
  Branch branch = { document, .id = draft_add (draft, parent, *rest, error) };
  if (branch.id == NO_NODE)
    return FALSE;
  if (span_peek (*rest) == '{')
    return read_object (&branch, rest, error);
  if (!json_starts_container (*rest))
    return literal_read_value (draft, branch.id, rest, error);
  return json_take_items (rest, read_child, &branch, error);
}

static gboolean
append_word (Span key G_GNUC_UNUSED, Span *rest, gpointer words, GError **error)
{
  g_autofree char *word = json_take_text (rest, error);
  g_autoptr (Strings) strings = strings_new ();
  if (word)
    g_string_append_printf (words, "%s ",
                            number_is (span_of (word)) ? word : name_quoted (strings, word));
  return word != NULL;
}

/* A fact is a text as in a header, or an array of its words. */
static gboolean
read_fact (Draft *draft, Span key, Span *rest, GError **error)
{
  Span place = *rest;
  if (json_starts_container (place)) {
    g_autoptr (GString) words = g_string_new (NULL);
    return json_take_items (rest, append_word, words, error)
           && draft_state_fact (draft, key, words->str, place);
  }
  g_autofree char *text = json_take_text (rest, error);
  return text && draft_state_fact (draft, key, text, place);
}

/* A tree file has headers for these. The other settings belong to one search. */
static gboolean
read_setting (Span key, Span *rest, gpointer draft, GError **error)
{
  return span_is_among (key, "credit rewards cutoff") ? read_fact (draft, key, rest, error)
                                                      : json_skip_value (rest, error);
}

static gboolean
survey_key (Span key, Span *rest, gpointer data, GError **error)
{
  Document *document = data;
  if (json_take_null (rest))
    return TRUE;
  if (span_is_among (key, fact_keys))
    return read_fact (document->draft, key, rest, error);
  if (span_is (key, "settings") && span_peek (*rest) == '{')
    return json_take_items (rest, read_setting, document->draft, error);
  if (span_is (key, "nodes") && json_starts_container (*rest))
    document->nodes = *rest;
  else if (span_is_among (key, "tree root") && json_starts_container (*rest))
    document->tree = *rest;
  else
    document->other_key = key;
  document->is_report |= span_is (key, "command");
  document->has_counts |= span_is (key, "wins");
  return json_skip_value (rest, error);
}

static gboolean
read_document (Document *document, Span *rest, GError **error)
{
  Span start = *rest;
  g_autoptr (GError) fault = NULL;
  if (span_peek (start) == '{')
    json_take_items (rest, survey_key, document, &fault);
  if (!document->is_report && !span_is_given (document->nodes) && !span_is_given (document->tree)) {
    /* Reading the nodes places a fault better than skipping them does. */
    *rest = start;
    if (!read_node (document, NO_NODE, rest, error))
      return FALSE;
  }
  if (fault) {
    g_propagate_error (error, g_steal_pointer (&fault));
    return FALSE;
  }
  if (span_is_given (document->tree) && span_is_given (document->other_key))
    remark_on_key (document->draft, document->other_key);
  if (span_is_given (document->nodes))
    return json_read_node_list (document->draft, document->nodes, &document->has_counts, error);
  if (span_is_given (document->tree))
    return read_node (document, NO_NODE, &document->tree, error);
  return !document->is_report
         || fail_at (start, error,
                     "this report holds no tree\nSave the --json of draw, a search or uct, without "
                     "--summary.");
}

/* Charting libraries keep the root in an array of its own. If REST is such an array, this takes it
 * and finds the OBJECT. */
static gboolean
take_lone_object (Span *rest, Span *object)
{
  Span after = *rest;
  if (!span_take (&after, "["))
    return FALSE;
  literal_skip_blank (&after);
  *object = after;
  if (span_peek (after) != '{' || !json_skip_value (&after, NULL)
      || !span_skip_separators (&after, ",") || !span_take (&after, "]"))
    return FALSE;
  *rest = after;
  return TRUE;
}

static gboolean
read_json (Draft *draft, Span text, GError **error)
{
  Document document = { .draft = draft };
  guint opened = literal_skip_preamble (&text);
  Span object;
  gboolean is_wrapped = take_lone_object (&text, &object);
  if (is_wrapped)
    draft_remark (draft, "the one object in the outer array is taken as the root");
  if (!read_document (&document, is_wrapped ? &object : &text, error))
    return FALSE;
  draft->builder->tree->is_mcts = document.has_counts;
  return literal_check_end (text, opened, error);
}

static void
skip_arrays_of_numbers (Span *rest)
{
  for (Span after; span_skip_separators (rest, "[],"); *rest = after) {
    after = *rest;
    if (!number_is (span_take_token (&after, "[],")))
      return;
  }
}

/* Arrays without an object in them are the brackets of a .tree file. */
static gboolean
recognise_json (Span text)
{
  literal_skip_preamble (&text);
  if (span_peek (text) == '[' && memchr (text.start, '{', text.end - text.start))
    skip_arrays_of_numbers (&text);
  if (!span_take (&text, "{"))
    return FALSE;
  literal_skip_blank (&text);
  g_autofree char *key = json_take_text (&text, NULL);
  span_skip_space (&text);
  return key && span_take (&text, ":");
}

const TreeReader json_reader
    = { "json", recognise_json, read_json, "Give it a \"value\", or \"children\"." };
