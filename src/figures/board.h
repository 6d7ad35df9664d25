/* Draws a board as a small grid. */
#pragma once

#include "draw/scene.h"
#include "figures/figure.h"

/* The side of a cell. LARGE is for the position that a tree starts from. */
double board_cell_size (Typesetter *typesetter, const BoardPicture *board, gboolean large);

/* AREA has the board's proportions. */
void board_draw (Scene *scene, const BoardPicture *board, Box area);
