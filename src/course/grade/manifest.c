#include "course/grade/manifest.h"

#include "base/csv.h"
#include "base/request-line.h"
#include "course/worksheet/roster.h"
#include "formats/read/problem.h"
#include "formats/read/request.h"

enum { COLUMN_STUDENT, COLUMN_QUESTION, COLUMN_TREE, COLUMN_OPTIONS };

struct Manifest {
  GPtrArray *students;  /* their ids, in order; "" stands for everyone */
  GHashTable *finder;   /* a student's key → GArray of Question */
  GHashTable *problems; /* by path */
  Strings *strings;
};

/* A student's key is the same for their id in any letter case, and for the name of their answer's
 * file. */
static char *
key_of (const Manifest *manifest, const char *student)
{
  return g_utf8_casefold (student_stem (manifest->strings, student), -1);
}

static const Problem *
load_tree (Manifest *manifest, const Request *request, const char *path, GError **error)
{
  Problem *problem = g_hash_table_lookup (manifest->problems, path);
  g_autoptr (Source) source
      = problem ? NULL : host_read_source (request->host, path, source_from_bytes, error);
  if (source && (problem = problem_read (source, &(ReadOptions){ 0 }, error)))
    g_hash_table_insert (manifest->problems, g_strdup (path), problem);
  return problem;
}

static GArray *
paper_of (Manifest *manifest, const char *student)
{
  g_autofree char *key = key_of (manifest, student);
  GArray *questions = g_hash_table_lookup (manifest->finder, key);
  if (questions)
    return questions;
  questions = question_list_new ();
  g_hash_table_insert (manifest->finder, g_steal_pointer (&key), questions);
  g_ptr_array_add (manifest->students, g_string_chunk_insert (manifest->strings, student));
  return questions;
}

static gboolean
read_row (Manifest *manifest, const Request *request, const CsvRow *row, const char *folder,
          GError **error)
{
  GArray *questions = paper_of (manifest, csv_cell (row, COLUMN_STUDENT));
  if (g_ascii_strtoull (csv_cell (row, COLUMN_QUESTION), NULL, 10) != questions->len + 1)
    return fail (error, "question %u should come next", questions->len + 1);
  g_autofree char *path = g_build_filename (folder, csv_cell (row, COLUMN_TREE), NULL);
  const Problem *problem = load_tree (manifest, request, path, error);
  g_autoptr (Request) stored = request_new (&question_usage, request->host);
  Question question;
  if (!problem || !request_read_line (stored, csv_cell (row, COLUMN_OPTIONS), error)
      || !question_read (stored, problem, &question, error))
    return FALSE;
  return rubric_read_points (
      request,
      &g_array_index (g_array_append_val (questions, question), Question, questions->len - 1)
           .rubric,
      error);
}

static gboolean
check_no_other_options (const Request *request, GError **error)
{
  const Usage stored = { .groups = GROUPS (QUESTION_GROUPS, &tree_options, &position_options) };
  g_autoptr (GPtrArray) options = usage_options (&stored);
  for (guint i = 0; i < options->len; i++) {
    const char *name = ((const Option *) options->pdata[i])->name;
    if (request_has (request, name) && !g_str_equal (name, "points"))
      return fail (error, "--%s does not apply: the manifest holds each question's options", name);
  }
  return TRUE;
}

Manifest *
manifest_read (const Request *request, const char *path, GError **error)
{
  g_autofree char *file = g_file_test (path, G_FILE_TEST_IS_DIR)
                              ? g_build_filename (path, "manifest.csv", NULL)
                              : g_strdup (path);
  g_autofree char *folder = g_path_get_dirname (file);
  g_autoptr (Source) source = check_no_other_options (request, error)
                                  ? host_read_source (request->host, file, source_from_bytes, error)
                                  : NULL;
  g_autoptr (GArray) rows = source ? csv_read (source, error) : NULL;
  if (!rows)
    return NULL;
  if (rows->len < 2
      || !g_str_equal (csv_cell (&g_array_index (rows, CsvRow, 0), COLUMN_OPTIONS), "options"))
    return fail_null (error,
                      "%s is not a worksheet's manifest\nThe tree or the manifest comes first, and "
                      "then the answers.",
                      file);

  g_autoptr (Manifest) manifest = g_new (Manifest, 1);
  *manifest = (Manifest){
    g_ptr_array_new (),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) problem_free),
    strings_new ()
  };
  for (guint i = 1; i < rows->len; i++) {
    if (read_row (manifest, request, &g_array_index (rows, CsvRow, i), folder, error))
      continue;
    g_prefix_error (error, "%s:%u: ", file, g_array_index (rows, CsvRow, i).line);
    return NULL;
  }
  return g_steal_pointer (&manifest);
}

void
manifest_free (Manifest *manifest)
{
  g_hash_table_unref (manifest->finder);
  g_hash_table_unref (manifest->problems);
  g_ptr_array_unref (manifest->students);
  g_string_chunk_free (manifest->strings);
  g_free (manifest);
}

void
manifest_mark (const Manifest *manifest, const Class *class, Gradebook *gradebook)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < class->submissions->len; i++) {
    const Submission *submission = &g_array_index (class->submissions, Submission, i);
    char *key = key_of (manifest, submission->student);
    const GArray *questions = g_hash_table_lookup (
        manifest->finder, g_hash_table_contains (manifest->finder, key) ? key : "");
    if (questions)
      gradebook_mark (gradebook, submission, (const Question *) questions->data, questions->len);
    else
      gradebook_add_error (gradebook, submission->student, "this student is not in the manifest");
    g_hash_table_add (seen, key);
  }
  for (guint i = 0; i < manifest->students->len && !class->is_one_file; i++) {
    const char *student = g_ptr_array_index (manifest->students, i);
    g_autofree char *key = key_of (manifest, student);
    if (*student && !g_hash_table_contains (seen, key))
      gradebook_add_error (gradebook, student, "no answer was handed in");
  }
}
