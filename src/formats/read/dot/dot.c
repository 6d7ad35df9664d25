/* Graphviz's DOT: values from labels, and kinds from shapes. The attributes "called", "kind",
 * "value" and "move", which plytree writes, say exactly what a label or a shape cannot. */
#include "formats/read/dot/graph.h"
#include "formats/read/dot/lexer.h"
#include "formats/read/label.h"
#include "formats/read/reader.h"

typedef struct {
  Draft *draft;
  DotGraph graph;
  gboolean is_picture;     /* plytree drew it, so its labels also hold search results */
  gboolean has_triangles;  /* only then does a circle mean a chance node */
  GPtrArray *identifiers;  /* by node: the name to fall back on, or NULL */
  const char *plain_shape; /* of the last inner node whose shape tells no kind */
} Dot;

/* An edge whose head is still to be added. Recursion would take 5 MB for the deepest tree. */
typedef struct {
  NodeId parent;
  Agedge_t *edge;
} PendingEdge;

static NodeKind
kind_of_shape (Agnode_t *node)
{
  Span shape = span_of (dot_attribute (node, "shape"));
  gboolean is_turned
      = span_is_among (span_of (dot_attribute (node, "orientation")), "180 -180 180.0");
  if (span_is_among (shape, "triangle trapezium house"))
    return is_turned ? NODE_MIN : NODE_MAX;
  if (span_is_among (shape, "invtriangle invtrapezium invhouse"))
    return is_turned ? NODE_MAX : NODE_MIN;
  return span_is_among (shape, "circle ellipse oval diamond") ? NODE_CHANCE : NODE_LEAF;
}

static gboolean
read_kind (Dot *dot, Agnode_t *node, NodeId id, GError **error)
{
  Span place = draft_place (dot->draft, id);
  Source stated = source_decoded (dot_attribute (node, "kind"), place);
  NodeKind kind = kind_of_shape (node);
  if (g_str_equal (stated.text, "folded"))
    return fail_at (place, error,
                    "this picture has subtrees folded away\nDraw it with --show-depth all, or "
                    "write it with 'plytree convert'.");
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
check_shown_value (const Dot *dot, NodeId id, const char *label, GError **error)
{
  const Tree *tree = dot->draft->builder->tree;
  Span rest = span_of (label), line = span_trim (span_take_until (&rest, '\n'));
  Value shown;
  return tree->is_mcts || !number_parse (line, tree->pool, &shown, NULL)
         || value_equal (shown, draft_node (dot->draft, id)->value)
         || fail_at (draft_place (dot->draft, id), error,
                     "this leaf shows %s, but its attribute 'value' says otherwise\nChange both.",
                     span_brief (line).text);
}

static gboolean
read_labels (Dot *dot, Agnode_t *node, NodeId id, gboolean is_leaf, GError **error)
{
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
  if (is_spelt_out && *value && is_leaf && !check_shown_value (dot, id, label, error))
    return FALSE;
  if (!is_spelt_out && (is_leaf || !shows_identifier)
      && !label_read (draft, id, shows_identifier ? identifier : label, is_leaf, place, error))
    return FALSE;
  g_autofree char *aside = dot_text (node, "xlabel");
  if (is_leaf && !*value && !label_read_aside (draft, id, aside, TRUE, place, error))
    return FALSE;
  gboolean is_own_value = is_leaf && shows_identifier && !*value;
  g_ptr_array_add (dot->identifiers, *called || is_own_value ? NULL : (gpointer) identifier);
  return TRUE;
}

static gboolean
read_edge (const Dot *dot, Agedge_t *edge, NodeId id, GError **error)
{
  static const char *const labels[] = { "move", "label", "xlabel", "taillabel", "headlabel" };
  for (gsize i = 0; i < (dot->is_picture ? 1 : G_N_ELEMENTS (labels)); i++) {
    g_autofree char *text = dot_text (edge, labels[i]);
    if (*text)
      return label_read_edge (dot->draft, id, text, draft_place (dot->draft, id), error);
  }
  return TRUE;
}

static void
note_plain_shape (Dot *dot, Agnode_t *node)
{
  const char *shape = dot_attribute (node, "shape");
  gboolean differs = dot->plain_shape && g_ascii_strcasecmp (shape, dot->plain_shape) != 0;
  if (!dot->has_triangles && (differs || kind_of_shape (node) == NODE_CHANCE))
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

/* Adds the node that EDGE leads to, or the root, and puts the edges to its children on PENDING. */
static gboolean
add_node (Dot *dot, NodeId parent, Agedge_t *edge, GArray *pending, GError **error)
{
  Agnode_t *node = edge ? aghead (edge) : dot->graph.root;
  g_autoptr (GPtrArray) branches = dot_graph_branches (&dot->graph, node);
  if (edge && g_str_equal (dot_attribute (node, "kind"), "playout"))
    return TRUE;
  NodeId id = draft_add (dot->draft, parent, dot_graph_place (&dot->graph, node), error);
  if (id == NO_NODE || !read_kind (dot, node, id, error)
      || !read_labels (dot, node, id, branches->len == 0, error)
      || (edge && !read_edge (dot, edge, id, error)))
    return FALSE;
  if (branches->len > 0 && draft_node (dot->draft, id)->kind == NODE_LEAF)
    note_plain_shape (dot, node);
  note_drawn_order (dot, branches);
  for (guint i = branches->len; i-- > 0;)
    g_array_append_vals (pending, &(PendingEdge){ id, branches->pdata[i] }, 1);
  return TRUE;
}

static gboolean
add_tree (Dot *dot, GError **error)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (PendingEdge));
  gboolean ok = add_node (dot, NO_NODE, NULL, pending, error);
  while (ok && pending->len > 0) {
    PendingEdge next = g_array_index (pending, PendingEdge, pending->len - 1);
    g_array_set_size (pending, pending->len - 1);
    ok = add_node (dot, next.parent, next.edge, pending, error);
  }
  return ok;
}

/* A node is named by its identifier if its label gives no name, or one that others have too. */
static gboolean
settle_names (const Dot *dot, GError **error)
{
  g_autoptr (GHashTable) is_shared = g_hash_table_new (g_str_hash, g_str_equal);
  for (NodeId id = 0; id < dot->identifiers->len; id++) {
    gpointer name = (gpointer) draft_node (dot->draft, id)->name;
    if (name)
      g_hash_table_insert (is_shared, name,
                           GINT_TO_POINTER (g_hash_table_contains (is_shared, name)));
  }
  for (NodeId id = 0; id < dot->identifiers->len; id++) {
    const char *name = draft_node (dot->draft, id)->name, *identifier = dot->identifiers->pdata[id];
    if (identifier && (!name || g_hash_table_lookup (is_shared, name))
        && !draft_offer_name (dot->draft, id, identifier, draft_place (dot->draft, id), error))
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
  g_autoptr (GPtrArray) identifiers = g_ptr_array_new ();
  g_auto (DotGraph) graph = { 0 };
  if (!dot_graph_read (&graph, text, error))
    return FALSE;
  Dot dot = { draft, graph, .identifiers = identifiers };
  draft->infers_chance = TRUE;
  read_graph_attributes (&dot, text);
  if (!agisdirected (graph.graph))
    draft_remark (draft, "each edge is taken as parent -- child, which makes %s the root",
                  span_brief (span_of (agnameof (graph.root))).text);
  return add_tree (&dot, error) && settle_names (&dot, error);
}

const TreeReader dot_reader
    = { "dot gv", recognise_dot, read_dot, "Give it a number as its label, as in [label=3]." };
