#include "figure/node-box.h"

#include "figure/board.h"

#define TRIANGLE_WIDTH 48.0
#define TRIANGLE_HEIGHT 43.0
#define TALLEST_SHAPE 64.0
#define LEAF_SIDE 30.0
#define WEDGE_WIDTH 30.0
#define STRIPE_PITCH 5.0
#define TALLY_HEIGHT 28.0 /* without its owner */
#define TALLY_CORNER 7.0
#define VALUE_INSET 12.0 /* from a triangle's base to the middle of its value */
#define VALUE_HEIGHT 12.0
#define VALUE_PADDING 5.0
#define NOTE_PITCH 14.3
#define NOTE_SPACE 4.5
#define GAP 5.0
#define CLEARANCE 5.0 /* so that text is plainly nearer to its own node than to the next */
#define NAME_WRAP 120.0
#define LEAF_NAME_WRAP 84.0

static gboolean
is_triangle (Shape shape)
{
  return shape == SHAPE_MAX || shape == SHAPE_MIN;
}

static void
measure_notes (NodeBox *room, Typesetter *typesetter, const NodeAppearance *appearance)
{
  double x = 0, height = 0;
  for (guint i = 0; i < appearance->note_count; i++) {
    const Note *note = &appearance->notes[i];
    height += note->starts_line ? NOTE_PITCH : 0;
    x = (note->starts_line ? 0 : x + NOTE_SPACE)
        + typeset_line (typesetter, note->style, note->text)->width;
    room->notes_width = MAX (room->notes_width, x);
  }
  room->notes_height = MAX (room->notes_height, height);
}

/* Grows the shape around a value that is TEXT wide. */
static void
fit_shape (NodeBox *room, Shape shape, double text)
{
  double needed = text + 2 * VALUE_PADDING;
  if (shape == SHAPE_WEDGE) {
    room->width = CLAMP (room->caption.width, WEDGE_WIDTH, 2 * WEDGE_WIDTH);
  } else if (shape_is_tally (shape)) {
    room->width = MAX (needed, room->owner.width + 2 * VALUE_PADDING) + 4;
    room->height = TALLY_HEIGHT + room->owner.height;
  } else if (shape == SHAPE_LEAF || shape == SHAPE_RESULT) {
    room->width = MAX (LEAF_SIDE, needed + 2);
    room->height = LEAF_SIDE;
  } else if (shape == SHAPE_CHANCE) {
    room->width = MAX (TRIANGLE_HEIGHT, needed * 1.05 + 2);
    room->height = MIN (room->width, TALLEST_SHAPE);
  } else {
    /* A triangle is narrowest where the value comes nearest to its tip. */
    room->height = CLAMP (needed + 8, TRIANGLE_HEIGHT, TALLEST_SHAPE);
    room->width
        = MAX (TRIANGLE_WIDTH, needed / (1 - (VALUE_INSET + VALUE_HEIGHT / 2) / room->height));
  }
}

static gboolean
has_board_below (const FigureNode *node)
{
  return node->board && node->level > 0;
}

static gboolean
has_name_below (const FigureNode *node)
{
  return node->shape == SHAPE_LEAF && !has_board_below (node);
}

NodeBox
node_box_measure (Typesetter *typesetter, const FigureNode *node)
{
  NodeBox room = {
    .name = typeset (typesetter, STYLE_NAME, node->name,
                     has_name_below (node) ? LEAF_NAME_WRAP : NAME_WRAP),
    .caption = typeset (typesetter, STYLE_CAPTION, node->caption, NAME_WRAP),
    .owner = typeset (typesetter, STYLE_CAPTION, node->owner, NAME_WRAP),
    .edge_label = typeset (typesetter, STYLE_EDGE_LABEL, node->edge_label, LABEL_WRAP),
  };
  /* Room for the largest of its looks keeps the tree still. */
  double widest = 0;
  for (guint i = 0; i < node_appearance_count (node); i++) {
    const NodeAppearance *appearance = node_appearance (node, i);
    measure_notes (&room, typesetter, appearance);
    if (appearance->value)
      widest = MAX (widest, typeset_line (typesetter, STYLE_VALUE, appearance->value)->width);
  }
  fit_shape (&room, node->shape, widest);
  return room;
}

/* Beside a triangle, a short name tucks into the empty corner at its tip. */
static Box
place_name_beside (const NodeBox *room, Shape shape)
{
  double top = MAX (0, (room->height - room->name.height) / 2 + 1), reach = room->width / 2;
  double from_tip = 0.22 * room->height + room->name.height;
  if (is_triangle (shape) && from_tip < room->height) {
    top = shape == SHAPE_MAX ? from_tip - room->name.height : room->height - from_tip + 2;
    reach *= from_tip / room->height;
  }
  return (Box){ -reach - GAP - room->name.width, top, -reach - GAP, top + room->name.height };
}

/* Takes room of the given size, centred below all that is there so far. */
static Box
stack_below (NodeBox *room, double width, double height)
{
  Box box = { -width / 2, node_box_bottom (room) + GAP, width / 2,
              node_box_bottom (room) + GAP + height };
  room->exit = box.bottom;
  room->left = MAX (room->left, box.right);
  room->right = MAX (room->right, box.right);
  return box;
}

void
node_box_arrange (NodeBox *room, Typesetter *typesetter, const FigureNode *node)
{
  room->left = room->right = MAX (room->width, room->edge_label.width) / 2;
  room->exit = room->height;
  room->sides_bottom = room->notes_height;
  if (room->notes_width > 0)
    room->right = MAX (room->right, room->width / 2 + GAP + room->notes_width + CLEARANCE);

  if (room->name.count > 0 && has_name_below (node)) {
    room->name_box = stack_below (room, room->name.width, room->name.height);
  } else if (room->name.count > 0) {
    room->name_box = place_name_beside (room, node->shape);
    room->left = MAX (room->left, CLEARANCE - room->name_box.left);
    room->sides_bottom = MAX (room->sides_bottom, room->name_box.bottom);
  }
  if (has_board_below (node)) {
    double cell = board_cell_size (typesetter, node->board, FALSE);
    room->board_box = stack_below (room, cell * node->board->columns, cell * node->board->rows);
  }
  if (room->caption.count > 0) {
    room->caption_top = stack_below (room, room->caption.width, room->caption.height).top;
    room->exit += 2;
  }
}

void
wedge_draw (Scene *scene, Style style, Point tip, Point left, Point right)
{
  scene_polygon (scene, style, (Point[]){ tip, right, left }, 3);
  int stripes = CLAMP ((int) ((left.y - tip.y) / STRIPE_PITCH), 4, 40);
  for (int i = 1; i < stripes; i++)
    scene_line (scene, STYLE_GRID, point_between (tip, left, (double) i / stripes),
                point_between (tip, right, (double) i / stripes));
}

void
shape_draw (Scene *scene, Shape shape, Style style, Box box)
{
  double tip = shape == SHAPE_MIN ? box.bottom : box.top,
         base = shape == SHAPE_MIN ? box.top : box.bottom;
  if (shape == SHAPE_CHANCE)
    scene_ellipse (scene, style, box);
  else if (shape == SHAPE_LEAF || shape == SHAPE_RESULT)
    scene_rectangle (scene, style, box);
  else if (shape_is_tally (shape))
    scene_rounded_rectangle (scene, style, box, TALLY_CORNER);
  else
    scene_polygon (
        scene, style,
        (Point[]){ { box_centre (box).x, tip }, { box.right, base }, { box.left, base } }, 3);
}

/* The stroke breaks off around the value, which so stays readable. */
static void
strike_leaf (Scene *scene, Box leaf, Box value)
{
  double reach = MAX (value.left - leaf.left, leaf.bottom - value.bottom);
  scene_line (scene, STYLE_STRIKE_PRUNED, (Point){ leaf.left, leaf.bottom },
              (Point){ leaf.left + reach, leaf.bottom - reach });
  scene_line (scene, STYLE_STRIKE_PRUNED, (Point){ leaf.right, leaf.top },
              (Point){ leaf.right - reach, leaf.top + reach });
}

static void
draw_value (Scene *scene, const FigureNode *node, const NodeAppearance *appearance, Box box)
{
  Point centre = box_centre (box);
  if (is_triangle (node->shape))
    centre.y = node->shape == SHAPE_MAX ? box.bottom - VALUE_INSET : box.top + VALUE_INSET;
  if (shape_is_tally (node->shape))
    centre.y = box.top + TALLY_HEIGHT / 2 - (node->owner ? 1 : 0);
  Style style = appearance->tone == TONE_PRUNED ? STYLE_VALUE_PRUNED : STYLE_VALUE;
  Box value = scene_centred_text (scene, style, appearance->value, centre);
  if (node->shape == SHAPE_LEAF && appearance->tone == TONE_PRUNED)
    strike_leaf (scene, box, box_around (centre, box_width (value) + 2, VALUE_HEIGHT + 2));
}

/* A slanted stroke, unlike a level one, cannot be taken for a minus sign or hide the ∞. */
static void
draw_notes (Scene *scene, const NodeAppearance *appearance, Point corner)
{
  Point at = { corner.x, corner.y - 3.6 };
  for (guint i = 0; i < appearance->note_count; i++) {
    const Note *note = &appearance->notes[i];
    if (note->starts_line)
      at = (Point){ corner.x, at.y + NOTE_PITCH };
    Box box = scene_text (scene, note->style, note->text, at, ANCHOR_START);
    if (note->style == STYLE_NOTE_OLD)
      scene_line (scene, STYLE_STRIKE, (Point){ box.left - 1, at.y + 0.5 },
                  (Point){ box.right + 1, box.top });
    at.x = box.right + NOTE_SPACE;
  }
}

void
node_box_draw (Scene *scene, const NodeBox *room, const FigureNode *node,
               const NodeAppearance *appearance, Point top)
{
  Box box = { top.x - room->width / 2, top.y, top.x + room->width / 2, top.y + room->height };
  if (appearance->is_current && node->shape != SHAPE_WEDGE)
    shape_draw (scene, node->shape, STYLE_EMPHASIS, box_grow (box, 1));
  if (node->shape != SHAPE_WEDGE)
    shape_draw (scene, node->shape, shape_style (node->shape, appearance->tone), box);
  if (appearance->value)
    draw_value (scene, node, appearance, box);
  scene_block (scene, &room->owner, (Point){ top.x, top.y + TALLY_HEIGHT - 4 }, ANCHOR_MIDDLE);
  draw_notes (scene, appearance,
              (Point){ box.right + GAP, top.y + MAX (0, room->height - room->notes_height) / 2 });

  TextBlock name = room->name;
  name.style = appearance->tone == TONE_PRUNED ? STYLE_NAME_PRUNED : STYLE_NAME;
  if (has_name_below (node))
    scene_block (scene, &name, (Point){ top.x, top.y + room->name_box.top }, ANCHOR_MIDDLE);
  else
    scene_block (scene, &name, (Point){ top.x + room->name_box.right, top.y + room->name_box.top },
                 ANCHOR_END);
  if (has_board_below (node))
    board_draw (scene, node->board, box_move (room->board_box, top.x, top.y));
  scene_block (scene, &room->caption, (Point){ top.x, top.y + room->caption_top }, ANCHOR_MIDDLE);
}
