#include "figures/board.h"

#define SMALL_BOARD 48.0
#define LARGE_BOARD 63.0
#define SMALLEST_CELL 9.0
#define MARK_SHARE 0.52
#define LABEL_PADDING 6.0

double
board_cell_size (Typesetter *typesetter, const BoardPicture *board, gboolean large)
{
  double size = MAX (SMALLEST_CELL, (large ? LARGE_BOARD : SMALL_BOARD)
                                        / MAX (3, MAX (board->rows, board->columns)));
  for (guint cell = 0; board->labels && cell < board->rows * board->columns; cell++)
    size = MAX (size,
                typeset_line (typesetter, STYLE_NOTE, board->labels[cell])->width + LABEL_PADDING);
  return size;
}

static Box
cell_box (const BoardPicture *board, Box area, guint cell)
{
  g_assert (board->columns > 0);
  double size = box_width (area) / board->columns;
  guint row = cell / board->columns, column = cell % board->columns;
  return (Box){ area.left + column * size, area.top + row * size, area.left + (column + 1) * size,
                area.top + (row + 1) * size };
}

static void
draw_mark (Scene *scene, char mark, Box cell)
{
  Box box = box_around (box_centre (cell), MARK_SHARE * box_width (cell),
                        MARK_SHARE * box_width (cell));
  if (mark == 'O')
    scene_ellipse (scene, STYLE_O, box_grow (box, box_width (box) / 16));
  if (mark == 'X') {
    scene_line (scene, STYLE_X, (Point){ box.left, box.top }, (Point){ box.right, box.bottom });
    scene_line (scene, STYLE_X, (Point){ box.left, box.bottom }, (Point){ box.right, box.top });
  }
}

static void
draw_grid (Scene *scene, const BoardPicture *board, Box area)
{
  double size = box_width (area) / board->columns;
  for (guint row = 1; row < board->rows; row++)
    scene_line (scene, STYLE_GRID, (Point){ area.left, area.top + row * size },
                (Point){ area.right, area.top + row * size });
  for (guint column = 1; column < board->columns; column++)
    scene_line (scene, STYLE_GRID, (Point){ area.left + column * size, area.top },
                (Point){ area.left + column * size, area.bottom });
  scene_rectangle (scene, STYLE_BOARD, area);
}

/* The stroke runs a little past the centres of the end cells, so that it crosses their marks. */
static void
draw_finished_line (Scene *scene, const BoardPicture *board, Box area, BoardLine line)
{
  Point start = box_centre (cell_box (board, area, line.start)),
        end = box_centre (cell_box (board, area, line.end));
  double length = MAX (fabs (end.x - start.x), fabs (end.y - start.y));
  double beyond = length > 0 ? 0.38 * box_width (area) / board->columns / length : 0;
  scene_line (scene, STYLE_BOARD_LINE, point_between (start, end, -beyond),
              point_between (start, end, 1 + beyond));
}

void
board_draw (Scene *scene, const BoardPicture *board, Box area)
{
  if (board->last_move >= 0) {
    scene_rectangle (scene, STYLE_LAST_MOVE, cell_box (board, area, board->last_move));
    scene_rectangle (scene, STYLE_BOARD, cell_box (board, area, board->last_move));
  }
  draw_grid (scene, board, area);
  for (guint cell = 0; cell < board->rows * board->columns; cell++) {
    draw_mark (scene, board->marks[cell], cell_box (board, area, cell));
    if (board->labels)
      scene_centred_text (scene, STYLE_NOTE, board->labels[cell],
                          box_centre (cell_box (board, area, cell)));
  }
  for (guint i = 0; i < board->line_count; i++)
    draw_finished_line (scene, board, area, board->lines[i]);
}
