#include "base/autograder.h"

#include "base/json.h"

/* As Gradescope spells them. */
static const char *const visibility_names[]
    = { "after_published", "after_due_date", "visible", NULL };

const OptionGroup autograder_options
    = { "Gradescope",
        OPTIONS ({ "gradescope", FIELD (gradescope), "FILE",
                   .help = "write Gradescope's results.json, for one submission" },
                 { "visibility", FIELD (visibility), .help = "when Gradescope shows the marks ()",
                   .choices = visibility_names }) };

gboolean
autograder_check_options (const Options *options, GError **error)
{
  return options->gradescope || !IS_GIVEN (options->visibility)
         || fail (error, OPT ("visibility") " has no effect without " OPT ("gradescope"));
}

gboolean
autograder_shows_marks (const Options *options)
{
  return g_str_equal (visibility_names[options->visibility.index], "visible");
}

void
autograder_write (const Options *options, double score, const char *outcome, const GArray *tests,
                  FILE *out)
{
  Json json = { .stream = out };
  json_open_object (&json, NULL);
  json_real (&json, "score", score);
  json_string (&json, "output", outcome);
  json_string (&json, "output_format", "text");
  json_string (&json, "test_output_format", "text");
  json_open_array (&json, "tests");
  for (guint i = 0; i < tests->len; i++) {
    const AutograderTest *test = &g_array_index (tests, AutograderTest, i);
    json_open_object (&json, NULL);
    json_string (&json, "name", test->name);
    json_real (&json, "score", test->score);
    json_real (&json, "max_score", test->max_score);
    json_string (&json, "output", test->output ? test->output : "");
    json_string (&json, "visibility", visibility_names[options->visibility.index]);
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
}
