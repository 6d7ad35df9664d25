#include "course/grade/question-finder.h"

#include "course/grade/grade.h"
#include "formats/read/request.h"

struct QuestionFinder {
  const Request *request;

  char *folder;
  Homework *homework; /* if there is one, it alone counts */
  Question common;    /* its references are NULL if the class has no tree in common */
  GHashTable *own;    /* a tree cell → Question */
  GPtrArray *reference_sets, *problems; /* all that is owned */
};

static gboolean
adopt (QuestionFinder *finder, const Request *request, Problem *problem, Question *question,
       GError **error)
{
  if (!problem)
    return FALSE;
  g_ptr_array_add (finder->problems, problem);
  if (!question_read (request, problem, question, error))
    return FALSE;
  g_ptr_array_add (finder->reference_sets, question->references);
  return TRUE;
}

QuestionFinder *
finder_open (const Request *request, const char *input, const char *answers, Scheme *scheme,
             GError **error)
{
  g_autoptr (QuestionFinder) finder = g_new (QuestionFinder, 1);
  *finder = (QuestionFinder){
    request,
    g_path_get_dirname (answers),
    .own = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .reference_sets = g_ptr_array_new_with_free_func ((GDestroyNotify) reference_set_free),
    .problems = g_ptr_array_new_with_free_func ((GDestroyNotify) problem_free),
  };
  if (input && path_has_extension (input, "yaml yml"))
    return fail_null (error,
                      "%s is an assignment, and grade takes the folder that was made from it\nMake "
                      "that with: plytree worksheet %s -o FOLDER",
                      input, input);
  if (input && (host_is_folder (request->host, input) || path_has_extension (input, "csv")))
    return (finder->homework = homework_read (request, input, scheme, error))
               ? g_steal_pointer (&finder)
               : NULL;
  gboolean has_common
      = input || span_is_given (request->options.tree) || span_is_given (request->options.game);
  if (has_common
      && !adopt (finder, request, problem_from_request (request, input, POSITION_EXPANDED, error),
                 &finder->common, error))
    return NULL;
  return g_steal_pointer (&finder);
}

void
finder_free (QuestionFinder *finder)
{
  g_clear_pointer (&finder->homework, homework_free);
  g_hash_table_unref (finder->own);
  g_ptr_array_unref (finder->reference_sets);
  g_ptr_array_unref (finder->problems);
  g_free (finder->folder);
  g_free (finder);
}

ColumnRules
finder_column_rules (const QuestionFinder *finder)
{
  return finder->homework
             ? homework_column_rules (finder->homework)
             : (ColumnRules){ .asked
                              = { &finder->common, .count = finder->common.references ? 1 : 0 } };
}

const StudentIndex *
finder_students (const QuestionFinder *finder)
{
  return finder->homework ? homework_students (finder->homework) : NULL;
}

Circumstances
finder_circumstances (const QuestionFinder *finder)
{
  Circumstances common = WITHOUT_OPPONENT;
  for (guint i = 0; i < finder->problems->len; i++)
    common &= tree_circumstances (((const Problem *) finder->problems->pdata[i])->tree);
  return common;
}

gboolean
finder_require_parts (const QuestionFinder *finder)
{
  return finder->homework || span_is_given (finder->request->options.require);
}

/* CELL is the tree itself, or the path of its file. */
static Source *
open_own_tree (const QuestionFinder *finder, const char *cell, GError **error)
{
  if (strchr ("[({", cell[0]) || strchr (cell, '\n'))
    return source_from_bytes ("column 'tree'", cell, strlen (cell), error);
  g_autofree char *path
      = g_path_is_absolute (cell) ? g_strdup (cell) : g_build_filename (finder->folder, cell, NULL);
  Host *host = finder->request->host;
  if (!host->inspect (host, path).is_regular)
    return fail_null (error, "there is no tree file %s", path);
  return host_read_source (host, path, problem_source_from_bytes, error);
}

static const Question *
find_task (QuestionFinder *finder, const Submission *submission, GError **error)
{
  if (!submission->tree)
    return finder->common.references ? &finder->common
                                     : fail_null (error, "no tree is given for this student");
  Question *known = g_hash_table_lookup (finder->own, submission->tree), question;
  if (known)
    return known;
  g_autoptr (Source) source = open_own_tree (finder, submission->tree, error);
  if (!source
      || !adopt (finder, finder->request,
                 problem_from_source (finder->request, source, POSITION_EXPANDED, error), &question,
                 error))
    return NULL;
  known = g_memdup2 (&question, sizeof question);
  g_hash_table_insert (finder->own, g_strdup (submission->tree), known);
  return known;
}

gboolean
finder_mark (QuestionFinder *finder, Class *class, Gradebook *gradebook, GError **error)
{
  if (finder->homework) {
    if (gradebook->scheme->has_versions)
      versions_settle (class, homework_ids (finder->homework), gradebook);
    homework_mark (finder->homework, class, gradebook);
    origins_check (finder->homework, class, gradebook);
    return TRUE;
  }
  gboolean has_trees = finder->common.references != NULL;
  for (guint i = 0; i < class->submissions->len; i++) {
    const Submission *submission = class_at (class, i);
    g_autoptr (GError) trouble = NULL;
    const Question *question = find_task (finder, submission, &trouble);
    if (question)
      gradebook_mark (gradebook, submission, question, 1);
    else
      gradebook_mark (
          gradebook,
          &(Submission){
              submission->student, .upload = submission->upload, .standing = submission->standing,
              .error = submission->error ? submission->error
                                         : error_say_with_place (gradebook->strings, trouble) },
          NULL, 0);
    has_trees |= submission->tree != NULL;
  }
  return has_trees
         || fail (error, "grade needs a tree before the answers, or a column 'tree' in them");
}
