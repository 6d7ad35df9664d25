/* Where everything in a figure's tree goes.
 *
 * Each level has a band that holds its glyphs, and above that a gutter that holds only edges and
 * their labels. No edge slants through a band where a glyph could be, which is why none crosses a
 * label. */
#pragma once

#include "figure/node-box.h"

typedef struct {
  guint start, end; /* the figure's nodes in this level */
  double gutter_top;
  double
      label_room; /* between the gutter and the band, if edge labels found no room beside edges */
  double top, bottom; /* of the band */
} Band;

typedef struct {
  Point top;                  /* the middle of the top of the shape */
  Point edge_start, edge_end; /* the slanted part of the edge into it */
  Box label;                  /* of that edge */
} Place;

typedef struct {
  const Figure *figure;
  NodeBox *boxes;
  Place *places;
  Band *bands;
} TreeLayout;

TreeLayout *tree_layout_new (const Figure *figure, Typesetter *typesetter);
void tree_layout_free (TreeLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TreeLayout, tree_layout_free)
