#include "course/grade/gradescope.h"

#include "base/autograder.h"
#include "course/grade/collect.h"

/* The path of all that PATH holds, if that is one folder; else NULL. A link is not followed, since
 * it could lead out of the upload. */
static char *
only_subfolder (Host *host, const char *path)
{
  g_autoptr (GPtrArray) names = list_uploaded (host, path);
  if (!names || names->len != 1)
    return NULL;
  g_autofree char *only = g_build_filename (path, names->pdata[0], NULL);
  PathKind kind = host->inspect (host, only);
  return kind.is_folder && !kind.is_link ? g_steal_pointer (&only) : NULL;
}

char *
gradescope_find_folder (Host *host, const char *upload)
{
  char *path = g_strdup (upload);
  for (char *inner; (inner = only_subfolder (host, path)); path = inner)
    g_free (path);
  return path;
}

static void
withhold_score (Grade *grade, const char *reason)
{
  grade->has_score = FALSE;
  grade->score = grade->points = 0;
  grade->misconceptions = 0;
  grade->first_mistake = NULL;
  grade->error = reason;
  for (guint i = 0; i < grade->questions->len; i++)
    grade_question (grade, i)->points = 0;
  g_array_set_size (grade->mistakes, 0);
  g_array_set_size (grade->review, 0);
  for (guint i = 0; i < grade->parts->len; i++) {
    PartGrade *part = &g_array_index (grade->parts, PartGrade, i);
    *part = (PartGrade){ part->name, .counts = part->counts, .points = part->points };
  }
}

/* Leaves the grade at INDEX alone in GRADEBOOK. It loses its score if it is one of several
 * CANDIDATES, which are called PLURAL. */
static void
keep_one (Gradebook *gradebook, guint index, guint candidates, const char *plural)
{
  g_array_set_size (gradebook->grades, index + 1);
  g_array_remove_range (gradebook->grades, 0, index);
  if (candidates > 1)
    withhold_score (&g_array_index (gradebook->grades, Grade, 0),
                    strings_printf (gradebook->strings,
                                    "%u %s could be the answer. Hand in just one.", candidates,
                                    plural));
}

void
gradescope_choose_upload (Gradebook *gradebook)
{
  guint chosen = 0, answers = 0;
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    if (grade->has_score && !grade->is_blank && answers++ == 0)
      chosen = i;
  }
  keep_one (gradebook, chosen, answers, "files");
}

void
gradescope_refuse_rows (Gradebook *gradebook)
{
  keep_one (gradebook, 0, gradebook->grades->len, "rows");
}

/* Gradescope shows this text at once, whatever the visibility of the tests. */
static char *
say_outcome (const Grade *grade, gboolean may_tell_marks)
{
  GString *text = g_string_new (NULL);
  if (grade->error)
    g_string_append_printf (text, "%s: %s",
                            grade->has_score ? "Some of the answer could not be read"
                                             : "The answer could not be marked",
                            grade->error);
  if (may_tell_marks && grade->first_mistake)
    g_string_append_printf (text, "%s%s", text->len ? "\n" : "", grade->first_mistake);
  if (text->len == 0)
    g_string_append (text, may_tell_marks    ? "Right."
                           : grade->is_blank ? "The answer is blank."
                                             : "The answer was read. Its marks are shown later.");
  return g_string_free (text, FALSE);
}

void
gradescope_write (const Grade *grade, const Options *options, FILE *out)
{
  g_autofree char *outcome = say_outcome (grade, autograder_shows_marks (options));
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (AutograderTest));
  for (guint i = 0; i < grade->parts->len; i++) {
    const PartGrade *part = &g_array_index (grade->parts, PartGrade, i);
    AutograderTest test = { part->name, part->score * part->points, part->points, part->remark };
    if (part->counts)
      g_array_append_val (tests, test);
  }
  autograder_write (options, grade->points, outcome, tests, out);
}
