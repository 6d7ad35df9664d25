/* The tree as it is given, for a method that leaves no Trace to put its marks on. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "games/words.h"

/* Adds a method's marks, titles, legend and steps to FIGURE. WORDS has the figure's strings. */
typedef void (*FigureMarker) (Figure *figure, const Words *words, gconstpointer subject,
                              const View *view);

/* CHOSEN is as for fold_tree(). */
Figure *bare_figure (const Problem *problem, const NodeId *chosen, const View *view,
                     FigureMarker mark, gconstpointer subject, GError **error);

/* The tree's own title wins, and METHOD then starts the subtitle. OUTCOME is left out of a picture
 * that hides the values or has not got there yet. */
void figure_set_titles (Figure *figure, const Words *words, const View *view, const char *method,
                        const char *outcome);

/* By NodeId, the node of FIGURE that stands for it, or NULL. Free with g_free(). */
FigureNode **figure_nodes_by_id (const Figure *figure, const Tree *tree);

void figure_add_step (Figure *figure, AnimationStep step);

/* A figure for a page names no flags, even if the same run prints a text that does. */
static inline Problem
problem_as_viewed (const Problem *problem, const View *view)
{
  return (Problem){ problem->tree, problem->game, problem->is_on_page || view->is_on_page };
}
