#include "course/grade/grade.h"

#include "course/grade/question-finder.h"
#include "formats/read/request.h"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static gboolean
add_folder (Class *class, Host *host, const char *path, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  if (!folder)
    return fail (error, "cannot read the folder %s", path);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (folder));) {
    g_autofree char *file = g_build_filename (path, name, NULL);
    gboolean is_by_product = name[0] == '.' || g_str_has_suffix (name, "~")
                             || g_str_has_suffix (name, ".tree") || g_str_has_suffix (name, ".csv");
    if (!is_by_product && g_file_test (file, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add (files, g_steal_pointer (&file));
    else if (!is_by_product)
      g_ptr_array_add (class->ignored,
                       (gpointer) strings_take (class->strings, g_utf8_make_valid (name, -1)));
  }
  g_ptr_array_sort (class->ignored, compare_names);
  g_ptr_array_sort (files, compare_names);
  for (guint i = 0; i < files->len; i++) {
    class_add_file (class, host, g_ptr_array_index (files, i));
  }
  return TRUE;
}

static gboolean
read_class (Class *class, const Request *request, const char *path, const NameIndex *names,
            GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return add_folder (class, request->host, path, error);
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !path_has_extension (path, "csv")
      && !path_has_extension (path, "tsv")) {
    class_add_file (class, request->host, path);
    class->is_one_file = TRUE;
    return TRUE;
  }
  g_autoptr (Source) source = host_read_source (request->host, path, source_from_bytes, error);
  return source && class_add_csv (class, source, names, error);
}

static void
add_notes (Gradebook *gradebook, const Class *class, gboolean requires_nothing)
{
  const GPtrArray *ignored = class->ignored;
  if (ignored->len > 0)
    g_ptr_array_add (
        gradebook->notes,
        (gpointer) strings_printf (gradebook->strings, "Passed over, as holding no answers: %s.",
                                   strings_list (gradebook->strings, (const char **) ignored->pdata,
                                                 ignored->len, "and")));
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < class->submissions->len; i++) {
    const char *student = g_array_index (class->submissions, Submission, i).student;
    if (!g_hash_table_add (seen, (gpointer) student))
      g_ptr_array_add (gradebook->notes,
                       (gpointer) strings_printf (
                           gradebook->strings,
                           "%s has handed in more than once, and has a row for each.", student));
  }
  const GArray *pieces = g_array_index (class->submissions, Submission, 0).pieces;
  if (requires_nothing && pieces->len == 1 && g_array_index (pieces, Piece, 0).part == PART_COUNT)
    g_ptr_array_add (
        gradebook->notes,
        "Each answer is marked on what it states; --require makes a missing part cost.");
}

static gboolean
add_gradescope (const Request *request, const Gradebook *gradebook, GError **error)
{
  if (!request_has (request, "gradescope"))
    return TRUE;
  if (gradebook->grades->len != 1)
    return fail (error, "Gradescope's results are for one submission, and there are %u",
                 gradebook->grades->len);
  FILE *out = request->host->create (request->host, request_value (request, "gradescope"), error);
  if (out)
    gradebook_write_gradescope (gradebook, out);
  return out != NULL;
}

Gradebook *
grade_class (const Request *request, GError **error)
{
  if (request->operand_count == 0 || request->operand_count > 2)
    return fail_null (
        error, "grade takes a tree and then the answers: a CSV, a folder or one file\nAs in: "
               "plytree grade homework.tree class.csv -o grades.csv");
  const char *answers = request->operands[request->operand_count - 1];
  g_autoptr (QuestionFinder) finder = finder_open (
      request, request->operand_count == 2 ? request->operands[0] : NULL, answers, error);
  g_autoptr (Class) class = class_new ();
  if (!finder || !read_class (class, request, answers, finder_names (finder), error))
    return NULL;
  if (class->submissions->len == 0)
    return fail_null (error, "%s holds no answers", answers);

  g_autoptr (Gradebook) gradebook = gradebook_new ();
  if (!finder_mark (finder, class, gradebook, error))
    return NULL;
  add_notes (gradebook, class, !finder_require_parts (finder));
  return add_gradescope (request, gradebook, error) ? g_steal_pointer (&gradebook) : NULL;
}

static const OptionGroup own_options
    = { NULL, OPTIONS ({ "gradescope", "FILE",
                         .help = "write Gradescope's results.json, for one submission" }) };

const Usage grade_usage
    = { "grade", "mark a class's answers", "INPUT ANSWERS",
        "plytree grade trees/deep-cutoff.tree trees/answers/class.csv --points pruned=4 -o "
        "grades.csv\n"
        "plytree examples -o trees && plytree grade trees/deep-cutoff.tree trees/answers --require "
        "value,pruned",
        .groups = GROUPS (&output_options, &own_options, QUESTION_GROUPS, &tree_options,
                          &position_options) };
