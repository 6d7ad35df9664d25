/* The tree over a number line of its cases. The animation has a step for each. */
#include "methods/bare-figure.h"
#include "methods/unknown/cases-report.h"

/* More would not be readable across a page. */
enum { MOST_CASES_DRAWN = 12 };

static const char pseudocode[] = "for each stretch of values:\n"
                                 "  search the tree, with the unknown anywhere in it\n"
                                 "join the neighbours that say the same";

static const char *
say_end (const Words *words, Value end)
{
  return value_is_finite (end) ? say_value (words, end) : NULL;
}

static void
add_number_line (Figure *figure, const Words *words, const Cases *cases, const View *view)
{
  Stretch stretches[MOST_CASES_DRAWN];
  for (guint i = 0; i < cases->cases->len; i++) {
    RealInterval interval = case_at (cases, i)->interval;
    stretches[i] = (Stretch){
      say_end (words, interval.from), say_end (words, interval.to),
      interval.includes_from,         interval.includes_to,
      interval_is_point (interval),   say_interval (words->strings, &cases->variable, interval),
      say_case (words, cases, i),     view->has_steps ? i + 1 : 0
    };
  }
  figure->stretch_count = cases->cases->len;
  figure->stretches = figure_keep (figure, stretches, cases->cases->len * sizeof (Stretch));
}

/* How NODE looks in the cases from FIRST up to END: it has a mark if that holds in them all, and a
 * dashed edge if some prune it. */
static NodeAppearance
appearance_in (const FigureNode *node, const Cases *cases, guint first, guint end, const View *view)
{
  NodeAppearance look = { .value = node->appearance.value };
  NodeId parent = cases->problem->tree->nodes[node->id].parent;
  guint pruned = 0, pruned_above = 0, best = 0;
  for (guint i = first; i < end && shape_is_node (node->shape); i++) {
    pruned += view_shows (view, SHOW_CUTS)
              && case_has (case_at (cases, i), (Topic){ node->id, FALSE });
    pruned_above += case_has (case_at (cases, i), (Topic){ parent, FALSE });
    best
        += view_shows (view, SHOW_PATH) && case_has (case_at (cases, i), (Topic){ node->id, TRUE });
  }
  look.tone = pruned == end - first ? TONE_PRUNED : TONE_PLAIN;
  look.edge_tone = pruned > 0 ? TONE_PRUNED : best == end - first ? TONE_BEST : TONE_PLAIN;
  look.is_cut = look.tone == TONE_PRUNED && pruned_above < pruned;
  return look;
}

static void
animate (Figure *figure, const Words *words, const Cases *cases, const View *view)
{
  guint count = cases->cases->len;
  for (guint i = 0; i < figure->nodes->len; i++) {
    FigureNode *node = figure_node (figure, i);
    node_add_appearance (node, 0, (NodeAppearance){ .value = node->appearance.value });
    for (guint k = 0; k < count; k++) {
      NodeAppearance look = appearance_in (node, cases, k, k + 1, view);
      if (node->id == ROOT)
        look.value = say_case_value (words, cases, case_at (cases, k));
      node_add_appearance (node, k + 1, look);
    }
    node->appearance.from = count + 1;
  }
  figure->pseudocode = pseudocode;
  figure_add_step (figure,
                   (AnimationStep){ say (words, "The leaf %s is unknown.", cases->variable.name),
                                    ROOT, .pace = PACE_FINE });
  for (guint k = 0; k < count; k++) {
    g_auto (GStrv) parts = g_strsplit (say_case (words, cases, k), "\n", -1);
    figure_add_step (figure,
                     (AnimationStep){ say (words, "The case %s: %s.",
                                           say_interval (words->strings, &cases->variable,
                                                         case_at (cases, k)->interval),
                                           strings_take (words->strings, g_strjoinv ("; ", parts))),
                                      ROOT, 2, .pace = PACE_CUTOFF });
  }
  figure_add_step (figure,
                   (AnimationStep){ "Those are all the cases.", ROOT, 3, .pace = PACE_CUTOFF });
}

static void
explain_marks (Figure *figure, const Words *words, const Cases *cases, const View *view)
{
  gboolean has_best = view->has_steps, has_cut = view->has_steps && cases->spec.method->has_windows,
           has_dashes = FALSE;
  for (guint i = 0; i < figure->nodes->len; i++) {
    const NodeAppearance *look = &figure_node (figure, i)->appearance;
    has_best |= look->edge_tone == TONE_BEST;
    has_cut |= look->is_cut;
    has_dashes |= look->edge_tone == TONE_PRUNED && look->tone != TONE_PRUNED;
  }
  const char *scope = view->has_steps ? "" : say (words, " for every %s", cases->variable.name);
  if (has_best)
    figure_add_legend (figure, SAMPLE_BEST, say (words, "best move%s", scope));
  if (has_cut)
    figure_add_legend (figure, SAMPLE_CUT, say (words, "pruned%s", scope));
  if (has_dashes)
    figure_add_legend (figure, SAMPLE_DASHED,
                       say (words, "pruned for some %s", cases->variable.name));
  Problem seen = problem_as_viewed (words->problem, view);
  figure_add_legend (figure, SAMPLE_NONE,
                     say_cases_rules (&(Words){ &seen, words->strings }, cases));
}

static void
mark (Figure *figure, const Words *words, gconstpointer subject, const View *view)
{
  const Cases *cases = subject;
  guint count = cases->cases->len;
  for (guint i = 0; i < figure->nodes->len; i++)
    figure_node (figure, i)->appearance
        = appearance_in (figure_node (figure, i), cases, 0, count, view);
  figure_set_titles (figure, words, view, say (words, "The cases for %s", cases->variable.name),
                     count > MOST_CASES_DRAWN ? say (
                         words, "There are %u, too many to draw; the text lists them.", count)
                                              : NULL);
  explain_marks (figure, words, cases, view);
  if (count <= MOST_CASES_DRAWN && view_shows (view, SHOW_VALUES))
    add_number_line (figure, words, cases, view);
  if (view->has_steps)
    animate (figure, words, cases, view);
}

Figure *
cases_figure (gconstpointer subject, const View *view, GError **error)
{
  return bare_figure (((const Cases *) subject)->problem, NULL, view, mark, subject, error);
}
