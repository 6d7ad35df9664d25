#include "course/grade/marks-wanted.h"

#include "course/grade/total.h"

/* Beyond this many letters, a long answer may have been cut short. */
enum { LETTERS_COMPARED = 10000 };

double
marks_maximum (const Grade *grade, guint question)
{
  return question == TOTAL ? grade_total (grade, SCOPE_WHOLE).max_points
                           : grade_question (grade, question - 1)->max_points;
}

/* A mark is for the whole question, so the person has to know what the rest of it has earned. */
static const char *
say_unread (const Grade *grade, guint question, Strings *strings)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < grade->review->len; i++) {
    const ReviewItem *item = &g_array_index (grade->review, ReviewItem, i);
    if (item->question != question)
      continue;
    const char *part = strrchr (item->part, ' ') ? strrchr (item->part, ' ') + 1 : item->part;
    g_string_append_printf (text, "%s%s: %s", text->len > 0 ? "\n" : "",
                            question == TOTAL ? "outside any question" : part,
                            *item->typed ? item->typed : item->cause);
  }
  if (text->len == 0)
    return NULL;
  double rest = question == TOTAL ? 0 : grade_question (grade, question - 1)->points;
  if (rest > 0)
    g_string_append_printf (text, " (the rest earns %s)", number_to_places (strings, rest, 2));
  return g_string_chunk_insert (strings, text->str);
}

/* What a person has to read to mark the QUESTION; NULL if it needs no person. */
static const char *
answer_to_mark (const Grade *grade, guint question, Strings *strings)
{
  if (grade->standing == STANDING_MISSING || question > grade->questions->len)
    return NULL;
  const char *written = question == TOTAL ? NULL : grade_question (grade, question - 1)->written;
  if (written && grade->has_score)
    return written;
  const char *unread = say_unread (grade, question, strings);
  if (unread)
    return unread;
  if (grade->has_score || question == TOTAL)
    return NULL;
  return strings_printf (strings, "(not read: %s)", grade->file ? grade->file : "see the row");
}

/* A spreadsheet may change spaces, quotes and whatever its encoding lacks, but not these. */
static char *
plain_letters (const char *text)
{
  GString *letters = g_string_new (NULL);
  for (; *text && letters->len < LETTERS_COMPARED; text++) {
    if (g_ascii_isalnum (*text))
      g_string_append_c (letters, g_ascii_tolower (*text));
  }
  return g_string_free (letters, FALSE);
}

/* A row that a person has added is about whatever the answer is. */
static gboolean
is_about (const MarksRow *row, const char *answer)
{
  if (!row->answer || !answer)
    return !row->answer;
  g_autofree char *shown = plain_letters (row->answer);
  g_autofree char *given = plain_letters (answer);
  return g_str_equal (shown, given);
}

static gboolean
is_listed (const GPtrArray *rows, guint question, const char *answer)
{
  for (guint i = 0; i < rows->len; i++) {
    const MarksRow *row = rows->pdata[i];
    if (row->question == question && is_about (row, answer) && (row->answer || question != TOTAL))
      return TRUE;
  }
  return FALSE;
}

static const MarksRow *
find_mark (const GPtrArray *rows, guint question)
{
  for (guint i = rows->len; i-- > 0;) {
    const MarksRow *row = rows->pdata[i];
    if (row->question == question && !isnan (row->points))
      return row;
  }
  return NULL;
}

static gboolean
has_row_beside (const GPtrArray *rows, guint question, const char *answer)
{
  for (guint i = 0; i < rows->len; i++) {
    const MarksRow *row = rows->pdata[i];
    if (row->question == question && row->answer && is_about (row, answer))
      return TRUE;
  }
  return FALSE;
}

GPtrArray *
marks_select (const Grade *grade, const GPtrArray *rows, Strings *strings)
{
  GPtrArray *selected = g_ptr_array_new ();
  for (guint i = 0; i < rows->len; i++) {
    const MarksRow *row = rows->pdata[i];
    const char *answer = answer_to_mark (grade, row->question, strings);
    if (is_about (row, answer) || !has_row_beside (rows, row->question, answer))
      g_ptr_array_add (selected, (gpointer) row);
  }
  return selected;
}

void
marks_want (MarksWanted *wanted, const Grade *grade, guint question, const GPtrArray *rows)
{
  const MarksRow *mark = find_mark (rows, question);
  const char *answer = answer_to_mark (grade, question, wanted->strings);
  if (mark && !is_about (mark, answer))
    lines_add (wanted->stale,
               strings_printf (wanted->strings, "%s (line %u)", grade->student, mark->place->line));
  if (mark || !answer)
    return;
  const char *key
      = strings_printf (wanted->strings, "%s\n%u\n%s", grade->student, question, answer);
  if (g_hash_table_add (wanted->waiting, (gpointer) key) && !is_listed (rows, question, answer))
    marks_table_add (wanted->table, grade->student, question, marks_maximum (grade, question),
                     answer);
}
