/* The verdict on a program, as text and as JSON. */
#include "methods/testing/testing.h"

#include "methods/alphabeta/words.h"
#include "methods/catalogue.h"

#include <math.h>

static gboolean
is_checked (const Testing *testing, ReplyPart part)
{
  return (testing->checked & 1U << part) != 0;
}

/* The first in which the reply that is shown is wrong, or REPLY_PARTS. */
static ReplyPart
chief_difference (const Testing *testing)
{
  return testing->differences ? (ReplyPart) g_bit_nth_lsf (testing->differences, -1) : REPLY_PARTS;
}

static const char *
say_trial (const Words *words, const Testing *testing, const Trial *trial)
{
  gboolean is_random = testing->method == &expectimax_method && trial->root == SIDE_MIN;
  return say (words, "%s, with %s at the root", trial->brackets,
              is_random ? "chance" : say_kind ((NodeKind) trial->root));
}

const char *
say_got (const Words *words, const Testing *testing, ReplyPart part)
{
  const char *text = testing->got->texts[part];
  return !text ? "nothing"
               : say (words, "%s", part == REPLY_LEAVES ? text : span_brief (span_of (text)).text);
}

static const char *
say_expected (const Words *words, const Testing *testing, ReplyPart part)
{
  const Trace *trace = testing->expected->trace;
  const Node *nodes = trace->tree->nodes;
  if (part == REPLY_VALUE)
    return number_signs_plain (words->strings,
                               say_result (words, value_returned (trace, testing->way.from_mover)));
  g_autoptr (GArray) ids = part == REPLY_MOVE ? trace_best_moves (trace) : leaves_read (trace);
  const char *text = "";
  for (guint i = 0; i < ids->len; i++) {
    NodeId id = g_array_index (ids, NodeId, i);
    text = part == REPLY_MOVE
               ? say (words, "%s%s%u", text, i ? " or " : "", id - nodes[ROOT].first_child)
               : say (words, "%s%s%s", text, i ? ", " : "",
                      number_plain (words->strings, nodes[id].value));
  }
  return part == REPLY_LEAVES ? say (words, "[%s]", text) : *text ? text : "any";
}

/* Whether the program has read the leaves that it should, and in their order, among any others. */
static gboolean
reads_all_needed (const Testing *testing)
{
  const Trace *trace = testing->expected->trace;
  const GArray *got = testing->got->leaves;
  g_autoptr (GArray) needed = leaves_read (trace);
  guint found = 0;
  for (guint i = 0; i < got->len && found < needed->len; i++)
    found += g_array_index (got, double, i)
             == value_to_double (trace->tree->nodes[g_array_index (needed, NodeId, found)].value);
  return found == needed->len;
}

static const char *
say_fault (const Words *words, const Testing *testing)
{
  const Trace *trace = testing->expected->trace;
  ReplyPart part = chief_difference (testing);
  if (!testing->got->texts[part] || g_str_equal (testing->got->texts[part], "null"))
    return say (words, "gives no %s", reply_part_names[part]);
  if (part != REPLY_LEAVES)
    return say (words, "gives the wrong %s", reply_part_names[part]);
  guint count = testing->got->leaves->len;
  if (count > tree_count_kind (trace->tree, NODE_LEAF))
    return "reads more leaves than there are";
  return reads_all_needed (testing) ? "misses a cut"
         : count < trace->evaluated ? "skips a leaf that it must read"
                                    : "reads the wrong leaves, or in the wrong order,";
}

const char *
say_testing_outcome (const Words *words, const Testing *testing)
{
  if (testing->failed == 0)
    return say (words, "Your program is right on all %u trials.", testing->trials->len);
  return testing->got ? say (words, "Your program %s on %s.", say_fault (words, testing),
                             say_trial (words, testing, testing->shown))
                      : say (words, "Your program %s.", testing->stop.message);
}

static const char *
say_place_of (const Testing *testing, Misconception bug)
{
  if (testing->places[bug] == BUG_AT_OPPONENT)
    return testing->method == &expectimax_method ? ", at chance nodes only" : ", at MIN only";
  return testing->places[bug] == BUG_AT_MAX ? ", at MAX only" : "";
}

const char *
say_bugs (const Words *words, const Testing *testing)
{
  const char *text = NULL;
  for (Misconception bug = 0; bug < MISCONCEPTION_COUNT; bug++) {
    if (testing->bugs & misconception_bit (bug))
      text = say (words, "%s if it %s%s%s%s.",
                  text ? say (words, "%s\nOr", text) : "It would give exactly these replies",
                  NEGAMAX_MISCONCEPTIONS >> bug & 1 ? "were negamax, and " : "",
                  misconception_descriptions[bug], say_place_of (testing, bug),
                  say_to_terminal (words, " (%s)", misconception_names[bug]));
  }
  return text;
}

static void
report_reply (Report *report, const Words *words, const Testing *testing)
{
  report_break (report);
  Table *table = report_table (report);
  table_add_headings (table, "", "Right", "Yours", "");
  for (ReplyPart part = 0; part < REPLY_PARTS; part++) {
    if (is_checked (testing, part))
      table_add_row (table, reply_part_names[part], say_expected (words, testing, part),
                     say_got (words, testing, part), testing->differences & 1U << part ? "✗" : "✓");
  }
  report_break (report);
}

/* What the replies were held to, since the program has not said. */
static void
report_terms (Report *report, const Words *words, const Testing *testing)
{
  const SearchResult *search = testing->expected;
  const char *parts[REPLY_PARTS];
  gsize count = 0;
  for (ReplyPart part = 0; part < REPLY_PARTS; part++) {
    if (is_checked (testing, part))
      parts[count++] = reply_part_names[part];
  }
  report_fact (report, "Checked", "%s", strings_list (words->strings, parts, count, "and"));
  if (testing->stray_key && count < REPLY_PARTS)
    report_sentence (
        report,
        "The key \"%s\" was ignored. A reply’s keys are \"value\", \"move\" and \"leaves\".",
        testing->stray_key);
  if (search_has_windows (search) && !is_checked (testing, REPLY_LEAVES))
    report_sentence (report, "Without the leaves that it reads, its pruning cannot be checked.");
  else if (search_has_windows (search))
    report_fact (report, "Cutoff rule", "%s%s%s", say_cutoff_rule (search),
                 rules_hide_cutoffs (&search->spec.rules)
                     ? say (words, "; %s", say_other_rules (words, search))
                     : "",
                 IS_GIVEN (testing->cutoff) ? ""
                 : testing->failed > 0 && !testing->bugs
                     ? " (the nearest to your replies; either passes, if it is kept throughout)"
                     : " (either passes, if it is kept throughout)");
  if (testing->way.from_mover && is_checked (testing, REPLY_VALUE))
    report_sentence (
        report, "Its values are taken from the side of the player at the root, as in negamax.");
}

static void
report_testing (gconstpointer subject, Report *report)
{
  const Testing *testing = subject;
  Words words = { &testing->shown->problem, report->strings };
  report_headline (report, "%s", say_testing_outcome (&words, testing));
  g_auto (GStrv) bugs = g_strsplit (testing->bugs ? say_bugs (&words, testing) : "", "\n", -1);
  for (char **bug = bugs; *bug; bug++)
    report_sentence (report, "%s", *bug);
  if (testing->differences)
    report_reply (report, &words, testing);
  if (testing->stop.cause && testing->got)
    report_sentence (report, "Later it %s.", testing->stop.message);
  if (testing->stop.cause)
    report_fact (report, "The tree", "%s", say_trial (&words, testing, testing_next (testing)));
  stop_report (&testing->stop, report);
  if (testing->stop.cause)
    return;
  if (testing->failed > 0)
    report_fact (report, "Failed", "%u of %u trials, of which this is the smallest",
                 testing->failed, testing->trials->len);
  report_terms (report, &words, testing);
}

static void
write_trial (Json *json, const Trial *trial)
{
  json_numeral (json, "tree", trial->brackets);
  json_string (json, "root", node_kind_names[trial->root]);
}

static void
write_expected (Json *json, const Testing *testing)
{
  const Trace *trace = testing->expected->trace;
  const Node *nodes = trace->tree->nodes;
  NodeId chosen = trace_call (trace, ROOT)->chosen;
  json_open_object (json, "expected");
  json_string (json, "value",
               number_plain (testing->strings, value_returned (trace, testing->way.from_mover)));
  json_real (json, "move", chosen == NO_NODE ? NAN : (double) (chosen - nodes[ROOT].first_child));
  json_open_array (json, "leaves");
  g_autoptr (GArray) leaves = leaves_read (trace);
  for (guint i = 0; i < leaves->len; i++)
    json_real (json, NULL, value_to_double (nodes[g_array_index (leaves, NodeId, i)].value));
  json_close_array (json);
  json_close_object (json);
}

static void
write_got (Json *json, const TrialReply *got)
{
  json_open_object (json, "got");
  if (got->texts[REPLY_VALUE])
    json_string (json, "value", got->texts[REPLY_VALUE]);
  if (got->texts[REPLY_MOVE])
    json_real (json, "move", got->move);
  if (got->texts[REPLY_LEAVES]) {
    json_open_array (json, "leaves");
    for (guint i = 0; i < got->leaves->len; i++)
      json_real (json, NULL, g_array_index (got->leaves, double, i));
    json_close_array (json);
  }
  json_close_object (json);
}

static void
write_counterexample (Json *json, const Testing *testing)
{
  json_open_object (json, "counterexample");
  write_trial (json, testing->shown);
  json_string (json, "differs", reply_part_names[chief_difference (testing)]);
  write_expected (json, testing);
  if (testing->got)
    write_got (json, testing->got);
  else
    json_string (json, "got", NULL);
  json_close_object (json);
}

static void
write_stop (Json *json, const Testing *testing)
{
  json_open_object (json, "stopped");
  write_trial (json, testing_next (testing));
  stop_write_json (&testing->stop, json);
  json_close_object (json);
}

static void
write_names (Json *json, const char *key, guint64 bits, const char *const *names)
{
  json_open_array (json, key);
  for (guint i = 0; names[i]; i++) {
    if (bits >> i & 1)
      json_string (json, NULL, names[i]);
  }
  json_close_array (json);
}

static void
write_testing (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const Testing *testing = subject;
  gboolean shows_cuts = testing->method->has_windows && is_checked (testing, REPLY_LEAVES);
  Json json = { .stream = out };
  json_begin_report (&json, "test");
  json_string (&json, "search", testing->method->method.usage.name);
  json_boolean (&json, "correct", testing->failed == 0);
  json_integer (&json, "tried", testing->replies->len + (testing->stop.cause != NULL));
  json_integer (&json, "failed", testing->failed);
  write_names (&json, "checked", testing->checked, reply_part_names);
  json_string (&json, "cutoff", shows_cuts ? cutoff_names[testing->way.spec.rules.cutoff] : NULL);
  write_names (&json, "bugs", testing->bugs, misconception_names);
  if (testing->failed > 0)
    write_counterexample (&json, testing);
  else
    json_string (&json, "counterexample", NULL);
  if (testing->stop.cause)
    write_stop (&json, testing);
  else
    json_string (&json, "stopped", NULL);
  json_close_object (&json);
}

static void
write_trials (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const GPtrArray *trials = ((const Testing *) subject)->trials;
  for (guint i = 0; i < trials->len; i++) {
    g_autofree char *line = trial_line (trials->pdata[i]);
    fprintf (out, "%s\n", line);
  }
}

const ResultType testing_type
    = { report_testing, write_testing, testing_figure, .free = (GDestroyNotify) testing_free },
    trials_type = { .write_listing = write_trials, .free = (GDestroyNotify) testing_free };
