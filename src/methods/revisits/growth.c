#include "methods/revisits/growth.h"

#include "base/random.h"
#include "figure/chart.h"
#include "figure/page.h"
#include "methods/catalogue.h"
#include "search/growth.h"

/* The trees are built, since these searches come back to their leaves. */
enum {
  MOST_LEAVES = 70000,
  LEAVES_PER_DEPTH = 200000,
  FEWEST_TRIALS = 5,
  MOST_TRIALS = 500,
  LEAF_VALUES = 100
};
#define CHANCE_OF_BEST_FIRST 0.8

enum { RANDOM_ORDER, GOOD_ORDER, ORDERINGS };
enum { ALPHABETA, SCOUT, MTDF, SEARCHES };

static const char *const ordering_names[ORDERINGS] = { "random", "good" };
static const char *const search_names[SEARCHES] = { "alphabeta", "scout", "mtdf" };
static const char *const search_titles[SEARCHES] = { "alpha-beta", "Scout", "MTD(f)" };

typedef struct {
  double leaves, calls;
} Work;

typedef struct {
  guint branching, depth;
  guint64 seed;
  Work means[MOST_GROWTH_DEPTH + 1][ORDERINGS][SEARCHES]; /* by depth */
} RivalGrowth;

static void
write_random_tree (GString *text, guint branching, guint depth, Random *random)
{
  if (depth == 0)
    g_string_append_printf (text, "%u", random_below (random, LEAF_VALUES));
  for (guint i = 0; depth > 0 && i < branching; i++)
    write_random_tree (g_string_append_c (text, i == 0 ? '[' : ','), branching, depth - 1, random);
  g_string_append (text, depth > 0 ? "]" : "");
}

/* At most nodes of TRACE, a best move changes places with the first. Free with g_free(). */
static NodeId *
good_order (const Trace *trace, Random *random)
{
  NodeId *order = g_memdup2 (trace->order, trace->tree->count * sizeof (NodeId));
  for (const Node *node = trace->tree->nodes; node->child_count > 0; node++) {
    NodeId best = node->first_child;
    while (!trace_is_best (trace, best))
      best++;
    if (random_share (random) < CHANCE_OF_BEST_FIRST) {
      order[best] = node->first_child;
      order[node->first_child] = best;
    }
  }
  return order;
}

static void
add_trial (RivalGrowth *growth, guint depth, guint trials, Random *random)
{
  const SearchSpec specs[SEARCHES]
      = { { .method = &alphabeta_method },
          { &scout_method, .revisits = { .scouts = TRUE } },
          { &mtdf_method, .revisits = { .has_table = TRUE, value_from_int (LEAF_VALUES / 2) } } };
  g_autoptr (GString) text = g_string_new (NULL);
  write_random_tree (text, growth->branching, depth, random);
  g_autoptr (Problem) problem = problem_from_text (text->str, NULL);
  g_autofree NodeId *order = NULL;
  for (int i = 0; i < ORDERINGS * SEARCHES; i++) {
    SearchSpec spec = specs[i % SEARCHES];
    spec.start_order = i / SEARCHES == GOOD_ORDER ? order : NULL;
    g_autoptr (SearchResult) search = search_run (problem, &spec, NULL);
    order = order ? order : good_order (search->trace, random);
    Work *mean = &growth->means[depth][i / SEARCHES][i % SEARCHES];
    mean->leaves += (double) search->trace->evaluated / trials;
    mean->calls += (double) (search->trace->calls->len - FIRST_CALL) / trials;
  }
}

static const char *
say_method (Strings *strings, const RivalGrowth *growth)
{
  return strings_printf (strings,
                         "Means over random trees with leaves from 0 to %d (seed %" G_GUINT64_FORMAT
                         "). In the good ordering, a best move is put first at %.0f%% of the "
                         "nodes. MTD(f) starts from %d.",
                         LEAF_VALUES - 1, growth->seed, 100 * CHANCE_OF_BEST_FIRST,
                         LEAF_VALUES / 2);
}

static double
share_of_alphabeta (const RivalGrowth *growth, guint depth, int ordering, int search)
{
  return 100 * growth->means[depth][ordering][search].leaves
         / growth->means[depth][ordering][ALPHABETA].leaves;
}

static const char *
say_shares (Strings *strings, const RivalGrowth *growth)
{
  guint depth = growth->depth;
  return strings_printf (strings,
                         "At depth %u, Scout reads %.0f%% as many leaves as alpha-beta in a random "
                         "ordering, and %.0f%% in a good one. MTD(f) reads %.0f%% and %.0f%%.",
                         depth, share_of_alphabeta (growth, depth, RANDOM_ORDER, SCOUT),
                         share_of_alphabeta (growth, depth, GOOD_ORDER, SCOUT),
                         share_of_alphabeta (growth, depth, RANDOM_ORDER, MTDF),
                         share_of_alphabeta (growth, depth, GOOD_ORDER, MTDF));
}

static void
report_ordering (Report *report, const RivalGrowth *growth, int ordering)
{
  Strings *strings = report->strings;
  report_sentence (report,
                   "Readings of leaves, with all the calls in brackets, for %u moves at each node "
                   "in a %s ordering:",
                   growth->branching, ordering_names[ordering]);
  Table *table = report_table (report);
  table_add_headings (table, "depth", search_titles[ALPHABETA], search_titles[SCOUT],
                      search_titles[MTDF]);
  for (guint depth = 1; depth <= growth->depth; depth++) {
    table_add (table, strings_printf (strings, "%u", depth));
    for (const Work *work = growth->means[depth][ordering];
         work < growth->means[depth][ordering] + SEARCHES; work++)
      table_add (table, strings_printf (strings, "%s (%s)",
                                        strings_count (strings, llround (work->leaves)),
                                        strings_count (strings, llround (work->calls))));
    table_end_row (table);
  }
  report_break (report);
}

static void
growth_report (gconstpointer subject, Report *report)
{
  report_headline (report, "%s", say_shares (report->strings, subject));
  report_break (report);
  for (int ordering = 0; ordering < ORDERINGS; ordering++)
    report_ordering (report, subject, ordering);
  report_sentence (report, "%s", say_method (report->strings, subject));
}

static void
growth_write_json (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const RivalGrowth *growth = subject;
  Json json = { .stream = out };
  json_begin_report (&json, "growth");
  json_integer (&json, "branching", growth->branching);
  json_integer (&json, "seed", (gint64) growth->seed);
  json_open_array (&json, "compare");
  for (guint i = ORDERINGS * SEARCHES; i < (growth->depth + 1) * ORDERINGS * SEARCHES; i++) {
    guint depth = i / SEARCHES / ORDERINGS, ordering = i / SEARCHES % ORDERINGS;
    json_open_object (&json, NULL);
    json_integer (&json, "depth", depth);
    json_string (&json, "ordering", ordering_names[ordering]);
    json_string (&json, "search", search_names[i % SEARCHES]);
    json_real (&json, "evaluated", growth->means[depth][ordering][i % SEARCHES].leaves);
    json_real (&json, "calls", growth->means[depth][ordering][i % SEARCHES].calls);
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
}

static Scene *
growth_scene (gconstpointer subject, const View *view G_GNUC_UNUSED, Typesetter *typesetter,
              GError **error G_GNUC_UNUSED)
{
  enum { CURVES = ORDERINGS * (SEARCHES - 1) };
  const RivalGrowth *growth = subject;
  Scene *scene = scene_new (typesetter);
  Point points[CURVES][MOST_GROWTH_DEPTH], level[] = { { 1, 100 }, { growth->depth, 100 } };
  Series series[CURVES];
  Axis x = { "depth", 1, growth->depth, .ticks = TICKS_WHOLE },
       y = { "leaves read, with alpha-beta at 100", 100, 100, .ticks = TICKS_ANY };
  for (int i = 0; i < CURVES; i++) {
    int ordering = i % ORDERINGS, search = SCOUT + i / ORDERINGS;
    series[i] = (Series){ strings_printf (scene->strings, "%s, %s ordering", search_titles[search],
                                          ordering_names[ordering]),
                          points[i], .count = growth->depth };
    for (guint depth = 1; depth <= growth->depth; depth++) {
      points[i][depth - 1] = (Point){ depth, share_of_alphabeta (growth, depth, ordering, search) };
      y.low = MIN (y.low, points[i][depth - 1].y - 1);
      y.high = MAX (y.high, points[i][depth - 1].y + 1);
    }
  }
  chart_draw (scene, &(Chart){ x, y, series, CURVES, .emphasis = { NULL, level, .count = 2 } });
  page_surround (scene,
                 strings_printf (scene->strings, "Against alpha-beta, with %u moves at each node",
                                 growth->branching),
                 say_shares (scene->strings, growth), NULL);
  return scene;
}

Result
rival_growth_run (guint branching, guint depth, guint64 seed, GError **error)
{
  static const ResultType type
      = { growth_report, growth_write_json, .make_scene = growth_scene, .free = g_free };
  if (pow (branching, depth) > MOST_LEAVES)
    return (Result){ .subject
                     = fail_null (error,
                                  OPT ("compare") " builds its trees, and these would pass its "
                                                  "limit of %d leaves\nUse a smaller " OPT (
                                                      "depth") " or " OPT ("branching") ".",
                                  MOST_LEAVES) };
  RivalGrowth *growth = g_new (RivalGrowth, 1);
  *growth = (RivalGrowth){ branching, depth, .seed = seed };
  for (guint level = 1; level <= depth; level++) {
    Random random = random_new (seed + level);
    guint trials
        = CLAMP ((int) (LEAVES_PER_DEPTH / pow (branching, level)), FEWEST_TRIALS, MOST_TRIALS);
    for (guint i = 0; i < trials; i++)
      add_trial (growth, level, trials, &random);
  }
  return (Result){ &type, .subject = growth };
}
