/* The edges into one band of a plan: their routes, their labels, and how they are drawn. */
#pragma once

#include "figure/tree-layout.h"

#define LABEL_MARGIN 3.0

void edges_route (const TreeLayout *layout, const Band *band);

/* Puts each label beside its edge; FALSE if one would touch something. */
gboolean edges_label_beside (const TreeLayout *layout, const Band *band);

/* Puts each label at the end of its edge, in the band's label room. There is always space there. */
void edges_label_above (const TreeLayout *layout, const Band *band);

/* Draws the edge into the node at INDEX, with its label and its cut. */
void edge_draw (Scene *scene, const TreeLayout *layout, guint index,
                const NodeAppearance *appearance);

/* The double stroke across the line from FROM to TO, at SHARE of the way. */
void cut_draw (Scene *scene, Point from, Point to, double share);
