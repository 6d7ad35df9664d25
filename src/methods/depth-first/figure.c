#include "methods/depth-first/outputs.h"

#include "figure/fold.h"
#include "figure/skeleton.h"
#include "methods/depth-first/appearance.h"
#include "methods/depth-first/rounds.h"
#include "methods/depth-first/summary.h"
#include "methods/revisits/revisits.h"

static const char *
say_question (const Words *words, const Tree *tree)
{
  NodeKind first = tree->nodes[ROOT].kind;
  return first == NODE_MAX || first == NODE_MIN ? say (
             words, "%s moves first.",
             say_player (words, first == NODE_MIN ? SIDE_MIN : tree_details (tree, ROOT).player))
                                                : NULL;
}

static const char *
say_answer (const Words *words, const SearchResult *search)
{
  const DepthFirst *method = search->spec.method;
  if (spec_revisits (&search->spec))
    return say (words, "%s %s", say_outcome (words, search, TRUE), say_calls (words, search));
  return say (words, "%s%s", say_outcome (words, search, TRUE),
              method->say_caption ? method->say_caption (words, search) : "");
}

static void
add_titles (Figure *figure, const Words *words, const SearchResult *search, const View *view)
{
  const Game *game = search->problem->game;
  const char *method = search->spec.method->say_title (words, search);
  figure->title = search->tree->title;
  /* With the values hidden the picture is a question, and must not give the answer away. */
  figure->subtitle = search->trace && view_shows (view, SHOW_VALUES) && !view->has_steps
                         ? say_answer (words, search)
                         : say_question (words, search->tree);
  if (!figure->title && game)
    figure->title = game->title;
  if (!figure->title)
    figure->title = method;
  else if (search->trace)
    figure->subtitle = say (words, "%s. %s", method, figure->subtitle ? figure->subtitle : "");
  if (view->focus != ROOT)
    figure->subtitle
        = say (words, "%s Shown: the subtree at %s.", figure->subtitle ? figure->subtitle : "",
               say_path (words, view->focus));
}

static void
add_legend (Figure *figure, const Words *words, const SearchResult *search, const View *view)
{
  const DepthFirst *method = search->spec.method;
  if (figure_node (figure, 0)->appearance.tone == TONE_BEST)
    figure_add_legend (figure, SAMPLE_BEST,
                       method->highlight_legend ? method->highlight_legend
                       : view->has_steps        ? "current path; at the end, best play"
                                                : "best play");
  if (spec_revisits (&search->spec))
    revisits_add_legend (figure, search, view);
  else if (method->add_legend)
    method->add_legend (figure, words, search, view);
  else
    figure_explain_shapes (figure, words);
  figure_add_legend (figure, SAMPLE_NONE, say_opponent (words, search));
}

Figure *
search_figure (gconstpointer subject, const View *view, GError **error)
{
  const SearchResult *search = subject;
  const Trace *trace = search->trace;
  if (search->passes && !search->pass)
    return passes_figure (search, view, error);
  /* Steps show the whole tree at first, so as not to give away where the table will answer. */
  g_autofree guint8 *stubs
      = trace && trace->lookups && !view->has_steps ? g_new (guint8, search->tree->count) : NULL;
  g_autofree guint8 *pruned = trace ? g_new (guint8, search->tree->count) : NULL;
  g_autofree NodeId *chosen = trace ? g_new (NodeId, search->tree->count) : NULL;
  for (NodeId id = 0; trace && id < search->tree->count; id++) {
    pruned[id] = trace_is_cut_off (trace, id);
    chosen[id] = trace_is_pruned (trace, id) ? NO_NODE : trace_call (trace, id)->chosen;
    if (stubs)
      stubs[id] = trace_is_stub (trace, id);
  }
  g_auto (Folding) folding = fold_tree (search->tree, pruned, stubs, chosen, view,
                                        skeleton_has_boards (search->problem, view));
  Skeleton skeleton = { search->problem,
                        search->tree,
                        search_shown_order (search),
                        folding.shown,
                        view_shows (view, SHOW_CUTS) ? pruned : NULL,
                        .view = view,
                        .stubs = stubs };
  Figure *figure = skeleton_build (&skeleton, error);
  if (!figure)
    return NULL;

  Words words = { search->problem, figure->strings };
  figure_mark_search (figure, search, view);
  add_titles (figure, &words, search, view);
  add_legend (figure, &words, search, view);
  if (view->has_steps && search->trace)
    search_animate (figure, search, view);
  skeleton_finish (&skeleton, figure, folding.is_automatic);
  if (trace && !search->pass)
    figure_add_table (figure, search, view);
  if (search->rounds && !figure_add_rounds (figure, search, view, error))
    g_clear_pointer (&figure, figure_free);
  return figure;
}
