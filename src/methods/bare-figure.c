#include "methods/bare-figure.h"

#include "figure/fold.h"
#include "figure/skeleton.h"

Figure *
bare_figure (const Problem *problem, const NodeId *chosen, const View *view, FigureMarker mark,
             gconstpointer subject, GError **error)
{
  const Tree *tree = problem->tree;
  g_auto (Folding) folding
      = fold_tree (tree, NULL, NULL, chosen, view,
                   tree->player_count > 0 || skeleton_has_boards (problem, view));
  Skeleton skeleton = { problem, tree, .shown = folding.shown, .view = view };
  Figure *figure = skeleton_build (&skeleton, error);
  if (!figure)
    return NULL;
  Words words = { problem, figure->strings };
  for (guint i = 0; i < figure->nodes->len; i++) {
    if (figure_node (figure, i)->shape == SHAPE_LEAF)
      figure_node (figure, i)->appearance.value = say_leaf (&words, figure_node (figure, i)->id);
  }
  figure_explain_shapes (figure, &words);
  mark (figure, &words, subject, view);
  skeleton_finish (&skeleton, figure, folding.is_automatic);
  return figure;
}

void
figure_set_titles (Figure *figure, const Words *words, const View *view, const char *method,
                   const char *outcome)
{
  const char *title = words->problem->tree->title;
  figure->title = title ? title : method;
  figure->subtitle = view_shows (view, SHOW_VALUES) && !view->has_steps ? outcome : NULL;
  if (title)
    figure->subtitle = say (words, "%s. %s", method, figure->subtitle ? figure->subtitle : "");
}

FigureNode **
figure_nodes_by_id (const Figure *figure, const Tree *tree)
{
  FigureNode **nodes = g_new0 (FigureNode *, tree->count);
  for (guint i = 0; i < figure->nodes->len; i++) {
    if (shape_is_node (figure_node (figure, i)->shape))
      nodes[figure_node (figure, i)->id] = figure_node (figure, i);
  }
  return nodes;
}

void
figure_add_step (Figure *figure, AnimationStep step)
{
  g_array_append_val (figure->animation, step);
}
