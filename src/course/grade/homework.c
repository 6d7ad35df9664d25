#include "course/grade/homework.h"

#include "course/folder/folder-format.h"
#include "course/folder/manifest.h"
#include "formats/read/problem.h"
#include "formats/read/request.h"

struct Homework {
  GPtrArray *students;  /* their ids, in order; "" stands for everyone */
  StudentIndex *index;  /* owns the ids */
  GHashTable *papers;   /* a student's id → GArray of Question */
  GHashTable *problems; /* by path */
  const Scheme *scheme;
};

static const Problem *
load_tree (Homework *homework, const Request *request, const char *path, GError **error)
{
  Problem *problem = g_hash_table_lookup (homework->problems, path);
  g_autoptr (Source) source
      = problem ? NULL : host_read_source (request->host, path, source_from_bytes, error);
  if (source && (problem = problem_read (source, &(ReadOptions){ 0 }, error)))
    g_hash_table_insert (homework->problems, g_strdup (path), problem);
  return problem;
}

/* The questions without a method have no rows. This adds those that come next. */
static void
add_without_method (const Homework *homework, GArray *questions)
{
  while (scheme_entry (homework->scheme, questions->len)
         && scheme_entry (homework->scheme, questions->len)->text)
    g_array_append_vals (questions, &(Question){ 0 }, 1);
}

static GArray *
paper_of (Homework *homework, const char *student)
{
  gpointer id = (gpointer) student_index_add (homework->index, student);
  GArray *questions = g_hash_table_lookup (homework->papers, id);
  if (questions)
    return questions;
  questions = question_list_new ();
  g_hash_table_insert (homework->papers, id, questions);
  g_ptr_array_add (homework->students, id);
  add_without_method (homework, questions);
  return questions;
}

static gboolean
read_row (Homework *homework, const Request *request, const ManifestRow *row, GArray *questions,
          const char *folder, GError **error)
{
  if (row->question != questions->len + 1)
    return fail (error, "question %u should come next", questions->len + 1);
  g_autofree char *path = g_build_filename (folder, row->tree, NULL);
  const Problem *problem = load_tree (homework, request, path, error);

  Question question;
  if (!problem || !question_from_line (row->options, problem, request->host, &question, error))
    return FALSE;
  gboolean has_points = rubric_read_points (request->options.points, &question.rubric, error);
  /* --points weighs what the sheet asks for, and adds nothing to it. */
  if (question.rubric.required)
    question.rubric.optional = 0;
  g_array_append_val (questions, question);
  add_without_method (homework, questions);
  return has_points;
}

/* Reports FAILURE as that of a LINE of the manifest, in its message and in its parts. */
static gboolean
fail_in_row (const char *file, guint line, const GError *failure, GError **error)
{
  ErrorParts parts = error_parts (failure);
  g_autofree char *place
      = parts.line ? g_strdup_printf ("%s:%u: ", parts.source, parts.line) : NULL;
  g_autofree char *text = g_strdup_printf ("%s%s%s%s", place ? place : "", parts.message,
                                           parts.hint ? "\n" : "", parts.hint ? parts.hint : "");
  return fail_in ((ErrorParts){ file, .line = line }, "", text, error);
}

static gboolean
read_rows (Homework *homework, const Request *request, const GArray *entries, const char *file,
           GError **error)
{
  g_autofree char *folder = g_path_get_dirname (file);
  g_autoptr (GError) failure = NULL;
  for (guint i = 0; i < entries->len; i++) {
    const ManifestEntry *entry = &g_array_index (entries, ManifestEntry, i);
    GArray *questions = paper_of (homework, entry->id ? entry->id : "");
    for (guint j = 0; j < entry->rows->len; j++) {
      if (!read_row (homework, request, manifest_entry_row (entry, j), questions, folder, &failure))
        return fail_in_row (file, manifest_entry_row (entry, j)->line, failure, error);
    }
    /* A question without a row would otherwise be left out in silence. */
    if (questions->len == 0
        || (homework->scheme->is_extended && questions->len != homework->scheme->questions->len))
      return fail (error,
                   "%s and " SCHEME
                   " do not have the same questions\nRun worksheet again to restore them.",
                   file);
  }
  return TRUE;
}

/* Sets SOURCE to the file NAME beside the manifest FILE, if there is one. A folder has no
 * students.csv if it was made without a roster, and an older one may lack that and the scheme. */
static gboolean
read_beside (Host *host, const char *file, const char *name, Source **source, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (file);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  return !host_exists (host, path)
         || (*source = host_read_source (host, path, source_from_bytes, error));
}

static gboolean
read_scheme (Scheme *scheme, Host *host, const char *file, GError **error)
{
  g_autoptr (Source) source = NULL;
  return read_beside (host, file, SCHEME, &source, error)
         && (!source || scheme_read (scheme, source, error));
}

static gboolean
read_roster (Homework *homework, Host *host, const char *file, GError **error)
{
  g_autoptr (Source) source = NULL;
  return read_beside (host, file, STUDENT_TABLE, &source, error)
         && (!source || student_index_read_roster (homework->index, source, error));
}

static gboolean
check_no_other_options (const Request *request, GError **error)
{
  const Usage stored = { .groups = GROUPS (QUESTION_GROUPS, &tree_options, &position_options) };
  g_autoptr (GPtrArray) options = usage_options (&stored);
  for (guint i = 0; i < options->len; i++) {
    const Option *option = options->pdata[i];
    if (option_text (option, &request->options, 0) && option->offset != offsetof (Options, points))
      return fail (error, OPT ("%s") " does not apply: the manifest holds each question's options",
                   option->name);
  }
  return TRUE;
}

Homework *
homework_read (const Request *request, const char *path, Scheme *scheme, GError **error)
{
  g_autofree char *file = host_is_folder (request->host, path)
                              ? g_build_filename (path, MANIFEST, NULL)
                              : g_strdup (path);
  if (host_is_folder (request->host, path) && !host_exists (request->host, file))
    return fail_null (error,
                      "%s is no homework's folder, since it has no " MANIFEST
                      "\nThe folder that worksheet wrote comes first, and then the answers.",
                      path);
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GArray) entries
      = check_no_other_options (request, error)
            ? manifest_read (request->host, file,
                             "The tree or the manifest comes first, and then the answers.", strings,
                             error)
            : NULL;
  if (!entries)
    return NULL;
  if (entries->len == 0)
    return fail_null (error, "%s has no question for plytree to mark", file);

  g_autoptr (Homework) homework = g_new (Homework, 1);
  *homework = (Homework){
    g_ptr_array_new (), student_index_new (),
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) problem_free), scheme
  };
  return read_scheme (scheme, request->host, file, error)
                 && read_rows (homework, request, entries, file, error)
                 && read_roster (homework, request->host, file, error)
             ? g_steal_pointer (&homework)
             : NULL;
}

void
homework_free (Homework *homework)
{
  g_hash_table_unref (homework->papers);
  g_hash_table_unref (homework->problems);
  g_ptr_array_unref (homework->students);
  student_index_free (homework->index);
  g_free (homework);
}

const GPtrArray *
homework_ids (const Homework *homework)
{
  return homework->students;
}

const GArray *
homework_paper (const Homework *homework, const char *id)
{
  const GArray *paper = g_hash_table_lookup (homework->papers, id);
  return paper ? paper : g_hash_table_lookup (homework->papers, homework->students->pdata[0]);
}

ColumnRules
homework_column_rules (const Homework *homework)
{
  const GArray *paper = homework_paper (homework, "");
  return (ColumnRules){ { (const Question *) paper->data, paper->len, TRUE, homework->scheme },
                        .roster_headers = student_index_headers (homework->index) };
}

const StudentIndex *
homework_students (const Homework *homework)
{
  return homework->scheme->has_versions || g_hash_table_contains (homework->papers, "")
             ? NULL
             : homework->index;
}

static void
mark_on_paper (Gradebook *gradebook, const Submission *submission, const GArray *paper)
{
  gradebook_mark (gradebook, submission, (const Question *) paper->data, paper->len);
}

void
homework_mark (const Homework *homework, const Class *class, Gradebook *gradebook)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < class->submissions->len; i++) {
    const Submission *submission = class_at (class, i);
    mark_on_paper (gradebook, submission, homework_paper (homework, submission_sheet (submission)));
    if (submission->standing != STANDING_UNPLACED)
      g_hash_table_add (seen, (gpointer) submission->student);
  }
  if (class->is_one_student || homework->scheme->has_versions)
    return;
  for (guint i = 0; i < homework->students->len; i++) {
    const char *id = g_ptr_array_index (homework->students, i);
    if (*id && !g_hash_table_contains (seen, id))
      mark_on_paper (gradebook,
                     &(Submission){ id, .name = student_index_name (homework->index, id),
                                    .standing = STANDING_MISSING, .error = NOTHING_HANDED_IN },
                     homework_paper (homework, id));
  }
}
