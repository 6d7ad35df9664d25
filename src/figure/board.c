#include "figure/board.h"

#include "games/board.h"

#define SMALL_BOARD 48.0
#define LARGE_BOARD 63.0
#define SMALLEST_CELL 9.0
#define MARK_SHARE 0.52
#define STONE_SHARE 0.8
#define LABEL_PADDING 6.0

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

/* The stroke runs a little past the centres of the end cells, so that it crosses their marks. */
static void
draw_finished_line (Scene *scene, const BoardPicture *board, Box area, BoardLine line)
{
  Point start = box_centre (board_cell_box (board, area, line.start)),
        end = box_centre (board_cell_box (board, area, line.end));
  double length = MAX (fabs (end.x - start.x), fabs (end.y - start.y));
  double beyond = length > 0 ? 0.38 * box_width (area) / board->columns / length : 0;
  scene_line (scene, STYLE_BOARD_LINE, point_between (start, end, -beyond),
              point_between (start, end, 1 + beyond));
}

void
board_draw (Scene *scene, const BoardPicture *board, Box area)
{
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
  }
  for (guint i = 0; i < board->line_count; i++)
    draw_finished_line (scene, board, area, board->lines[i]);
}

void
board_draw_coordinates (Scene *scene, const BoardPicture *board, Box area)
{
  double size = box_width (area) / board->columns;
  for (guint row = 0; row < board->rows; row++)
    scene_text (scene, STYLE_LEGEND, strings_printf (scene->strings, "%u", board->rows - row),
                (Point){ area.left - LABEL_PADDING, area.top + (row + 0.5) * size + 4 },
                ANCHOR_END);
  for (guint column = 0; column < board->columns; column++)
    scene_centred_text (
        scene, STYLE_LEGEND, (char[]){ board_column_letter (board->has_stones, column), '\0' },
        (Point){ area.left + (column + 0.5) * size, area.bottom + 2 * LABEL_PADDING });
}
