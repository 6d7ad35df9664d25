/* A job for check: the question that its options stand for, and the verdict on an answer. */
#include "api/page/outputs.h"
#include "mark/hint.h"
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
  json_close_object (json);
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
  json_close_object (&json);
  question_clear (&question);
  return TRUE;
}

static void
write_mistake (Json *json, const Words *words, const Mistake *mistake)
{
  json_open_object (json, NULL);
  json_integer (json, "node", mistake->node);
  json_string (json, "name", say_name (words, mistake->node));
  json_string (json, "part", part_names[mistake->part]);
  json_boolean (json, "isBlank", mistake->fault == FAULT_NOT_STATED);
  json_boolean (json, "isMissing",
                mistake->fault == FAULT_NOT_STATED
                    || (mistake->part == PART_PRUNED && mistake->fault == FAULT_IS_PRUNED));
  json_string (json, "why", mistake->why);
  json_string (json, "hint", say_hint_on_tree (words, mistake));
  json_integer (json, "hintNode", hint_node (words, mistake));
  json_close_object (json);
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
  json_open_array (&json, "mistakes");
  for (guint i = 0; i < verdict->mistakes->len; i++)
    write_mistake (&json, &verdict->words, verdict_mistake (verdict, i));
  json_close_array (&json);
  json_open_array (&json, "misconceptions");
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {
    if (!(verdict->misconceptions & 1U << one))
      continue;
    json_open_object (&json, NULL);
    json_string (&json, "name", misconception_names[one]);
    json_string (&json, "description", misconception_descriptions[one]);
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
  return TRUE;
}
