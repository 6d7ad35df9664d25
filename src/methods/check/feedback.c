#include "methods/check/feedback.h"

#include "mark/hint.h"
#include "methods/json.h"

#include <math.h>

enum { MISTAKES_LISTED = 20 };

const char *
say_verdict (const Verdict *verdict)
{
  const Words *words = &verdict->words;
  guint following = 0, count = verdict->mistakes->len;
  for (guint i = 0; i < count; i++)
    following += verdict_mistake (verdict, i)->follows;
  if (count == 0)
    return verdict->parts ? "Right. Score 100%."
                          : "Right, but it only repeats what is given. Score 0%.";
  const char *more = following > 0 ? say (words, ", and %u more that only %s", following,
                                          following == 1 ? "follows" : "follow")
                                   : "";
  return say (words, "Not right: %s%s. Score %.0f%%.",
              strings_quantity (words->strings, count - following, "mistake", "mistakes"), more,
              floor (100 * verdict->score + 1e-9));
}

static void
report_mistakes (Report *report, const Verdict *verdict)
{
  const Words *words = &verdict->words;
  guint count = verdict->mistakes->len;
  report_fact (report, "First mistake", "%s", say_mistake (words, verdict_mistake (verdict, 0)));
  for (guint i = 1; i < MIN (count, MISTAKES_LISTED); i++) {
    const Mistake *mistake = verdict_mistake (verdict, i);
    if (!mistake->follows)
      report_fact (report, "Also", "%s", say_mistake (words, mistake));
    else
      report_fact (report, "Follows, at no cost", "%s.", say_difference (words, mistake));
  }
  if (count > MISTAKES_LISTED)
    report_sentence (report, "And %u more%s.", count - MISTAKES_LISTED,
                     say_to_terminal (words, ", which --json lists"));
}

static void
report_misconceptions (Report *report, const Verdict *verdict)
{
  gboolean is_first = TRUE;
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {
    if (!(verdict->misconceptions & misconception_bit (one)))
      continue;
    report_sentence (report, "%s %s (%s).",
                     is_first ? "This is just what you would get if you" : "Or if you",
                     misconception_descriptions[one], misconception_names[one]);
    is_first = FALSE;
  }
}

static void
report_parts (Report *report, const Verdict *verdict)
{
  const Words *words = &verdict->words;
  const char *marked[PART_COUNT], *absent[PART_COUNT];
  gsize marked_count = 0, absent_count = 0;
  for (Part part = 0; part < PART_COUNT; part++) {
    if (verdict->parts & PART_BIT (part))
      marked[marked_count++] = say (words, "%s %.0f%%%s", part_names[part],
                                    floor (100 * verdict->part_scores[part] + 1e-9),
                                    verdict->part_points[part] > 0 ? "" : " (not counted)");
    else if (verdict->references->parts & ~verdict->marking->answer->stated & PART_BIT (part))
      absent[absent_count++] = part_names[part];
  }
  if (marked_count > 0)
    report_fact (report, "Marked", "%s.",
                 strings_list (words->strings, marked, marked_count, "and"));
  if (absent_count > 0)
    report_fact (report, "Not stated", "%s.",
                 strings_list (words->strings, absent, absent_count, "and"));
}

void
feedback_report (gconstpointer subject, Report *report)
{
  const Feedback *feedback = subject;
  const Verdict *verdict = feedback->verdict;
  if (feedback->only_hint && verdict->mistakes->len > 0) {
    report_headline (report, "Not right yet. %s",
                     say_hint (&verdict->words, verdict_mistake (verdict, 0)));
    return;
  }
  if (verdict->mistakes->len > 0)
    report_mistakes (report, verdict);
  report_misconceptions (report, verdict);
  if (verdict->lacks_method)
    report_sentence (report, LACKS_METHOD);
  if (verdict->mistakes->len > 0)
    report_break (report);
  report_headline (report, "%s", say_verdict (verdict));
  report_parts (report, verdict);
  const Reference *reference = verdict->marking->reference;
  report_sentence (report, "Marked as %s", reference->type->say_rules (&verdict->words, reference));
}

/* Numbers in JSON are plain ASCII, as everywhere. */
static void
write_plainly (Json *json, const char *key, const Words *words, const char *text)
{
  json_string (json, key, text ? number_signs_plain (words->strings, text) : NULL);
}

static void
write_mistake (Json *json, const Feedback *feedback, const Mistake *mistake)
{
  const Words *words = &feedback->verdict->words;
  json_open_object (json, NULL);
  json_name (json, "node", words->problem->tree,
             feedback->only_hint ? hint_node (words, mistake) : mistake->node);
  json_string (json, "part", part_names[mistake->part]);
  write_plainly (json, "given", words, feedback->only_hint ? NULL : mistake->given);
  write_plainly (json, "expected", words, feedback->only_hint ? NULL : mistake->expected);
  json_string (json, "why", feedback->only_hint ? say_hint (words, mistake) : mistake->why);
  json_boolean (json, "follows", mistake->follows);
  json_close_object (json);
}

static void
write_misconceptions_json (Json *json, MisconceptionSet misconceptions)
{
  const char *only = NULL;
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {

    if (misconceptions == misconception_bit (one))
      only = misconception_names[one];
  }
  misconceptions_write_json (json, misconceptions);
  json_string (json, "misconception", only);
}

static void
json_verdict (Json *json, const Feedback *feedback)
{
  const Verdict *verdict = feedback->verdict;
  json_boolean (json, "correct", verdict->mistakes->len == 0);
  json_real (json, "score",
             feedback->only_hint && verdict->mistakes->len > 0 ? NAN : verdict->score);
  json_open_object (json, "parts");
  for (Part part = 0; part < PART_COUNT; part++) {
    if (verdict->parts & PART_BIT (part) && !feedback->only_hint)
      json_real (json, part_names[part], verdict->part_scores[part]);
  }
  json_close_object (json);
  json_open_array (json, "not_stated");
  for (Part part = 0; part < PART_COUNT; part++) {
    if (verdict->references->parts & ~verdict->marking->answer->stated & PART_BIT (part))
      json_string (json, NULL, part_names[part]);
  }
  json_close_array (json);
  json_open_array (json, "mistakes");
  for (guint i = 0; i < verdict->mistakes->len && (i == 0 || !feedback->only_hint); i++)
    write_mistake (json, feedback, verdict_mistake (verdict, i));
  json_close_array (json);
  write_misconceptions_json (json, feedback->only_hint ? 0 : verdict->misconceptions);
}

void
feedback_write_json (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const Feedback *feedback = subject;
  const Verdict *verdict = feedback->verdict;
  const Reference *reference = verdict->marking->reference;
  Json json = { .stream = out };
  json_begin_report (&json, "check");
  json_string (&json, "search", feedback->method_name);
  if (reference->type->write_settings)
    reference->type->write_settings (&json, &verdict->words, reference);
  json_verdict (&json, feedback);
  json_close_object (&json);
}
