#include "methods/uct/figure.h"

#include "base/limits.h"
#include "figure/fold.h"
#include "figure/skeleton.h"
#include "methods/depth-first/animation.h"
#include "methods/uct/words.h"

static gboolean
is_selected (const Study *study, NodeId id)
{
  guint depth = study->problem.tree->nodes[id].depth;
  return id == ROOT
         || (depth <= study->selected->len
             && g_array_index (study->selected, NodeId, depth - 1) == id);
}

static void
mark_nodes (Figure *figure, const Words *words, const Study *study, const View *view)
{
  const Tree *tree = study->problem.tree;
  g_autoptr (Tree) before = study_rewind (study, MIN (1, study->iterations->len));
  for (guint i = 0; i < figure->nodes->len; i++) {
    FigureNode *node = figure_node (figure, i);
    if (!shape_is_node (node->shape))
      continue;
    const Node *now = &tree->nodes[node->id];
    if (is_selected (study, node->id) && view_shows (view, SHOW_PATH))
      node->look.tone = node->look.edge_tone = TONE_BEST;
    if (before->nodes[node->id].visits != now->visits && view_shows (view, SHOW_HISTORY))
      node->look.value
          = say (words, "%s → %s", say_counts (words, &before->nodes[node->id]), node->look.value);
    if (i == 0 || tree->nodes[now->parent].kind == NODE_CHANCE || !view_shows (view, SHOW_SCORES))
      continue;
    const char *score = say_real (words, uct_score (tree, &study->formula, node->id).uct);
    node->edge_label = node->edge_label ? say (words, "%s\n%s", node->edge_label, score) : score;
  }
}

static void
add_captions (Figure *figure, const Words *words, const Study *study, const View *view)
{
  const Iteration *last = study_last_iteration (study);
  const Game *game = study->problem.game;
  figure->title = study->problem.tree->title ? study->problem.tree->title
                  : game                     ? game->title
                                             : "Monte Carlo tree search";
  figure->subtitle = say_uct_outcome (words, study);
  if (last && !study_is_live (study))
    figure->subtitle = say (words, "Playout from %s: %s. %s", say_name (words, last->leaf),
                            say_playout_result (words, study, last->outcome), figure->subtitle);

  if (view_shows (view, SHOW_PATH))
    figure_add_legend (figure, SAMPLE_BEST, view->has_steps ? "selected path" : "next selection");
  if (last)
    figure_add_legend (figure, SAMPLE_PLAYOUT, study_is_live (study) ? "last playout" : "playout");
  figure_add_legend (figure, SAMPLE_NONE,
                     say (words, "%s%s", view_shows (view, SHOW_SCORES) ? "On the edges: " : "",
                          say_formula (words, study)));
  figure_add_legend (figure, SAMPLE_NONE, say_tally (words, study));
}

Figure *
study_figure (const Study *study, const View *view, GError **error)
{
  const Iteration *last = study_last_iteration (study);
  if (view->has_steps && study->iterations->len > LIMIT_SHOWN_ITERATIONS)
    return fail_null (
        error,
        "at most %d iterations can be shown step by step\nUse fewer, or draw the finished tree.",
        LIMIT_SHOWN_ITERATIONS);
  const GArray *selected = study->selected;
  NodeId kept[]
      = { last ? last->leaf : ROOT,
          selected->len > 0 ? g_array_index (selected, NodeId, selected->len - 1) : ROOT };
  g_auto (Folding) folding = fold_by_visits (study->problem.tree, view, kept, G_N_ELEMENTS (kept));
  g_auto (Words) scratch = words_new (&study->problem);
  Skeleton skeleton
      = { &study->problem,
          study->problem.tree,
          .shown = folding.shown,
          .view = view,
          .playout_result = last ? say_playout_result (&scratch, study, last->outcome) : NULL,
          .playout_start = kept[0] };
  Figure *figure = skeleton_build (&skeleton, error);
  if (!figure)
    return NULL;

  Words words = { &study->problem, figure->strings };
  mark_nodes (figure, &words, study, view);
  add_captions (figure, &words, study, view);
  if (view->has_steps) {
    figure->subtitle = NULL;
    show_study (figure, study, view);
  }
  skeleton_finish (&skeleton, figure, folding.is_automatic);
  return figure;
}
