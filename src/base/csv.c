#include "base/csv.h"

#include "base/limits.h"

#include <csv.h>

enum { TITLE_ROWS = 10 }; /* the header is among this many rows */

static const char formula_starts[] = "=+-@\t\r";

typedef struct {
  struct csv_parser parser;
  GArray *rows;
  GPtrArray *cells, *ends; /* of the row being read */
  const char *at;          /* the byte being fed */
  CsvRow row;
  guint line;
  guint64 columns; /* of the widest row so far */
  gboolean in_cell;
} Reader;

static void
row_clear (gpointer row)
{
  g_strfreev (((CsvRow *) row)->cells);
  g_free (((CsvRow *) row)->ends);
}

static void
end_cell (void *bytes, size_t length G_GNUC_UNUSED, void *data)
{
  Reader *reader = data;
  Span text = span_trim (span_of (bytes));
  if (text.end - text.start > 1 && *text.start == '\'' && strchr (formula_starts, text.start[1]))
    text.start++;
  g_ptr_array_add (reader->cells, span_dup (text));
  g_ptr_array_add (reader->ends, (gpointer) reader->at);
  if (!span_is_empty (text))
    reader->row.count = reader->cells->len;
  reader->columns = MAX (reader->columns, reader->cells->len);
  reader->in_cell = FALSE;
}

static void
end_row (int terminator G_GNUC_UNUSED, void *data)
{
  Reader *reader = data;
  if (reader->row.count > 0) {
    g_ptr_array_add (reader->cells, NULL);
    reader->row.cells = (GStrv) g_ptr_array_steal (reader->cells, NULL);
    reader->row.ends = (const char **) g_ptr_array_steal (reader->ends, NULL);
    reader->row.delimiter = (char) csv_get_delim (&reader->parser);
    g_array_append_val (reader->rows, reader->row);
  }
  g_ptr_array_set_size (reader->cells, 0);
  g_ptr_array_set_size (reader->ends, 0);
  reader->row = (CsvRow){ .line = reader->line, .start = reader->at + 1 };
  reader->in_cell = FALSE;
}

static gboolean
feed (Reader *reader, const char *bytes, gsize length)
{
  return csv_parse (&reader->parser, bytes, length, end_cell, end_row, reader) == length;
}

/* A word processor turns quotes into “these”. Around a whole cell, they are fed as plain ones. */
static void
feed_typeset_quoted (Reader *reader, Span *rest)
{
  Span after = *rest;
  if (!span_take (&after, "“"))
    return;
  const char *start = after.start;
  while (!span_is_empty (after) && !span_starts_quoted (after) && *after.start != '\n')
    span_take_char (&after);
  const char *end = after.start;
  if (span_take (&after, "”")
      && (span_is_empty (after) || *after.start == '\n'
          || *after.start == (char) csv_get_delim (&reader->parser))
      && feed (reader, "\"", 1) && feed (reader, start, end - start) && feed (reader, "\"", 1))
    *rest = after;
}

/* libcsv reports no positions, so it is fed a byte at a time. It is strict only within quotes: a
 * quote in a plain cell is harmless, but a stray one in a quoted cell would swallow later rows. */
static gboolean
read_cell (Reader *reader, Span *rest, GError **error)
{
  rest->start += strspn (rest->start, csv_get_delim (&reader->parser) == '\t' ? " " : " \t");
  Span opening = *rest;
  csv_set_opts (&reader->parser, CSV_APPEND_NULL | CSV_REPALL_NL
                                     | (*rest->start == '"' ? CSV_STRICT | CSV_STRICT_FINI : 0));
  feed_typeset_quoted (reader, rest);
  for (reader->in_cell = TRUE; reader->in_cell && !span_is_empty (*rest); rest->start++) {
    reader->line += *rest->start == '\n';
    reader->at = rest->start;
    if (!feed (reader, rest->start, 1))
      return fail_at (opening, error,
                      "this quote is not closed at the end of its cell\nPut quotes around the "
                      "whole cell, and double any inside it.");
  }
  reader->at = rest->start;
  return !span_is_empty (*rest) || csv_fini (&reader->parser, end_cell, end_row, reader) == 0
         || fail_at (opening, error, "this quote is never closed");
}

static gboolean
check_size (const Reader *reader, const Source *source, guint line, GError **error)
{
  if (reader->columns * (reader->rows->len + (reader->cells->len > 0)) <= LIMIT_CSV_CELLS)
    return TRUE;
  g_autofree char *text
      = g_strdup_printf ("the table has more than the limit of %d million cells\nSplit it, or "
                         "remove the columns that hold no answers.",
                         LIMIT_CSV_CELLS / 1000000);
  return fail_in ((ErrorParts){ source->name, .line = line }, "", text, error);
}

/* Adds rows to ROWS until it has MOST. */
static gboolean
read_rows (const Source *source, char delimiter, guint most, GArray *rows, GError **error)
{
  g_array_set_clear_func (rows, row_clear);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) ends = g_ptr_array_new ();
  Reader reader = { .rows = rows, .cells = cells, .ends = ends, .line = 1 };
  Span rest = span_inside_fence (source_span (source));
  for (const char *p = source->text; p < rest.start; p++)
    reader.line += *p == '\n';
  reader.row = (CsvRow){ reader.line, .start = rest.start };

  csv_init (&reader.parser, 0);
  csv_set_delim (&reader.parser, delimiter);
  csv_set_blk_size (&reader.parser, source->length + 2); /* so that no cell outgrows the buffer */
  gboolean is_read = TRUE;
  while (is_read && !span_is_empty (rest) && rows->len < most) {
    guint line = reader.row.line;
    is_read = read_cell (&reader, &rest, error) && check_size (&reader, source, line, error);
  }
  csv_free (&reader.parser);
  return is_read;
}

/* How much the first ROWS look like a table. A header's cells are words without delimiters, so the
 * right delimiter splits one row into several such words, and the next row into as many cells. */
static guint
rate_header (const GArray *rows)
{
  guint most = 0;
  for (guint i = 0; i < MIN (rows->len, TITLE_ROWS); i++) {
    const CsvRow *row = &g_array_index (rows, CsvRow, i);
    guint plain = 0;
    for (guint column = 0; column < row->count; column++)
      plain += strlen (row->cells[column]) > 1 && !strpbrk (row->cells[column], ",;\t");
    if (plain > 1 && i + 1 < rows->len
        && g_strv_length (row->cells) == g_strv_length (row[1].cells))
      return plain + 1;
    most = MAX (most, MIN (plain, 2));
  }
  return most;
}

static char
choose_delimiter (const Source *source)
{
  char best = ',';
  guint best_rating = 0;
  for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
    if (!strchr (source->text, *delimiter))
      continue;
    /* The rows before a stray quote still count, so that its error is the one reported. */
    g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (CsvRow));
    gboolean is_read = read_rows (source, *delimiter, TITLE_ROWS + 1, rows, NULL);
    guint rating = 2 * rate_header (rows) + is_read;
    if (rating > best_rating) {
      best = *delimiter;
      best_rating = rating;
    }
  }
  return best;
}

GArray *
csv_read (const Source *source, GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (CsvRow));
  return read_rows (source, choose_delimiter (source), G_MAXUINT, rows, error)
             ? g_steal_pointer (&rows)
             : NULL;
}

const CsvRow *
csv_find_header (const GArray *rows, HeadingCounter count, gconstpointer data)
{
  const CsvRow *best = NULL;
  guint most = 0;
  for (guint i = 0; i < MIN (rows->len, TITLE_ROWS); i++) {
    const CsvRow *row = &g_array_index (rows, CsvRow, i);
    guint headings = count (row, data);
    if (headings > most || (best && headings == most && row->count > best->count)) {
      best = row;
      most = headings;
    }
  }
  return best;
}

guint
csv_find_cell (const CsvRow *row, const char *text)
{
  for (guint column = 0; column < row->count; column++) {
    if (span_is (span_of (row->cells[column]), text))
      return column;
  }
  return NO_COLUMN;
}

char *
csv_quote (const char *text, const char *delimiters)
{
  char *cell = g_strconcat (*text && strchr (formula_starts, *text) ? "'" : "", text, NULL);
  if (!strpbrk (cell, delimiters) && !strpbrk (cell, "\"\n"))
    return cell;
  gsize size = csv_write (NULL, 0, cell, strlen (cell));
  char *quoted = g_malloc0 (size + 1);
  csv_write (quoted, size, cell, strlen (cell));
  g_free (cell);
  return quoted;
}

void
csv_write_row (const GPtrArray *cells, FILE *out)
{
  for (guint i = 0; i < cells->len; i++) {
    g_autofree char *cell = csv_quote (cells->pdata[i], ",;\t");
    fprintf (out, "%s%c", cell, i + 1 < cells->len ? ',' : '\n');
  }
}
