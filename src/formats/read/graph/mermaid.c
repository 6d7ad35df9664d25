/* Mermaid flowcharts, alone or in a Markdown file. Comments that start with "%% plytree" say
 * exactly what a label cannot. */
#include "formats/read/graph/graph.h"
#include "formats/read/graph/mermaid-scan.h"
#include "formats/read/label.h"
#include "formats/read/reader.h"

/* The last that is said of a node counts. */
typedef struct {
  Span label;
  const char *shape;
  Span other_class;   /* one that is not max, min or chance */
  gboolean is_called; /* the last line of its label is its name, whatever it looks like */
} Look;

typedef struct {
  Graph *graph;
  GPtrArray *looks;
  gboolean has_triangles; /* only then does a circle mean a chance node */
  const Look *plain_look; /* of the last inner node that shows no kind */
} Chart;

static NodeKind
kind_of_shape (const char *shape)
{
  Span name = span_of (shape ? shape : "");
  if (span_is_among (name, "tri triangle extract trap-b trapezoid trapezoid-bottom priority"))
    return NODE_MAX;
  if (span_is_among (
          name, "flip-tri flipped-triangle manual-file trap-t inv-trapezoid trapezoid-top manual"))
    return NODE_MIN;
  return span_is_among (name, "circle circ diamond diam") ? NODE_CHANCE : NODE_LEAF;
}

static GraphNode *
node_called (const Chart *chart, Span identifier, GError **error)
{
  GraphNode *node = graph_node_written (chart->graph, identifier, error);
  if (node && !node->data)
    g_ptr_array_add (chart->looks, node->data = g_new0 (Look, 1));
  return node;
}

/* A class such as max, maxNode or min-player gives the kind. */
static void
set_class (GraphNode *node, Span name)
{
  static const char *const endings[]
      = { "node", "player", "level", "imizer", "imiser", "style", "class" };
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    gssize stem = name.end - name.start - (gssize) strlen (endings[i]);
    if (stem > 0 && span_is ((Span){ .start = name.start + stem, .end = name.end }, endings[i]))
      name.end = name.start + stem - (strchr ("-_", name.start[stem - 1]) != NULL);
  }
  if (kind_word_is (name))
    node->kind = name;
  else
    ((Look *) node->data)->other_class = name;
}

/* Takes "A", or "A & B[3]", and adds each GraphNode to GROUP. */
static gboolean
take_group (Chart *chart, Span *rest, GPtrArray *group, GError **error)
{
  do {
    MermaidNode written;
    GraphNode *node = mermaid_take_node (rest, &written, chart->graph->strings, error)
                          ? node_called (chart, written.identifier, error)
                          : NULL;
    if (!node)
      return FALSE;
    Look *look = node->data;
    if (span_is_given (written.label))
      look->label = written.label;
    if (written.shape)
      look->shape = written.shape;
    if (span_is_given (written.style_class))
      set_class (node, written.style_class);
    chart->has_triangles |= kind_is_player (kind_of_shape (written.shape));
    g_ptr_array_add (group, node);
  } while (span_take (rest, "&"));
  return TRUE;
}

static gboolean
link_groups (Graph *graph, const GPtrArray *tails, const GPtrArray *heads, Span label,
             GError **error)
{
  g_autofree char *text = mermaid_text (label);
  for (guint i = 0; i < tails->len; i++) {
    for (guint k = 0; k < heads->len; k++) {
      GraphNode *head = heads->pdata[k];
      if (!graph_add_edge (graph, tails->pdata[i], head, text, head->place, error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
take_chain (Chart *chart, Span *rest, GError **error)
{
  g_autoptr (GPtrArray) tails = g_ptr_array_new ();
  if (!take_group (chart, rest, tails, error))
    return FALSE;
  for (MermaidLink link; mermaid_starts_link (*rest);) {
    g_autoptr (GPtrArray) heads = g_ptr_array_new ();
    if (!mermaid_take_link (rest, &link, error) || !take_group (chart, rest, heads, error)
        || (!link.is_invisible && !link_groups (chart->graph, tails, heads, link.label, error)))
      return FALSE;
    g_ptr_array_extend (g_ptr_array_remove_range (tails, 0, tails->len), heads, NULL, NULL);
  }
  return span_is_empty (*rest) || strchr ("\n;%", *rest->start)
         || fail_at (
             *rest, error,
             "unexpected '%s'\nAn edge is A --> B, and a label with brackets in it needs quotes.",
             span_brief (*rest).text);
}

/* LINE is the rest of "class A,B max". */
static gboolean
read_class (const Chart *chart, Span line, GError **error)
{
  Span name = line = span_trim (line);
  for (name.start = name.end; name.start > line.start && !g_ascii_isspace (name.start[-1]);)
    name.start--;
  for (line.end = name.start; span_skip_separators (&line, ",");) {
    GraphNode *node = node_called (chart, span_take_token (&line, ","), error);
    if (!node)
      return FALSE;
    set_class (node, name);
  }
  return TRUE;
}

static gboolean
read_comment (const Chart *chart, Span line, GError **error)
{
  span_skip_space (&line);
  if (!span_take (&line, "plytree "))
    return TRUE;
  Span key = span_take_until (&line, ':'), value = span_trim (line);
  g_autofree char *text = mermaid_text (value);
  if (draft_state_fact (chart->graph->draft, key, text, value) || !span_is (key, "called"))
    return TRUE;
  GraphNode *node = node_called (chart, value, error);
  if (node)
    node->is_unnamed = ((Look *) node->data)->is_called = TRUE;
  return node != NULL;
}

static Span
take_rest_of_statement (Span *rest)
{
  Span taken = *rest;
  taken.end = rest->start = MIN (rest->end, rest->start + strcspn (rest->start, "\n;"));
  return taken;
}

static gboolean
take_statement (Chart *chart, Span *rest, GError **error)
{
  if (span_take (rest, "%%"))
    return read_comment (chart, span_take_until (rest, '\n'), error);
  Span after = *rest, word = span_take_token (&after, ";:{");
  mermaid_skip_space (&after);
  gboolean is_keyword = g_ascii_islower (*word.start) && !mermaid_starts_link (after)
                        && (span_peek (after) != '{' || span_is (word, "accDescr"));
  if (!is_keyword
      || !span_is_among (
          word, "class classDef style linkStyle click subgraph end direction accTitle accDescr"))
    return take_chain (chart, rest, error);
  *rest = after;
  if (span_is (word, "accDescr") && span_take (rest, "{"))
    return span_skip_past (rest, "}") || fail_at (after, error, "this '{' is never closed");
  Span arguments = take_rest_of_statement (rest);
  g_autofree char *title = span_is (word, "subgraph")
                               ? g_ascii_strdown (arguments.start, arguments.end - arguments.start)
                               : NULL;
  if (title && (strstr (title, "min") || strstr (title, "chance")))
    label_remark_on_kinds (chart->graph->draft);
  return !span_is (word, "class") || read_class (chart, arguments, error);
}

/* LABEL is "VALUE\nNAME", or the name alone. */
static gboolean
read_exact_label (Draft *draft, NodeId id, char *label, Span place, GError **error)
{
  char *end = strchr (label, '\n');
  if (end)
    *end = 0;
  return draft_offer_name (draft, id, end ? end + 1 : label, place, error)
         && (!end || draft_set_decoded_value (draft, id, label, place, error));
}

static gboolean
describe_node (gpointer data, GraphNode *node, NodeId id, GError **error)
{
  Chart *chart = data;
  Draft *draft = chart->graph->draft;
  const Look *look = node->data, *before = chart->plain_look;
  NodeKind shown = kind_of_shape (look->shape);
  if (!span_is_given (node->kind) && (shown != NODE_CHANCE || chart->has_triangles))
    draft_node (draft, id)->kind = shown;
  if (draft_names_player (draft, look->other_class)
      && !draft_set_kind (draft, id, look->other_class, error))
    return FALSE;
  Span place = span_is_given (look->label) ? look->label : node->place;
  g_autofree char *label = span_is_given (look->label)
                               ? mermaid_text (look->label)
                               : g_strdup (node->first ? "" : node->identifier);
  node->is_unnamed |= !span_is_given (look->label) && !node->first;
  if (!(look->is_called ? read_exact_label (draft, id, label, place, error)
                        : label_read (draft, id, label, !node->first, place, error)))
    return FALSE;
  if (!node->first || draft_node (draft, id)->kind != NODE_LEAF || span_is_given (node->kind))
    return TRUE;
  if (span_is_given (look->other_class) || (before && g_strcmp0 (before->shape, look->shape) != 0))
    label_remark_on_kinds (draft);
  chart->plain_look = look;
  return TRUE;
}

/* A caption, such as the name of a level, has no edges and may be left out. So has a subgraph whose
 * name is used in a style or in an invisible link. */
static void
drop_captions (Graph *graph)
{
  guint kept = 0;
  for (guint i = 0; i < graph->nodes->len; i++) {
    GraphNode *node = graph->nodes->pdata[i];
    if (!node->first && !node->parents[0] && graph->edges->len > 0) {
      draft_remark (graph->draft, "no edge touches %s, so it is left out",
                    span_brief (span_of (node->identifier)).text);
      continue;
    }
    graph->nodes->pdata[i] = graph->nodes->pdata[kept];
    graph->nodes->pdata[kept++] = node;
  }
  g_ptr_array_set_size (graph->nodes, (int) kept);
}

/* In a Markdown file, narrows TEXT to its first Mermaid block, which may be indented. */
static void
enter_fence (Span *text)
{
  for (Span rest = *text; !span_is_empty (rest);) {
    Span line = span_trim (span_take_until (&rest, '\n'));
    if (!span_take (&line, "```mermaid"))
      continue;
    const char *end = strstr (rest.start, "```");
    *text = (Span){ text->source, rest.start, end ? end : rest.end };
    return;
  }
}

/* Narrows TEXT to the statements of its flowchart, and finds any TITLE in the front matter. */
static gboolean
find_chart (Span *text, Span *title)
{
  enter_fence (text);
  span_skip_space (text);
  for (gboolean is_matter = span_take (text, "---"); is_matter || span_take (text, "%%");
       span_skip_space (text)) {
    Span line = span_trim (span_take_until (text, '\n'));
    is_matter &= !span_is (line, "---") && !span_is_empty (*text);
    if (is_matter && span_take (&line, "title:"))
      *title = line;
  }
  Span keyword = span_take_identifier (text, "-");
  mermaid_skip_space (text);
  Span after = *text;
  gboolean has_direction = span_is_among (span_take_identifier (&after, ""), "TD TB BT LR RL");
  if (has_direction)
    *text = after;
  span_skip_space (&after);
  /* "graph" may also start DOT, or name the root of an outline. */
  return span_is_among (keyword, "flowchart flowchart-elk graph") && span_peek (after) != '{'
         && (has_direction || strstr (text->start, "-->"));
}

static gboolean
read_mermaid (Draft *draft, Span text, GError **error)
{
  g_autoptr (Graph) graph = graph_new (draft);
  g_autoptr (GPtrArray) looks = g_ptr_array_new_with_free_func (g_free);
  Chart chart = { graph, .looks = looks };
  Span title = { 0 }, start = text;
  if (!find_chart (&text, &title))
    return fail_at (start, error, "a Mermaid tree starts with 'flowchart TD'");
  for (span_skip_space (&text); !span_is_empty (text); span_skip_space (&text)) {
    if (!span_take (&text, ";") && !take_statement (&chart, &text, error))
      return FALSE;
  }
  g_autofree char *caption = mermaid_text (title);
  draft_state_fact (draft, span_of ("title"), caption, title);
  draft->infers_chance = TRUE;
  drop_captions (graph);
  return graph_fill_draft (graph, describe_node, &chart, error);
}

static gboolean
recognise_mermaid (Span text)
{
  Span title;
  return find_chart (&text, &title);
}

const TreeReader mermaid_reader = { "mmd mermaid", recognise_mermaid, read_mermaid,
                                    "Give it a number as its label, as in D[3]." };
