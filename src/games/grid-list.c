/* A board as a program holds it: lists in Python, JavaScript or Lisp, or as numpy prints them. */
#include "games/grid-cells.h"

#define OPENERS "[({"
#define CLOSERS "])}"
#define QUOTES "'\"‘’“”"
#define CONSTRUCTORS "list quote array np.array numpy.array matrix"

static gboolean
starts_with_one_of (Span text, const char *characters)
{
  return !span_is_empty (text) && g_utf8_strchr (characters, -1, span_peek (text));
}

/* TEXT without a start such as "const board =" or "(setq board". */
static Span
without_assignment (Span text)
{
  Span rest = text;
  if (span_take (&rest, "(")
      && span_is_among (span_take_token (&rest, ""), "setq setf defvar defparameter define")) {
    span_skip_space (&rest);
    span_take_token (&rest, "");
    return span_trim (rest);
  }
  rest = text;
  return !span_is_empty (span_take_identifier (&rest, "_. ")) && span_take (&rest, "=")
             ? span_trim (rest)
             : text;
}

gboolean
grid_is_list (Span text)
{
  text = without_assignment (span_trim (text));
  return starts_with_one_of (text, OPENERS QUOTES)
         || span_is_among (span_take_token (&text, "("), CONSTRUCTORS);
}

/* Takes a string, and sets INSIDE. Lisp's quote, as in '(x o) or 'x 'o, is only passed over. */
static gboolean
take_string (Span *rest, Span *inside)
{
  span_take_char (rest);
  Span after = *inside = *rest;
  while (!span_is_empty (after) && !starts_with_one_of (after, QUOTES OPENERS "\n"))
    span_take_char (&after);
  inside->end = after.start;
  if (!starts_with_one_of (after, QUOTES))
    return FALSE;
  span_take_char (&after);
  if (!span_is_empty (after) && !starts_with_one_of (after, CLOSERS ",; \t\n"))
    return FALSE;
  *rest = after;
  return TRUE;
}

/* A string of several marks is a row, or the whole board. */
static void
add_string (Span inside, GridShape shape, GArray *cells)
{
  Span cell = span_trim (inside);
  guint length = (guint) g_utf8_strlen (inside.start, inside.end - inside.start);
  if (!shape.has_marks || length == 0
      || (length != shape.columns && length != shape.rows * shape.columns)) {
    g_array_append_val (cells, cell);
    return;
  }
  while (!span_is_empty (cell = inside)) {
    span_take_char (&inside);
    cell.end = inside.start;
    g_array_append_vals (cells, (Span[]){ span_trim (cell) }, 1);
  }
}

/* Takes the cells up to the next bracket or semicolon. */
static void
take_row (Span *rest, GridShape shape, GArray *cells)
{
  while (span_skip_separators (rest, ",") && !starts_with_one_of (*rest, OPENERS CLOSERS ";")) {
    Span item;
    if (span_take (rest, "//")) {
      span_take_until (rest, '\n');
    } else if (span_take (rest, "dtype=")) {
      span_take_token (rest, ")");
    } else if (starts_with_one_of (*rest, QUOTES)) {
      if (take_string (rest, &item))
        add_string (item, shape, cells);
    } else if (!span_is_among (item = span_take_token (rest, OPENERS CLOSERS ",;#"),
                               CONSTRUCTORS)) {
      g_array_append_val (cells, item);
    }
  }
}

/* Each innermost list is a row; or there is one for the board, or one for each cell: [X][ ][O]. */
gboolean
grid_split_list (Span text, GridShape shape, GArray *cells, GError **error)
{
  Span rest = without_assignment (span_trim (text));
  guint first_width = 0;
  for (gboolean is_opened = FALSE; !span_is_empty (rest);) {
    Span row = rest;
    guint before = cells->len;
    take_row (&rest, shape, cells);
    if (is_opened && cells->len == before && starts_with_one_of (rest, CLOSERS))
      g_array_append_vals (cells, &(Span){ rest.source, rest.start, rest.start }, 1);
    guint width = cells->len - before;
    first_width = first_width ? first_width : width;
    if (width > 0 && before > 0 && (width != first_width || (width != 1 && width != shape.columns)))
      return fail_at (row, error, "this row is %u wide and the first is %u, and the board is %u",
                      width, first_width, shape.columns);
    is_opened = starts_with_one_of (rest, OPENERS);
    span_take_char (&rest);
  }
  return TRUE;
}
