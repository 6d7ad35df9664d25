#include "games/grid-read.h"

/* Appends to CELLS a Span for each cell in ROW. */
typedef void (*RowSplitter) (Span row, GArray *cells);

static gboolean
holds (Span span, char c)
{
  return memchr (span.start, c, span.end - span.start) != NULL;
}

/* Whether ROW is a ruled line such as "---+---+---" or "|---|---|". Single dashes between bars are
 * empty cells instead. */
static gboolean
is_divider (Span row)
{
  gsize length = row.end - row.start;
  if (strspn (row.start, "-+|=: \t") < length)
    return FALSE;
  return !holds (row, '|') || holds (row, '+') || holds (row, '=')
         || g_strstr_len (row.start, (gssize) length, "--");
}

static GArray *
split_rows (Span text)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Span));
  gboolean is_drawn = holds (text, '|');
  while (!span_is_empty (text)) {
    Span line = span_take_until (&text, '\n');
    line = span_take_until (&line, '#');
    while (!span_is_empty (line)) {
      Span row = span_trim (span_take_until (&line, holds (line, '/') ? '/' : ';'));
      if (!span_is_empty (row) && !(is_drawn && is_divider (row)))
        g_array_append_val (rows, row);
    }
  }
  return rows;
}

static void
split_marks (Span row, GArray *cells)
{
  while (span_skip_separators (&row, ",|")) {
    Span cell = row;
    span_take_char (&row);
    cell.end = row.start;
    g_array_append_val (cells, cell);
  }
}

static void
split_numbers (Span row, GArray *cells)
{
  while (span_skip_separators (&row, ",|")) {
    Span cell = span_take_word (&row, ",|");
    if (span_is_empty (cell))
      cell = span_take_until (&row, ' ');
    g_array_append_val (cells, cell);
  }
}

/* In a row drawn with bars a blank stands for an empty cell: " X |   | O ". Appends the row's cells
 * if it reads that way, with or without bars around it. */
static gboolean
split_at_bars (Span row, guint columns, GArray *cells)
{
  guint bars = 0;
  for (const char *p = row.start; p < row.end; p++)
    bars += *p == '|';
  if (bars == columns + 1 && *row.start == '|' && row.end[-1] == '|')
    row.start++;
  else if (bars == 0 || bars != columns - 1)
    return FALSE;
  for (guint i = 0; i < columns; i++) {
    Span cell = span_trim (span_take_until (&row, '|'));
    g_array_append_val (cells, cell);
  }
  return TRUE;
}

/* A Span for each cell. All the cells may also stand in one row. */
static GArray *
split_cells (Span text, guint rows, guint columns, RowSplitter split, GError **error)
{
  g_autoptr (GArray) lines = split_rows (text);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Span));
  for (guint i = 0; i < lines->len; i++) {
    Span row = g_array_index (lines, Span, i);
    if (!split_at_bars (row, columns, cells))
      split (row, cells);
    if (lines->len > 1 && cells->len != (i + 1) * columns)
      return fail_null_at (row, error, "this row is %u wide, and the board is %u%s",
                           cells->len - i * columns, columns,
                           split == split_numbers
                               ? "\nA / ends a row, so write values as integers or decimals."
                               : "");
  }
  if (cells->len == rows * columns)
    return g_steal_pointer (&cells);
  return fail_null_at (text, error,
                       "%u cells are given, and a %u×%u board has %u\nSeparate the rows with /.",
                       cells->len, rows, columns, rows * columns);
}

static char
mark_of (Span cell)
{
  if (span_is (cell, "X") || span_is (cell, "×"))
    return 'X';
  if (span_is (cell, "O") || span_is (cell, "0"))
    return 'O';
  return span_is_empty (cell) || span_is_among (cell, ". _ - − – ·") ? '.' : '\0';
}

gboolean
grid_read_board (Span text, guint rows, guint columns, char *cells, GError **error)
{
  g_autoptr (GArray) spans = split_cells (text, rows, columns, split_marks, error);
  for (guint i = 0; spans && i < spans->len; i++) {
    Span cell = g_array_index (spans, Span, i);
    cells[i] = mark_of (cell);
    if (!cells[i])
      return fail_at (cell, error, "'%s' is not a mark\nA cell is X, O, or . if it is empty.",
                      span_brief (cell).text);
  }
  return spans != NULL;
}

gboolean
grid_read_values (Span text, guint rows, guint columns, ValuePool *pool, Value *values,
                  GError **error)
{
  g_autoptr (GArray) spans = split_cells (text, rows, columns, split_numbers, error);
  for (guint i = 0; spans && i < spans->len; i++) {
    Span cell = g_array_index (spans, Span, i);
    if (!number_parse (cell, pool, &values[i], error))
      return FALSE;
    if (!value_is_finite (values[i]))
      return fail_at (cell, error, "a cell's value must be finite");
  }
  return spans != NULL;
}
