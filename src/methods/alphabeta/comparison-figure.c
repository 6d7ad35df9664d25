#include "methods/alphabeta/comparison-figure.h"

#include "figure/figure-scene.h"
#include "figure/page.h"
#include "methods/depth-first/figure.h"
#include "methods/depth-first/summary.h"

Scene *
comparison_scene (gconstpointer subject, const View *view, Typesetter *typesetter, GError **error)
{
  const Comparison *comparison = subject;
  g_autoptr (GPtrArray) panels = g_ptr_array_new_with_free_func ((GDestroyNotify) scene_free);
  g_autoptr (GPtrArray) figures = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);
  g_autoptr (GArray) legend = g_array_new (FALSE, FALSE, sizeof (LegendEntry));
  const SearchResult *given = comparison->solutions[ORDER_GIVEN];
  g_auto (Words) words = words_new (given->problem);
  double width = 0, height = 0;
  for (int order = 0; order < ORDER_COUNT; order++) {
    Figure *figure = search_figure (comparison->solutions[order], view, error);
    if (!figure)
      return NULL;
    g_ptr_array_add (figures, figure);
    if (figure->legend->len > legend->len)
      g_array_append_vals (g_array_set_size (legend, 0), figure->legend->data, figure->legend->len);
    g_array_set_size (figure->legend, 0);
    figure->title = NULL;
    figure->subtitle = say (&words, "The %s ordering%s: %s", comparison_names[order],
                            comparison->solutions[order]->is_optimal ? "" : " found",
                            say_effort (&words, comparison->solutions[order]->trace));
    Scene *panel = figure_scene (figure, typesetter);
    g_ptr_array_add (panels, panel);
    width = MAX (width, panel->width);
    height = MAX (height, panel->height);
  }
  Scene *scene = scene_new (typesetter);
  for (int order = 0; order < ORDER_COUNT; order++)
    scene_include (scene, g_ptr_array_index (panels, order),
                   (Point){ order % 2 ? width : 0, order < 2 ? 0 : height });
  page_surround (scene,
                 !view_shows (view, SHOW_TITLE) ? NULL
                 : given->tree->title           ? given->tree->title
                                                : "Alpha-beta in four orderings",
                 NULL, legend);
  return scene;
}
