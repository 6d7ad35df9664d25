/* The edges into one band of a TreeLayout: their routes, their labels, and how they are drawn. */
#pragma once

#include "figure/tree-layout.h"

void edges_route (const TreeLayout *layout, const Band *band);

/* Puts each label beside its edge; FALSE if one would touch something. */
gboolean edges_label_beside (const TreeLayout *layout, const Band *band);

/* The fallback, which always fits: each edge ends in a vertical drop through the band's label_room,
 * with its label on the right. */
void edges_label_drops (const TreeLayout *layout, const Band *band);

/* The width and the height that LABEL needs to the right of a drop. */
Point edge_drop_room (const TextBlock *label);

/* Draws the edge into the node at INDEX, with its label and its cut. */
void edge_draw (Scene *scene, const TreeLayout *layout, guint index,
                const NodeAppearance *appearance);

/* Draws a cutoff mark, a double stroke, at SHARE of the way along the line from FROM to TO. */
void cut_draw (Scene *scene, Point from, Point to, double share);

/* Draws the mark of an edge that is only tested. */
void ring_draw (Scene *scene, Point centre);
