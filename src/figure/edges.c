#include "figure/edges.h"

#define CUT_LENGTH 14.0
#define CUT_SPACING 4.6
#define RING_SIZE 7.5
#define MOST_STEEP_RUN 1.8 /* an edge is steep if it runs less than this across for 1 down */
#define WAVE_ROOM 8.0
#define LABEL_MARGIN 3.0     /* above and below a label */
#define LABEL_GAP 5.0        /* from a label to its own edge */
#define LABEL_CLEARANCE 10.0 /* and to any other, so that it is plain whose it is */

static double
x_at (Point from, Point to, double y)
{
  return point_between (from, to, (y - from.y) / (to.y - from.y)).x;
}

/* Where the node at INDEX ends on the left (SIDE -1) or on the right (SIDE 1). */
static double
node_side_x (const TreeLayout *layout, guint index, int side)
{
  return layout->places[index].top.x
         + (side < 0 ? -layout->boxes[index].left : layout->boxes[index].right);
}

/* The end of the edge into INDEX at height Y: its left (SIDE -1), middle (0) or right (1). These
 * differ for a wedge, which ends in its base, and for the wavy line of a playout. */
static Point
arrival_point (const TreeLayout *layout, guint index, int side, double y)
{
  Shape shape = figure_node (layout->figure, index)->shape;
  double spread = shape == SHAPE_WEDGE    ? layout->boxes[index].width / 2
                  : shape == SHAPE_RESULT ? WAVE_ROOM
                                          : 0;
  return (Point){ layout->places[index].top.x + side * spread, y };
}

/* The point from which the edges to the children of PARENT spread out. That is the bottom of the
 * node if, until they leave its band, they miss its name and notes and stay nearer to it than to
 * its neighbours. Otherwise it is the bottom of the band, and a vertical stem leads there. */
static Point
fan_origin (const TreeLayout *layout, guint parent, double arrival_y)
{
  const FigureNode *node = figure_node (layout->figure, parent);
  const Band *band = &layout->bands[node->level];
  Point exit = { layout->places[parent].top.x, band->top + layout->boxes[parent].exit };
  double left = x_at (exit, arrival_point (layout, node->first_child, -1, arrival_y), band->bottom);
  double right
      = x_at (exit, arrival_point (layout, node->first_child + node->child_count - 1, 1, arrival_y),
              band->bottom);
  gboolean is_clear
      = layout->boxes[parent].sides_bottom <= layout->boxes[parent].exit
        && (parent == band->start
            || left > (node_side_x (layout, parent - 1, 1) + node_side_x (layout, parent, -1)) / 2)
        && (parent + 1 == band->end
            || right
                   < (node_side_x (layout, parent, 1) + node_side_x (layout, parent + 1, -1)) / 2);
  return is_clear ? exit : (Point){ exit.x, band->bottom };
}

void
edges_route (const TreeLayout *layout, const Band *band)
{
  double y = band->top - band->label_room;
  for (guint i = band->start; i < band->end; i++) {
    layout->places[i].edge_start = fan_origin (layout, figure_node (layout->figure, i)->parent, y);
    layout->places[i].edge_end = arrival_point (layout, i, 0, y);
  }
}

/* Where the cutoff mark goes, as a share of the way along the edge. Among many siblings it goes
 * lower, where their edges are further apart. */
static double
cut_position (const TreeLayout *layout, guint index)
{
  const FigureNode *node = figure_node (layout->figure, index);
  const Place *place = &layout->places[index];
  double in_gutter = figure_node (layout->figure, node->parent)->child_count > 2 ? 0.66 : 0.52;
  double top = layout->bands[node->level].gutter_top;
  return (top + in_gutter * (place->edge_end.y - top) - place->edge_start.y)
         / (place->edge_end.y - place->edge_start.y);
}

static gboolean
touches_cut (const TreeLayout *layout, guint index, Box label)
{
  const Place *place = &layout->places[index];
  Point centre = point_between (place->edge_start, place->edge_end, cut_position (layout, index));
  return figure_node (layout->figure, index)->appearance.is_cut
         && boxes_overlap (label, box_around (centre, CUT_LENGTH, CUT_LENGTH));
}

/* Whether LABEL lies wholly on SIDE of the edge into INDEX. */
static gboolean
is_on_side (const TreeLayout *layout, guint index, int side, Box label)
{
  Point start = layout->places[index].edge_start,
        end = arrival_point (layout, index, side, layout->places[index].edge_end.y);
  double near = side < 0 ? label.right : label.left;
  return side * (near - x_at (start, end, label.top)) > 0
         && side * (near - x_at (start, end, label.bottom)) > 0
         && !touches_cut (layout, index, label);
}

/* A label stands further off an edge that is cut, to leave room for the mark. */
static double
extra_gap (const TreeLayout *layout, guint index)
{
  return figure_node (layout->figure, index)->appearance.is_cut ? CUT_LENGTH * 0.45 : 0;
}

/* Whether LABEL stays in the gutter, and clear of the neighbouring edges and the previous label. */
static gboolean
label_fits (const TreeLayout *layout, const Band *band, guint index, Box label)
{
  Box padded = box_grow (label, LABEL_CLEARANCE + extra_gap (layout, index));
  if (label.top - LABEL_MARGIN < band->gutter_top || label.bottom + LABEL_MARGIN > band->top
      || touches_cut (layout, index, label))
    return FALSE;
  if (index > band->start
      && (!is_on_side (layout, index - 1, 1, padded)
          || boxes_overlap (padded, layout->places[index - 1].label)))
    return FALSE;
  return index + 1 == band->end || is_on_side (layout, index + 1, -1, padded);
}

/* The box for a label on SIDE of its edge, at SHARE of the way down the gutter. */
static Box
label_beside (const TreeLayout *layout, const Band *band, guint index, double share, int side)
{
  const Place *place = &layout->places[index];
  const TextBlock *text = &layout->boxes[index].edge_label;
  double y = band->gutter_top + share * (band->top - band->gutter_top);
  double dx = place->edge_end.x - place->edge_start.x, dy = place->edge_end.y - place->edge_start.y;
  Point normal = { side * dy / hypot (dx, dy), -side * dx / hypot (dx, dy) };
  double gap = LABEL_GAP + extra_gap (layout, index);
  double distance = gap + (fabs (normal.x) * text->width + fabs (normal.y) * text->height) / 2;
  /* Beside a steep edge the label moves off sideways, and so stays level with its neighbours. */
  Point offset = fabs (dx) < MOST_STEEP_RUN * dy
                     ? (Point){ distance / normal.x, 0 }
                     : (Point){ distance * normal.x, distance * normal.y };
  Point centre = { x_at (place->edge_start, place->edge_end, y) + offset.x, y + offset.y };
  return box_around (centre, text->width, text->height);
}

static gboolean
try_label (const TreeLayout *layout, const Band *band, guint index, double share, int side)
{
  Place *place = &layout->places[index];
  place->label = label_beside (layout, band, index, share, side);
  place->label_anchor = side < 0 ? ANCHOR_END : ANCHOR_START;
  return label_fits (layout, band, index, place->label);
}

/* Tries all the labels of a band at one height. Each goes on the outer side of its edge, away from
 * the parent, or failing that on the inner side. */
static gboolean
label_all_at (const TreeLayout *layout, const Band *band, double share)
{
  for (guint i = band->start; i < band->end; i++) {
    Place *place = &layout->places[i];
    int outer = place->edge_end.x < place->edge_start.x - 1 ? -1 : 1;
    place->label = EMPTY_BOX;
    if (layout->boxes[i].edge_label.count > 0 && !try_label (layout, band, i, share, outer)
        && !try_label (layout, band, i, share, -outer))
      return FALSE;
  }
  return TRUE;
}

gboolean
edges_label_beside (const TreeLayout *layout, const Band *band)
{
  static const double shares[] = { 0.52, 0.64, 0.76 };
  for (gsize i = 0; i < G_N_ELEMENTS (shares); i++) {
    if (label_all_at (layout, band, shares[i]))
      return TRUE;
  }
  return FALSE;
}

Point
edge_drop_room (const TextBlock *label)
{
  return label->count == 0 ? (Point){ 0, 0 }
                           : (Point){ LABEL_GAP + label->width + LABEL_CLEARANCE,
                                      LABEL_CLEARANCE + label->height + LABEL_MARGIN };
}

void
edges_label_drops (const TreeLayout *layout, const Band *band)
{
  for (guint i = band->start; i < band->end; i++) {
    const TextBlock *text = &layout->boxes[i].edge_label;
    Place *place = &layout->places[i];
    double left = place->top.x + LABEL_GAP, bottom = band->top - LABEL_MARGIN;
    place->label = (Box){ left, bottom - text->height, left + text->width, bottom };
    place->label_anchor = ANCHOR_START;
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

void
ring_draw (Scene *scene, Point centre)
{
  scene_ellipse (scene, STYLE_POINT, box_around (centre, RING_SIZE, RING_SIZE));
}

static void
draw_wedge (Scene *scene, const TreeLayout *layout, guint index, const NodeAppearance *appearance)
{
  const Place *place = &layout->places[index];
  Point left = arrival_point (layout, index, -1, place->edge_end.y),
        right = arrival_point (layout, index, 1, place->edge_end.y);
  if (appearance->is_current) {
    Point outline[] = { place->edge_start, right, left };
    scene_polygon (scene, STYLE_EMPHASIS_RIM, outline, G_N_ELEMENTS (outline));
    scene_polygon (scene, STYLE_EMPHASIS, outline, G_N_ELEMENTS (outline));
  }
  wedge_draw (scene, shape_style (SHAPE_WEDGE, appearance->tone), place->edge_start, left, right);
}

static guint
arrival_step (const FigureNode *node)
{
  guint i = 0;
  while (node_appearance (node, i)->is_absent)
    i++;
  return node_appearance (node, i)->from;
}

/* In a tree that grows, the first child to be there need not be the leftmost. */
static gboolean
is_first_child (const Figure *figure, const FigureNode *parent, const FigureNode *node)
{
  guint step = arrival_step (node);
  for (guint i = 0; i < parent->child_count; i++) {
    const FigureNode *other = figure_node (figure, parent->first_child + i);
    if (arrival_step (other) < step || (arrival_step (other) == step && other < node))
      return FALSE;
  }
  return TRUE;
}

/* The edges from a node share the vertical stem down to FAN. The first child's edge draws it, and
 * an edge of a marked line draws over it. */
static void
draw_stem (Scene *scene, const TreeLayout *layout, const FigureNode *node,
           const NodeAppearance *appearance, Point fan)
{
  const FigureNode *parent = figure_node (layout->figure, node->parent);
  Point exit = { fan.x, layout->places[node->parent].top.y + layout->boxes[node->parent].exit };
  if (exit.y >= fan.y)
    return;
  if (appearance->edge_tone != TONE_PLAIN && appearance->edge_tone != TONE_PRUNED)
    scene_line (scene, edge_style (appearance->edge_tone), exit, fan);
  else if (is_first_child (layout->figure, parent, node))
    scene_line (scene,
                parent->appearance.tone == TONE_PRUNED && appearance->tone == TONE_PRUNED
                    ? STYLE_EDGE_PRUNED
                    : STYLE_EDGE,
                exit, fan);
}

void
edge_draw (Scene *scene, const TreeLayout *layout, guint index, const NodeAppearance *appearance)
{
  const FigureNode *node = figure_node (layout->figure, index);
  const Place *place = &layout->places[index];
  TextBlock own_label
      = typeset (scene->typesetter, STYLE_EDGE_LABEL, appearance->edge_label, LABEL_WRAP);
  const TextBlock *label = appearance->edge_label ? &own_label : &layout->boxes[index].edge_label;
  Point route[] = { place->edge_start, place->edge_end, place->top };

  draw_stem (scene, layout, node, appearance, place->edge_start);
  if (node->shape == SHAPE_WEDGE)
    draw_wedge (scene, layout, index, appearance);
  else if (node->shape == SHAPE_RESULT)
    scene_wavy_line (scene, STYLE_PLAYOUT, place->edge_start, place->edge_end);
  else
    scene_polyline (scene, edge_style (appearance->edge_tone), route,
                    route[2].y > route[1].y + 0.1 ? 3 : 2);
  if (appearance->is_cut)
    cut_draw (scene, place->edge_start, place->edge_end, cut_position (layout, index));
  if (appearance->edge_tone == TONE_TEST && node->shape != SHAPE_WEDGE)
    ring_draw (scene,
               point_between (place->edge_start, place->edge_end, cut_position (layout, index)));
  double x = place->label_anchor == ANCHOR_END ? place->label.right : place->label.left;
  scene_block (scene, label, (Point){ x, place->label.top }, place->label_anchor);
}
