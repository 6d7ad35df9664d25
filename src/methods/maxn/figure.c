/* The picture of max-n: each node with its payoffs, and that of the mover underlined. */
#include "methods/bare-figure.h"
#include "methods/maxn/result.h"

/* Underlines the payoff of PLAYER in "(2, 7, 1)". */
static void
stress (NodeAppearance *appearance, guint player)
{
  const char *start = appearance->value + 1;
  for (guint i = 0; i < player; i++)
    start = strchr (start, ' ') + 1;
  gsize end = start + strcspn (start, ",)") - appearance->value;
  if (end > G_MAXUINT16)
    return;
  appearance->stress_start = start - appearance->value;
  appearance->stress_end = end;
}

/* Play passes a chance node by every outcome that can happen. */
static gboolean
is_played (const Maxn *maxn, NodeId id)
{
  for (const Node *nodes = maxn->tree->nodes; id != ROOT; id = nodes[id].parent) {
    NodeId chosen = maxn->chosen[nodes[id].parent];
    if (chosen == NO_NODE ? value_sign (nodes[id].probability) == 0 : chosen != id)
      return FALSE;
  }
  return TRUE;
}

static void
mark_node (FigureNode *node, const Words *words, const Maxn *maxn, const View *view)
{
  const Tree *tree = maxn->tree;
  NodeAppearance *appearance = &node->appearance;
  NodeId chooser = node->shape == SHAPE_LEAF ? tree->nodes[node->id].parent : node->id;
  if (node->shape != SHAPE_LEAF && view_shows (view, SHOW_VALUES))
    appearance->value = say_payoffs (words, maxn->values[node->id]);
  if (appearance->value && chooser != NO_NODE && tree->nodes[chooser].kind != NODE_CHANCE)
    stress (appearance, tree_details (tree, chooser).player);
  if (view_shows (view, SHOW_PATH) && is_played (maxn, node->id))
    appearance->tone = appearance->edge_tone = TONE_BEST;
}

static guint
line_of (gconstpointer subject, NodeId node)
{
  return ((const Maxn *) subject)->tree->nodes[node].kind == NODE_CHANCE ? 4 : 5;
}

static void
mark (Figure *figure, const Words *words, gconstpointer subject, const View *view)
{
  static const char pseudocode[] = "search(node):\n"
                                   "  if leaf: return its payoffs\n"
                                   "  search each child\n"
                                   "  if chance: return the average of each payoff\n"
                                   "  return the payoffs of the child that gives the mover most";
  const MaxnResult *result = subject;
  const Maxn *maxn = result->maxn;
  for (guint i = 0; i < figure->nodes->len; i++) {
    if (shape_is_node (figure_node (figure, i)->shape))
      mark_node (figure_node (figure, i), words, maxn, view);
  }
  figure_set_titles (figure, words, view, "Max-n", say_maxn_outcome (words, maxn));
  if (view_shows (view, SHOW_PATH))
    figure_add_legend (figure, SAMPLE_BEST, "best play");
  figure_add_legend (figure, SAMPLE_NONE, "underlined: the payoff of the player who chooses");
  NodeId tie = maxn_first_telling_tie (result);
  if (tie != NO_NODE && view_shows (view, SHOW_VALUES))
    figure_add_legend (figure, SAMPLE_NONE,
                       say (words,
                            "ties go to the leftmost; another choice at %s would change the result",
                            say_name (words, tie)));
  if (view->has_steps)
    node_steps_animate (words, maxn_steps (maxn),
                        (NodeAnimation){ pseudocode, line_of, say_maxn_outcome (words, maxn) },
                        figure);
}

Figure *
maxn_figure (gconstpointer subject, const View *view, GError **error)
{
  const MaxnResult *result = subject;
  return bare_figure (result->problem, result->maxn->chosen, view, mark, result, error);
}
