#include "formats/csv.h"

#include "base/limits.h"

static const char formula_starts[] = "=+-@\t\r";

static void
row_clear (gpointer row)
{
  g_strfreev (((CsvRow *) row)->cells);
}

/* Takes a quoted cell, in which "" stands for "; FALSE if it is never closed. */
static gboolean
take_quoted (Span *rest, GString *cell)
{
  for (rest->start++; rest->start < rest->end; g_string_append_c (cell, *rest->start++)) {
    if (*rest->start == '"' && *++rest->start != '"')
      return TRUE;
  }
  return FALSE;
}

/* A word processor makes “these” of the quotes. They count only around a whole cell. */
static void
take_typeset_quoted (Span *rest, char delimiter, GString *cell)
{
  Span after = *rest;
  if (!span_take (&after, "“"))
    return;
  const char *start = after.start;
  while (!span_is_empty (after) && !span_starts_quoted (after) && *after.start != '\n')
    span_take_char (&after);
  const char *end = after.start;
  if (!span_take (&after, "”")
      || !(span_is_empty (after) || *after.start == delimiter || *after.start == '\n'))
    return;
  g_string_append_len (cell, start, end - start);
  *rest = after;
}

static char *
take_cell (Span *rest, char delimiter, GError **error)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  while (*rest->start == ' ')
    rest->start++;
  take_typeset_quoted (rest, delimiter, cell);
  Span opening = *rest;
  if (*rest->start == '"' && !take_quoted (rest, cell)) {
    fail_at (opening, error, "this quote is never closed");
    return NULL;
  }
  while (rest->start < rest->end && *rest->start != delimiter && *rest->start != '\n')
    g_string_append_c (cell, *rest->start++);
  Span text = span_trim (span_of (cell->str));
  if (text.end - text.start > 1 && *text.start == '\'' && strchr (formula_starts, text.start[1]))
    text.start++;
  return span_dup (text);
}

static GArray *
split_rows (const Source *source, char delimiter, GError **error)
{
  guint64 columns = 0;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (CsvRow));
  g_array_set_clear_func (rows, row_clear);
  guint line = 1;
  Span rest = span_inside_fence (source_span (source));
  for (const char *p = source->text; p < rest.start; p++)
    line += *p == '\n';
  while (!span_is_empty (rest)) {
    g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
    const char *start = rest.start;
    CsvRow row = { .line = line };
    do {
      char *cell = take_cell (&rest, delimiter, error);
      if (!cell)
        return NULL;
      g_ptr_array_add (cells, cell);
      columns = MAX (columns, cells->len);
      if (columns * (rows->len + 1) > LIMIT_CSV_CELLS)
        return fail_null (error,
                          "%s:%u: the table has more than the limit of %d million cells\nSplit it, "
                          "or remove the columns that hold no answers.",
                          source->name, line, LIMIT_CSV_CELLS / 1000000);
      if (*cell)
        row.count = cells->len;
    } while (span_take_char (&rest) == (gunichar) delimiter);
    for (; start < rest.start; start++)
      line += *start == '\n';
    if (row.count == 0)
      continue;
    g_ptr_array_add (cells, NULL);
    row.cells = (GStrv) g_ptr_array_steal (cells, NULL);
    g_array_append_val (rows, row);
  }
  return g_steal_pointer (&rows);
}

/* Headers and names hold no delimiters, so the right one splits a header, and the others do not. */
static guint
count_header_cells (const GArray *rows)
{
  enum { TITLE_ROWS = 6 };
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

GArray *
csv_read (const Source *source, GError **error)
{
  g_autoptr (GArray) best = NULL;
  for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
    g_autoptr (GError) fault = NULL;
    g_autoptr (GArray) rows
        = strchr (source->text, *delimiter) ? split_rows (source, *delimiter, &fault) : NULL;
    /* A stray quote only rules this delimiter out, but too many cells must not let another win. */
    if (fault && fault->code != PLY_ERROR_LOCATED) {
      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    }
    if (!rows || (best && count_header_cells (rows) <= count_header_cells (best)))
      continue;
    g_clear_pointer (&best, g_array_unref);
    best = g_steal_pointer (&rows);
  }
  return best ? g_steal_pointer (&best) : split_rows (source, ',', error);
}

static void
write_cell (const char *text, FILE *out)
{
  gboolean is_formula = *text && strchr (formula_starts, *text),
           needs_quotes = strpbrk (text, ",;\"\n\t") != NULL;
  fprintf (out, "%s%s", needs_quotes ? "\"" : "", is_formula ? "'" : "");
  for (; *text; text++) {
    if (*text == '"')
      fputc ('"', out);
    fputc (*text, out);
  }
  if (needs_quotes)
    fputc ('"', out);
}

void
csv_write_row (const GPtrArray *cells, FILE *out)
{
  for (guint i = 0; i < cells->len; i++) {
    write_cell (g_ptr_array_index (cells, i), out);
    fputc (i + 1 < cells->len ? ',' : '\n', out);
  }
}
