/* plytree check: marks one answer. */
#include "cli/output.h"
#include "cli/setting.h"
#include "formats/problem-request.h"
#include "mark/answer-read.h"
#include "methods/check/feedback.h"

static const OptionGroup own_options
    = { "Feedback",
        OPTIONS ({ "hint", .help = "point to the first mistake without giving the answer" },
                 { "template", .help = "print a blank answer file instead" }) };

static void
write_template (gconstpointer data, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const Question *question = data;
  PartSet parts = exercise_parts (question->exercise) & ~PART_BIT (PART_VISITED);
  if (!(parts & PART_BIT (PART_WINDOWS)))
    parts &= ~(PART_BIT (PART_PRUNED) | PART_BIT (PART_ORDER) | PART_BIT (PART_INCORRECT)
               | PART_BIT (PART_EVALUATED));
  if (parts & PART_BIT (PART_PROBABILITIES))
    parts = PART_BIT (PART_PROBABILITIES);
  fprintf (out, "# An answer for %s.%s\n", exercise_search_name (question->exercise),
           question->rubric.required ? "" : " Lines that are left blank are not marked.");
  exercise_write_template (question->exercise,
                           question->rubric.required ? question->rubric.required : parts, out);
}

static Status
check_answer (const Request *request, const Question *question, const char *path, GError **error)
{
  g_autoptr (Source) source = host_read_source (request->host, path, source_from_bytes, error);
  g_autoptr (Answer) answer = exercise_new_answer (question->exercise);
  Span text = { 0 };
  if (!source || !answer_split (source_span (source), &text, 1, error)
      || !answer_read (answer, text, error))
    return STATUS_FAILED;
  if (!answer->stated)
    return status_of (fail_at (
        source_span (source), error,
        "this answer states nothing\nAdd a line such as 'value: 3'. --template prints them all."));

  g_autoptr (Verdict) verdict = verdict_new (question->exercise, answer, &question->rubric, error);
  Feedback feedback = { verdict, request_has (request, "hint") };
  Result result
      = { &(ResultType){ feedback_write_text, feedback_write_json, .make_figure = feedback_figure },
          &feedback, .problem = question->exercise->problem };
  if (!verdict || !output_deliver (request, &result, error))
    return STATUS_FAILED;
  return verdict->mistakes->len == 0 ? STATUS_DONE : STATUS_NO;
}

static Status
run_check (const Request *request, GError **error)
{
  gboolean wants_template = request_has (request, "template");
  guint inputs = request->operand_count - !wants_template;
  if (inputs > 1
      || (inputs == 0 && !request_has (request, "tree") && !request_has (request, "game")))
    return status_of (fail (error, wants_template
                                       ? "check --template takes a tree, and no answer"
                                       : "check takes a tree and then an answer file\nAs in: "
                                         "plytree check homework.tree answer.txt"));
  if (wants_template && request_has (request, "json"))
    return status_of (fail (error, "a template has no JSON form"));

  g_autoptr (Problem) problem = problem_from_request (request, inputs ? request->operands[0] : NULL,
                                                      POSITION_EXPANDED, error);
  Question question;
  if (!problem || !setting_read (request, problem, &question, error))
    return STATUS_FAILED;
  g_autoptr (Exercise) exercise = question.exercise;
  if (wants_template)
    return status_of (output_deliver (
        request,
        &(Result){ &(ResultType){ .write_text = write_template }, &question, .problem = problem },
        error));
  return check_answer (request, &question, request->operands[inputs], error);
}

const Command check_command
    = { &(const Usage){
            "check", "mark a simulation by hand, and say where it first went wrong", "INPUT ANSWER",
            "plytree check trees/deep-cutoff.tree --template\n"
            "plytree check trees/deep-cutoff.tree trees/answers/ada.txt -o marked.png",
            .groups = GROUPS (&own_options, SETTING_GROUPS, &tree_options, &position_options,
                              &output_options, &look_options, &view_options) },
        run_check };
