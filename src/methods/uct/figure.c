#include "methods/uct/uct.h"

#include "base/limits.h"
#include "figure/fold.h"
#include "figure/skeleton.h"
#include "methods/uct/marks.h"
#include "methods/uct/steps.h"
#include "methods/uct/words.h"

static gboolean
is_selected (const UctResult *uct, NodeId id)
{
  guint depth = uct->problem.tree->nodes[id].depth;
  return id == ROOT
         || (depth <= uct->selected->len && g_array_index (uct->selected, NodeId, depth - 1) == id);
}

static void
mark_nodes (Figure *figure, const Words *words, const UctResult *uct, const View *view)
{
  const Tree *tree = uct->problem.tree;
  gboolean has_paths = uct_shows_paths (uct, view);
  NodeId recommended = uct_is_live (uct) ? uct_most_visited (tree) : NO_NODE;
  g_autoptr (Tree) before = uct_rewind (uct, has_paths ? MIN (1, uct->iterations->len) : 0);
  for (guint i = 0; i < figure->nodes->len; i++) {
    FigureNode *node = figure_node (figure, i);
    if (node->shape == SHAPE_RESULT)
      node->board = uct_final_board (figure, uct, uct_last_iteration (uct), view);
    if (!shape_is_node (node->shape))
      continue;
    const Node *now = &tree->nodes[node->id];
    UctMarks marks = { has_paths && is_selected (uct, node->id),
                       before->nodes[node->id].visits != now->visits, node->id == recommended };
    uct_mark (&node->appearance, marks, view);
    node->appearance.is_current = !has_paths && marks.is_recommended;
    if (marks.is_backed_up && view_shows (view, SHOW_HISTORY))
      node->appearance.value = say (words, "%s → %s", say_counts (words, &before->nodes[node->id]),
                                    node->appearance.value);
    if (i == 0 || tree->nodes[now->parent].kind == NODE_CHANCE || !view_shows (view, SHOW_SCORES))
      continue;
    const char *score = say_real (words, uct_score (tree, &uct->formula, node->id).uct);
    node->edge_label = node->edge_label ? say (words, "%s\n%s", node->edge_label, score) : score;
  }
}

static void
add_captions (Figure *figure, const Words *words, const UctResult *uct, const View *view)
{
  const Iteration *last = uct_last_iteration (uct);
  const Game *game = uct->problem.game;
  figure->title = uct->problem.tree->title ? uct->problem.tree->title
                  : game                   ? game->title
                                           : "Monte Carlo tree search";
  figure->subtitle = say_uct_outcome (words, uct);
  if (last && !uct_is_live (uct))
    figure->subtitle = say (words, "Playout from %s: %s. %s", say_name (words, last->leaf),
                            say_playout_result (words, uct, last->outcome), figure->subtitle);

  uct_explain_marks (figure, uct, view);
  gboolean is_in_table = view->is_on_page && view->has_steps && uct_is_live (uct);
  const char *where = !view_shows (view, SHOW_SCORES) || is_in_table ? ""
                      : view->has_steps && uct_is_live (uct) ? "On the edges, win rate + bonus: "
                                                             : "On the edges: ";
  figure_add_legend (figure, SAMPLE_NONE, say (words, "%s%s", where, say_formula (words, uct)));
  figure_add_legend (figure, SAMPLE_NONE, say_tally (words, uct));
}

/* If the tree of a live search is too wide, its steps show the first iterations. A single step
 * shows its own. */
static Folding
fold_for_live_steps (const UctResult *uct, const View *view)
{
  guint count = uct->iterations->len;
  g_autofree NodeId *leaves = g_new (NodeId, count);
  for (guint i = 0; i < count; i++)
    leaves[i] = g_array_index (uct->iterations, Iteration, i).leaf;
  guint own = view->step > 0 ? MIN ((view->step - 1) / PHASE_COUNT, count - 1) : 0;
  return fold_by_paths (uct->problem.tree, view, leaves + own, view->step > 0 ? 1 : count, 1);
}

static Folding
fold (const UctResult *uct, const View *view)
{
  const Tree *tree = uct->problem.tree;
  const GArray *selected = uct->selected;
  if (view->has_steps && uct_is_live (uct))
    return fold_for_live_steps (uct, view);
  NodeId kept[]
      = { uct_last_iteration (uct) ? uct_last_iteration (uct)->leaf : ROOT,
          selected->len > 0 ? g_array_index (selected, NodeId, selected->len - 1) : ROOT };
  guint count = G_N_ELEMENTS (kept);
  return view->has_steps ? fold_by_paths (tree, view, kept, count, count)
                         : fold_by_visits (tree, view, kept, count);
}

Figure *
uct_figure (gconstpointer subject, const View *view, GError **error)
{
  const UctResult *uct = subject;
  const Iteration *last = uct_last_iteration (uct);
  if (view->has_steps && uct->iterations->len > LIMIT_SHOWN_ITERATIONS)
    return fail_null (
        error,
        "at most %d iterations can be shown step by step\nUse fewer, or draw the finished tree.",
        LIMIT_SHOWN_ITERATIONS);
  g_auto (Folding) folding = fold (uct, view);
  gboolean has_playout = last && uct_shows_paths (uct, view);
  View seen = *view;
  if (view->is_on_page && view->boards == BOARDS_LEAVES)
    seen.boards = BOARDS_ALL;
  g_auto (Words) scratch = words_new (&uct->problem);
  Skeleton skeleton
      = { &uct->problem,
          uct->problem.tree,
          .shown = folding.shown,
          .view = &seen,
          .playout_result = has_playout ? say_playout_result (&scratch, uct, last->outcome) : NULL,
          .playout_start = last ? last->leaf : ROOT };
  Figure *figure = skeleton_build (&skeleton, error);
  if (!figure)
    return NULL;

  Words words = { &uct->problem, figure->strings };
  mark_nodes (figure, &words, uct, view);
  add_captions (figure, &words, uct, view);
  if (view->is_on_page)
    figure->explanation = uct_explain_next (figure, uct);
  if (view->has_steps) {
    figure->subtitle = NULL;
    uct_animate (figure, uct, view);
  }
  skeleton_finish (&skeleton, figure, folding.is_automatic);
  return figure;
}
