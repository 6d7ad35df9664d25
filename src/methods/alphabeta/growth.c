#include "methods/alphabeta/growth.h"

#include "base/json.h"
#include "figure/chart.h"
#include "figure/page.h"

static const char *const curve_names[CURVE_COUNT] = { "minimax", "worst", "random", "best" };

static const char *
say_reach (Strings *strings, const Growth *growth)
{
  return strings_printf (strings,
                         "For the same work, alpha-beta gets %.2f times as deep as minimax in the "
                         "best ordering, %.2f times in a random one, and no deeper in the worst.",
                         growth_reach (growth, CURVE_BEST), growth_reach (growth, CURVE_RANDOM));
}

static const char *
say_leaves (Strings *strings, double leaves)
{
  return isnan (leaves)  ? "-"
         : leaves < 1e15 ? strings_count (strings, llround (leaves))
                         : strings_printf (strings, "%.3e", leaves);
}

static void
growth_report (gconstpointer subject, Report *report)
{
  const Growth *growth = subject;
  Strings *strings = report->strings;
  report_headline (report, "%s", say_reach (strings, growth));
  report_break (report);
  report_sentence (report, "Leaves evaluated, with %u moves at each node:", growth->branching);
  Table *table = table_with_headings (report_table (report));
  for (guint depth = 0; depth <= growth->depth; depth++) {
    table_add (table, depth == 0 ? "depth" : strings_printf (strings, "%u", depth));
    for (Curve curve = 0; curve < CURVE_COUNT; curve++)
      table_add (table, depth == 0 ? curve_names[curve]
                                   : say_leaves (strings, growth->leaves[depth][curve]));
    table_end_row (table);
  }
  report_break (report);
  report_sentence (
      report,
      "Best and worst are the bounds for distinct leaves; random is a mean over random "
      "trees (seed %" G_GUINT64_FORMAT ").",
      growth->seed);
}

static void
growth_write_json (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const Growth *growth = subject;
  Json json = { .stream = out };
  json_begin_report (&json, "growth");
  json_integer (&json, "branching", growth->branching);
  json_integer (&json, "seed", (gint64) growth->seed);
  json_open_array (&json, "rows");
  for (guint depth = 1; depth <= growth->depth; depth++) {
    json_open_object (&json, NULL);
    json_integer (&json, "depth", depth);
    for (Curve curve = 0; curve < CURVE_COUNT; curve++)
      json_real (&json, curve_names[curve], growth->leaves[depth][curve]);
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
}

static Scene *
growth_scene (gconstpointer subject, const View *view G_GNUC_UNUSED, Typesetter *typesetter,
              GError **error G_GNUC_UNUSED)
{
  const Growth *growth = subject;
  static const char *const labels[CURVE_COUNT]
      = { "minimax", "alpha-beta, worst ordering", "alpha-beta, random ordering",
          "alpha-beta, best ordering" };
  Point points[CURVE_COUNT][MOST_GROWTH_DEPTH + 1];
  Series series[CURVE_COUNT];
  for (Curve curve = 0; curve < CURVE_COUNT; curve++) {
    series[curve] = (Series){ labels[curve], points[curve], .count = 0 };
    for (guint depth = 0; depth <= growth->depth && !isnan (growth->leaves[depth][curve]); depth++)
      points[curve][series[curve].count++] = (Point){ depth, log10 (growth->leaves[depth][curve]) };
  }
  Scene *scene = scene_new (typesetter);
  Axis x = { "depth", 0, growth->depth, .ticks = TICKS_WHOLE },
       y = { "leaves evaluated", 0, growth->depth * log10 (growth->branching),
             .ticks = TICKS_POWERS };
  chart_draw (scene, &(Chart){ x, y, series, .series_count = CURVE_COUNT });
  page_surround (
      scene,
      strings_printf (scene->strings, "Growth with %u moves at each node", growth->branching),
      say_reach (scene->strings, growth), NULL);
  return scene;
}

const ResultType growth_type = { growth_report, growth_write_json, .make_scene = growth_scene };
