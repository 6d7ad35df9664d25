/* Checks that a graph is a tree, or can be unfolded into one, and adds that tree to the draft. */
#include "formats/read/graph/graph.h"

enum { MOST_NAMED_IN_CYCLE = 8 };

/* A node on the way from the root. These are kept in an array, since recursion would take more than
 * the usual stack for the deepest tree. */
typedef struct {
  GraphNode *node;
  NodeId id;
  const GraphEdge *next; /* to follow */
} Step;

typedef struct {
  Graph *graph;
  GraphDescriber describe;
  gpointer reader;
  GArray *path;       /* Step */
  GPtrArray *origins; /* by node of the draft: its GraphNode */
} Filling;

static SpanBrief
name_of (const GraphNode *node)
{
  return span_brief (span_of (node->identifier));
}

/* NODE is on a cycle that has just been climbed. */
static gboolean
fail_cycle (const GraphNode *node, GError **error)
{
  g_autoptr (GString) names = g_string_new (name_of (node).text);
  const GraphNode *next = node;
  for (int i = 0; i < MOST_NAMED_IN_CYCLE && (i == 0 || next != node); i++) {
    next = next->climbed_by;
    g_string_append_printf (names, " -> %s", name_of (next).text);
  }
  return fail_at (node->place, error,
                  "the edges form a cycle, so this is not a tree: %s%s\nFor a game whose states "
                  "recur, add " OPT ("unfold") " and " OPT ("depth") ".",
                  names->str, next == node ? "" : " -> …");
}

/* Climbs from each node until it meets one that has been passed before. Of several parents it takes
 * the last, since an edge that closes a cycle is usually written after the others. */
static gboolean
check_no_cycle (const Graph *graph, GError **error)
{
  for (guint i = 0; i < graph->nodes->len; i++) {
    GraphNode *start = graph->nodes->pdata[i];
    for (GraphNode *node = start, *parent; node && !node->climbed_from; node = parent) {
      node->climbed_from = start;
      parent = node->parents[node->parents[1] != NULL];
      if (parent)
        parent->climbed_by = node;
      if (parent && parent->climbed_from == start)
        return fail_cycle (parent, error);
    }
  }
  return TRUE;
}

static gboolean
check_no_shared_child (const Graph *graph, GError **error)
{
  for (guint i = 0; i < graph->nodes->len; i++) {
    const GraphNode *node = graph->nodes->pdata[i];
    if (node->parents[1])
      return fail_at (
          node->place, error, "%s is a shared child, of %s and of %s, so this is not a tree\n%s",
          name_of (node).text, name_of (node->parents[0]).text, name_of (node->parents[1]).text,
          graph->shared_advice ? graph->shared_advice
                               : "Give each edge a node of its own; or "
                                 "add " OPT ("unfold") ", which copies it for each parent.");
  }
  return TRUE;
}

static gboolean
find_root (Graph *graph, GError **error)
{
  if (graph->nodes->len == 0)
    return fail_at (source_span (graph->draft->source), error, "this graph has no edges");
  for (guint i = 0; i < graph->nodes->len; i++) {
    GraphNode *node = graph->nodes->pdata[i];
    if (node->parents[0])
      continue;
    if (graph->root)
      return fail_at (
          node->place, error,
          "%s would be a second root, beside %s\nIs an edge to it missing, or its name misspelt?",
          name_of (node).text, name_of (graph->root).text);
    graph->root = node;
  }
  if (!graph->root) {
    graph->root = graph->nodes->pdata[0];
    draft_remark (graph->draft, "every state has a parent, so the first, %s, is taken as the root",
                  name_of (graph->root).text);
  }
  return TRUE;
}

/* A node called MIN or min2 moves as it is called, unless the text says who moves. */
static gboolean
take_kind_from_name (Draft *draft, const GraphNode *node, NodeId id, GError **error)
{
  const Span *headers = draft->headers->values;
  Span word = span_of (node->identifier);
  word.end = word.start + strcspn (word.start, "0123456789_");
  if (!node->first || draft_node (draft, id)->kind != NODE_LEAF || !kind_word_is (word)
      || span_is_given (headers[HEADER_ROOT]) || span_is_given (headers[HEADER_LAYERS]))
    return TRUE;
  if (*word.end)
    draft_remark (draft, "a name that starts with max, min or chance gives that kind");
  return draft_set_kind (draft, id, word, error);
}

static gboolean
describe_node (const Filling *filling, GraphNode *node, NodeId id, GError **error)
{
  Draft *draft = filling->graph->draft;
  if (node->copy != NO_NODE) {
    draft_copy_node (draft, node->copy, id);
    return TRUE;
  }
  node->copy = id;
  return (!span_is_given (node->kind) || draft_set_kind (draft, id, node->kind, error))
         && (!span_is_given (node->value) || draft_set_value (draft, id, node->value, error))
         && (!filling->describe || filling->describe (filling->reader, node, id, error))
         && take_kind_from_name (draft, node, id, error);
}

/* A transposition table goes by this. */
static void
note_state (const Graph *graph, const GraphNode *node, NodeId id)
{
  NodeDetails *details = tree_builder_details (graph->draft->builder, id);
  details->state = node->copy + 1;
  details->moves_left = graph->depth == G_MAXUINT ? 0
                                                  : MIN (graph->depth, G_MAXUINT16)
                                                        - draft_node (graph->draft, id)->depth;
}

/* Adds the head of EDGE under PARENT, and puts it on the path. */
static gboolean
follow (const Filling *filling, NodeId parent, const GraphEdge *edge, GError **error)
{
  const Graph *graph = filling->graph;
  GraphNode *node = edge->head;
  if (node->is_on_path && graph->depth == G_MAXUINT)
    return fail_at (edge->place, error,
                    "the moves form a cycle through %s\nGive a depth, as in " OPT ("depth 4") ".",
                    name_of (node).text);
  NodeId id = draft_add (graph->draft, parent, edge->place, error);
  if (id == NO_NODE || !describe_node (filling, node, id, error))
    return FALSE;
  draft_node (graph->draft, id)->label = edge->label;
  if (graph->unfolds)
    note_state (graph, node, id);
  gboolean stops = draft_node (graph->draft, id)->depth == graph->depth;
  if (stops && !draft_has_value (graph->draft, id))
    return fail_at (edge->place, error, "the search stops at %s, which has no value\n%s",
                    name_of (node).text, graph->draft->value_advice);
  node->is_on_path = TRUE;
  g_ptr_array_add (filling->origins, node);
  g_array_append_vals (filling->path, &(Step){ node, id, stops ? NULL : node->first }, 1);
  return TRUE;
}

static gboolean
add_tree (const Filling *filling, GError **error)
{
  GraphNode *root = filling->graph->root;
  gboolean ok
      = root && follow (filling, NO_NODE, &(GraphEdge){ root, .place = root->place }, error);
  while (ok && filling->path->len > 0) {
    Step *step = &g_array_index (filling->path, Step, filling->path->len - 1);
    const GraphEdge *edge = step->next;
    if (edge) {
      step->next = edge->next;
      ok = follow (filling, step->id, edge, error);
    } else {
      step->node->is_on_path = FALSE;
      g_array_set_size (filling->path, filling->path->len - 1);
    }
  }
  return ok;
}

/* A node is named by its identifier if it was given no name, or one that other nodes have too. */
static gboolean
settle_names (const Filling *filling, GError **error)
{
  Draft *draft = filling->graph->draft;
  g_autoptr (GHashTable) is_shared = g_hash_table_new (g_str_hash, g_str_equal);
  for (NodeId id = 0; id < filling->origins->len; id++) {
    gpointer name = (gpointer) draft_node (draft, id)->name;
    if (name && ((const GraphNode *) filling->origins->pdata[id])->copy == id)
      g_hash_table_insert (is_shared, name,
                           GINT_TO_POINTER (g_hash_table_contains (is_shared, name)));
  }
  for (NodeId id = 0; id < filling->origins->len; id++) {
    const GraphNode *origin = filling->origins->pdata[id];
    Node *node = draft_node (draft, id);
    if (origin->copy != id)
      node->name = draft_node (draft, origin->copy)->name;
    else if (!origin->is_unnamed && (!node->name || g_hash_table_lookup (is_shared, node->name))
             && !draft_offer_name (draft, id, origin->identifier, origin->place, error))
      return FALSE;
  }
  return TRUE;
}

static void
remark_on_unreached (const Graph *graph)
{
  for (guint i = 0; graph->depth == G_MAXUINT && i < graph->nodes->len; i++) {
    const GraphNode *node = graph->nodes->pdata[i];
    if (node->copy != NO_NODE)
      continue;
    draft_remark (graph->draft, "what cannot be reached from %s, such as %s, is left out",
                  name_of (graph->root).text, name_of (node).text);
    return;
  }
}

gboolean
graph_fill_draft (Graph *graph, GraphDescriber describe, gpointer reader, GError **error)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autoptr (GPtrArray) origins = g_ptr_array_new ();
  Filling filling = { graph, describe, reader, path, origins };
  graph->draft->is_graph = TRUE;
  if ((!graph->unfolds && !(check_no_cycle (graph, error) && check_no_shared_child (graph, error)))
      || (!graph->root && !find_root (graph, error)) || !add_tree (&filling, error))
    return FALSE;
  remark_on_unreached (graph);
  return settle_names (&filling, error);
}
