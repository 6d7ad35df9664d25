#include "methods/alphabeta/comparison.h"

#include "figure/figure-scene.h"
#include "figure/page.h"
#include "methods/alphabeta/words.h"
#include "methods/depth-first/defaults.h"
#include "methods/depth-first/outputs.h"
#include "methods/revisits/revisits.h"

enum { ORDER_COUNT = ORDER_WORST + 1 };

/* By Order. Right to left is shown as the mirror image, with its names kept. */
typedef struct {
  SearchResult *searches[ORDER_COUNT];
} Comparison;

static void
comparison_report (gconstpointer subject, Report *report)
{
  const Comparison *comparison = subject;
  const SearchResult *given = comparison->searches[ORDER_GIVEN];
  Words words = { given->problem, report->strings };
  report_headline (report, "Value %s in every ordering.",
                   say_result (&words, shown_truth (given->trace, ROOT)));
  report_break (report);
  Table *table = report_table (report);
  table_add_headings (table, "Ordering", "Leaves evaluated", "Nodes visited", "Nodes pruned");
  for (int order = 0; order < ORDER_COUNT; order++) {
    const Trace *trace = comparison->searches[order]->trace;
    table_add_row (table,
                   say (&words, "%s%s",
                        (words.problem->is_on_page ? comparison_labels : comparison_names)[order],
                        comparison->searches[order]->is_optimal ? "" : " found"),
                   say (&words, "%s of %s", strings_count (words.strings, trace->evaluated),
                        strings_count (words.strings, tree_count_kind (trace->tree, NODE_LEAF))),
                   strings_count (words.strings, trace->visited->len),
                   strings_count (words.strings, trace->tree->count - trace->visited->len));
  }
  report_break (report);
  report_sentence (
      report, "%s: %s%s; %s.", say_algorithm (given), say_cutoff_rule (given),
      say_to_terminal (&words, " (--cutoff %s)", cutoff_names[given->spec.rules.cutoff]),
      say_other_rules (&words, given));
}

static void
comparison_write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const Comparison *comparison = subject;
  const SearchResult *given = comparison->searches[ORDER_GIVEN];
  g_auto (Words) words = words_new (given->problem);
  Json json = { .stream = out };
  json_begin_report (&json, given->spec.method->method.usage.name);
  json_settings (&json, &words, &given->spec);
  json_value (&json, "value", &words, shown_truth (given->trace, ROOT));
  json_open_array (&json, "compare");
  for (int order = 0; order < ORDER_COUNT; order++) {
    const Trace *trace = comparison->searches[order]->trace;
    json_open_object (&json, NULL);
    json_string (&json, "name", comparison_names[order]);
    json_integer (&json, "visited", trace->visited->len);
    json_integer (&json, "evaluated", trace->evaluated);
    if (order >= ORDER_BEST)
      json_boolean (&json, "optimal", comparison->searches[order]->is_optimal);
    if (!summary)
      json_names (&json, "order", trace->tree, NODE_LIST (trace->visited));
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
}

static Scene *
comparison_scene (gconstpointer subject, const View *view, Typesetter *typesetter, GError **error)
{
  const Comparison *comparison = subject;
  g_autoptr (GPtrArray) panels = g_ptr_array_new_with_free_func ((GDestroyNotify) scene_free);
  g_autoptr (GPtrArray) figures = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);
  g_autoptr (GArray) legend = g_array_new (FALSE, FALSE, sizeof (LegendEntry));
  const SearchResult *given = comparison->searches[ORDER_GIVEN];
  g_auto (Words) words = words_new (given->problem);
  double width = 0, height = 0;
  for (int order = 0; order < ORDER_COUNT; order++) {
    Figure *figure = search_figure (comparison->searches[order], view, error);
    if (!figure)
      return NULL;
    g_ptr_array_add (figures, figure);
    if (figure->legend->len > legend->len)
      g_array_append_vals (g_array_set_size (legend, 0), figure->legend->data, figure->legend->len);
    g_array_set_size (figure->legend, 0);
    figure->title = NULL;
    figure->subtitle = say (&words, "The %s ordering%s: %s", comparison_names[order],
                            comparison->searches[order]->is_optimal ? "" : " found",
                            say_effort (&words, comparison->searches[order]->trace));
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
                                      : say (&words, "%s in four orderings", say_algorithm (given)),
                 NULL, legend);
  return scene;
}

static void
comparison_free (gpointer subject)
{
  Comparison *comparison = subject;
  for (int order = 0; order < ORDER_COUNT; order++)
    g_clear_pointer (&comparison->searches[order], search_result_free);
  g_free (comparison);
}

static Comparison *
compare (const Problem *problem, SearchSpec spec, GError **error)
{
  Comparison *comparison = g_new0 (Comparison, 1);
  spec.shows_as_searched = TRUE;
  for (spec.order = ORDER_GIVEN; comparison && spec.order <= ORDER_WORST; spec.order++) {
    if (!(comparison->searches[spec.order] = search_run (problem, &spec, error)))
      g_clear_pointer (&comparison, comparison_free);
  }
  return comparison;
}

Result
comparison_run (const MethodCall *call, GError **error)
{
  static const ResultType type = { comparison_report, comparison_write_json,
                                   .make_scene = comparison_scene, .free = comparison_free };
  SearchSpec spec;
  if (!search_read_spec (call, &spec, error))
    return (Result){ 0 };
  if (spec_lists_calls (&spec) && !spec.with_steps)
    return rivalry_run (call, &spec, error);
  if (IS_GIVEN (call->options->conventions.order) || spec.with_steps)
    return (Result){ .subject = fail_null (error,
                                           "%s shows finished searches, so it takes no %s and "
                                           "has no steps\nIt draws as png, svg, pdf or tex.",
                                           OPT ("compare"), OPT ("order")) };
  return (Result){ &type, compare (call->problem, spec, error), .problem = call->problem };
}
