/* A job for check: the question that its options stand for, and the verdict on an answer. */
#include "api/page/outputs.h"
#include "mark/advice.h"
#include "methods/check/check.h"

static void
write_blank (Json *json, const Words *words, const Blank *blank)
{
  json_open_object (json, NULL);
  json_string (json, "label", blank->label);
  json_boolean (json, "isLong", blank->lines > 0);
  json_string (json, "part", part_names[blank->part]);
  json_integer (json, "node", blank->node == NO_NODE ? -1 : (gint64) blank->node);
  json_string (json, "name", blank->node == NO_NODE ? NULL : say_name (words, blank->node));
  json_string (json, "answer", blank->answer);
  json_boolean (json, "mayBeBound", blank->may_be_bound);
  json_close_object (json);
}

static void
write_misconceptions (Json *json, MisconceptionSet set)
{
  json_open_array (json, "misconceptions");
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {
    if (!(set & misconception_bit (one)))
      continue;
    json_open_object (json, NULL);
    json_string (json, "name", misconception_names[one]);
    json_string (json, "description", misconception_descriptions[one]);
    json_close_object (json);
  }
  json_close_array (json);
}

gboolean
write_question (Job *job, FILE *out, GError **error)
{
  Question question;
  if (!job_problem (job, error) || !question_read (job->request, job->problem, &question, error))
    return FALSE;
  const Method *method = question.method;
  g_auto (Words) words = words_new (job->problem);
  g_autoptr (GArray) blanks = question_blanks (&words, &question);
  Json json = { .stream = out };
  json_open_object (&json, NULL);
  json_string (&json, "prompt", question_say (&words, &question, NULL));
  json_string (&json, "rules",
               method->say_sheet_rules ? method->say_sheet_rules (&words, &question) : NULL);
  json_open_array (&json, "blanks");
  for (guint i = 0; i < blanks->len; i++)
    write_blank (&json, &words, &g_array_index (blanks, Blank, i));
  json_close_array (&json);
  write_misconceptions (&json, question.references->misconceptions);
  json_close_object (&json);
  question_clear (&question);
  return TRUE;
}

/* A tutor takes mistakes before what is only missing, and of each kind the order of visits first,
 * since the other parts depend on it. */
static int
urgency (const Mark *mark)
{
  enum { WRONG_ORDER, WRONG, NO_ORDER, MISSING };
  if (mark->part == PART_ORDER)
    return mark->fault == FAULT_NOT_STATED ? NO_ORDER : WRONG_ORDER;
  return mark_is_omission (mark) ? MISSING : WRONG;
}

static int
compare_urgency (gconstpointer left, gconstpointer right)
{
  const Mark *a = left, *b = right;
  return urgency (a) != urgency (b) ? urgency (a) - urgency (b)
                                    : (a->time > b->time) - (a->time < b->time);
}

/* There is no advice on what comes after a fault in the order, since that may yet change it. */
static void
write_mistakes (Json *json, const Words *words, const Marking *marking)
{
  g_autoptr (GArray) marks = g_array_copy (marking->marks);
  g_array_sort (marks, compare_urgency);
  gboolean awaits_order = FALSE;
  json_open_array (json, "mistakes");
  for (guint i = 0; i < marks->len; i++) {
    const Mark *mark = &g_array_index (marks, Mark, i);
    if (mark->fault == FAULT_NONE)
      continue;
    Advice advice
        = awaits_order ? (Advice){ .is_missing = TRUE } : marking_advise (words, marking, mark);
    json_open_object (json, NULL);
    json_integer (json, "node", mark->node);
    json_string (json, "part", part_names[mark->part]);
    json_boolean (json, "isBlank", mark->fault == FAULT_NOT_STATED);
    json_boolean (json, "isMissing", advice.is_missing);
    if (!awaits_order)
      advice_write_json (json, "advice", words, &advice);
    json_close_object (json);
    awaits_order |= mark->part == PART_ORDER;
  }
  json_close_array (json);
}

gboolean
write_verdict (Job *job, FILE *out, GError **error)
{
  if (job->request->usage != &check_usage || job->request->options.template)
    return fail (error, "only an answer has a verdict");
  if (!job_result (job, error))
    return FALSE;
  const Verdict *verdict = ((const Feedback *) job->result->result.subject)->verdict;
  Json json = { .stream = out };
  json_open_object (&json, NULL);
  write_mistakes (&json, &verdict->words, verdict->marking);
  write_misconceptions (&json, verdict->misconceptions);
  json_close_object (&json);
  return TRUE;
}
