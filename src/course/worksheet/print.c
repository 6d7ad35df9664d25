#include "course/worksheet/print.h"

#include "base/csv.h"
#include "base/request-line.h"
#include "course/worksheet/asking.h"
#include "formats/read/problem.h"
#include "methods/question.h"

enum { MOST_SHEET_NODES = 1000 };

Paper *
paper_new (Student student)
{
  Paper paper
      = { student, g_ptr_array_new_with_free_func (g_free),
          g_ptr_array_new_with_free_func ((GDestroyNotify) problem_free),
          g_ptr_array_new_with_free_func ((GDestroyNotify) request_free), question_list_new () };
  return g_memdup2 (&paper, sizeof paper);
}

void
paper_free (Paper *paper)
{
  g_array_unref (paper->questions);
  g_ptr_array_unref (paper->requests);
  g_ptr_array_unref (paper->problems);
  g_ptr_array_unref (paper->texts);
  g_free (paper);
}

gboolean
paper_add_tree (Paper *paper, const Request *request, const char *text, GError **error)
{
  Problem *problem = problem_from_text (text, error);
  if (!problem)
    return FALSE;
  g_ptr_array_add (paper->problems, problem);
  g_ptr_array_add (paper->texts, g_strdup (text));
  if (problem->tree->count > MOST_SHEET_NODES)
    return fail (error,
                 "a worksheet's tree has at most %d nodes, and this has %u\nUse --depth, or a "
                 "later position.",
                 MOST_SHEET_NODES, problem->tree->count);
  if (!asking_choose (request, problem, paper->requests, error))
    return FALSE;
  while (paper->questions->len < paper->requests->len) {
    Question question;
    if (!question_read (g_ptr_array_index (paper->requests, paper->questions->len), problem,
                        &question, error))
      return FALSE;
    g_array_append_val (paper->questions, question);
  }
  return TRUE;
}

gboolean
printer_write_pdf (const SheetPrinter *printer, Paper *const *papers, guint count, gboolean is_key,
                   const char *path, GError **error)
{
  FILE *out = printer->host->create (printer->host, path, error);
  if (!out)
    return FALSE;
  Document *document
      = document_new (out, printer->theme, printer->form.paper.width, printer->form.paper.height);
  gboolean laid_out = TRUE;
  for (guint i = 0; i < count && laid_out; i++) {
    Worksheet sheet = { printer->form.title,
                        papers[i]->student.label,
                        (const Question *) papers[i]->questions->data,
                        papers[i]->questions->len,
                        printer->form.paper,
                        is_key };
    g_autoptr (GArray) placements = worksheet_lay_out (&sheet, printer->typesetter, error);
    laid_out = placements != NULL;
    guint pages = laid_out ? placements_print (placements, document) : 0;
    if (printer->is_duplex && count > 1 && pages % 2 == 1)
      document_end_page (document);
    if (count > 1)
      printer->host->progress (is_key ? "keys" : "sheets", i + 1, count);
  }
  return document_finish (document, laid_out ? error : NULL) && laid_out;
}

static void
write_row (const char *const *cells, FILE *out)
{
  g_autoptr (GPtrArray) row = g_ptr_array_new ();
  for (; *cells; cells++)
    g_ptr_array_add (row, (gpointer) *cells);
  csv_write_row (row, out);
}

static const char *
tree_path (const Paper *paper, guint index, Strings *strings)
{
  const char *stem = paper->student.stem ? paper->student.stem : "tree";
  return paper->texts->len > 1 ? strings_printf (strings, "trees/%s.%u.tree", stem, index + 1)
                               : strings_printf (strings, "trees/%s.tree", stem);
}

static void
write_manifest (const GPtrArray *papers, Strings *strings, FILE *out)
{
  write_row ((const char *[]){ "student", "question", "tree", "options", NULL }, out);
  for (guint i = 0; i < papers->len; i++) {
    const Paper *paper = g_ptr_array_index (papers, i);
    for (guint number = 0, tree = 0; number < paper->questions->len; number++) {
      g_ptr_array_find (paper->problems,
                        g_array_index (paper->questions, Question, number).exercise->problem,
                        &tree);
      write_row (
          (const char *[]){
              paper->student.id ? paper->student.id : "",
              strings_printf (strings, "%u", number + 1), tree_path (paper, tree, strings),
              strings_take (strings, request_to_line (paper->requests->pdata[number])), NULL },
          out);
    }
  }
}

static void
write_answer_table (const GPtrArray *papers, Strings *strings, FILE *out)
{
  const GArray *questions = ((const Paper *) g_ptr_array_index (papers, 0))->questions;
  g_autoptr (GPtrArray) row = g_ptr_array_new ();
  g_ptr_array_add (row, "student");
  for (guint i = 0; i < questions->len; i++) {
    for (Part part = 0; part < PART_COUNT; part++) {
      if (g_array_index (questions, Question, i).rubric.required & PART_BIT (part))
        g_ptr_array_add (row,
                         (gpointer) strings_printf (strings, "[%u] %s", i + 1, part_names[part]));
    }
  }
  csv_write_row (row, out);
  for (guint i = 1; i < row->len; i++)
    row->pdata[i] = "";
  for (guint i = 0; i < papers->len; i++) {
    if ((row->pdata[0] = (gpointer) ((const Paper *) g_ptr_array_index (papers, i))->student.id))
      csv_write_row (row, out);
  }
}

/* The sheets of an earlier run may have been handed out, and must still be graded by their trees.
 */
static gboolean
check_unchanged (const char *path, const char *text, GError **error)
{
  g_autofree char *old = NULL;
  if (!g_file_get_contents (path, &old, NULL, NULL) || g_str_equal (old, text))
    return TRUE;
  return fail (
      error,
      "%s holds another tree, from an earlier run\nTo add students, repeat that run's options and "
      "--seed, which the file's first line shows. For new trees, choose another folder.",
      path);
}

gboolean
printer_write_records (const SheetPrinter *printer, const GPtrArray *papers, const char *folder,
                       GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  for (guint i = 0; i < papers->len; i++) {
    const Paper *paper = g_ptr_array_index (papers, i);
    for (guint tree = 0; tree < paper->texts->len; tree++) {
      const char *path
          = strings_printf (strings, "%s/%s", folder, tree_path (paper, tree, strings)),
          *text = g_ptr_array_index (paper->texts, tree);
      if (!check_unchanged (path, text, error)
          || !host_write_text (printer->host, path, text, error))
        return FALSE;
    }
  }
  FILE *out = printer->host->create (printer->host,
                                     strings_printf (strings, "%s/manifest.csv", folder), error);
  if (out)
    write_manifest (papers, strings, out);
  /* Not "answers.csv": a second run must not replace a table that has been filled in. */
  if (out
      && (out = printer->host->create (
              printer->host, strings_printf (strings, "%s/blank-answers.csv", folder), error)))
    write_answer_table (papers, strings, out);
  return out != NULL;
}
