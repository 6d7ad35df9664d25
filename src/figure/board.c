#include "figure/board.h"

#include "games/board.h"

#define SMALL_BOARD 48.0
#define LARGE_BOARD 63.0
#define SMALLEST_CELL 9.0
#define MARK_SHARE 0.52
#define STONE_SHARE 0.8
#define LABEL_PADDING 6.0
#define SMALL_COUNTER 6.5
#define LARGE_COUNTER 9.0

/* A heap that is too high for one stack stands in fives, which are easy to count. */
enum { HIGHEST_STACK = 8, FOLDED_STACK = 5, MOST_HEAP_COLUMNS = 23 };

gboolean
board_is_heaps (const BoardPicture *board)
{
  return board->marks[0] == COUNTER || board->marks[0] == EMPTY_HEAP || board->marks[0] == AIR;
}

static guint
stack_height (HeapsView heaps)
{
  guint largest = 1;
  for (guint heap = 0; heap < heaps.count; heap++)
    largest = MAX (largest, heaps.sizes[heap]);
  return largest <= HIGHEST_STACK ? largest : FOLDED_STACK;
}

static guint
stack_count (guint size, guint height)
{
  return MAX (1, (size + height - 1) / height);
}

gboolean
heaps_picture (const Game *game, Strings *strings, BoardPicture *picture)
{
  if (!game->type->heaps)
    return FALSE;
  HeapsView heaps = game->type->heaps (game);
  guint rows = stack_height (heaps), columns = heaps.count - 1;
  for (guint heap = 0; heap < heaps.count; heap++)
    columns += stack_count (heaps.sizes[heap], rows);
  if (columns > MOST_HEAP_COLUMNS)
    return FALSE;

  char *marks = g_strnfill ((gsize) rows * columns, AIR);
  for (guint heap = 0, left = 0; heap < heaps.count; heap++) {
    marks[(rows - 1) * columns + left] = EMPTY_HEAP;
    for (guint i = 0; i < heaps.sizes[heap]; i++)
      marks[(rows - 1 - i % rows) * columns + left + i / rows] = COUNTER;
    left += stack_count (heaps.sizes[heap], rows) + 1;
  }
  *picture = (BoardPicture){ rows, columns, strings_take (strings, marks), .last_move = NO_MOVE };
  return TRUE;
}

BoardPicture
board_picture (const BoardView *view, Move last_move)
{
  return (BoardPicture){ view->rows,
                         view->columns,
                         view->cells,
                         NULL,
                         last_move < (Move) (view->rows * view->columns) ? last_move : NO_MOVE,
                         view->line_count,
                         view->lines,
                         view->has_stones };
}

BoardPicture
cell_values_picture (const BoardView *view, Notation notation, Strings *strings,
                     const char **labels)
{
  gsize cells = (gsize) view->rows * view->columns;
  for (gsize cell = 0; cell < cells; cell++)
    labels[cell] = number_short (strings, view->values[cell], notation);
  return (BoardPicture){ view->rows, view->columns, strings_take (strings, g_strnfill (cells, '.')),
                         labels, .last_move = NO_MOVE };
}

double
board_cell_size (Typesetter *typesetter, const BoardPicture *board, gboolean large)
{
  if (board_is_heaps (board))
    return large ? LARGE_COUNTER : SMALL_COUNTER;
  double size = MAX (SMALLEST_CELL, (large ? LARGE_BOARD : SMALL_BOARD)
                                        / MAX (3, MAX (board->rows, board->columns)));
  for (guint cell = 0; board->labels && cell < board->rows * board->columns; cell++)
    size = MAX (size,
                typeset_line (typesetter, STYLE_NOTE, board->labels[cell])->width + LABEL_PADDING);
  return size;
}

Box
board_cell_box (const BoardPicture *board, Box area, guint cell)
{
  g_assert (board->columns > 0);
  double size = box_width (area) / board->columns;
  guint row = cell / board->columns, column = cell % board->columns;
  return (Box){ area.left + column * size, area.top + row * size, area.left + (column + 1) * size,
                area.top + (row + 1) * size };
}

void
board_draw_mark (Scene *scene, const BoardPicture *board, Box area, guint cell)
{
  char mark = board->marks[cell];
  double size = (board->has_stones ? STONE_SHARE : MARK_SHARE) * box_width (area) / board->columns;
  Box box = box_around (box_centre (board_cell_box (board, area, cell)), size, size);
  if (board->has_stones && mark != '.') {
    scene_ellipse (scene, mark == 'X' ? STYLE_BLACK_STONE : STYLE_WHITE_STONE, box);
    return;
  }
  if (mark == 'O')
    scene_ellipse (scene, STYLE_O, box_grow (box, box_width (box) / 16));
  if (mark == 'X') {
    scene_line (scene, STYLE_X, (Point){ box.left, box.top }, (Point){ box.right, box.bottom });
    scene_line (scene, STYLE_X, (Point){ box.left, box.bottom }, (Point){ box.right, box.top });
  }
}

/* X and O stand between the lines of the grid, and Go stones on their crossings. */
static void
draw_grid (Scene *scene, const BoardPicture *board, Box area)
{
  double size = box_width (area) / board->columns;
  Box lines = box_grow (area, board->has_stones ? -size / 2 : 0);
  for (guint row = 1; row + board->has_stones < board->rows; row++)
    scene_line (scene, STYLE_GRID, (Point){ lines.left, lines.top + row * size },
                (Point){ lines.right, lines.top + row * size });
  for (guint column = 1; column + board->has_stones < board->columns; column++)
    scene_line (scene, STYLE_GRID, (Point){ lines.left + column * size, lines.top },
                (Point){ lines.left + column * size, lines.bottom });
  scene_rectangle (scene, STYLE_BOARD, lines);
}

gboolean
board_is_in_line (const BoardPicture *board, guint cell)
{
  guint width = board->columns;
  for (guint i = 0; width > 0 && i < board->line_count; i++) {
    BoardLine line = board->lines[i];
    int rows = (int) (line.end / width - line.start / width),
        columns = (int) (line.end % width) - (int) (line.start % width);
    guint steps = MAX (rows, ABS (columns)),
          stride = MAX (1, (line.end - line.start) / MAX (steps, 1));
    if (cell >= line.start && cell <= line.end && (cell - line.start) % stride == 0)
      return TRUE;
  }
  return FALSE;
}

/* Where there are several heaps, each stands on a line, which is all that is left of an empty one.
 */
static void
draw_heaps (Scene *scene, const BoardPicture *board, Box area)
{
  double size = box_width (area) / board->columns;
  guint bottom_row = (board->rows - 1) * board->columns;
  gboolean are_several = memchr (board->marks + bottom_row, AIR, board->columns) != NULL;
  for (guint cell = 0; cell < board->rows * board->columns; cell++) {
    Box box = board_cell_box (board, area, cell);
    if (board->marks[cell] == COUNTER)
      scene_ellipse (scene, STYLE_BLACK_STONE, box_move (box_grow (box, -size / 7), 0, -size / 7));
    if (are_several && cell >= bottom_row && board->marks[cell] != AIR)
      scene_line (scene, STYLE_BOARD, (Point){ box.left, box.bottom },
                  (Point){ box.right, box.bottom });
  }
}

void
board_draw (Scene *scene, const BoardPicture *board, Box area)
{
  if (board_is_heaps (board)) {
    draw_heaps (scene, board, area);
    return;
  }
  if (board->has_stones)
    scene_rectangle (scene, STYLE_GO_BOARD, area);
  if (board->last_move >= 0) {
    scene_rectangle (scene, STYLE_LAST_MOVE, board_cell_box (board, area, board->last_move));
    scene_rectangle (scene, STYLE_BOARD, board_cell_box (board, area, board->last_move));
  }
  draw_grid (scene, board, area);
  for (guint cell = 0; cell < board->rows * board->columns; cell++) {
    board_draw_mark (scene, board, area, cell);
    if (board->labels)
      scene_centred_text (scene, STYLE_NOTE, board->labels[cell],
                          box_centre (board_cell_box (board, area, cell)));
    /* A stroke through the line would turn each X into an asterisk. */
    if (board_is_in_line (board, cell))
      scene_rectangle (scene, STYLE_BOARD_LINE, board_cell_box (board, area, cell));
  }
}

void
board_draw_coordinates (Scene *scene, const BoardView *board, Box area)
{
  double size = box_width (area) / board->columns;
  for (guint row = 0; row < board->rows; row++)
    scene_text (scene, STYLE_LEGEND, board_row_name (board, row, scene->strings),
                (Point){ area.left - LABEL_PADDING, area.top + (row + 0.5) * size + 4 },
                ANCHOR_END);
  for (guint column = 0; column < board->columns; column++)
    scene_centred_text (
        scene, STYLE_LEGEND, board_column_name (board, column, scene->strings),
        (Point){ area.left + (column + 0.5) * size, area.bottom + 2 * LABEL_PADDING });
}
