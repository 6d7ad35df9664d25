#include "course/grade/grade.h"

#include "course/roster/roster.h"
#include "mark/answer-file.h"
#include "mark/answer-sections.h"

/* The one of NAMES that NAME is, in any letter case; or NULL. */
static const char *
find_version (const GPtrArray *names, Span name)
{
  g_autofree char *typed = span_dup (name), *key = student_key (typed);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *known = student_key (names->pdata[i]);
    if (g_str_equal (key, known))
      return names->pdata[i];
  }
  return NULL;
}

/* Takes CLAIM, which may be empty, as one more word on the VERSION. A form may say "Version A". */
static gboolean
add_claim (const GPtrArray *names, Span claim, const char **version, GError **error)
{
  if (span_is_empty (claim))
    return TRUE;
  const char *name = find_version (names, claim);
  if (!name && !span_is_empty (answer_version (claim)))
    name = find_version (names, answer_version (claim));
  if (!name)
    return fail (error, "there is no version '%s'", span_brief (claim).text);
  if (*version && *version != name)
    return fail (error, "this names both version %s and version %s", *version, name);
  *version = name;
  return TRUE;
}

static const char *
read_version (const GPtrArray *names, const Submission *submission, const Scheme *scheme,
              GError **error)
{
  const char *version = NULL;
  if (submission->version && !add_claim (names, span_of (submission->version), &version, error))
    return NULL;
  for (guint i = 0; i < submission->pieces->len; i++) {
    const Piece *piece = &g_array_index (submission->pieces, Piece, i);
    if (piece->question != WHOLE_PAPER)
      continue;
    Span rest = answer_preface (source_span (piece->source), scheme->labels);
    while (!span_is_empty (rest)) {
      if (!add_claim (names, answer_version (span_take_until (&rest, '\n')), &version, error))
        return NULL;
    }
  }
  return version ? version : fail_null (error, "no version is named");
}

void
versions_settle (Class *class, const GPtrArray *names, Gradebook *gradebook)
{
  g_autoptr (GPtrArray) unsettled = g_ptr_array_new ();
  const char *listed
      = strings_list (class->strings, (const char **) names->pdata, names->len, "or");
  for (guint i = 0; i < class->submissions->len; i++) {
    Submission *one = class_at (class, i);
    g_autoptr (GError) failure = NULL;
    one->version = one->error ? NULL : read_version (names, one, gradebook->scheme, &failure);
    if (failure) {
      one->error = strings_printf (class->strings, "%s. Give %s in %s.", failure->message, listed,
                                   one->file ? "a line 'version: …' above the answers"
                                             : "a column 'version'");
      lines_add (unsettled, one->student);
    }
    if (!one->version)
      g_array_set_size (one->pieces, 0);
  }
  gradebook_note_some (gradebook, "Not marked, since the version is not known:", unsettled);
}
