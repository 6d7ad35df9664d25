#include "course/print/print.h"

#include "base/csv.h"
#include "base/markup.h"
#include "methods/question.h"

/* Variants differ in their nodes, so a column is there if any paper has that blank. */
typedef struct {
  GPtrArray *headers;
  GHashTable *columns; /* header → the answers, by paper */
  guint rows;
  Strings *strings;
} KeyTable;

static void
set_cell (KeyTable *table, guint row, const char *header, const char *answer)
{
  const char **column = g_hash_table_lookup (table->columns, header);
  if (!column) {
    column = g_new0 (const char *, table->rows);
    g_hash_table_insert (table->columns, (gpointer) header, column);
    lines_add (table->headers, header);
  }
  column[row] = answer;
}

/* Choices go by their letters if they have any, since their texts may hold commas. */
static const char *
say_quiz_answer (const Quiz *quiz, Strings *strings)
{
  const char *answer = quiz->number;
  for (guint i = 0; i < quiz->count; i++) {
    if (!(quiz->right >> i & 1))
      continue;
    const char *letter = quiz_letter (quiz, i, strings);
    answer = strings_printf (strings, "%s%s%s", answer ? answer : "", answer ? ", " : "",
                             letter ? letter : markup_plain (quiz->choices[i], strings));
  }
  return answer ? answer : "none";
}

/* "B" for the label "B =", and "H pruned" for "H pruned:". */
static const char *
without_sign (const char *label, Strings *strings)
{
  return strings_take (strings, g_strchomp (g_strndup (label, strlen (label) - 1)));
}

static void
add_answers (KeyTable *table, guint row, const Paper *paper, guint index)
{
  const Quiz *quiz = &assignment_question (paper->assignment, index)->quiz;
  const Question *question = paper_question (paper, index);
  const char *label = assignment_label (paper->assignment, index, table->strings);
  if (is_quiz (quiz))
    set_cell (table, row, label, say_quiz_answer (quiz, table->strings));
  if (!question->method)
    return;
  Words words = { question->references->problem, table->strings };
  g_autoptr (GArray) blanks = question_blanks (&words, question);
  for (guint i = 0; i < blanks->len; i++) {
    const Blank *blank = &g_array_index (blanks, Blank, i);
    const char *name = blank->node == NO_NODE ? part_names[blank->part]
                                              : without_sign (blank->label, table->strings);
    if (blank->answer)
      set_cell (table, row, say (&words, "%s %s", label, name), blank->answer);
  }
}

static void
write_rows (const KeyTable *table, FILE *out)
{
  csv_write_row (table->headers, out);
  for (guint row = 0; row < table->rows; row++) {
    g_autoptr (GPtrArray) cells = g_ptr_array_new ();
    for (guint i = 0; i < table->headers->len; i++) {
      const char **column = g_hash_table_lookup (table->columns, table->headers->pdata[i]);
      lines_add (cells, column[row] ? column[row] : "");
    }
    csv_write_row (cells, out);
  }
}

gboolean
key_table_write (const GPtrArray *papers, const char *path, Host *host, GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) headers = g_ptr_array_new ();
  g_autoptr (GHashTable) columns = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  KeyTable table = { headers, columns, papers->len, strings };
  const Assignment *assignment = ((const Paper *) papers->pdata[0])->assignment;
  for (guint row = 0; row < papers->len; row++) {
    const char *id = ((const Paper *) papers->pdata[row])->student.id;
    set_cell (&table, row, assignment->versions ? "version" : "student", id ? id : "everyone");
  }
  for (guint index = 0; index < assignment->questions->len; index++) {
    for (guint row = 0; row < papers->len; row++)
      add_answers (&table, row, papers->pdata[row], index);
  }
  FILE *out = host->create (host, path, error);
  if (out)
    write_rows (&table, out);
  return out != NULL;
}
