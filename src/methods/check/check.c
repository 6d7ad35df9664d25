#include "methods/check/check.h"

#include "mark/answer-file.h"
#include "mark/answer-read.h"
#include "mark/answer-sections.h"
#include "methods/check/feedback.h"

static const OptionGroup own_options = {
  "Feedback",
  OPTIONS ({ "hint", FIELD (hint), .help = "point to the first mistake without giving the answer",
             .idle_if = ON_TEMPLATE },
           { "template", FIELD (template), .help = "print a blank answer file instead" })
};

const Usage check_usage
    = { "check",
        "mark a simulation by hand, and say where it first went wrong",
        "INPUT ANSWER",
        "plytree check trees/deep-cutoff.tree --template\n"
        "plytree check trees/deep-cutoff.tree trees/answers/ada.txt -o marked.png",
        .groups = GROUPS (&own_options, QUESTION_GROUPS, &tree_options, &position_options,
                          &output_options, &look_options, &view_options),
        .idle = "summary collapse-pruned" };

/* The feedback comes first, so that the functions that write a Feedback can be given this. */
typedef struct {
  Feedback feedback;
  Question question;
  Source *source;
  Answer *answer;
} CheckedAnswer;

static void
checked_free (gpointer subject)
{
  CheckedAnswer *checked = subject;
  g_clear_pointer (&checked->feedback.verdict, verdict_free);
  g_clear_pointer (&checked->answer, answer_free);
  g_clear_pointer (&checked->source, source_free);
  question_clear (&checked->question);
  g_free (checked);
}

static void
write_template (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const Question *question = &((const CheckedAnswer *) subject)->question;
  PartSet required = question->rubric.required;
  fprintf (out, "# An answer for %s.%s\n", question->method->usage.name,
           required ? "" : " Lines that are left blank are not marked.");
  reference_set_write_template (
      question->references,
      required ? required : question->method->template_parts & question->references->parts, out);
}

static gboolean
read_answer (Answer *answer, const Source *source, GError **error)
{
  g_autoptr (GArray) sections
      = answer_sections (source_span (source), &(Outline){ &answer->names, .count = 1 });
  for (guint i = 0; i < sections->len; i++) {
    AnswerSection *section = &g_array_index (sections, AnswerSection, i);
    if (section->fault) {
      g_propagate_error (error, g_steal_pointer (&section->fault));
      return FALSE;
    }
    if (!answer_read (answer, section->text, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
mark_file (CheckedAnswer *checked, const Request *request, const char *path, GError **error)
{
  Question *question = &checked->question;
  checked->answer = reference_set_new_answer (question->references);
  checked->source = host_read_source (request->host, path, answer_source_from_bytes, error);
  if (!checked->source || !read_answer (checked->answer, checked->source, error))
    return FALSE;
  /* On a page, a student may ask for help before writing anything. */
  if (!checked->answer->stated && !checked->answer->problem->is_on_page)
    return fail_at (source_span (checked->source), error,
                    "this answer states nothing\nAdd a line such as 'value: "
                    "3'. " OPT ("template") " prints them all.");
  checked->feedback
      = (Feedback){ question->method->usage.name,
                    verdict_new (question->references, checked->answer, &question->rubric, error),
                    request->options.hint };
  return checked->feedback.verdict != NULL;
}

Result
check_run (const Request *request, const Problem *problem, const char *path, GError **error)
{
  static const ResultType template_type = { .write_listing = write_template, .free = checked_free },
                          feedback_type = { feedback_report, feedback_write_json, feedback_figure,
                                            .free = checked_free };
  gboolean is_template = request->options.template;
  CheckedAnswer *checked = g_new0 (CheckedAnswer, 1);
  if (!question_read (request, problem, &checked->question, error)
      || (!is_template && !mark_file (checked, request, path, error))) {
    checked_free (checked);
    return (Result){ 0 };
  }
  return (Result){ is_template ? &template_type : &feedback_type, checked, problem,
                   .is_negative = !is_template && checked->feedback.verdict->mistakes->len > 0 };
}
