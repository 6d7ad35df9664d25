#include "methods/depth-first/figure.h"

#include "figure/fold.h"
#include "figure/skeleton.h"
#include "methods/depth-first/animation.h"
#include "methods/depth-first/appearance.h"
#include "methods/depth-first/summary.h"
#include "methods/indifference/equation.h"

static const char *
say_question (const Words *words, const Tree *tree)
{
  NodeKind first = tree->nodes[ROOT].kind;
  return first == NODE_MAX || first == NODE_MIN
             ? say (words, "%s moves first.", say_player (words, (Side) first))
             : NULL;
}

static const char *
say_answer (const Words *words, const Solution *solution)
{
  const char *outcome = say_outcome (words, solution, TRUE);
  if (solution_has_windows (solution))
    return say (words, "%s %s", outcome, say_effort (words, solution->trace));
  if (solution->question.method == METHOD_INDIFFERENCE) {
    const char *working = say_indifference_working (words, solution);
    return working ? say (words, "%s\n%s", outcome, working) : outcome;
  }
  return solution->baseline ? say (words, "%s %s", outcome, say_baseline (words, solution))
                            : outcome;
}

static void
add_titles (Figure *figure, const Words *words, const Solution *solution, const View *view)
{
  const Game *game = solution->problem->game;
  const char *method = say_method (words, solution);
  figure->title = solution->tree->title;
  /* With the values hidden the picture is a question, and must not give the answer away. */
  figure->subtitle = solution->trace && view_shows (view, SHOW_VALUES) && !view->has_steps
                         ? say_answer (words, solution)
                         : say_question (words, solution->tree);
  if (!figure->title && game)
    figure->title = game->title;
  if (!figure->title)
    figure->title = method;
  else if (solution->trace)
    figure->subtitle = say (words, "%s. %s", method, figure->subtitle ? figure->subtitle : "");
  if (view->focus != ROOT)
    figure->subtitle
        = say (words, "%s Shown: the subtree at %s.", figure->subtitle ? figure->subtitle : "",
               say_path (words, view->focus));
}

static gboolean
has_shape (const Figure *figure, Shape shape)
{
  for (guint i = 0; i < figure->nodes->len; i++) {
    if (figure_node (figure, i)->shape == shape)
      return TRUE;
  }
  return FALSE;
}

static void
explain_shapes (Figure *figure, const Words *words)
{
  if (has_shape (figure, SHAPE_MAX))
    figure_add_legend (figure, SAMPLE_MAX,
                       say (words, "%s maximises", say_player (words, SIDE_MAX)));
  if (has_shape (figure, SHAPE_MIN))
    figure_add_legend (figure, SAMPLE_MIN,
                       say (words, "%s minimises", say_player (words, SIDE_MIN)));
  if (has_shape (figure, SHAPE_CHANCE))
    figure_add_legend (figure, SAMPLE_CHANCE, "chance averages");
}

static void
add_legend (Figure *figure, const Words *words, const Solution *solution, const View *view)
{
  if (figure_node (figure, 0)->look.tone == TONE_BEST)
    figure_add_legend (figure, SAMPLE_BEST,
                       solution->question.method == METHOD_INDIFFERENCE ? "the two moves"
                       : view->has_steps ? "current path; at the end, best play"
                                         : "best play");
  if (!solution_has_windows (solution)) {
    explain_shapes (figure, words);
    figure_add_legend (figure, SAMPLE_NONE, say_opponent (words, solution));
    return;
  }
  gboolean has_bounds = FALSE, has_truth = FALSE;
  for (guint i = 0; i < figure->nodes->len; i++) {
    const FigureNode *node = figure_node (figure, i);
    if (node->shape >= SHAPE_LEAF || trace_is_pruned (solution->trace, node->id))
      continue;
    has_bounds |= node->look.value && view_shows (view, SHOW_BOUNDS)
                  && solution->trace->visits[node->id].bound != BOUND_EXACT;
    has_truth |= view_shows (view, SHOW_TRUE) && trace_is_incorrect (solution->trace, node->id);
  }
  figure_add_legend (figure, view_shows (view, SHOW_CUTS) ? SAMPLE_CUT : SAMPLE_NONE,
                     say_cutoff_rule (&solution->question.rules));
  figure_add_legend (
      figure, SAMPLE_NONE,
      say (words, has_bounds ? "≤ ≥ only a bound (%s)" : "%s", say_other_rules (words, solution)));
  if (has_truth)
    figure_add_legend (figure, SAMPLE_NONE, "true: the minimax value");
}

Figure *
solution_figure (const Solution *solution, const View *view, GError **error)
{
  g_auto (Folding) folding = fold_tree (solution->tree, solution->trace, view,
                                        skeleton_has_boards (solution->problem, view));
  Skeleton skeleton = { solution->problem,
                        solution->tree,
                        solution_shown_order (solution),
                        folding.shown,
                        view_shows (view, SHOW_CUTS) ? solution->trace : NULL,
                        .view = view };
  Figure *figure = skeleton_build (&skeleton, error);
  if (!figure)
    return NULL;

  Words words = { solution->problem, figure->strings };
  figure_mark_search (figure, solution, view);
  add_titles (figure, &words, solution, view);
  add_legend (figure, &words, solution, view);
  if (view->has_steps && solution->trace)
    show_solution (figure, solution, view);
  skeleton_finish (&skeleton, figure, folding.is_automatic);
  return figure;
}
