/* The part of a figure that does not depend on a search: the nodes that are shown, with their
 * names, moves and boards, and wedges for the rest. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "games/words.h"

typedef struct {
  const Problem *problem;
  const Tree *tree;     /* the problem's, or one with other kinds */
  const NodeId *order;  /* from a node's first_child on: its children as drawn; or NULL */
  const guint8 *shown;  /* by node */
  const guint8 *pruned; /* by node, if wedges are to count those; or NULL */
  const View *view;
  const char *playout_result; /* drawn below playout_start, after a wavy line; or NULL */
  NodeId playout_start;
  const guint8 *stubs; /* by node: whether it is drawn as if it had no children; or NULL */
} Skeleton;

/* The figure borrows names from the tree. */
Figure *skeleton_build (const Skeleton *skeleton, GError **error);

/* A picture of VIEW that lasts as long as FIGURE. LAST_MOVE is a cell, or -1. */
BoardPicture *figure_keep_board (Figure *figure, BoardView view, int last_move);

/* Adds to the legend what each shape of inner node that FIGURE has stands for. */
void figure_explain_shapes (Figure *figure, const Words *words);

/* Whether leaves will carry boards. */
gboolean skeleton_has_boards (const Problem *problem, const View *view);

/* Ends the legend with the marks and rules of the game, and with a word on folding if IS_AUTOMATIC.
 * Then drops the title and the legend if the view hides them. */
void skeleton_finish (const Skeleton *skeleton, Figure *figure, gboolean is_automatic);
