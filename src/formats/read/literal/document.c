#include "formats/read/body.h"

#include "formats/read/literal/nested.h"
#include "formats/read/literal/object.h"
#include "formats/read/literal/tables.h"
#include "formats/read/reader.h"
#include "tree/names.h"

static const char tree_keys[] = "tree root leaves",
                  graph_keys[] = "edges links graph values leaf_values scores utilities";

static gboolean
append_word (const Source *source, const Literal *item, GString *words, GError **error)
{
  g_autofree char *word = literal_text (source, item, error);
  g_autoptr (Strings) strings = strings_new ();
  if (word)
    g_string_append_printf (words, "%s ",
                            number_is (span_of (word)) || kind_word_is (span_of (word))
                                ? word
                                : name_quoted (strings, word));
  return word != NULL;
}

/* A fact, such as the title, is a text as in a .tree file's header, or an array of its words. */
static gboolean
read_fact (Draft *draft, const Literal *key, GError **error)
{
  const Source *source = draft->source;
  Span name = literal_word (source, key), place = literal_span (source, key + 1);
  if (key[1].kind != LITERAL_LIST) {
    g_autofree char *text = literal_text (source, key + 1, error);
    return text && draft_state_fact (draft, name, text, place);
  }
  g_autoptr (GString) words = g_string_new (NULL);
  FOR_EACH_ITEM (item, key + 1) {
    if (!append_word (source, item, words, error))
      return FALSE;
  }
  return draft_state_fact (draft, name, words->str, place);
}

static const Literal *
find_container (const Source *source, const Literal *map, const char *keys)
{
  FOR_EACH_KEY (key, map) {
    if (!literal_is_scalar (key + 1) && span_is_among (literal_word (source, key), keys))
      return key + 1;
  }
  return NULL;
}

static gboolean
read_facts (Draft *draft, const Literal *map, GError **error)
{
  const Source *source = draft->source;
  const Literal *list = find_container (source, map, "tree root leaves children");
  gboolean is_flat = list && list->size == list->count + 1U;
  FOR_EACH_KEY (key, map) {
    if (!key_is_fact (source, key) || literal_is_null (source, key + 1))
      continue;
    if (!is_flat && span_is (literal_word (source, key), "branching"))
      remark_on_ignored_key (draft, key);
    else if (!read_fact (draft, key, error))
      return FALSE;
  }
  return TRUE;
}

/* The --json of a command. Of its settings, only those that a .tree file has headers for describe
 * the tree. The rest describe the search that was run on it. */
static gboolean
read_report (Draft *draft, const Literal *report, GError **error)
{
  const Literal *nodes = find_container (draft->source, report, "nodes"),
                *settings = find_container (draft->source, report, "settings");
  if (!nodes)
    return fail_at (literal_span (draft->source, report), error,
                    "this report holds no tree\nSave "
                    "the " OPT ("json") " of draw, a search or uct, without " OPT ("summary") ".");
  return (!settings || settings->kind != LITERAL_MAP || read_facts (draft, settings, error))
         && object_read_list (draft, nodes, error);
}

/* A dictionary around the tables of a graph, as in {"edges": […], "values": {…}}. */
static gboolean
read_wrapped_tables (Draft *draft, const Literal *map, GError **error)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();
  const Literal *root = NULL;
  FOR_EACH_KEY (key, map) {
    Span word = literal_word (draft->source, key);
    if (key_is_fact (draft->source, key))
      continue;
    if (literal_is_scalar (key + 1) && span_is_among (word, "root start"))
      root = key + 1;
    else if (!literal_is_scalar (key + 1)
             && (span_is_among (word, graph_keys)
                 || span_is_among (word, "tree leaves nodes children")))
      g_ptr_array_add (tables, (gpointer) (key + 1));
    else
      remark_on_ignored_key (draft, key);
  }
  return tables_read (draft, tables, root, error);
}

static gboolean
read_tree (Draft *draft, const Literal *tree, GError **error)
{
  if (!table_is_graph (draft->source, tree))
    return nested_read (draft, tree, error);
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();
  g_ptr_array_add (tables, (gpointer) tree);
  return tables_read (draft, tables, NULL, error);
}

/* Whether MAP holds tables, and is not a node that keeps a list of its own under such a key. */
static gboolean
wraps_tables (const Source *source, const Literal *map)
{
  const Literal *table = find_container (source, map, graph_keys),
                *nested = find_container (source, map, "tree children");
  return table && table_could_be (source, table)
         && (!nested
             || (nested->kind == LITERAL_MAP ? table_could_be : table_is_graph) (source, nested));
}

/* Whether MAP has "nodes" that name their children, and not, as in a report, their parents. */
static gboolean
wraps_records (const Source *source, const Literal *map)
{
  const Literal *nodes = find_container (source, map, "nodes");
  return nodes && table_is_graph (source, nodes) && !literal_find (source, map, "command")
         && (nodes->kind == LITERAL_MAP
             || (nodes->count > 1 && literal_next (nodes + 1)->kind == LITERAL_MAP
                 && !literal_find (source, literal_next (nodes + 1), "parent")));
}

/* The outermost dictionary is the root, or holds the tree under a key. */
static gboolean
read_map (Draft *draft, const Literal *map, GError **error)
{
  const Source *source = draft->source;
  const Literal *tree = find_container (source, map, tree_keys);
  if (!read_facts (draft, map, error))
    return FALSE;
  if (wraps_tables (source, map) || wraps_records (source, map))
    return read_wrapped_tables (draft, map, error);
  if (literal_find (source, map, "command") || find_container (source, map, "nodes"))
    return read_report (draft, map, error);
  if (!tree || literal_find (source, map, "children") || table_is_graph (source, map))
    return read_tree (draft, map, error);
  FOR_EACH_KEY (key, map) {
    if (key + 1 != tree && !key_is_fact (source, key))
      remark_on_ignored_key (draft, key);
  }
  return read_tree (draft, tree, error);
}

static gboolean
read_literal (Draft *draft, const Literal *literal, GError **error)
{
  /* Charting libraries keep the root in an array of its own. */
  if (literal->kind == LITERAL_LIST && literal->count == 1 && literal[1].kind == LITERAL_MAP
      && !table_could_be (draft->source, literal)) {
    draft_remark (draft, "the one object in the outer array is taken as the root");
    literal++;
  }
  return (literal->kind == LITERAL_MAP ? read_map : read_tree) (draft, literal, error);
}

/* Takes the tables that follow a first one, such as "values = {'D': 3}". */
static gboolean
take_further_tables (Span *rest, GArray *literals, GError **error)
{
  for (Span next = *rest; literal_skip_preamble (&next) == 0 && literal_starts (next);
       *rest = next) {
    guint start = literals->len;
    if (!literal_parse (&next, literals, error))
      return FALSE;
    const Literal *table = &g_array_index (literals, Literal, start);
    if (!table_could_be (next.source, table)
        && (table->kind != LITERAL_LIST || table->count == 0 || table[1].kind != LITERAL_MAP)) {
      g_array_set_size (literals, start);
      break;
    }
    span_take (&next, ";");
  }
  return TRUE;
}

/* Two lists of pairs of numbers are two trees, rather than the edges and values of one. */
static gboolean
is_one_graph (const Source *source, const GPtrArray *tables)
{
  for (guint i = 0; i < tables->len; i++) {
    const Literal *table = tables->pdata[i];
    if (table->kind == LITERAL_MAP || table->size < 3 || !literal_is_number (source, table + 2))
      return tables->len > 1;
  }
  return FALSE;
}

/* What a formula is said to equal, as in "= max(6, 4) = 6", is the search's to work out. */
static void
skip_working (Span *rest)
{
  for (Span after = *rest; span_skip_blank (&after), span_take (&after, "="); *rest = after)
    span_take_until (&after, '\n');
}

gboolean
document_read (Draft *draft, Span text, GError **error)
{
  g_autoptr (GArray) literals = g_array_new (FALSE, FALSE, sizeof (Literal));
  guint opened = literal_skip_preamble (&text);
  gboolean is_lisp = span_peek (text) == '(';
  if (!literal_parse (&text, literals, error))
    return FALSE;
  if (g_array_index (literals, Literal, 0).kind == LITERAL_CALL)
    skip_working (&text);
  Span after = text;
  span_take (&after, ";");
  if (table_could_be (draft->source, &g_array_index (literals, Literal, 0))
      && !take_further_tables (&after, literals, error))
    return FALSE;

  g_autoptr (GPtrArray) tables = g_ptr_array_new ();
  for (guint i = 0; i < literals->len; i += g_array_index (literals, Literal, i).size)
    g_ptr_array_add (tables, &g_array_index (literals, Literal, i));
  if (is_one_graph (draft->source, tables))
    return literal_check_end (after, opened, is_lisp, error)
           && tables_read (draft, tables, NULL, error);
  return literal_check_end (text, opened, is_lisp, error)
         && read_literal (draft, tables->pdata[0], error);
}

gboolean
document_recognise (Span text)
{
  literal_skip_preamble (&text);
  return literal_starts (text);
}

/* Any other literal is found as the body of a .tree file. One with an object near its start must
 * be claimed before forest's brackets are. */
static gboolean
recognise_json (Span text)
{
  literal_skip_preamble (&text);
  span_skip_separators (&text, "[");
  if (!span_take (&text, "{"))
    return FALSE;
  literal_skip_blank (&text);
  g_autofree char *key = literal_starts_string (text)
                             ? literal_take_string (&text, NULL)
                             : span_dup (span_take_identifier (&text, "_"));
  span_skip_space (&text);
  return key && *key && span_take (&text, ":");
}

const TreeReader json_reader = { "json", recognise_json, document_read, NULL };
