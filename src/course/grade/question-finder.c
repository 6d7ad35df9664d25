#include "course/grade/question-finder.h"

#include "cli/output.h"
#include "course/grade/manifest.h"
#include "formats/read/request.h"

struct Papers {
  const Request *request;

  char *folder;
  Manifest *manifest;              /* if there is one, it alone counts */
  Question common;                 /* its exercise is NULL if the class has no tree in common */
  GHashTable *own;                 /* a tree cell → Question */
  GPtrArray *exercises, *problems; /* all that is owned */
};

static gboolean
adopt (Papers *papers, const Request *request, Problem *problem, Question *question, GError **error)
{
  if (!problem)
    return FALSE;
  g_ptr_array_add (papers->problems, problem);
  if (!question_read (request, problem, question, error))
    return FALSE;
  g_ptr_array_add (papers->exercises, question->exercise);
  return TRUE;
}

Papers *
papers_open (const Request *request, const char *input, const char *answers, GError **error)
{
  g_autoptr (Papers) papers = g_new (Papers, 1);
  *papers = (Papers){
    request,
    g_path_get_dirname (answers),
    .own = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .exercises = g_ptr_array_new_with_free_func ((GDestroyNotify) exercise_free),
    .problems = g_ptr_array_new_with_free_func ((GDestroyNotify) problem_free),
  };
  if (input && (g_file_test (input, G_FILE_TEST_IS_DIR) || path_has_extension (input, "csv")))
    return (papers->manifest = manifest_read (request, input, error)) ? g_steal_pointer (&papers)
                                                                      : NULL;
  gboolean has_common = input || request_has (request, "tree") || request_has (request, "game");
  if (has_common
      && !adopt (papers, request, problem_from_request (request, input, POSITION_EXPANDED, error),
                 &papers->common, error))
    return NULL;
  return g_steal_pointer (&papers);
}

void
papers_free (Papers *papers)
{
  g_clear_pointer (&papers->manifest, manifest_free);
  g_hash_table_unref (papers->own);
  g_ptr_array_unref (papers->exercises);
  g_ptr_array_unref (papers->problems);
  g_free (papers->folder);
  g_free (papers);
}

const NameIndex *
papers_names (const Papers *papers)
{
  return papers->common.exercise ? papers->common.exercise->names : NULL;
}

gboolean
papers_require_parts (const Papers *papers)
{
  return papers->manifest || request_has (papers->request, "require");
}

/* CELL is the tree itself, or the path of its file. */
static Source *
open_own_tree (const Papers *papers, const char *cell, GError **error)
{
  if (strchr ("[({", cell[0]) || strchr (cell, '\n'))
    return source_from_bytes ("column 'tree'", cell, strlen (cell), error);
  g_autofree char *path
      = g_path_is_absolute (cell) ? g_strdup (cell) : g_build_filename (papers->folder, cell, NULL);
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return fail_null (error, "there is no tree file %s", path);
  return host_read_source (papers->request->host, path, problem_source_from_bytes, error);
}

static const Question *
find_task (Papers *papers, const Submission *submission, GError **error)
{
  if (!submission->tree)
    return papers->common.exercise ? &papers->common
                                   : fail_null (error, "no tree is given for this student");
  Question *known = g_hash_table_lookup (papers->own, submission->tree), question;
  if (known)
    return known;
  g_autoptr (Source) source = open_own_tree (papers, submission->tree, error);
  if (!source
      || !adopt (papers, papers->request,
                 problem_from_source (papers->request, source, POSITION_EXPANDED, error), &question,
                 error))
    return NULL;
  known = g_memdup2 (&question, sizeof question);
  g_hash_table_insert (papers->own, g_strdup (submission->tree), known);
  return known;
}

gboolean
papers_mark (Papers *papers, const Class *class, Gradebook *gradebook, GError **error)
{
  if (papers->manifest) {
    manifest_mark (papers->manifest, class, gradebook);
    return TRUE;
  }
  gboolean has_trees = papers->common.exercise != NULL;
  for (guint i = 0; i < class->submissions->len; i++) {
    const Submission *submission = &g_array_index (class->submissions, Submission, i);
    g_autoptr (GError) trouble = NULL;
    const Question *question = find_task (papers, submission, &trouble);
    if (question)
      gradebook_mark (gradebook, submission, question, 1);
    else
      gradebook_add_error (gradebook, submission->student, trouble->message);
    has_trees |= submission->tree != NULL;
  }
  return has_trees
         || fail (error, "grade needs a tree before the answers, or a column 'tree' in them");
}
