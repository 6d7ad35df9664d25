#include "figure/dot.h"

#include "figure/dot-label.h"
#include "tree/spelling.h"

#include <cgraph.h>
#include <errno.h>

#define POINTS_PER_INCH 72.0

typedef struct {
  const Figure *figure;
  const Problem *problem;
  DotLabeller labeller;
  Agraph_t *graph;
  Strings *strings;
} Dot;

/* Older versions of cgraph declare these strings without const, but do not change them. */
static void
set (void *object, const char *name, const char *value)
{
  agsafeset (object, (char *) name, (char *) value, "");
}

static void
set_default (const Dot *dot, int kind, const char *name, const char *value)
{
  agattr (dot->graph, kind, (char *) name, (char *) value);
}

/* agclose() frees the string; agstrfree() is avoided because its arguments differ by version. */
static void
set_label (const Dot *dot, void *object, const char *html)
{
  if (*html)
    set (object, "label", agstrdup_html (dot->graph, (char *) html));
}

static void
set_inches (Agnode_t *node, const char *name, guint points)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  set (node, name, g_ascii_formatd (text, sizeof text, "%.3f", points / POINTS_PER_INCH));
}

static void
set_stroke (const Dot *dot, void *object, const StyleSpec *spec)
{
  set (object, "color", dot_colour (&dot->labeller, spec->stroke));
  set (object, "penwidth", strings_printf (dot->strings, "%g", spec->line_width));
  if (spec->fill != INK_NONE)
    set (object, "fillcolor", dot_colour (&dot->labeller, spec->fill));
  if (spec->dashed)
    set (object, "style", spec->fill != INK_NONE ? "filled,dashed" : "dashed");
}

/* Sets an attribute for plytree to read back. Characters that cgraph would not escape or quote are
 * written as entities. */
static void
set_fact (void *object, const char *name, const char *text)
{
  if (!text)
    return;
  g_autoptr (GString) coded = g_string_new (NULL);
  for (; *text; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);
    g_string_append_printf (coded, c > '~' || c == '&' || c == '\\' ? "&#%u;" : "%c", c);
  }
  set (object, name, coded->str);
}

static void
describe_node (const Dot *dot, Agnode_t *target, const FigureNode *node)
{
  const Tree *tree = dot->problem->tree;
  if (!shape_is_node (node->shape)) {
    set (target, "kind", node->shape == SHAPE_WEDGE ? "folded" : "playout");
    return;
  }
  NodeKind kind = tree->is_mcts ? tree->nodes[node->id].turn : tree->nodes[node->id].kind;
  if (node->player)
    set (target, "kind", spell_turn (tree, node->id, dot->strings));
  else if (kind == NODE_CHANCE || (Shape) kind != node->shape)
    set (target, "kind", node_kind_names[kind]);
  if (!g_str_equal (agnameof (target), tree_name (tree, node->id)))
    set_fact (target, "called", tree_name (tree, node->id));
  set_fact (target, "value", spell_value (tree, node->id, dot->strings));
}

static void
describe_graph (const Dot *dot)
{
  TreeFacts facts = spell_facts (dot->problem->tree, dot->strings);
  set (dot->graph, "plytree", "picture");
  for (guint i = 0; i < facts.count; i++)
    set_fact (dot->graph, facts.items[i].key, facts.items[i].text);
}

/* cgraph cannot write every string as an identifier, so only plain names serve as one. */
static char *
identifier_of (const Dot *dot, const FigureNode *node, guint index)
{
  gboolean is_plain = node->name != NULL;
  for (const char *p = node->name; is_plain && *p; p++)
    is_plain = g_ascii_isalnum (*p);
  return (char *) (is_plain ? node->name : strings_printf (dot->strings, "node_%u", index));
}

/* A node of the graph, and where its edges end and start. */
typedef struct {
  Agnode_t *node;
  const char *in_port, *out_port;
} Vertex;

static Vertex
add_node (const Dot *dot, guint index, const DotReach *levels)
{
  static const char *const shapes[]
      = { "triangle", "invtriangle", "ellipse", "box", "box", "box", "note", "trapezium" };
  const FigureNode *node = figure_node (dot->figure, index);
  DotLabel label = dot_node_label (&dot->labeller, node, levels[node->level]);
  Agnode_t *target = agnode (dot->graph, identifier_of (dot, node, index), TRUE);
  set (target, "shape", node->player ? dot_player_shape (node->player - 1) : shapes[node->shape]);
  describe_node (dot, target, node);
  set_stroke (dot, target, style_spec (node_style (node, node->appearance.tone)));
  set (target, "fixedsize", "shape");
  set_inches (target, "width", label.shape.width);
  set_inches (target, "height", label.shape.height);
  set_label (dot, target, label.html);
  return (Vertex){ target, label.in_port, label.out_port };
}

static void
add_edge (const Dot *dot, Vertex parent, Vertex child, const FigureNode *node)
{
  Agedge_t *edge = agedge (dot->graph, parent.node, child.node, NULL, TRUE);
  set (edge, "tailport", parent.out_port);
  set (edge, "headport", child.in_port);
  set_stroke (
      dot, edge,
      style_spec (node->shape == SHAPE_RESULT ? STYLE_PLAYOUT : edge_style (dot_edge_tone (node))));
  if (shape_is_node (node->shape))
    set_fact (edge, "move", problem_edge_text (dot->problem, node->id, dot->strings));
  if (node->shape == SHAPE_RESULT)
    set (edge, "style", "dotted");
  if (dot_edge_tone (node) == TONE_TEST)
    set (edge, "arrowhead", "noneodot");
  if (node->appearance.is_cut) {
    set (edge, "arrowhead", "noneteetee");
    set (edge, "color", dot_colour (&dot->labeller, INK_ALERT));
  }
}

/* Text that is no part of the tree. An invisible edge holds it so many RANKS below ABOVE, which may
 * be NULL. The reader passes over both. */
static Agnode_t *
add_caption (const Dot *dot, const char *identifier, const char *html, Agnode_t *above, guint ranks)
{
  Agnode_t *caption = agnode (dot->graph, (char *) identifier, TRUE);
  set (caption, "shape", "plaintext");
  set (caption, "style", "solid");
  set_label (dot, caption, html);
  if (above) {
    Agedge_t *edge = agedge (dot->graph, above, caption, NULL, TRUE);
    set (edge, "style", "invis");
    set (edge, "minlen", strings_printf (dot->strings, "%u", ranks));
  }
  return caption;
}

/* They are a chain of their own, which dot puts on the left because it comes first. */
static void
add_level_names (const Dot *dot)
{
  const GPtrArray *names = dot->figure->level_names;
  guint count = names->len;
  while (count > 0 && !names->pdata[count - 1])
    count--;
  Agnode_t *above = NULL;
  for (guint level = 0; level < count; level++)
    above = add_caption (dot, strings_printf (dot->strings, "level_%u", level),
                         dot_text_in (&dot->labeller, STYLE_LEVEL, names->pdata[level]), above, 1);
}

/* A graph has only one label, which is the title. The legend hangs below the middle of the tree. */
static void
add_legend (const Dot *dot, const Vertex *vertices)
{
  const char *html = dot_legend (&dot->labeller);
  guint index = 0;
  for (const FigureNode *node; (node = figure_node (dot->figure, index))->child_count > 0;)
    index = node->first_child + (node->child_count - node->level % 2) / 2;
  if (*html)
    add_caption (dot, "the_legend", html, vertices[index].node,
                 dot->figure->level_names->len - figure_node (dot->figure, index)->level);
}

static void
set_defaults (const Dot *dot)
{
  set_default (dot, AGRAPH, "ordering", "out");
  set_default (dot, AGRAPH, "labelloc", "t");
  set_default (dot, AGRAPH, "nodesep", "0.15");
  set_default (dot, AGRAPH, "ranksep", "0.6");
  set_default (dot, AGRAPH, "splines", "line");
  set_default (dot, AGRAPH, "pad", "0.2");
  set_default (dot, AGRAPH, "bgcolor", dot_colour (&dot->labeller, INK_PAPER));
  set_default (dot, AGNODE, "label", " ");
  set_default (dot, AGNODE, "style", "filled");
  set_default (dot, AGNODE, "margin", "0");
  set_default (dot, AGEDGE, "arrowhead", "none");
  for (int kind = AGRAPH; kind <= AGEDGE; kind++)
    set_default (dot, kind, "fontname", "Helvetica");
}

gboolean
figure_write_dot (const Figure *figure, const Problem *problem, Theme theme, FILE *out,
                  GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  Dot dot = {
    figure, problem, { figure, theme, strings }, agopen ("plytree", Agdirected, NULL), strings
  };
  set_defaults (&dot);
  set_label (&dot, dot.graph, dot_title (&dot.labeller));
  describe_graph (&dot);
  add_level_names (&dot);

  /* cgraph writes edges in the order in which their heads were made. */
  g_autofree Vertex *nodes = g_new0 (Vertex, figure->nodes->len);
  g_autofree DotReach *levels = dot_measure_levels (figure);
  for (guint i = 0; i < figure->nodes->len; i++) {
    nodes[i] = add_node (&dot, i, levels);
    if (i > 0)
      add_edge (&dot, nodes[figure_node (figure, i)->parent], nodes[i], figure_node (figure, i));
    g_string_chunk_clear (strings);
  }
  add_legend (&dot, nodes);
  gboolean written = agwrite (dot.graph, out) == 0 || fail (error, "%s", g_strerror (errno));
  agclose (dot.graph);
  return written;
}
