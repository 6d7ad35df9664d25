/* Runs each entry of the table of methods through every output and through marking. A new method is
 * tested by being listed there: its inputs are the examples of its own --help. */
#include "api/renderer.h"

#include "course/assignment/asking.h"
#include "course/worksheet/worksheet.h"
#include "mark/answer-read.h"
#include "mark/verdict.h"
#include "methods/depth-first/defaults.h"
#include "render/cairo/fonts.h"
#include "support/geometry.h"
#include "support/host.h"
#include "support/trees.h"

/* The first example of METHOD, with its input among the host's files. */
static Job *
example_of (const Method *method, MemoryHost *host, Strings *strings)
{
  const char *line = method->usage.examples + strlen ("plytree ");
  Job *job = job_of (host, strings_printf (strings, "%.*s", (int) strcspn (line, "\n"), line));
  g_assert_true (job->request->usage == &method->usage);
  g_autofree char *text = NULL;
  if (job->input
      && g_file_get_contents (strings_printf (strings, "%s/%s", g_getenv ("SOURCE"), job->input),
                              &text, NULL, NULL))
    memory_host_add (host, job->input, text, strlen (text));
  return job;
}

static void
assert_holds (Renderer *result, const char *format, const char *part)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = rendered (result, format, &error);
  g_assert_no_error (error);
  if (!strstr (text, part))
    g_error ("the %s lacks %s:\n%s", format, part, text);
}

static void
test_outputs (gconstpointer data)
{
  static const char *const signs[][2] = { { "png", "PNG" },     { "pdf", "%PDF" },
                                          { "svg", "</svg>" },  { "tex", "\\end{tikzpicture}" },
                                          { "dot", "digraph" }, { "html", "</html>" },
                                          { "gif", "GIF89a" },  { "txt", "└─ " } };
  const Method *method = data;
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (MemoryHost) host = test_host_new ();
  host->host.measurer = &pango_measurer;
  g_autoptr (Job) job = example_of (method, host, strings);
  job_set (job, "scale", "0.5");
  job->keeps_steps = TRUE;
  Renderer *result = job_result (job, NULL);
  const Problem *problem = job->problem;
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    assert_holds (result, signs[i][0], signs[i][1]);
  assert_holds (result, "json",
                strings_printf (strings, "\"command\": \"%s\"", method->usage.name));
  const SearchResult *search = result->result.type == &search_type ? result->result.subject : NULL;
  if (search && search->trace)
    g_assert_true (
        value_equal (trace_call (search->trace, ROOT)->value, search->trace->truth[ROOT]));
  assert_scene_is_clean (renderer_scene (result, PICTURE_STILL, NULL));

  /* A picture leaves out what lies below an answer from a table. */
  static const char *const readable[] = { "json", "tree", "dot" };
  for (gsize i = 0; i < G_N_ELEMENTS (readable) - (search && search->spec.revisits.has_table);
       i++) {
    g_autoptr (Problem) copy
        = problem_of (strings_take (strings, rendered (result, readable[i], NULL)));
    g_assert_cmpuint (copy->tree->count, ==, problem->tree->count);
  }

  /* A method that can be marked has steps, and each of those is at a line of its pseudocode. */
  const Figure *figure = renderer_figure (result, PICTURE_PAGE, NULL);
  g_assert_cmpint (figure->animation->len > 2, ==, method->parts != 0);
  for (guint i = 1; i < figure->animation->len; i++) {
    const AnimationStep *step = &g_array_index (figure->animation, AnimationStep, i);
    if (figure_panel_at (figure, i)->first_step == i)
      continue; /* a pass begins */
    const char *own = step->explanation ? step->explanation->code : NULL;
    g_auto (GStrv) lines = g_strsplit (own ? own : figure->pseudocode, "\n", -1);
    g_assert_true (*step->sentence && step->line >= 1
                   && step->line <= g_strv_length (lines) + (own != NULL));
  }
}

/* The verdict on TEXT has the right answer's score, or a mistake with its reason. */
static void
assert_marked (const Question *question, const char *text, gboolean is_right)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Source) source = source_from_bytes ("answer", text, strlen (text), NULL);
  g_autoptr (Answer) answer = reference_set_new_answer (question->references);
  answer_read (answer, source_span (source), &error);
  g_assert_no_error (error);
  g_autoptr (Verdict) verdict = verdict_new (question->references, answer, &question->rubric, NULL);
  if ((verdict->mistakes->len == 0) != is_right || (verdict->score == 1) != is_right)
    g_error ("this answer has the score %g:\n%s", verdict->score, text);
  for (guint i = 0; i < verdict->mistakes->len; i++)
    g_assert_cmpstr (verdict_mistake (verdict, i)->why, >, "");
}

/* A wrong entry in the form of the RIGHT one. */
static const char *
spoiled (const Words *words, const char *right)
{
  NodeId last = ROOT + words->problem->tree->nodes[ROOT].child_count;
  if (*right == '(')
    return say (words, "(977%s", strchr (right, ','));
  if (strchr (right, 'x'))
    return "x > 977";
  if (g_ascii_isupper (*right) || g_str_equal (right, "none"))
    return say_name (words, g_str_equal (right, say_name (words, last)) ? ROOT + 1 : last);
  return words->problem->tree->is_mcts && strchr (right, '/') ? "0/977" : "977";
}

/* The sheet's key is right, and it is not once any one blank is wrong. */
static void
assert_key_is_marked (const Question *question)
{
  g_auto (Words) words = words_new (question->references->problem);
  g_autoptr (GArray) blanks = g_array_new (FALSE, FALSE, sizeof (Blank));
  question->method->add_blanks (blanks, &words, question);
  g_assert_cmpuint (blanks->len, >, 0);
  g_assert_cmpstr (question->method->say_prompt (&words, question), >, "");
  for (guint wrong = 0; wrong <= blanks->len; wrong++) {
    g_autoptr (GString) text = g_string_new (NULL);
    for (guint i = 0; i < blanks->len; i++) {
      const Blank *blank = &g_array_index (blanks, Blank, i);
      if (blank->answer || i == wrong)
        g_string_append_printf (text, "%s %s\n", blank->label,
                                i != wrong      ? blank->answer
                                : blank->answer ? spoiled (&words, blank->answer)
                                                : "1/99");
    }
    assert_marked (question, text->str, wrong == blanks->len);
  }
  assert_marked (question, "", FALSE);
}

static void
test_marking (gconstpointer data)
{
  const Method *method = data;
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (MemoryHost) host = test_host_new ();
  g_autoptr (Job) job = example_of (method, host, strings);
  g_autoptr (Problem) position = problem_of ("game: nim:2,2");
  const Problem *example = job_problem (job, NULL);
  if (!example->tree->details)
    add_evaluations (example->tree, 1); /* for a question about deepening */
  g_assert_cmphex (method->template_parts & ~method->parts, ==, 0);
  g_assert_nonnull (method->question_types[0].name);
  for (const QuestionType *type = method->question_types; type->name; type++) {
    g_autoptr (Request) sheet = request_new (&worksheet_usage, &host->host);
    Question question;
    QuestionSpec spec;
    AssignedQuestion assigned
        = { .method = method, .type = type, .conventions = sheet->options.conventions };
    const Problem *problem = g_str_equal (type->name, "table") ? position : example;
    if (g_str_equal (type->name, "aspiration"))
      assigned.conventions.window = span_of ("5:9");
    g_assert_true (asking_pose (&assigned, problem, &host->host, &spec, &question, NULL));
    question_clear (&question);

    /* The question is marked as grade would, from the line that a manifest stores. */
    g_autofree char *line = question_to_line (&spec);
    g_assert_true (question_from_line (line, problem, &host->host, &question, NULL));
    g_assert_true (question.method == method);
    assert_key_is_marked (&question);
    question_clear (&question);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autoptr (Strings) strings = strings_new ();
  for (gsize i = 0; method_at (i); i++) {
    const Method *method = method_at (i);
    g_test_add_data_func (
        strings_printf (strings, "/every-method/writes-every-output/%s", method->usage.name),
        method, test_outputs);
    if (method->parts)
      g_test_add_data_func (strings_printf (strings, "/every-method/passes-its-key-and-no-slip/%s",
                                            method->usage.name),
                            method, test_marking);
  }
  return g_test_run ();
}
