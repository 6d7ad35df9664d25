/* The UCT value of each child of the root, as a line in c. */
#include "figure/chart.h"
#include "figure/page.h"
#include "methods/uct/uct.h"
#include "methods/uct/words.h"

enum { MOST_LINES = 12 };

typedef struct {
  const UctResult *uct;

  Words words;
  Axis x, y;
  GArray *top; /* Point: the upper envelope */
  GArray *guides;
  guint8 *leads; /* by child of the root: whether it is on the envelope */
} Plot;

static Point
point_at (const Plot *plot, NodeId child, double explore)
{
  Score score = uct_score (plot->uct->problem.tree, &plot->uct->formula, child);
  return (Point){ explore, score.rate + explore * score.novelty };
}

static int
compare_guides (gconstpointer a, gconstpointer b)
{
  return (((const Guide *) a)->x > ((const Guide *) b)->x)
         - (((const Guide *) a)->x < ((const Guide *) b)->x);
}

/* Follows the choice from c = 0 upwards, from one switch to the next. */
static void
trace_envelope (Plot *plot)
{
  const Tree *tree = plot->uct->problem.tree;
  Formula formula = { 0, .base = plot->uct->formula.base };
  for (NodeId leader = uct_choose (tree, &formula, ROOT);;) {
    Point corner = point_at (plot, leader, formula.explore);
    Switch next = uct_switch (tree, &formula, leader, 1);
    g_array_append_val (plot->top, corner);
    plot->leads[leader] = TRUE;
    corner = point_at (plot, leader, MIN (next.explore, plot->x.high));
    if (next.explore >= plot->x.high) {
      g_array_append_val (plot->top, corner);
      return;
    }
    Guide guide
        = { next.explore,
            say (&plot->words, "%s = %s at %s", say_name (&plot->words, leader),
                 say_name (&plot->words, next.child), say_real (&plot->words, next.explore)),
            TRUE, corner.y };
    if (next.explore > 0)
      g_array_append_val (plot->guides, guide);
    leader = next.child;
    formula.explore = next.explore;
  }
}

static GArray *
choose_series (Plot *plot, GPtrArray *memory)
{
  const Tree *tree = plot->uct->problem.tree;
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Series));
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    if (!plot->leads[child] && lines->len >= MOST_LINES)
      continue;
    Point ends[] = { point_at (plot, child, 0), point_at (plot, child, plot->x.high) };
    Series series = { say (&plot->words, "%s  %s", say_move (&plot->words, child),
                           say_counts (&plot->words, &tree->nodes[child])),
                      g_memdup2 (ends, sizeof ends), .count = 2 };
    g_ptr_array_add (memory, (gpointer) series.points);
    g_array_append_val (lines, series);
    plot->y.low = MIN (plot->y.low, ends[0].y);
    plot->y.high = MAX (plot->y.high, ends[1].y);
  }
  return lines;
}

static void
surround (Scene *scene, const Plot *plot, guint lines, const View *view)
{
  const UctResult *uct = plot->uct;
  const Words *words = &plot->words;
  guint children = uct->problem.tree->nodes[ROOT].child_count;
  const char *lead
      = say (words, "At %s = %.5g, %s is selected.%s", say_symbol (words, uct),
             uct->formula.explore, say_move (words, uct_leader (uct)),
             lines < children ? say (words, " Shown: %u of %u children.", lines, children) : "");
  LegendEntry entries[] = { { SAMPLE_EMPHASIS, "selected" },
                            { SAMPLE_NONE, say_formula (words, uct) },
                            { SAMPLE_NONE, say_tally (words, uct) } };
  g_autoptr (GArray) legend = g_array_new (FALSE, FALSE, sizeof (LegendEntry));
  if (view_shows (view, SHOW_LEGEND))
    g_array_append_vals (legend, entries, G_N_ELEMENTS (entries));
  gboolean has_title = view_shows (view, SHOW_TITLE);
  const char *title = uct->problem.tree->title ? uct->problem.tree->title
                                               : "UCT against the exploration constant";
  page_surround (scene, has_title ? title : NULL, has_title ? lead : NULL, legend);
}

Scene *
uct_plot (gconstpointer subject, const View *view, Typesetter *typesetter, GError **error)
{
  const UctResult *uct = subject;
  const Tree *tree = uct->problem.tree;
  NodeId leader = uct_leader (uct);
  if (leader == NO_NODE || tree->nodes[leader].visits == 0)
    return fail_null (error, "there is nothing to plot until the root has children and all have "
                             "been visited: an unvisited one comes first for any constant");

  double explore = uct->formula.explore,
         reach = MAX (explore, uct->above.child != NO_NODE ? uct->above.explore : 0);
  g_auto (Words) words = words_new (&uct->problem);
  g_autoptr (GArray) top = g_array_new (FALSE, FALSE, sizeof (Point));
  g_autoptr (GArray) guides = g_array_new (FALSE, FALSE, sizeof (Guide));
  g_autoptr (GPtrArray) memory = g_ptr_array_new_with_free_func (g_free);
  g_autofree guint8 *leads = g_new0 (guint8, 1 + tree->nodes[ROOT].child_count);
  Plot plot
      = { uct,
          words,
          axis_rounded ((Axis){ say (&words, "exploration constant %s", say_symbol (&words, uct)),
                                0, reach > 0 ? 1.3 * reach : 1, .ticks = TICKS_ANY }),
          { "UCT", INFINITY, -INFINITY, .ticks = TICKS_ANY },
          top,
          guides,
          leads };
  trace_envelope (&plot);
  Guide here = { explore, say (&words, "%s = %.5g", say_symbol (&words, uct), explore),
                 .has_point = FALSE };
  g_array_sort (g_array_append_val (guides, here), compare_guides);
  g_autoptr (GArray) lines = choose_series (&plot, memory);

  Scene *scene = scene_new (typesetter);
  chart_draw (scene, &(Chart){ plot.x,
                               plot.y,
                               (Series *) lines->data,
                               lines->len,
                               { NULL, (Point *) top->data, .count = top->len },
                               (Guide *) guides->data,
                               guides->len });
  surround (scene, &plot, lines->len, view);
  return scene;
}
