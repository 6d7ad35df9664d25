/* A board as text, with or without bars, ruled lines, and labels for its rows and columns. */
#include "games/grid-cells.h"

#define BARS "|│┃║¦"

enum { BOX_FIRST = 0x2500, BOX_LAST = 0x257F };

/* One line of a drawing, or what stands between two slashes. */
typedef struct {
  Span text;
  guint band; /* how many ruled lines are above it */
} Row;

typedef enum { FRAME_UNKNOWN, FRAME_LEFT, FRAME_RIGHT } Frame;

#define ROW(rows, i) g_array_index (rows, Row, i)

static gboolean
is_among (gunichar c, const char *characters)
{
  return c && g_utf8_strchr (characters, -1, c);
}

static guint
count_among (Span text, const char *characters)
{
  guint count = 0;
  while (!span_is_empty (text))
    count += is_among (span_take_char (&text), characters);
  return count;
}

static gboolean
ends_with_bar (Span text)
{
  return !span_is_empty (text) && is_among (g_utf8_get_char (g_utf8_prev_char (text.end)), BARS);
}

/* Whether ROW is a ruled line such as "---+---+---" or "├───┼───┤". Single dashes between bars are
 * empty cells instead, and so are up to MOST_CELLS dashes in a board without bars. */
static gboolean
is_ruled (Span row, gboolean has_bars, guint most_cells)
{
  gboolean has_joint = FALSE, has_run = FALSE;
  gunichar before = 0;
  for (Span rest = row; !span_is_empty (rest);) {
    gunichar c = span_take_char (&rest);
    gboolean is_box = c >= BOX_FIRST && c <= BOX_LAST;
    if (!is_box && !is_among (c, "-–—_+=:| \t"))
      return FALSE;
    has_joint |= (is_box && !is_among (c, BARS)) || is_among (c, "+=");
    has_run |= c == before && is_among (c, "-–—_");
    before = c;
  }
  if (has_joint || (has_bars && count_among (row, BARS) == 0))
    return TRUE;
  return has_run && (has_bars || count_among (row, "-–—_") > most_cells);
}

static GArray *
split_rows (Span text, GridShape shape)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));
  gboolean has_bars = count_among (text, BARS) > 0;
  guint most_cells = count_among (text, "\n") >= shape.rows ? shape.columns : G_MAXUINT;
  for (Row row = { 0 }; span_skip_separators (&text, "/;");) {
    const char *end = text.start + strcspn (text.start, "/;#\n");
    row.text = span_trim ((Span){ text.source, text.start, MIN (end, text.end) });
    text.start = row.text.end;
    if (is_ruled (row.text, has_bars, most_cells))
      row.band++;
    else
      g_array_append_val (rows, row);
  }
  return rows;
}

/* Skips bars and white space; returns whether something is left. */
static gboolean
skip_bars (Span *rest)
{
  for (span_skip_space (rest); is_among (span_peek (*rest), BARS); span_skip_space (rest))
    span_take_char (rest);
  return !span_is_empty (*rest);
}

static gboolean
is_blank (Span row)
{
  return !skip_bars (&row);
}

/* Where cells are several lines tall, this keeps one line between each two ruled ones. */
static void
drop_padding (GArray *rows)
{
  if (ROW (rows, 0).band == ROW (rows, rows->len - 1).band)
    return;
  guint kept = 1;
  for (guint i = 1; i < rows->len; i++) {
    Row row = ROW (rows, i), *last = &ROW (rows, kept - 1);
    if (row.band == last->band && is_blank (last->text))
      *last = row;
    else if (row.band != last->band || !is_blank (row.text))
      ROW (rows, kept++) = row;
  }
  g_array_set_size (rows, kept);
}

/* The number of the label that REST starts with: 7 for "7" and 1 for "a"; or -1. */
static int
take_label (Span *rest)
{
  Span label = span_take_identifier (rest, "");
  gsize length = label.end - label.start;
  span_take (rest, ":");
  span_skip_space (rest);
  if (length == 1 && g_ascii_isalpha (*label.start))
    return g_ascii_tolower (*label.start) - 'a' + 1;
  return length > 0 && length <= 2 && strspn (label.start, "0123456789") >= length
             ? (int) g_ascii_strtoull (label.start, NULL, 10)
             : -1;
}

/* Whether ROW counts the columns, from 0, 1 or a. Go leaves the letter i out. */
static gboolean
is_column_labels (Span row, guint columns)
{
  guint count = 0;
  for (int before = -1; skip_bars (&row); count++) {
    gboolean is_j = g_ascii_tolower (*row.start) == 'j';
    int label = take_label (&row);
    if (label < 0 || (count == 0 ? label > 1 : label != before + 1 && !is_j))
      return FALSE;
    before = label;
  }
  return count == columns;
}

static void
drop_column_labels (GArray *rows, GridShape shape)
{
  if (rows->len > shape.rows && is_column_labels (ROW (rows, 0).text, shape.columns))
    g_array_remove_index (rows, 0);
  if (rows->len > shape.rows && is_column_labels (ROW (rows, rows->len - 1).text, shape.columns))
    g_array_set_size (rows, rows->len - 1);
}

/* ROW without a second copy of its LABEL at the end. A 0 there may be a mark, and stays. */
static Span
without_last_label (Span row, int label)
{
  Span last = row;
  for (last.start = row.end; last.start > row.start && g_ascii_isdigit (last.start[-1]);)
    last.start--;
  Span before = span_trim ((Span){ row.source, row.start, last.start });
  return label > 0 && take_label (&last) == label ? before : row;
}

/* A copy of ROWS without their labels; NULL unless those count up from 0, 1 or a, or down to it. */
static GArray *
without_row_labels (GArray *rows, GridShape shape)
{
  if (rows->len < 2 || shape.columns < 2)
    return NULL;
  g_autoptr (GArray) bare = g_array_copy (rows);
  Span top = ROW (rows, 0).text, bottom = ROW (rows, rows->len - 1).text;
  int first = take_label (&top), last = take_label (&bottom);
  for (guint i = 0; i < bare->len; i++) {
    Span *text = &ROW (bare, i).text;
    int label = take_label (text);
    if (label < 0 || label != first + (first < last ? 1 : -1) * (int) i)
      return NULL;
    if (shape.has_marks)
      *text = without_last_label (*text, label);
  }
  return MIN (first, last) <= 1 ? g_steal_pointer (&bare) : NULL;
}

/* Each cell is one character, or else one word. Brackets mark the last move in a diagram. */
static void
split_plainly (Span row, gboolean by_character, const char *separators, GArray *cells)
{
  while (span_skip_separators (&row, separators)) {
    Span cell = row;
    gboolean is_bar = is_among (span_take_char (&row), BARS);
    while (!by_character && !is_bar && !span_is_empty (row) && !g_unichar_isspace (span_peek (row))
           && !is_among (span_peek (row), separators) && !is_among (span_peek (row), BARS))
      span_take_char (&row);
    cell.end = row.start;
    if (!is_bar)
      g_array_append_val (cells, cell);
  }
}

/* In "| X   O |" a cell is known by its place alone. */
static gboolean
split_in_frame (Span row, guint columns, GArray *cells)
{
  if (count_among (row, BARS) != 2 || !is_among (span_take_char (&row), BARS)
      || !ends_with_bar (row)
      || g_utf8_strlen (row.start, row.end - row.start) != 2 * (glong) columns + 2)
    return FALSE;
  gboolean is_spaced = span_take (&row, " ");
  for (guint i = 0; i < columns; i++) {
    Span cell = row;
    span_take_char (&row);
    cell.end = row.start;
    g_array_append_vals (cells, (Span[]){ span_trim (cell) }, 1);
    is_spaced &= span_take (&row, " ");
  }
  return is_spaced;
}

static gboolean
take_bar (Span *rest)
{
  span_skip_space (rest);
  return is_among (span_take_char (rest), BARS);
}

/* Between bars a blank stands for an empty cell: " X |   | O ", or "| X ||   || O |". */
static gboolean
split_at_bars (Span row, guint columns, Frame frame, GArray *cells)
{
  guint bars = count_among (row, BARS);
  gboolean is_framed = is_among (span_peek (row), BARS) && ends_with_bar (row);
  gboolean has_own_boxes = is_framed && bars == 2 * columns;
  gboolean is_boxed = has_own_boxes || (is_framed && bars == columns + 1);
  if (is_boxed || (bars == columns && frame == FRAME_LEFT))
    span_take_char (&row);
  else if (bars == 0 || bars != (frame == FRAME_RIGHT && bars == columns ? columns : columns - 1))
    return FALSE;
  for (guint i = 0; i < columns; i++) {
    Span cell = row;
    while (!span_is_empty (row) && !is_among (span_peek (row), BARS))
      span_take_char (&row);
    cell.end = row.start;
    span_take_char (&row);
    g_array_append_vals (cells, (Span[]){ span_trim (cell) }, 1);
    if (has_own_boxes && i + 1 < columns && !take_bar (&row))
      return FALSE;
  }
  return TRUE;
}

/* A row with a bar for each cell has one of them at its left or its right. If every row has both,
 * only labels can tell which of the two is next to a blank cell. */
static Frame
find_frame (const GArray *rows, gboolean had_labels)
{
  gboolean has_left = TRUE, has_right = TRUE;
  for (guint i = 0; i < rows->len; i++) {
    has_left &= is_among (span_peek (ROW (rows, i).text), BARS);
    has_right &= ends_with_bar (ROW (rows, i).text);
  }
  if (has_left && (had_labels || !has_right))
    return FRAME_LEFT;
  return has_right && !has_left ? FRAME_RIGHT : FRAME_UNKNOWN;
}

/* Appends the cells of ROW, in the way that gives WIDTH of them if there is one. */
static void
split_row (Span row, GridShape shape, Frame frame, guint width, GArray *cells)
{
  guint before = cells->len;
  if (shape.has_marks && split_in_frame (row, shape.columns, cells))
    return;
  g_array_set_size (cells, before);
  if (shape.has_marks && split_at_bars (row, shape.columns, frame, cells))
    return;
  g_array_set_size (cells, before);
  split_plainly (row, FALSE, shape.has_marks ? ",()" : ",", cells);
  if (!shape.has_marks || cells->len == before + width)
    return;
  g_array_set_size (cells, before);
  split_plainly (row, TRUE, ",()", cells);
}

/* All the cells may also stand in one row. */
static gboolean
split_all (const GArray *rows, GridShape shape, Frame frame, GArray *cells, GError **error)
{
  g_array_set_size (cells, 0);
  for (guint i = 0; i < rows->len; i++) {
    Span row = ROW (rows, i).text;
    split_row (row, shape, frame, shape.columns * (rows->len == 1 ? shape.rows : 1), cells);
    if (rows->len > 1 && cells->len != (i + 1) * shape.columns)
      return fail_at (row, error, "this row is %u wide, and the board is %u\n%s",
                      cells->len - i * shape.columns, shape.columns,
                      shape.has_marks ? "Write . for an empty cell, or put a | on each side of it."
                                      : "A / ends a row, so write values as integers or decimals.");
  }
  return TRUE;
}

gboolean
grid_split_drawing (Span text, GridShape shape, GArray *cells, GError **error)
{
  g_autoptr (GArray) rows = split_rows (text, shape);
  /* Among numbers, a line such as "1 2 3" is only known for labels if the rows have them too. */
  g_autoptr (GArray) inner = g_array_copy (rows);
  drop_column_labels (inner, shape);
  if (inner->len > shape.rows)
    drop_padding (inner);
  g_autoptr (GArray) bare = without_row_labels (inner, shape);
  if (bare && split_all (bare, shape, find_frame (bare, TRUE), cells, NULL))
    return TRUE;
  const GArray *plain = shape.has_marks ? inner : rows;
  return split_all (plain, shape, find_frame (plain, FALSE), cells, error);
}
