/* Graphviz's DOT: values from labels, and kinds from shapes. The attributes "called", "kind",
 * "value" and "move", which plytree writes, say exactly what a label or a shape cannot. */
#include "formats/read/dot/graph.h"
#include "formats/read/dot/lexer.h"
#include "formats/read/graph/graph.h"
#include "formats/read/label.h"
#include "formats/read/reader.h"

#include <math.h>

typedef struct {
  Draft *draft;
  DotGraph graph;
  gboolean is_picture;     /* plytree drew it, so its labels also hold search results */
  gboolean has_triangles;  /* only then does a circle mean a chance node */
  const char *plain_shape; /* of the last inner node whose shape tells no kind */
} Dot;

/* A triangle looks the same after a third of a turn, and is upside down after a sixth. A shape that
 * points sideways tells no kind. */
static NodeKind
kind_of_shape (Agnode_t *node)
{
  Span shape = span_of (dot_attribute (node, "shape"));
  gboolean is_inverted = span_take (&shape, "inv");
  gboolean is_triangle = span_is (shape, "triangle")
                         || (span_is (shape, "polygon")
                             && g_ascii_strtod (dot_attribute (node, "sides"), NULL) == 3);
  if (!is_triangle && !span_is_among (shape, "trapezium house"))
    return span_is_among (shape, "circle ellipse oval diamond") ? NODE_CHANCE : NODE_LEAF;
  double period = is_triangle ? 120 : 360;
  double turn = fabs (fmod (g_ascii_strtod (dot_attribute (node, "orientation"), NULL), period));
  if (turn != 0 && turn != period / 2)
    return NODE_LEAF;
  return (turn != 0) != is_inverted ? NODE_MIN : NODE_MAX;
}

static gboolean
read_kind (Dot *dot, Agnode_t *node, NodeId id, GError **error)
{
  Span place = draft_place (dot->draft, id);
  Source stated = source_decoded (dot_attribute (node, "kind"), place);
  NodeKind kind = kind_of_shape (node);
  if (g_str_equal (stated.text, "folded"))
    return fail_at (place, error,
                    "this picture has subtrees folded away\nDraw it "
                    "with " OPT ("show-depth all") ", or write it with 'plytree convert'.");
  if (stated.length > 0)
    return draft_set_kind (dot->draft, id, source_span (&stated), error);
  Agsym_t *usual = agattr (dot->graph.graph, AGNODE, (char *) "shape", NULL);
  if (kind == NODE_CHANCE && dot->has_triangles && agfstout (dot->graph.graph, node) && usual
      && g_str_equal (usual->defval, dot_attribute (node, "shape")))
    draft_remark (dot->draft,
                  "beside triangles, the graph's usual shape, %s, is taken for a chance node",
                  usual->defval);
  if (kind != NODE_CHANCE || dot->has_triangles)
    draft_node (dot->draft, id)->kind = kind;
  return TRUE;
}

/* Someone may have changed the number in the picture, and not the attribute. */
static gboolean
check_shown_value (const Dot *dot, Agnode_t *node, NodeId id, GError **error)
{
  g_autofree char *label = dot_shown_value (node);
  const Tree *tree = dot->draft->builder->tree;
  Span rest = span_of (label), line = span_trim (span_take_until (&rest, '\n'));
  Value shown;
  return tree->is_mcts || !value_is_set (draft_node (dot->draft, id)->value)
         || !number_parse (line, tree->pool, &shown, NULL)
         || value_equal (shown, draft_node (dot->draft, id)->value)
         || fail_at (draft_place (dot->draft, id), error,
                     "this leaf shows %s, but its attribute 'value' says otherwise\nChange both.",
                     span_brief (line).text);
}

static gboolean
read_labels (Dot *dot, GraphNode *vertex, NodeId id, GError **error)
{
  Agnode_t *node = vertex->data;
  gboolean is_leaf = !vertex->first;
  Draft *draft = dot->draft;
  Span place = draft_place (draft, id);
  g_autofree char *called = dot_text (node, "called"), *value = dot_text (node, "value"),
                  *label = dot_text (node, "label");
  const char *identifier = agnameof (node);
  gboolean shows_identifier
      = g_str_equal (label, identifier) || g_str_equal (dot_attribute (node, "label"), "\\N");
  if (!draft_offer_name (draft, id, called, place, error)
      || (*value && !draft_set_decoded_value (draft, id, value, place, error)))
    return FALSE;
  gboolean is_spelt_out = dot->is_picture || *called;
  if (is_spelt_out && *value && is_leaf && !check_shown_value (dot, node, id, error))
    return FALSE;
  if (!is_spelt_out && (is_leaf || !shows_identifier)
      && !label_read (draft, id, shows_identifier ? identifier : label, is_leaf, place, error))
    return FALSE;
  g_autofree char *aside = dot_text (node, "xlabel");
  if (is_leaf && !*value && !label_read_aside (draft, id, aside, TRUE, place, error))
    return FALSE;
  vertex->is_unnamed = *called || (is_leaf && shows_identifier && !*value);
  return TRUE;
}

/* Free the result. */
static char *
edge_text (const Dot *dot, Agedge_t *edge)
{
  static const char *const labels[] = { "move", "label", "xlabel", "taillabel", "headlabel" };
  for (gsize i = 0; i < (dot->is_picture ? 1 : G_N_ELEMENTS (labels)); i++) {
    g_autofree char *text = dot_text (edge, labels[i]);
    if (*text)
      return g_steal_pointer (&text);
  }
  return NULL;
}

static void
note_plain_shape (Dot *dot, Agnode_t *node)
{
  const char *shape = dot_attribute (node, "shape");
  gboolean differs = dot->plain_shape && g_ascii_strcasecmp (shape, dot->plain_shape) != 0;
  if (*dot_attribute (node, "orientation")
      || (!dot->has_triangles && (differs || kind_of_shape (node) == NODE_CHANCE)))
    label_remark_on_kinds (dot->draft);
  dot->plain_shape = shape;
}

/* Graphviz, when it lays a graph out, writes its edges back in an order of its own. */
static void
note_drawn_order (const Dot *dot, const GPtrArray *branches)
{
  gboolean is_upright
      = !span_is_among (span_of (dot_attribute (dot->graph.graph, "rankdir")), "LR RL");
  for (guint i = 1; is_upright && i < branches->len; i++) {
    const char *left = dot_attribute (aghead ((Agedge_t *) branches->pdata[i - 1]), "pos"),
               *right = dot_attribute (aghead ((Agedge_t *) branches->pdata[i]), "pos");
    if (*left && *right && g_ascii_strtod (left, NULL) > g_ascii_strtod (right, NULL))
      draft_remark (dot->draft,
                    "children come in the order of their edges, and 'pos' draws some in another");
  }
}

static gboolean
describe_node (gpointer dot, GraphNode *node, NodeId id, GError **error)
{
  if (!read_kind (dot, node->data, id, error) || !read_labels (dot, node, id, error))
    return FALSE;
  if (node->first && draft_node (((Dot *) dot)->draft, id)->kind == NODE_LEAF)
    note_plain_shape (dot, node->data);
  return TRUE;
}

/* The result of a playout is drawn as a node, but is none. */
static gboolean
is_playout (Agnode_t *node)
{
  return g_str_equal (dot_attribute (node, "kind"), "playout");
}

static GraphNode *
add_node (const Dot *dot, Graph *graph, Agnode_t *node, GError **error)
{
  GraphNode *added
      = graph_node (graph, agnameof (node), dot_graph_place (&dot->graph, node), error);
  if (added)
    added->data = node;
  return added;
}

static gboolean
add_branches (const Dot *dot, Graph *graph, GraphNode *tail, GError **error)
{
  g_autoptr (GPtrArray) branches = dot_graph_branches (&dot->graph, tail->data);
  note_drawn_order (dot, branches);
  for (guint i = 0; i < branches->len; i++) {
    Agedge_t *edge = branches->pdata[i];
    if (is_playout (aghead (edge)))
      continue;
    g_autofree char *text = edge_text (dot, edge);
    GraphNode *head = add_node (dot, graph, aghead (edge), error);
    if (!head || !graph_add_edge (graph, tail, head, text, head->place, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
collect_graph (const Dot *dot, Graph *graph, GError **error)
{
  Agraph_t *whole = dot->graph.graph;
  for (Agnode_t *node = agfstnode (whole); node; node = agnxtnode (whole, node)) {
    if (!is_playout (node) && !dot_graph_is_ornament (&dot->graph, node)
        && !add_node (dot, graph, node, error))
      return FALSE;
  }
  for (guint i = 0; i < graph->nodes->len; i++) {
    if (!add_branches (dot, graph, graph->nodes->pdata[i], error))
      return FALSE;
  }
  return TRUE;
}

static void
read_graph_attributes (Dot *dot, Span place)
{
  Agraph_t *graph = dot->graph.graph;
  dot->is_picture = g_str_equal (dot_attribute (graph, "plytree"), "picture");
  for (Agsym_t *symbol = NULL; (symbol = agnxtattr (graph, AGRAPH, symbol));) {
    g_autofree char *text = dot_text (graph, symbol->name);
    /* Graphviz has meanings of its own for these. */
    if (!span_is_among (span_of (symbol->name), "root layers"))
      draft_state_fact (dot->draft, span_of (symbol->name), text, place);
  }
  g_autofree char *label = dot_text (graph, "label");
  if (!dot->is_picture)
    draft_state_fact (dot->draft, span_of ("title"), label, place);
  for (Agnode_t *node = agfstnode (graph); node; node = agnxtnode (graph, node))
    dot->has_triangles |= kind_is_player (kind_of_shape (node));
}

static gboolean
read_dot (Draft *draft, Span text, GError **error)
{
  g_auto (DotGraph) parsed = { 0 };
  if (!dot_graph_read (&parsed, text, error))
    return FALSE;
  Dot dot = { draft, .graph = parsed };
  g_autoptr (Graph) graph = graph_new (draft);
  draft->infers_chance = TRUE;
  read_graph_attributes (&dot, text);
  if (!agisdirected (parsed.graph))
    graph->shared_advice = "Write every edge as parent -- child.";
  if (!collect_graph (&dot, graph, error) || !graph_fill_draft (graph, describe_node, &dot, error))
    return FALSE;
  if (!agisdirected (parsed.graph))
    draft_remark (draft, "each edge is taken as parent -- child, which makes %s the root",
                  span_brief (span_of (graph->root->identifier)).text);
  return TRUE;
}

const TreeReader dot_reader
    = { "dot gv", recognise_dot, read_dot, "Give it a number as its label, as in [label=3]." };
