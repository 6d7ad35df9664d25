#include "methods/unknown/cases-report.h"

#include "methods/catalogue.h"
#include "methods/depth-first/outputs.h"
#include "methods/depth-first/text.h"

enum { TOPICS_LISTED = 12 };

const char *
say_case_value (const Words *words, const Cases *cases, const Case *one)
{
  if (value_sign (one->slope) == 0)
    return say_value (words, one->constant);
  gboolean falls = value_sign (one->slope) < 0;
  const char *slope
      = say_value (words, falls ? value_negate (cases->pool, one->slope) : one->slope);
  int digits = (int) strcspn (slope, "/");
  const char *term
      = say (words, "%s%.*s%s%s", falls ? "−" : "", digits == 1 && *slope == '1' ? 0 : digits,
             slope, cases->variable.name, slope + digits);
  if (value_sign (one->constant) == 0)
    return term;
  return value_sign (one->constant) > 0
             ? say (words, "%s + %s", term, say_value (words, one->constant))
             : say (words, "%s − %s", term,
                    say_value (words, value_negate (cases->pool, one->constant)));
}

GArray *
case_cuts (const Tree *tree, const Case *one)
{
  GArray *cuts = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (guint i = 0; i < one->pruned->len; i++) {
    NodeId id = g_array_index (one->pruned, NodeId, i);
    if (!case_has (one, (Topic){ tree->nodes[id].parent, FALSE }))
      g_array_append_val (cuts, id);
  }
  return cuts;
}

const char *
say_case (const Words *words, const Cases *cases, guint index)
{
  const Case *one = case_at (cases, index);
  g_autoptr (GArray) cuts = case_cuts (cases->problem->tree, one);
  const char *best = one->best->len == 0
                         ? ""
                         : say (words, "\nbest move%s %s", one->best->len > 1 ? "s" : "",
                                say_moves (words, NODE_LIST (one->best), "and"));
  const char *pruned = !cases->spec.method->has_windows
                           ? ""
                           : say (words, "\n%s pruned",
                                  cuts->len > 0 ? say_names (words, NODE_LIST (cuts)) : "nothing");
  return say (words, "value %s%s%s", say_case_value (words, cases, one), best, pruned);
}

/* Every value of x has been searched before, so this cannot fail. */
static CaseSample *
example_of (const Cases *cases, guint index, gboolean with_steps)
{
  return cases_sample (cases, interval_example (case_at (cases, index)->interval, cases->pool),
                       with_steps, NULL);
}

const char *
say_cases_rules (const Words *words, const Cases *cases)
{
  g_autoptr (CaseSample) sample = example_of (cases, 0, FALSE);
  const Reference *reference = &sample->right->reference;
  return strings_take (words->strings,
                       g_strchomp (g_strdup (reference->type->say_rules (words, reference))));
}

static void
fill_table (Table *table, const Words *words, const Cases *cases)
{
  gboolean prunes = cases->spec.method->has_windows,
           has_moves = kind_is_player (cases->problem->tree->nodes[ROOT].kind);
  table_add_headings (table, "Case", "Value", has_moves ? "Best" : "", prunes ? "Pruned" : "");
  for (guint i = 0; i < cases->cases->len; i++) {
    const Case *one = case_at (cases, i);
    g_autoptr (GArray) cuts = case_cuts (cases->problem->tree, one);
    table_add_row (table, say_interval (words->strings, &cases->variable, one->interval),
                   say_case_value (words, cases, one),
                   has_moves ? say_moves (words, NODE_LIST (one->best), "and") : "",
                   !prunes         ? ""
                   : cuts->len > 0 ? say_names (words, NODE_LIST (cuts))
                                   : "none");
  }
}

static GArray *
select_may_tie (const Cases *cases)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (NodeId));
  FOR_EACH_CHILD (move, &cases->problem->tree->nodes[ROOT])
    g_array_append_vals (moves, &move, cases->may_tie[move]);
  return moves;
}

static void
report_topics (Report *report, const Words *words, const Cases *cases)
{
  g_autoptr (GArray) topics = cases_topics (cases);
  g_autoptr (GArray) rivals = select_may_tie (cases);
  guint counts[2] = { 0 }, listed = 0;
  for (guint i = 0; i < topics->len; i++) {
    Topic topic = g_array_index (topics, Topic, i);
    if (counts[topic.is_about_best]++ >= TOPICS_LISTED)
      continue;
    g_autoptr (GArray) condition = cases_where (cases, topic);
    report_sentence (report, "%s is %s if %s.", say_name (words, topic.node),
                     topic.is_about_best ? "a best move" : "pruned",
                     say_condition (words->strings, &cases->variable, condition));
    listed++;
  }
  if (listed < topics->len)
    report_sentence (report, "The table gives %u more such conditions.", topics->len - listed);
  if (rivals->len > 0)
    report_sentence (
        report,
        "Another unknown is never read. For some of its values, %s would be a best move too.",
        say_moves (words, NODE_LIST (rivals), "or"));
}

static void
report_cases (gconstpointer subject, Report *report)
{
  const Cases *cases = subject;
  Words words = { cases->problem, report->strings };
  report_headline (report,
                   cases->cases->len > 1 ? "The result depends on %s."
                                         : "The result has one form for every %s.",
                   cases->variable.name);
  report_break (report);
  fill_table (report_table (report), &words, cases);
  report_break (report);
  report_topics (report, &words, cases);
  report_sentence (report, "%s", say_cases_rules (&words, cases));
  g_autoptr (SearchResult) bare
      = report->is_summary
            ? NULL
            : search_run (cases->problem, &(SearchSpec){ .method = &draw_method }, NULL);
  if (bare)
    search_report_nodes (report, bare);
}

static void
write_listing (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const Cases *cases = subject;
  g_auto (Words) words = words_new (cases->problem);
  for (guint i = 0; cases->spec.lists_steps && i < cases->cases->len; i++) {
    RealInterval interval = case_at (cases, i)->interval;
    g_autoptr (CaseSample) sample = example_of (cases, i, TRUE);
    fprintf (out, "\nThe case %s%s:", say_interval (words.strings, &cases->variable, interval),
             interval_is_point (interval)
                 ? ""
                 : say (&words, ", with %s = %s as an example", cases->variable.name,
                        say_value (&words, interval_example (interval, cases->pool))));
    search_write_steps (&words, sample->right->search, 0, out);
  }
}

static void
write_case (Json *json, const Words *words, const Cases *cases, guint index)
{
  const Case *one = case_at (cases, index);
  json_open_object (json, NULL);
  json_value (json, "from", words, one->interval.from);
  json_boolean (json, "includes_from", one->interval.includes_from);
  json_value (json, "to", words, one->interval.to);
  json_boolean (json, "includes_to", one->interval.includes_to);
  json_open_object (json, "value");
  json_value (json, "constant", words, one->constant);
  json_value (json, "slope", words, one->slope);
  json_close_object (json);
  json_names (json, "best", cases->problem->tree, NODE_LIST (one->best));
  json_names (json, "pruned", cases->problem->tree, NODE_LIST (one->pruned));
  json_value (json, "example", words, interval_example (one->interval, cases->pool));
  g_autoptr (CaseSample) sample = cases->spec.lists_steps ? example_of (cases, index, TRUE) : NULL;
  if (sample)
    json_steps (json, words, sample->right->search);
  json_close_object (json);
}

static void
write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const Cases *cases = subject;
  g_auto (Words) words = words_new (cases->problem);
  g_autoptr (CaseSample) sample = example_of (cases, 0, FALSE);
  Json json = { .stream = out };
  json_begin_tree_report (&json, cases->command, cases->problem->tree);
  json_settings (&json, &words, &sample->right->search->spec);
  json_string (&json, "unknown", cases->variable.name);
  g_autoptr (GArray) rivals = select_may_tie (cases);
  json_names (&json, "maybe_best", cases->problem->tree, NODE_LIST (rivals));
  json_open_array (&json, "cases");
  for (guint i = 0; i < cases->cases->len; i++)
    write_case (&json, &words, cases, i);
  json_close_array (&json);
  if (!summary)
    json_given_nodes (&json, &words);
  json_close_object (&json);
}

const ResultType cases_type = { report_cases,           write_json,
                                cases_figure,           .write_listing = write_listing,
                                .json_has_title = TRUE, .free = (GDestroyNotify) cases_free };
