#include "figure/tree-layout.h"

#include "figure/edges.h"
#include "render/tidy.h"

#define SIBLING_GAP 9.0
#define COUSIN_GAP 17.0
#define SMALL_TREE_AIR 24.0 /* more gap, less a pixel for each tip */
#define LEAST_GUTTER 42.0
#define MOST_GUTTER 200.0
#define GUTTER_SLOPE 0.21 /* wide fans need height, or their edges run together */
#define LIKE_SIZE 1.5

static void
find_bands (const Plan *plan)
{
  for (guint i = plan->figure->nodes->len; i-- > 0;) {
    Band *band = &plan->bands[figure_node (plan->figure, i)->level];
    band->start = i;
    band->end = MAX (band->end, i + 1);
  }
}

/* Like shapes in a level get one size, unless one is far wider than the others. */
static void
even_out_shapes (const Plan *plan, const Band *band)
{
  double widths[SHAPE_WEDGE] = { 0 }, heights[SHAPE_WEDGE] = { 0 };
  for (guint i = band->start; i < band->end; i++) {
    Shape shape = figure_node (plan->figure, i)->shape;
    if (shape == SHAPE_WEDGE)
      continue;
    widths[shape] = MAX (widths[shape], plan->glyphs[i].width);
    heights[shape] = MAX (heights[shape], plan->glyphs[i].height);
  }
  for (guint i = band->start; i < band->end; i++) {
    Shape shape = figure_node (plan->figure, i)->shape;
    if (shape == SHAPE_WEDGE || widths[shape] > LIKE_SIZE * plan->glyphs[i].width)
      continue;
    plan->glyphs[i].width = widths[shape];
    plan->glyphs[i].height = heights[shape];
  }
}

static void
place_across (const Plan *plan)
{
  guint count = plan->figure->nodes->len;
  g_autofree TidyNode *nodes = g_new (TidyNode, count);
  for (guint i = 0; i < count; i++) {
    const FigureNode *node = figure_node (plan->figure, i);
    nodes[i] = (TidyNode){ node->first_child, node->child_count, plan->glyphs[i].left,
                           plan->glyphs[i].right, 0 };
  }
  double air = CLAMP (SMALL_TREE_AIR - figure_count_tips (plan->figure), 0, SMALL_TREE_AIR * 2 / 3);
  tidy_layout (nodes, count, SIBLING_GAP + air, COUSIN_GAP + air);
  for (guint i = 0; i < count; i++)
    plan->places[i].top.x = nodes[i].x;
}

static double
gutter_height (const Plan *plan, const Band *band, double label_height)
{
  double reach = 0;
  for (guint i = band->start; i < band->end; i++)
    reach = MAX (reach, fabs (plan->places[i].top.x
                              - plan->places[figure_node (plan->figure, i)->parent].top.x));
  return CLAMP (GUTTER_SLOPE * reach, LEAST_GUTTER, MOST_GUTTER) + MIN (label_height, LEAST_GUTTER);
}

static void
place_band (const Plan *plan, Band *band)
{
  double label_height = 0, height = 0;
  for (guint i = band->start; i < band->end; i++) {
    label_height = MAX (label_height, plan->glyphs[i].edge_label.height);
    height = MAX (height, glyph_bottom (&plan->glyphs[i]));
  }
  if (band != plan->bands) {
    band->gutter_top = band[-1].bottom;
    band->top = band->gutter_top + gutter_height (plan, band, label_height);
    edges_route (plan, band);
    if (!edges_label_beside (plan, band)) {
      band->label_room = label_height + 2 * LABEL_MARGIN;
      band->top = band->gutter_top + gutter_height (plan, band, 0) + band->label_room;
      edges_route (plan, band);
      edges_label_above (plan, band);
    }
  }
  band->bottom = band->top + height;
  for (guint i = band->start; i < band->end; i++)
    plan->places[i].top.y
        = band->top - (shape_is_node (figure_node (plan->figure, i)->shape) ? 0 : band->label_room);
}

Plan *
plan_new (const Figure *figure, Typesetter *typesetter)
{
  guint count = figure->nodes->len, levels = figure->level_names->len;
  Plan *plan = g_new (Plan, 1);
  *plan = (Plan){ figure, g_new (Glyph, count), g_new0 (Place, count), g_new0 (Band, levels) };
  find_bands (plan);
  for (guint i = 0; i < count; i++)
    plan->glyphs[i] = glyph_measure (typesetter, figure_node (figure, i));
  for (guint level = 0; level < levels; level++)
    even_out_shapes (plan, &plan->bands[level]);
  for (guint i = 0; i < count; i++)
    glyph_arrange (&plan->glyphs[i], typesetter, figure_node (figure, i));
  place_across (plan);
  for (guint level = 0; level < levels; level++)
    place_band (plan, &plan->bands[level]);
  return plan;
}

void
plan_free (Plan *plan)
{
  g_free (plan->glyphs);
  g_free (plan->places);
  g_free (plan->bands);
  g_free (plan);
}
