#include "formats/readers/dot-graph.h"

enum { MOST_NAMED_IN_CYCLE = 8 };

void
dot_graph_clear (DotGraph *graph)
{
  g_clear_pointer (&graph->graph, agclose);
  dot_survey_clear (&graph->survey);
}

const char *
dot_attribute (void *object, const char *name)
{
  const char *value = agget (object, (char *) name);
  return value ? value : "";
}

static DotMention
mention_of (const DotGraph *graph, Agnode_t *node)
{
  const DotMention *mention = g_hash_table_lookup (graph->survey.mentions, agnameof (node));
  return mention ? *mention : (DotMention){ 0 };
}

Span
dot_graph_place (const DotGraph *graph, Agnode_t *node)
{
  Span place = source_span (graph->source);
  place.start += mention_of (graph, node).first;
  return place;
}

/* cgraph says "syntax error in line 3 near 'x'". */
static gboolean
fail_to_parse (Span text, GError **error)
{
  g_autofree char *message = aglasterr ();
  Span words = span_of (message ? message : ""), line = text;
  guint64 number
      = span_skip_past (&words, " in line ") ? g_ascii_strtoull (words.start, NULL, 10) : 1;
  for (; number > 0 && !span_is_empty (text); number--)
    line = span_trim (span_take_until (&text, '\n'));
  if (message && strstr (message, "exhausted"))
    return fail_at (
        line, error,
        "this statement is too long for Graphviz\nGive each edge a statement of its own.");
  if (!span_skip_past (&words, "near '"))
    return fail_at (line, error, "this is not valid DOT");
  g_autofree char *token = span_dup (span_take_until (&words, '\''));
  const char *found = g_strstr_len (line.start, line.end - line.start, token);
  /* It may be meant only if it stands there once. */
  if (found && found == g_strrstr_len (line.start, line.end - line.start, token))
    line.start = found;
  return fail_at (
      line, error, "this is not valid DOT, near '%s'%s", span_brief (span_of (token)).text,
      g_str_has_prefix (token, "-") ? "\nA digraph has edges a -> b, and a graph a -- b." : "");
}

/* Invisible edges only steer the layout. */
static gboolean
is_visible (void *object)
{
  return !strstr (dot_attribute (object, "style"), "invis");
}

static Agedge_t *
next_visible_in (const DotGraph *graph, Agedge_t *edge)
{
  while (edge && !is_visible (edge))
    edge = agnxtin (graph->graph, edge);
  return edge;
}

/* cgraph lists edges by the age of their heads, and those of "a -> { c b }" are made so too. */
static int
compare_edges (gconstpointer a, gconstpointer b, gpointer graph)
{
  Agedge_t *left = *(Agedge_t *const *) a, *right = *(Agedge_t *const *) b;
  DotMention first = mention_of (graph, aghead (left)), second = mention_of (graph, aghead (right));
  if (first.group && first.group == second.group)
    return (int) first.in_group - (int) second.in_group;
  return (int) AGSEQ (left) - (int) AGSEQ (right);
}

GPtrArray *
dot_graph_branches (const DotGraph *graph, Agnode_t *node)
{
  GPtrArray *edges = g_ptr_array_new ();
  for (Agedge_t *edge = agfstout (graph->graph, node); edge; edge = agnxtout (graph->graph, edge)) {
    if (is_visible (edge))
      g_ptr_array_add (edges, edge);
  }
  g_ptr_array_sort_with_data (edges, compare_edges, (gpointer) graph);
  return edges;
}

static SpanBrief
name_of (Agnode_t *node)
{
  return span_brief (span_of (agnameof (node)));
}

/* Takes away nodes without parents, again and again. What is left lies on or below a cycle; the
 * result counts each node's parents among those, by AGSEQ. */
static guint *
peel (const DotGraph *graph)
{
  Agraph_t *whole = graph->graph;
  guint *parents = g_new0 (guint, AGSEQ (aglstnode (whole)) + 1);
  g_autoptr (GPtrArray) free_nodes = g_ptr_array_new ();
  for (Agnode_t *node = agfstnode (whole); node; node = agnxtnode (whole, node)) {
    for (Agedge_t *edge = agfstin (whole, node); edge; edge = agnxtin (whole, edge))
      parents[AGSEQ (node)] += is_visible (edge);
    if (parents[AGSEQ (node)] == 0)
      g_ptr_array_add (free_nodes, node);
  }
  for (guint i = 0; i < free_nodes->len; i++) {
    for (Agedge_t *edge = agfstout (whole, free_nodes->pdata[i]); edge;
         edge = agnxtout (whole, edge)) {
      if (is_visible (edge) && --parents[AGSEQ (aghead (edge))] == 0)
        g_ptr_array_add (free_nodes, aghead (edge));
    }
  }
  return parents;
}

/* Climbing through what peel() has left must come round to a node again. */
static gboolean
fail_cycle (const DotGraph *graph, Agnode_t *node, const guint *parents, GError **error)
{
  g_autoptr (GHashTable) child_of = g_hash_table_new (NULL, NULL);
  for (gboolean is_new = g_hash_table_insert (child_of, node, NULL); is_new;) {
    Agedge_t *edge = agfstin (graph->graph, node);
    while (!is_visible (edge) || parents[AGSEQ (agtail (edge))] == 0)
      edge = agnxtin (graph->graph, edge);
    is_new = g_hash_table_insert (child_of, agtail (edge), node);
    node = agtail (edge);
  }
  g_autoptr (GString) names = g_string_new (name_of (node).text);
  Agnode_t *next = node;
  for (int i = 0; i < MOST_NAMED_IN_CYCLE && (i == 0 || next != node); i++) {
    next = g_hash_table_lookup (child_of, next);
    g_string_append_printf (names, " -> %s", name_of (next).text);
  }
  return fail_at (dot_graph_place (graph, node), error,
                  "the edges form a cycle, so this is not a tree: %s%s", names->str,
                  next == node ? "" : " -> …");
}

static gboolean
check_no_cycle (const DotGraph *graph, GError **error)
{
  g_autofree guint *parents = peel (graph);
  for (Agnode_t *node = agfstnode (graph->graph); node; node = agnxtnode (graph->graph, node)) {
    if (parents[AGSEQ (node)] > 0)
      return fail_cycle (graph, node, parents, error);
  }
  return TRUE;
}

/* A caption, such as the name of a level, that stands by itself. */
static gboolean
is_ornament (const DotGraph *graph, Agnode_t *node)
{
  g_autoptr (GPtrArray) branches = dot_graph_branches (graph, node);
  return branches->len == 0 && agnnodes (graph->graph) > 1
         && (!is_visible (node)
             || span_is_among (span_of (dot_attribute (node, "shape")),
                               "plaintext plain none note"));
}

static gboolean
find_root (DotGraph *graph, GError **error)
{
  for (Agnode_t *node = agfstnode (graph->graph); node; node = agnxtnode (graph->graph, node)) {
    Span place = dot_graph_place (graph, node);
    Agedge_t *first = next_visible_in (graph, agfstin (graph->graph, node));
    Agedge_t *second = first ? next_visible_in (graph, agnxtin (graph->graph, first)) : NULL;
    if (second)
      return fail_at (
          place, error, "%s is a shared child, of %s and of %s, so this is not a tree\n%s",
          name_of (node).text, name_of (agtail (first)).text, name_of (agtail (second)).text,
          agisdirected (graph->graph)
              ? "Give each edge a node of its own; their labels may be the same."
              : "Write every edge as parent -- child.");
    if (first || is_ornament (graph, node))
      continue;
    if (graph->root)
      return fail_at (
          place, error,
          "%s would be a second root, beside %s\nIs an edge to it missing, or its name misspelt?",
          name_of (node).text, name_of (graph->root).text);
    graph->root = node;
  }
  return graph->root || fail_at (source_span (graph->source), error, "this graph has no edges");
}

gboolean
dot_graph_read (DotGraph *graph, Span text, GError **error)
{
  graph->source = text.source;
  if (!dot_survey (&graph->survey, text, error))
    return FALSE;
  /* This keeps cgraph's message for aglasterr(), where it would otherwise be printed. */
  agerrlevel_t level = agseterr (AGMAX);
  agreseterrors ();
  graph->graph = agmemread (graph->survey.text->str);
  agseterr (level);
  /* When its stack runs out, it returns as much of the graph as it has read. */
  if (agreseterrors () != AGWARN || !graph->graph)
    return fail_to_parse (text, error);
  return (agnnodes (graph->graph) == 0 || check_no_cycle (graph, error))
         && find_root (graph, error);
}
