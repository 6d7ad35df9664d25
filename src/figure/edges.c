#include "figure/edges.h"

#define CUT_LENGTH 14.0
#define CUT_SPACING 4.6
#define STEEP_RUN 1.8
#define WAVE_ROOM 8.0

static double
x_at (Point from, Point to, double y)
{
  return point_between (from, to, (y - from.y) / (to.y - from.y)).x;
}

/* Where the node at INDEX ends on the left (SIDE -1) or on the right (SIDE 1). */
static double
flank (const Plan *plan, guint index, int side)
{
  return plan->places[index].top.x
         + (side < 0 ? -plan->glyphs[index].left : plan->glyphs[index].right);
}

/* Where the edge into INDEX arrives on SIDE: a wedge is as wide as its base. */
static Point
arrival (const Plan *plan, guint index, int side, double y)
{
  Shape shape = figure_node (plan->figure, index)->shape;
  double spread = shape == SHAPE_WEDGE    ? plan->glyphs[index].width / 2
                  : shape == SHAPE_RESULT ? WAVE_ROOM
                                          : 0;
  return (Point){ plan->places[index].top.x + side * spread, y };
}

/* Edges fan out from the node itself if, while in its band, they keep to its own share of the band.
 * Otherwise a stem first leads down past its taller neighbours. */
static Point
fan_origin (const Plan *plan, guint parent, double arrival_y)
{
  const FigureNode *node = figure_node (plan->figure, parent);
  const Band *band = &plan->bands[node->level];
  Point exit = { plan->places[parent].top.x, band->top + plan->glyphs[parent].exit };
  double left = x_at (exit, arrival (plan, node->first_child, -1, arrival_y), band->bottom);
  double right = x_at (
      exit, arrival (plan, node->first_child + node->child_count - 1, 1, arrival_y), band->bottom);
  gboolean is_clear = plan->glyphs[parent].sides_bottom <= plan->glyphs[parent].exit
                      && (parent == band->start
                          || left > (flank (plan, parent - 1, 1) + flank (plan, parent, -1)) / 2)
                      && (parent + 1 == band->end
                          || right < (flank (plan, parent, 1) + flank (plan, parent + 1, -1)) / 2);
  return is_clear ? exit : (Point){ exit.x, band->bottom };
}

void
edges_route (const Plan *plan, const Band *band)
{
  double y = band->top - band->label_room;
  for (guint i = band->start; i < band->end; i++) {
    plan->places[i].edge_start = fan_origin (plan, figure_node (plan->figure, i)->parent, y);
    plan->places[i].edge_end = arrival (plan, i, 0, y);
  }
}

/* The edges of a wide fan are furthest apart near their ends. */
static double
cut_share (const Plan *plan, guint index)
{
  const FigureNode *node = figure_node (plan->figure, index);
  const Place *place = &plan->places[index];
  double in_gutter = figure_node (plan->figure, node->parent)->child_count > 2 ? 0.66 : 0.52;
  double top = plan->bands[node->level].gutter_top;
  return (top + in_gutter * (place->edge_end.y - top) - place->edge_start.y)
         / (place->edge_end.y - place->edge_start.y);
}

static gboolean
touches_cut (const Plan *plan, guint index, Box label)
{
  const Place *place = &plan->places[index];
  Point centre = point_between (place->edge_start, place->edge_end, cut_share (plan, index));
  return figure_node (plan->figure, index)->look.is_cut
         && boxes_overlap (label, box_around (centre, CUT_LENGTH, CUT_LENGTH));
}

/* Whether LABEL lies wholly on SIDE of the edge into INDEX. */
static gboolean
is_on_side (const Plan *plan, guint index, int side, Box label)
{
  Point start = plan->places[index].edge_start,
        end = arrival (plan, index, side, plan->places[index].edge_end.y);
  double near = side < 0 ? label.right : label.left;
  return side * (near - x_at (start, end, label.top)) > 0
         && side * (near - x_at (start, end, label.bottom)) > 0
         && !touches_cut (plan, index, label);
}

static gboolean
label_fits (const Plan *plan, const Band *band, guint index, Box label)
{
  Box padded = box_grow (label, LABEL_MARGIN);
  if (padded.top < band->gutter_top || padded.bottom > band->top
      || touches_cut (plan, index, label))
    return FALSE;
  if (index > band->start
      && (!is_on_side (plan, index - 1, 1, padded)
          || boxes_overlap (box_grow (padded, LABEL_MARGIN), plan->places[index - 1].label)))
    return FALSE;
  return index + 1 == band->end || is_on_side (plan, index + 1, -1, padded);
}

static Box
label_beside (const Plan *plan, const Band *band, guint index, double share, int side)
{
  const Place *place = &plan->places[index];
  const TextBlock *text = &plan->glyphs[index].edge_label;
  double y = band->gutter_top + share * (band->top - band->gutter_top);
  double dx = place->edge_end.x - place->edge_start.x, dy = place->edge_end.y - place->edge_start.y;
  Point normal = { side * dy / hypot (dx, dy), -side * dx / hypot (dx, dy) };
  double gap
      = figure_node (plan->figure, index)->look.is_cut ? CUT_LENGTH * 0.75 : LABEL_MARGIN + 2;
  double distance = gap + (fabs (normal.x) * text->width + fabs (normal.y) * text->height) / 2;
  /* Beside a steep edge the label moves off sideways, and so stays level with its neighbours. */
  Point offset = fabs (dx) < STEEP_RUN * dy ? (Point){ distance / normal.x, 0 }
                                            : (Point){ distance * normal.x, distance * normal.y };
  Point centre = { x_at (place->edge_start, place->edge_end, y) + offset.x, y + offset.y };
  return box_around (centre, text->width, text->height);
}

/* Each label goes on the side away from the middle of its fan, so that it is clear whose it is. */
static gboolean
label_all_at (const Plan *plan, const Band *band, double share)
{
  for (guint i = band->start; i < band->end; i++) {
    Place *place = &plan->places[i];
    place->label = EMPTY_BOX;
    if (plan->glyphs[i].edge_label.count == 0)
      continue;
    place->label
        = label_beside (plan, band, i, share, place->edge_end.x < place->edge_start.x - 1 ? -1 : 1);
    if (!label_fits (plan, band, i, place->label))
      return FALSE;
  }
  return TRUE;
}

gboolean
edges_label_beside (const Plan *plan, const Band *band)
{
  static const double shares[] = { 0.52, 0.64, 0.76 };
  for (gsize i = 0; i < G_N_ELEMENTS (shares); i++) {
    if (label_all_at (plan, band, shares[i]))
      return TRUE;
  }
  return FALSE;
}

void
edges_label_above (const Plan *plan, const Band *band)
{
  for (guint i = band->start; i < band->end; i++) {
    const TextBlock *text = &plan->glyphs[i].edge_label;
    Point centre = { plan->places[i].top.x, band->top - LABEL_MARGIN - text->height / 2 };
    plan->places[i].label
        = text->count > 0 ? box_around (centre, text->width, text->height) : EMPTY_BOX;
  }
}

void
cut_draw (Scene *scene, Point from, Point to, double share)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  Point across
      = { (from.y - to.y) / length * CUT_LENGTH / 2, (to.x - from.x) / length * CUT_LENGTH / 2 };
  for (int side = -1; side <= 1; side += 2) {
    Point at = point_between (from, to, share + side * CUT_SPACING / 2 / length);
    scene_line (scene, STYLE_CUT, (Point){ at.x - across.x, at.y - across.y },
                (Point){ at.x + across.x, at.y + across.y });
  }
}

static void
draw_wedge (Scene *scene, const Plan *plan, guint index, Tone tone)
{
  const Place *place = &plan->places[index];
  wedge_draw (scene, shape_style (SHAPE_WEDGE, tone), place->edge_start,
              arrival (plan, index, -1, place->edge_end.y),
              arrival (plan, index, 1, place->edge_end.y));
}

/* All the edges of a node share its stem, so the first draws it, and a heavy one draws it again. */
static void
draw_stem (Scene *scene, const Plan *plan, const FigureNode *node, const Look *look, Point fan)
{
  const FigureNode *parent = figure_node (plan->figure, node->parent);
  Point exit = { fan.x, plan->places[node->parent].top.y + plan->glyphs[node->parent].exit };
  if (exit.y >= fan.y)
    return;
  if (look->edge_tone == TONE_BEST)
    scene_line (scene, STYLE_EDGE_BEST, exit, fan);
  else if (node == figure_node (plan->figure, parent->first_child))
    scene_line (scene,
                parent->look.tone == TONE_PRUNED && look->tone == TONE_PRUNED ? STYLE_EDGE_PRUNED
                                                                              : STYLE_EDGE,
                exit, fan);
}

void
edge_draw (Scene *scene, const Plan *plan, guint index, const Look *look)
{
  const FigureNode *node = figure_node (plan->figure, index);
  const Place *place = &plan->places[index];
  TextBlock own_label = typeset (scene->typesetter, STYLE_EDGE_LABEL, look->edge_label, LABEL_WRAP);
  const TextBlock *label = look->edge_label ? &own_label : &plan->glyphs[index].edge_label;
  gboolean ends_at_label = label->count > 0 && plan->bands[node->level].label_room > 0;
  Point route[]
      = { place->edge_start,
          place->edge_end,
          { place->top.x, ends_at_label ? place->label.top - LABEL_MARGIN : place->top.y } };

  draw_stem (scene, plan, node, look, place->edge_start);
  if (node->shape == SHAPE_WEDGE && look->is_current)
    scene_polygon (scene, STYLE_EMPHASIS,
                   (Point[]){ place->edge_start, arrival (plan, index, 1, place->edge_end.y),
                              arrival (plan, index, -1, place->edge_end.y) },
                   3);
  if (node->shape == SHAPE_WEDGE)
    draw_wedge (scene, plan, index, look->tone);
  else if (node->shape == SHAPE_RESULT)
    scene_wavy_line (scene, STYLE_PLAYOUT, place->edge_start, place->edge_end);
  else
    scene_polyline (scene, edge_style (look->edge_tone), route,
                    route[2].y > route[1].y + 0.1 ? 3 : 2);
  if (look->is_cut)
    cut_draw (scene, place->edge_start, place->edge_end, cut_share (plan, index));
  scene_block (scene, label, (Point){ box_centre (place->label).x, place->label.top },
               ANCHOR_MIDDLE);
}
