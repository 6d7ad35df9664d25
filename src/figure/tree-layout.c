#include "figure/tree-layout.h"

#include "figure/edges.h"
#include "render/tidy.h"

#define SIBLING_GAP 9.0
#define COUSIN_GAP 17.0
#define SMALL_TREE_GAP 24.0 /* added to the gaps, less a pixel for each tip */
#define LEAST_GUTTER 42.0
#define MOST_GUTTER 200.0
#define GUTTER_SLOPE 0.21 /* wide fans need height, or their edges run together */
#define MOST_WIDENING 1.5

static void
find_bands (const TreeLayout *layout)
{
  for (guint i = layout->figure->nodes->len; i-- > 0;) {
    Band *band = &layout->bands[figure_node (layout->figure, i)->level];
    band->start = i;
    band->end = MAX (band->end, i + 1);
  }
}

/* Nodes of one shape in a level all get the size of the largest, which looks tidier. A node that
 * would grow by more than MOST_WIDENING keeps its own size. */
static void
even_out_shapes (const TreeLayout *layout, const Band *band)
{
  double widths[SHAPE_WEDGE] = { 0 }, heights[SHAPE_WEDGE] = { 0 };
  for (guint i = band->start; i < band->end; i++) {
    Shape shape = figure_node (layout->figure, i)->shape;
    if (shape == SHAPE_WEDGE)
      continue;
    widths[shape] = MAX (widths[shape], layout->boxes[i].width);
    heights[shape] = MAX (heights[shape], layout->boxes[i].height);
  }
  for (guint i = band->start; i < band->end; i++) {
    Shape shape = figure_node (layout->figure, i)->shape;
    if (shape == SHAPE_WEDGE || widths[shape] > MOST_WIDENING * layout->boxes[i].width)
      continue;
    layout->boxes[i].width = widths[shape];
    layout->boxes[i].height = heights[shape];
  }
}

/* How far the node at INDEX must reach to the right for its edge's label to fit beside a drop. The
 * label may hang over the next node, but not over a wedge or a playout, which start higher. */
static double
label_reach (const TreeLayout *layout, guint index)
{
  if (index + 1 == layout->bands[figure_node (layout->figure, index)->level].end)
    return 0;
  gboolean may_overhang = shape_is_node (figure_node (layout->figure, index + 1)->shape);
  return edge_drop_room (&layout->boxes[index].edge_label).x - SIBLING_GAP
         - (may_overhang ? layout->boxes[index + 1].left : 0);
}

static void
place_horizontally (const TreeLayout *layout)
{
  guint count = layout->figure->nodes->len;
  g_autofree TidyNode *nodes = g_new (TidyNode, count);
  for (guint i = 0; i < count; i++) {
    const FigureNode *node = figure_node (layout->figure, i);
    nodes[i] = (TidyNode){ node->first_child, node->child_count, layout->boxes[i].left,
                           MAX (layout->boxes[i].right, label_reach (layout, i)), 0 };
  }
  double extra_gap = layout->figure->is_tight
                         ? 0
                         : CLAMP (SMALL_TREE_GAP - figure_count_tips (layout->figure), 0,
                                  SMALL_TREE_GAP * 2 / 3);
  tidy_layout (nodes, count, SIBLING_GAP + extra_gap, COUSIN_GAP + extra_gap);
  for (guint i = 0; i < count; i++)
    layout->places[i].top.x = nodes[i].x;
}

static double
gutter_height (const TreeLayout *layout, const Band *band, double label_height)
{
  double reach = 0;
  for (guint i = band->start; i < band->end; i++)
    reach = MAX (reach, fabs (layout->places[i].top.x
                              - layout->places[figure_node (layout->figure, i)->parent].top.x));
  return CLAMP (GUTTER_SLOPE * reach, LEAST_GUTTER, MOST_GUTTER) + MIN (label_height, LEAST_GUTTER);
}

/* Places BAND below the one before it, and routes the edges into it. If their labels do not fit
 * beside them, the edges are routed again to bend above their nodes and drop straight down. */
static void
place_band (const TreeLayout *layout, Band *band)
{
  double label_height = 0, label_room = 0, height = 0;
  for (guint i = band->start; i < band->end; i++) {
    label_height = MAX (label_height, layout->boxes[i].edge_label.height);
    label_room = MAX (label_room, edge_drop_room (&layout->boxes[i].edge_label).y);
    height = MAX (height, node_box_bottom (&layout->boxes[i]));
  }
  if (band != layout->bands) {
    band->gutter_top = band[-1].bottom;
    band->top = band->gutter_top + gutter_height (layout, band, label_height);
    edges_route (layout, band);
    if (!edges_label_beside (layout, band)) {
      band->label_room = label_room;
      band->top = band->gutter_top + gutter_height (layout, band, 0) + band->label_room;
      edges_route (layout, band);
      edges_label_drops (layout, band);
    }
  }
  band->bottom = band->top + height;
  /* Wedges and playout results have no edge label, so they start where the edges end. */
  for (guint i = band->start; i < band->end; i++)
    layout->places[i].top.y
        = band->top
          - (shape_is_node (figure_node (layout->figure, i)->shape) ? 0 : band->label_room);
}

TreeLayout *
tree_layout_new (const Figure *figure, Typesetter *typesetter)
{
  guint count = figure->nodes->len, levels = figure->level_names->len;
  TreeLayout *layout = g_new (TreeLayout, 1);
  *layout = (TreeLayout){ figure, g_new (NodeBox, count), g_new0 (Place, count),
                          g_new0 (Band, levels) };
  find_bands (layout);
  for (guint i = 0; i < count; i++)
    layout->boxes[i] = node_box_measure (typesetter, figure_node (figure, i));
  for (guint level = 0; level < levels; level++)
    even_out_shapes (layout, &layout->bands[level]);
  for (guint i = 0; i < count; i++)
    node_box_arrange (&layout->boxes[i], typesetter, figure_node (figure, i));
  place_horizontally (layout);
  for (guint level = 0; level < levels; level++)
    place_band (layout, &layout->bands[level]);
  return layout;
}

void
tree_layout_free (TreeLayout *layout)
{
  g_free (layout->boxes);
  g_free (layout->places);
  g_free (layout->bands);
  g_free (layout);
}
