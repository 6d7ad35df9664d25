/* Draws a board as a small grid, and heaps as stacks of counters. */
#pragma once

#include "figure/figure.h"
#include "render/scene.h"

/* Heaps are drawn as a board without a grid, whose marks are these. */
enum { COUNTER = '*', EMPTY_HEAP = '0', AIR = ' ' };
gboolean board_is_heaps (const BoardPicture *board);

/* The side of a cell. LARGE is for the position that a tree starts from. */
double board_cell_size (Typesetter *typesetter, const BoardPicture *board, gboolean large);

/* AREA has the board's proportions. */
void board_draw (Scene *scene, const BoardPicture *board, Box area);

/* It borrows from VIEW. LAST_MOVE may be NO_MOVE, or a pass. */
BoardPicture board_picture (const BoardView *view, Move last_move);

/* An empty board with the values of VIEW's cells. It fills LABELS, which has room for one to a
 * cell, and borrows it. The texts belong to STRINGS. */
BoardPicture cell_values_picture (const BoardView *view, Notation notation, Strings *strings,
                                  const char **labels);

/* The heaps of GAME, with marks that belong to STRINGS. Returns FALSE if it has none, or if they
 * are too wide to take in at a glance. */
gboolean heaps_picture (const Game *game, Strings *strings, BoardPicture *picture);

/* Whether CELL is part of a finished line. */
gboolean board_is_in_line (const BoardPicture *board, guint cell);

Box board_cell_box (const BoardPicture *board, Box area, guint cell);

/* Only the mark or stone of CELL. */
void board_draw_mark (Scene *scene, const BoardPicture *board, Box area, guint cell);

/* The names of the columns below AREA, and those of the rows to its left. */
void board_draw_coordinates (Scene *scene, const BoardView *board, Box area);
