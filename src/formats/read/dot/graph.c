#include "formats/read/dot/graph.h"

enum { MOST_NAMED_IN_CYCLE = 8 };

void
dot_graph_clear (DotGraph *graph)
{
  g_clear_pointer (&graph->graph, agclose);
  g_clear_pointer (&graph->mentions, g_hash_table_unref);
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
  const DotMention *mention = g_hash_table_lookup (graph->mentions, agnameof (node));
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
  /* cgraph gives no column, so the token can be pointed at only if the line has it once. */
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

/* Puts edges in the order written. That is the order in which cgraph made them, except within
 * "a -> { c b }", where it goes by which head was named first in the file. */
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

/* NODE is on a cycle, and CHILD_OF gives the next node of the cycle, by sequence number. */
static gboolean
fail_cycle (const DotGraph *graph, Agnode_t *node, Agnode_t *const *child_of, GError **error)
{
  g_autoptr (GString) names = g_string_new (name_of (node).text);
  Agnode_t *next = node;
  for (int i = 0; i < MOST_NAMED_IN_CYCLE && (i == 0 || next != node); i++) {
    next = child_of[AGSEQ (next)];
    g_string_append_printf (names, " -> %s", name_of (next).text);
  }
  return fail_at (dot_graph_place (graph, node), error,
                  "the edges form a cycle, so this is not a tree: %s%s", names->str,
                  next == node ? "" : " -> …");
}

/* Climbs from each node until it meets one that has been passed before. Of several parents it takes
 * the last, which is the likeliest to close a cycle; if it does not, find_root() refuses it. */
static gboolean
check_no_cycle (const DotGraph *graph, GError **error)
{
  Agraph_t *whole = graph->graph;
  gsize count = AGSEQ (aglstnode (whole)) + 1;
  g_autofree Agnode_t **reached_from = g_new0 (Agnode_t *, count),
                      **child_of = g_new0 (Agnode_t *, count);
  for (Agnode_t *start = agfstnode (whole); start; start = agnxtnode (whole, start)) {
    for (Agnode_t *node = start, *parent; node && !reached_from[AGSEQ (node)]; node = parent) {
      reached_from[AGSEQ (node)] = start;
      parent = NULL;
      for (Agedge_t *edge = agfstin (whole, node); edge; edge = agnxtin (whole, edge))
        parent = is_visible (edge) ? agtail (edge) : parent;
      if (parent)
        child_of[AGSEQ (parent)] = node;
      if (parent && reached_from[AGSEQ (parent)] == start)
        return fail_cycle (graph, parent, child_of, error);
    }
  }
  return TRUE;
}

/* Whether NODE is a childless caption, such as the name of a level, and no part of the tree. */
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
  graph->mentions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *copy = dot_survey (text, graph->mentions, error);
  if (!copy)
    return FALSE;
  /* This keeps cgraph's message for aglasterr(), where it would otherwise be printed. */
  agerrlevel_t level = agseterr (AGMAX);
  agreseterrors ();
  graph->graph = agmemread (copy);
  agseterr (level);
  /* A graph is no proof of success: when its parser runs out of room, cgraph returns a part. */
  if (agreseterrors () != AGWARN || !graph->graph)
    return fail_to_parse (text, error);
  return (agnnodes (graph->graph) == 0 || check_no_cycle (graph, error))
         && find_root (graph, error);
}
