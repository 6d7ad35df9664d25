/* The edges into one band of a TreeLayout: their routes, their labels, and how they are drawn. */
#pragma once

#include "figure/tree-layout.h"

#define LABEL_MARGIN 3.0

void edges_route (const TreeLayout *layout, const Band *band);

/* Puts each label beside its edge; FALSE if one would touch something. */
gboolean edges_label_beside (const TreeLayout *layout, const Band *band);

/* The fallback, which always fits: puts each label above its node, in the band's label_room. */
void edges_label_above (const TreeLayout *layout, const Band *band);

/* Draws the edge into the node at INDEX, with its label and its cut. */
void edge_draw (Scene *scene, const TreeLayout *layout, guint index,
                const NodeAppearance *appearance);

/* Draws a cutoff mark, a double stroke, at SHARE of the way along the line from FROM to TO. */
void cut_draw (Scene *scene, Point from, Point to, double share);
