#include "methods/revisits/revisits.h"

#include "figure/figure-scene.h"
#include "figure/page.h"
#include "methods/catalogue.h"
#include "methods/depth-first/outputs.h"
#include "methods/depth-first/summary.h"

enum { ORDER_COUNT = ORDER_WORST + 1, PLAIN = 0, RIVAL, SIDES };

typedef struct {
  SearchResult *searches[ORDER_COUNT][SIDES];
  Order drawn;
} Rivalry;

static const char *
say_work (const Words *words, const Trace *trace)
{
  return say (words, "%s (%s)", strings_count (words->strings, trace->evaluated),
              strings_count (words->strings, trace->calls->len - FIRST_CALL));
}

static int
compare_work (SearchResult *const *pair)
{
  return (pair[RIVAL]->trace->evaluated > pair[PLAIN]->trace->evaluated)
         - (pair[RIVAL]->trace->evaluated < pair[PLAIN]->trace->evaluated);
}

static void
rivalry_report (gconstpointer subject, Report *report)
{
  static const char *const verdicts[] = { "fewer", "as many", "more" };
  const Rivalry *rivalry = subject;
  const SearchResult *given = rivalry->searches[ORDER_GIVEN][RIVAL];
  Words words = { given->problem, report->strings };
  const char *name = say_revisiting_name (&words, given);
  report_headline (report, "%s, against plain alpha-beta. The value is %s.", name,
                   say_result (&words, shown_truth (given->trace, ROOT)));
  report_break (report);
  report_sentence (report, "Readings of leaves, with all the calls in brackets:");
  Table *table = report_table (report);
  table_add_headings (table, "Ordering", "Alpha-beta", name, "Reads");
  for (int order = 0; order < ORDER_COUNT; order++) {
    SearchResult *const *pair = rivalry->searches[order];
    table_add_row (table, comparison_labels[order], say_work (&words, pair[PLAIN]->trace),
                   say_work (&words, pair[RIVAL]->trace),
                   say (&words, "%s%s", verdicts[1 + compare_work (pair)],
                        search_is_conclusive (pair[RIVAL]) ? "" : ", but fails"));
  }
  report_break (report);
  report_sentence (report, "The best and the worst ordering are those of alpha-beta.");
}

static void
write_work (Json *json, const Trace *trace)
{
  json_integer (json, "evaluated", trace->evaluated);
  json_integer (json, "calls", trace->calls->len - FIRST_CALL);
}

static void
rivalry_write_json (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const Rivalry *rivalry = subject;
  const SearchResult *given = rivalry->searches[ORDER_GIVEN][RIVAL];
  g_auto (Words) words = words_new (given->problem);
  Json json = { .stream = out };
  json_begin_report (&json, given->spec.method->method.usage.name);
  json_settings (&json, &words, &given->spec);
  json_value (&json, "value", &words, shown_truth (given->trace, ROOT));
  json_open_array (&json, "compare");
  for (int order = 0; order < ORDER_COUNT; order++) {
    json_open_object (&json, NULL);
    json_string (&json, "name", comparison_names[order]);
    write_work (&json, rivalry->searches[order][RIVAL]->trace);
    json_open_object (&json, "alphabeta");
    write_work (&json, rivalry->searches[order][PLAIN]->trace);
    json_close_object (&json);
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
}

/* One above the other, so that a node has much the same place in both. */
static Scene *
rivalry_scene (gconstpointer subject, const View *view, Typesetter *typesetter, GError **error)
{
  const Rivalry *rivalry = subject;
  g_autoptr (Scene) scene = scene_new (typesetter);
  double top = 0;
  for (int side = PLAIN; side < SIDES; side++) {
    const SearchResult *search = rivalry->searches[rivalry->drawn][side];
    g_autoptr (Figure) figure = search_figure (search, view, error);
    if (!figure)
      return NULL;
    Words words = { search->problem, figure->strings };
    figure->title = search->spec.method->say_title (&words, search);
    figure->subtitle
        = say (&words, "%s %s", say_outcome (&words, search, TRUE), say_calls (&words, search));
    g_autoptr (Scene) panel = figure_scene (figure, typesetter);
    scene_include (scene, panel, (Point){ 0, top });
    top += panel->height;
  }
  page_surround (scene, NULL, NULL, NULL);
  return g_steal_pointer (&scene);
}

static void
rivalry_free (gpointer subject)
{
  Rivalry *rivalry = subject;
  for (int i = 0; i < ORDER_COUNT * SIDES; i++)
    g_clear_pointer (&rivalry->searches[i / SIDES][i % SIDES], search_result_free);
  g_free (rivalry);
}

Result
rivalry_run (const MethodCall *call, const SearchSpec *spec, GError **error)
{
  static const ResultType type
      = { rivalry_report, rivalry_write_json, .make_scene = rivalry_scene, .free = rivalry_free };
  SearchSpec specs[SIDES]
      = { { &alphabeta_method, .rules = { spec->rules.cutoff, .fail = spec->rules.fail } }, *spec };
  Rivalry *rivalry = g_new0 (Rivalry, 1);
  rivalry->drawn = spec->order;
  for (int i = 0; rivalry && i < ORDER_COUNT * SIDES; i++) {
    specs[i % SIDES].order = i / SIDES;
    if (!(rivalry->searches[i / SIDES][i % SIDES]
          = search_run (call->problem, &specs[i % SIDES], error)))
      g_clear_pointer (&rivalry, rivalry_free);
  }
  return (Result){ &type, rivalry, .problem = call->problem };
}
