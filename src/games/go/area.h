/* Area scoring: a point belongs to the colour that stands on it, or that alone can reach it. */
#pragma once

#include "games/go/board.h"

/* Sets OWNERS, by vertex, to a Colour: GO_BLACK, GO_WHITE, or another for neither. */
void go_find_owners (const GoBoard *board, guint8 owners[GO_VERTICES]);

typedef struct {
  int black, white;
} Area;

Area go_area (const GoBoard *board);
