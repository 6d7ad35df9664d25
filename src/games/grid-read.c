#include "games/grid-read.h"

#include "games/grid-cells.h"

#define CELL(cells, i) g_array_index (cells, Span, i)

/* A Span for each cell. */
static GArray *
split_cells (Span text, GridShape shape, GError **error)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Span));
  if (!(grid_is_list (text) ? grid_split_list : grid_split_drawing) (text, shape, cells, error))
    return NULL;
  if (cells->len == shape.rows * shape.columns)
    return g_steal_pointer (&cells);
  return fail_null_at (text, error,
                       "%u cells are given, and a %u×%u board has %u\nSeparate the rows with /.",
                       cells->len, shape.rows, shape.columns, shape.rows * shape.columns);
}

/* 'X', 'O', '.', or '\0' for anything else. A + is a star point in Go. */
static char
mark_of (Span cell)
{
  if (span_is_among (cell, "X ×"))
    return 'X';
  if (span_is (cell, "O"))
    return 'O';
  return span_is_empty (cell)
                 || span_is_among (cell, ". _ - − – · + None null nil undefined EMPTY E")
             ? '.'
             : '\0';
}

/* Whether each cell that holds no X or O holds its own number, as programs show an empty one. They
 * count from FIRST, and from the top or, as a keypad does, from the bottom. */
static gboolean
is_numbered (const GArray *cells, guint columns, guint first, gboolean from_bottom)
{
  guint rows = cells->len / columns;
  for (guint i = 0; i < cells->len; i++) {
    char mark = mark_of (CELL (cells, i)), number[16];
    guint row = from_bottom ? rows - 1 - i / columns : i / columns;
    g_snprintf (number, sizeof number, "%u", first + row * columns + i % columns);
    if (mark != 'X' && mark != 'O' && !span_is (CELL (cells, i), number))
      return FALSE;
  }
  return TRUE;
}

/* What a 0 stands for among the MARKS, or '\0' if it could be either. It is typed for O, but a
 * board with real Os and no other empty cell may mean it as empty. */
static char
mark_of_zero (const char *marks, guint count)
{
  return memchr (marks, '.', count) || !memchr (marks, 'O', count) ? 'O' : '\0';
}

static gboolean
fail_mark (Span cell, GError **error)
{
  if (number_is (cell))
    return fail_at (cell, error,
                    "'%s' is not a mark: programs differ on which number is X, O or empty\nWrite "
                    "X, O, and . for an empty cell.",
                    span_brief (cell).text);
  return fail_at (cell, error, "'%s' is not a mark\nA cell is X, O, or . if it is empty.",
                  span_brief (cell).text);
}

gboolean
grid_read_board (Span text, guint rows, guint columns, char *cells, GError **error)
{
  g_autoptr (GArray) spans = split_cells (text, (GridShape){ rows, columns, TRUE }, error);
  if (!spans)
    return FALSE;
  guint zeros = 0, others = 0;
  for (guint i = 0; i < spans->len; i++) {
    cells[i] = mark_of (CELL (spans, i));
    zeros += span_is (CELL (spans, i), "0");
    others += !cells[i];
  }
  gboolean has_numbers
      = others > zeros
        && (is_numbered (spans, columns, 0, FALSE) || is_numbered (spans, columns, 1, FALSE)
            || is_numbered (spans, columns, 1, TRUE));
  /* A program that holds the number 0 in a list never means the letter. */
  char zero = zeros == spans->len || grid_is_list (text) ? '\0' : mark_of_zero (cells, spans->len);
  for (guint i = 0; i < spans->len; i++) {
    if (!cells[i])
      cells[i] = has_numbers ? '.' : span_is (CELL (spans, i), "0") ? zero : '\0';
    if (!cells[i])
      return fail_mark (CELL (spans, i), error);
  }
  return TRUE;
}

Span
grid_find_mark (Span text, guint rows, guint columns, guint cell)
{
  g_autoptr (GArray) spans = split_cells (text, (GridShape){ rows, columns, TRUE }, NULL);
  return CELL (spans, cell);
}

gboolean
grid_read_values (Span text, guint rows, guint columns, ValuePool *pool, Value *values,
                  GError **error)
{
  g_autoptr (GArray) spans = split_cells (text, (GridShape){ rows, columns, FALSE }, error);
  for (guint i = 0; spans && i < spans->len; i++) {
    Span cell = CELL (spans, i);
    if (!number_parse (cell, pool, &values[i], error))
      return FALSE;
    if (!value_is_finite (values[i]))
      return fail_at (cell, error, "a cell's value must be finite");
  }
  return spans != NULL;
}
