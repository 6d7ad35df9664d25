/* The marks that the still picture of a UCT result shares with its steps. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "methods/uct/result.h"

/* An edge can be both selected and backed up. It is then drawn as selected, and the arrow beside
 * its node still tells of the back-up. */
typedef struct {
  gboolean is_selected, is_backed_up, is_recommended;
} UctMarks;

void uct_mark (NodeAppearance *appearance, UctMarks marks, const View *view);
void uct_explain_marks (Figure *figure, const UctResult *uct, const View *view);

/* The board on which the playout of ITERATION ended, or NULL if there is none to show. */
const BoardPicture *uct_final_board (Figure *figure, const UctResult *uct,
                                     const Iteration *iteration, const View *view);

/* Whether the final picture shows the last playout and the next selection. The steps of a live
 * search, and its picture on a page, end on the recommendation alone. */
static inline gboolean
uct_shows_paths (const UctResult *uct, const View *view)
{
  return !uct_is_live (uct) || !(view->has_steps || view->is_on_page);
}
