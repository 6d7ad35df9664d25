/* What the user wants to see of a tree. */
#pragma once

#include "tree/tree.h"

typedef enum {
  SHOW_TITLE,
  SHOW_LEGEND,
  SHOW_LEVELS,
  SHOW_NAMES,
  SHOW_MOVES,
  SHOW_VALUES,
  SHOW_BOUNDS,
  SHOW_WINDOWS,
  SHOW_HISTORY,
  SHOW_TRUE,
  SHOW_CUTS,
  SHOW_PATH,
  SHOW_SUMS,
  SHOW_EVALUATIONS,
  SHOW_OWNERS,
  SHOW_SCORES,
  SHOW_TABLE,
} Annotation;

typedef enum { BOARDS_LEAVES, BOARDS_NONE, BOARDS_ALL } Boards;

/* No tree is folded narrower than this. */
enum { FEWEST_TIPS = 4 };

/* The zeroed structure holds the defaults. */
typedef struct {
  guint hidden;      /* a bit for each Annotation */
  const char *title; /* for a picture that is no tree; NULL for its own */
  Boards boards;
  NodeId focus;
  gboolean has_depth; /* without one, a tree that is too wide folds itself */
  guint depth;        /* levels to show below the focus */
  gboolean collapse_pruned;
  gboolean shows_entry; /* give each window as the node is entered, and not as it is left */
  gboolean is_on_page;  /* which can explain more beside the tree, and has room for every board */
  gboolean has_steps;   /* show the search step by step */
  guint step;           /* the only one that will be drawn, or 0 */
  guint most_tips;      /* nodes side by side that there is room for; 0 if there is no such limit */
} View;

static inline gboolean
view_shows (const View *view, Annotation annotation)
{
  return !(view->hidden & 1U << annotation);
}
