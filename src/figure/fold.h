/* Chooses the nodes to draw. A tree too wide to read is folded, never shrunk. */
#pragma once

#include "figure/view.h"

typedef struct {
  guint8 *shown;         /* by node */
  gboolean is_automatic; /* whether more is hidden than the view asked for */
} Folding;

/* PRUNED tells for each node whether it was pruned, STUBS whether it is drawn without children, and
 * CHOSEN gives its best child or NO_NODE. Each may be NULL. Pruned subtrees are folded first, and
 * the principal variation is kept open. WIDE means that leaves carry boards, so that fewer fit. */
Folding fold_tree (const Tree *tree, const guint8 *pruned, const guint8 *stubs,
                   const NodeId *chosen, const View *view, gboolean wide);
/* For an MCTS tree: keeps the most visited branches, and the paths to the COUNT nodes in KEPT. */
Folding fold_by_visits (const Tree *tree, const View *view, const NodeId *kept, guint count);
/* For the steps of an MCTS search: draws the paths to the COUNT nodes in WANTED, with all the
 * siblings along them. The first NEEDED are always drawn, and the rest for as long as there is
 * room. */
Folding fold_by_paths (const Tree *tree, const View *view, const NodeId *wanted, guint count,
                       guint needed);
void folding_clear (Folding *folding);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Folding, folding_clear)
