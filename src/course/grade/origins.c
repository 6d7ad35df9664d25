#include "course/grade/grade.h"

#include "course/folder/folder.h"
#include "course/grade/likeness.h"
#include "mark/answer-file.h"

static gboolean
has_code (const Homework *homework, const Scheme *scheme, const char *id, Span code)
{
  g_autoptr (Strings) strings = strings_new ();
  return span_is (code, sheet_code (strings, homework_paper (homework, id), scheme));
}

/* Returns whether the file says that it was saved from another sheet's page. */
static gboolean
note_other_page (const Homework *homework, const Submission *submission, Gradebook *gradebook)
{
  const Scheme *scheme = gradebook->scheme;
  const char *kind = scheme->has_versions ? "version " : "";
  if (!submission->file)
    return FALSE;
  Span title, code = answer_sheet_code (
                  source_span (g_array_index (submission->pieces, Piece, 0).source), &title);
  if (span_is_empty (code) || has_code (homework, scheme, submission_sheet (submission), code))
    return FALSE;
  const GPtrArray *ids = homework_ids (homework);
  guint owner = 0;
  while (owner < ids->len && !has_code (homework, scheme, ids->pdata[owner], code))
    owner++;
  if (owner < ids->len)
    gradebook_note (gradebook,
                    "%s was saved from the page of %s%s, and is marked on the sheet of %s%s.",
                    submission->file, kind, (const char *) ids->pdata[owner], kind,
                    submission_sheet (submission));
  else
    gradebook_note (
        gradebook,
        "%s was saved from the page of another homework ('%s'), and is marked on this one.",
        submission->file, span_brief (title).text);
  return TRUE;
}

static void
note_fit (Fit fit, const char *student, Gradebook *gradebook)
{
  if (fit.classmate)
    gradebook_note (gradebook,
                    "The answer of %s fits %s %s much better than their own: of %u "
                    "entries, %u against %u.",
                    student, gradebook->scheme->has_versions ? "version" : "the variant of",
                    fit.classmate, fit.entries, fit.fit_classmate, fit.fit_own);
}

void
origins_check (const Homework *homework, const Class *class, Gradebook *gradebook)
{
  g_autoptr (Likeness) likeness = NULL;
  for (guint i = 0; i < class->submissions->len; i++) {
    const Submission *submission = class_at (class, i);
    Grade *grade = &g_array_index (gradebook->grades, Grade, i);
    if (submission->error)
      continue;
    grade->is_astray = note_other_page (homework, submission, gradebook);
    if (grade_rank (grade) < RANK_ANSWER || !grade->first_mistake)
      continue;
    likeness = likeness ? likeness : likeness_new (homework);
    note_fit (likeness_find (likeness, submission, gradebook->scheme), submission->student,
              gradebook);
  }
}
