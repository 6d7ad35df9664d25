#include "course/folder/manifest.h"

#include "base/request-line.h"
#include "base/system.h"
#include "course/folder/folder-format.h"
#include "methods/question.h"

#define REPEAT_THE_RUN                                                                             \
  "To add students, repeat that run's options and --seed. For other sheets, choose another "       \
  "folder."

static const char *const headings[COLUMN_COUNT] = { "student", "question", "tree", "options" };

static void
handout_clear (gpointer data)
{
  Handout *handout = data;
  g_ptr_array_unref (handout->trees);
  g_ptr_array_unref (handout->options);
  g_ptr_array_unref (handout->numbers);
}

static gboolean
is_manifest (const GArray *rows)
{
  gboolean matches = rows->len > 0;
  for (guint column = 0; matches && column < COLUMN_COUNT; column++)
    matches = g_str_equal (csv_cell (&g_array_index (rows, CsvRow, 0), column), headings[column]);
  return matches;
}

/* PLACES gives each student's index in HANDOUTS, since a spreadsheet may have sorted the rows. */
static void
add_row (GArray *handouts, GHashTable *places, const CsvRow *row, Strings *strings)
{
  char *id = g_string_chunk_insert (strings, csv_cell (row, COLUMN_STUDENT));
  if (!g_hash_table_contains (places, id)) {
    Handout first = { *id ? id : NULL, g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new () };
    g_hash_table_insert (places, id, GUINT_TO_POINTER (handouts->len));
    g_array_append_val (handouts, first);
  }
  const Handout *handout
      = &g_array_index (handouts, Handout, GPOINTER_TO_UINT (g_hash_table_lookup (places, id)));
  g_ptr_array_add (handout->trees, g_string_chunk_insert (strings, csv_cell (row, COLUMN_TREE)));
  g_ptr_array_add (handout->numbers,
                   g_string_chunk_insert (strings, csv_cell (row, COLUMN_QUESTION)));
  g_ptr_array_add (handout->options,
                   g_string_chunk_insert (strings, csv_cell (row, COLUMN_OPTIONS)));
}

GArray *
handouts_read (const char *path, Strings *strings, GError **error)
{
  g_autoptr (GArray) handouts = g_array_new (FALSE, FALSE, sizeof (Handout));
  g_array_set_clear_func (handouts, handout_clear);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&handouts);
  g_autoptr (Source) source = source_from_file (path, error);
  g_autoptr (GArray) rows = source ? csv_read (source, error) : NULL;
  if (!rows)
    return NULL;
  if (!is_manifest (rows))
    return fail_null (error, "%s is not a worksheet's manifest\nMove it, or choose another folder.",
                      path);
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 1; i < rows->len; i++)
    add_row (handouts, places, &g_array_index (rows, CsvRow, i), strings);
  return g_steal_pointer (&handouts);
}

static void
write_row (const char *const cells[COLUMN_COUNT], FILE *out)
{
  g_autoptr (GPtrArray) row = g_ptr_array_new ();
  for (guint column = 0; column < COLUMN_COUNT; column++)
    g_ptr_array_add (row, (gpointer) cells[column]);
  csv_write_row (row, out);
}

gboolean
handouts_write (Host *host, const char *path, const GPtrArray *papers, GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  FILE *out = host->create (host, path, error);
  if (!out)
    return FALSE;
  write_row (headings, out);
  for (guint i = 0; i < papers->len; i++) {
    const Paper *paper = g_ptr_array_index (papers, i);
    for (guint number = 0; number < paper->questions->len; number++) {
      if (paper->requests->pdata[number])
        write_row (
            (const char *[]){
                paper->student.id ? paper->student.id : "",
                strings_printf (strings, "%u", number + 1),
                paper_tree_path (paper, paper_tree_of (paper, number), strings),
                strings_take (strings, request_to_line (paper->requests->pdata[number])) },
            out);
    }
  }
  return TRUE;
}

/* A generated tree starts with the command that made it, which can be spelled in many ways. */
static const char *
skip_recipe (const char *text)
{
  return g_str_has_prefix (text, "# plytree generate ") ? text + strcspn (text, "\n") : text;
}

gboolean
tree_file_check_unchanged (const char *path, const char *text, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  g_autoptr (Source) old = source_from_file (path, error);
  if (!old)
    return FALSE;
  const char *body = skip_recipe (old->text);
  if (g_str_equal (body, skip_recipe (text)))
    return TRUE;
  return fail (error, "%s holds another tree, from an earlier run\n%s%.*s%s" REPEAT_THE_RUN, path,
               body > old->text ? "Its first line is: " : "", (int) (body - old->text), old->text,
               body > old->text ? "\n" : "");
}

/* All that the sheet says of QUESTION. */
static const char *
say_question (const Words *words, const Question *question)
{
  const Method *method = question->method;
  return say (words, "%s %s", question_say (words, question, NULL),
              method->say_sheet_rules ? method->say_sheet_rules (words, question) : "");
}

/* Options that differ may still ask the same, as when one line spells out a default. So what counts
 * is whether the sheet reads the same and the marks are given in the same way. */
static gboolean
asks_the_same (const char *options, const Question *question, Host *host)
{
  const Problem *problem = question->exercise->problem;
  g_autoptr (Request) request = request_new (&question_usage, host);
  Question old;
  if (!request_read_line (request, options, NULL) || !question_read (request, problem, &old, NULL))
    return FALSE;
  g_auto (Words) words = words_new (problem);
  gboolean is_same = old.method == question->method
                     && old.rubric.required == question->rubric.required
                     && !request_has (request, "points")
                     && g_str_equal (say_question (&words, &old), say_question (&words, question));
  question_clear (&old);
  return is_same;
}

static gboolean
check_question (const char *old, const Paper *paper, guint index, const char *folder,
                GError **error)
{
  const Request *request = g_ptr_array_index (paper->requests, index);
  g_autofree char *line = request_to_line (request);
  if (g_str_equal (old, line)
      || asks_the_same (old, &g_array_index (paper->questions, Question, index), request->host))
    return TRUE;
  return fail (error,
               "%s has another question %u, from an earlier run\nIt is:       %s\nIt would be: "
               "%s\n" REPEAT_THE_RUN,
               folder, index + 1, old, line);
}

static gboolean
check_tree (const char *old, const Paper *paper, guint question, const char *folder, GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  guint tree = paper_tree_of (paper, question);
  const char *name = paper_tree_path (paper, tree, strings);
  if (!g_str_equal (old, name))
    return fail (error,
                 "%s asks question %u about %s, from an earlier run, and this run about "
                 "%s\n" REPEAT_THE_RUN,
                 folder, question + 1, old, name);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  return tree_file_check_unchanged (path, g_ptr_array_index (paper->texts, tree), error);
}

gboolean
handout_check_unchanged (const Handout *handout, const Paper *paper, const char *folder,
                         GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  guint rows = 0;
  for (guint i = 0; i < paper->requests->len; i++)
    rows += paper->requests->pdata[i] != NULL;
  if (handout->options->len != rows)
    return fail (
        error, "%s has sheets of %s, from an earlier run, and this run asks %u\n" REPEAT_THE_RUN,
        folder, strings_quantity (strings, handout->options->len, "question", "questions"), rows);
  for (guint i = 0, row = 0; i < paper->requests->len; i++) {
    if (!paper->requests->pdata[i])
      continue;
    if (g_ascii_strtoull (handout->numbers->pdata[row], NULL, 10) != i + 1)
      return fail (
          error,
          "%s has a question %s, from an earlier run, that this run numbers %u\n" REPEAT_THE_RUN,
          folder, (const char *) handout->numbers->pdata[row], i + 1);
    if (!check_tree (handout->trees->pdata[row], paper, i, folder, error)
        || !check_question (handout->options->pdata[row++], paper, i, folder, error))
      return FALSE;
  }
  return TRUE;
}
