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
#define HALO_ROOM 2.5 /* beyond GAP */
#define PLAYOUT_LINE 30.0
#define TAG_STEM 7.0
#define TAG_HEIGHT 18.0
#define PLAYER_HEIGHT 34.0
#define PLAYER_SLANT 11.0

static gboolean
is_triangle (const FigureNode *node)
{
  return (node->shape == SHAPE_MAX || node->shape == SHAPE_MIN) && !node->player;
}

/* From the shape to the text beside it. In an animation, a halo must fit between them. */
static double
side_gap (const FigureNode *node)
{
  return node->earlier ? GAP + HALO_ROOM : GAP;
}

static void
measure_notes (NodeBox *node_box, Typesetter *typesetter, const NodeAppearance *appearance)
{
  double x = 0, height = 0;
  for (guint i = 0; i < appearance->note_count; i++) {
    const Note *note = &appearance->notes[i];
    height += note->starts_line ? NOTE_PITCH : 0;
    x = (note->starts_line ? 0 : x + NOTE_SPACE)
        + typeset_line (typesetter, note->style, note->text)->width;
    node_box->notes_width = MAX (node_box->notes_width, x);
  }
  node_box->notes_height = MAX (node_box->notes_height, height);
}

/* Where the board of a playout is drawn, if its wavy line starts at TOP. It may have no size. */
static Box
playout_board_box (Typesetter *typesetter, const BoardPicture *board, Point top)
{
  double cell = board ? board_cell_size (typesetter, board, FALSE) : 0;
  double reach = board ? cell * board->columns / 2 : 0, y = top.y + PLAYOUT_LINE;
  return (Box){ top.x - reach, y, top.x + reach, y + (board ? cell * board->rows : 0) };
}

static void
measure_playout (NodeBox *node_box, Typesetter *typesetter, const NodeAppearance *appearance)
{
  Box board = playout_board_box (typesetter, appearance->playout_board, (Point){ 0, 0 });
  double text = typeset_line (typesetter, STYLE_NOTE_ALERT, appearance->playout_result)->width;
  node_box->playout_width = MAX (node_box->playout_width, MAX (box_width (board), text));
  node_box->playout_height = MAX (node_box->playout_height, board.bottom + NOTE_PITCH);
}

/* The tag for POINTER, if its stem starts at TOP. */
static Box
tag_box (Typesetter *typesetter, const char *pointer, Point top)
{
  double reach = typeset_line (typesetter, STYLE_NOTE_ALERT, pointer)->width / 2 + VALUE_PADDING;
  return (Box){ top.x - reach, top.y + TAG_STEM, top.x + reach, top.y + TAG_STEM + TAG_HEIGHT };
}

/* A tag hangs where a playout would. */
static void
measure_tag (NodeBox *node_box, Typesetter *typesetter, const char *pointer)
{
  Box tag = tag_box (typesetter, pointer, (Point){ 0, 0 });
  node_box->playout_width = MAX (node_box->playout_width, box_width (tag));
  node_box->playout_height = MAX (node_box->playout_height, tag.bottom);
}

static void
measure_edge_label (NodeBox *node_box, Typesetter *typesetter, const char *text)
{
  TextBlock label = typeset (typesetter, STYLE_EDGE_LABEL, text, LABEL_WRAP);
  node_box->edge_label.width = MAX (node_box->edge_label.width, label.width);
  node_box->edge_label.height = MAX (node_box->edge_label.height, label.height);
}

/* Grows the shape around a value that is TEXT wide. */
static void
fit_shape (NodeBox *node_box, const FigureNode *node, double text)
{
  Shape shape = node->shape;
  double needed = text + 2 * VALUE_PADDING;
  if (node->player) {
    node_box->width = MAX (TRIANGLE_WIDTH, needed + 2 * PLAYER_SLANT);
    node_box->height = PLAYER_HEIGHT;
  } else if (shape == SHAPE_WEDGE) {
    node_box->width = CLAMP (node_box->caption.width, WEDGE_WIDTH, 2 * WEDGE_WIDTH);
  } else if (shape_is_tally (shape)) {
    node_box->width = MAX (needed, node_box->owner.width + 2 * VALUE_PADDING) + 4;
    node_box->height = TALLY_HEIGHT + node_box->owner.height;
  } else if (shape == SHAPE_LEAF || shape == SHAPE_RESULT) {
    node_box->width = MAX (LEAF_SIDE, needed + 2);
    node_box->height = LEAF_SIDE;
  } else if (shape == SHAPE_CHANCE) {
    node_box->width = MAX (TRIANGLE_HEIGHT, needed * 1.05 + 2);
    node_box->height = MIN (node_box->width, TALLEST_SHAPE);
  } else {
    /* A triangle is narrowest where the value comes nearest to its tip. */
    node_box->height = CLAMP (needed + 8, TRIANGLE_HEIGHT, TALLEST_SHAPE);
    node_box->width
        = MAX (TRIANGLE_WIDTH, needed / (1 - (VALUE_INSET + VALUE_HEIGHT / 2) / node_box->height));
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
  NodeBox node_box = {
    .name = typeset (typesetter, STYLE_NAME, node->name,
                     has_name_below (node) ? LEAF_NAME_WRAP : NAME_WRAP),
    .caption = typeset (typesetter, STYLE_CAPTION, node->caption, NAME_WRAP),
    .owner = typeset (typesetter, STYLE_CAPTION, node->owner, NAME_WRAP),
    .edge_label = typeset (typesetter, STYLE_EDGE_LABEL, node->edge_label, LABEL_WRAP),
  };
  /* The box has room for the largest appearance, so that nothing moves during an animation. */
  double widest = 0;
  for (guint i = 0; i < node_appearance_count (node); i++) {
    const NodeAppearance *appearance = node_appearance (node, i);
    measure_notes (&node_box, typesetter, appearance);
    measure_edge_label (&node_box, typesetter, appearance->edge_label);
    if (appearance->playout_result)
      measure_playout (&node_box, typesetter, appearance);
    if (appearance->pointer)
      measure_tag (&node_box, typesetter, appearance->pointer);
    if (appearance->value)
      widest = MAX (widest, typeset_line (typesetter, STYLE_VALUE, appearance->value)->width);
  }
  /* A label may stand just above the node, and must clear its halo too. */
  if (node->earlier && node->edge_label)
    node_box.edge_label.height += 2 * HALO_ROOM;
  fit_shape (&node_box, node, widest);
  return node_box;
}

/* Beside a triangle, a short name tucks into the empty corner at its tip. */
static Box
place_name_beside (const NodeBox *node_box, const FigureNode *node)
{
  double top = MAX (0, (node_box->height - node_box->name.height) / 2 + 1),
         reach = node_box->width / 2;
  double from_tip = 0.22 * node_box->height + node_box->name.height;
  if (is_triangle (node) && from_tip < node_box->height) {
    top = node->shape == SHAPE_MAX ? from_tip - node_box->name.height
                                   : node_box->height - from_tip + 2;
    reach *= from_tip / node_box->height;
  }
  return (Box){ -reach - side_gap (node) - node_box->name.width, top, -reach - side_gap (node),
                top + node_box->name.height };
}

/* Reserves a box of the given size, centred below all that the node has so far. */
static Box
stack_below (NodeBox *node_box, double width, double height)
{
  Box box = { -width / 2, node_box_bottom (node_box) + GAP, width / 2,
              node_box_bottom (node_box) + GAP + height };
  node_box->exit = box.bottom;
  node_box->left = MAX (node_box->left, box.right);
  node_box->right = MAX (node_box->right, box.right);
  return box;
}

void
node_box_arrange (NodeBox *node_box, Typesetter *typesetter, const FigureNode *node)
{
  node_box->left = node_box->right
      = MAX (MAX (node_box->width, node_box->playout_width), node_box->edge_label.width) / 2;
  node_box->exit = node_box->height;
  node_box->sides_bottom = node_box->notes_height;
  if (node_box->notes_width > 0)
    node_box->right = MAX (node_box->right, node_box->width / 2 + side_gap (node)
                                                + node_box->notes_width + CLEARANCE);

  if (node_box->name.count > 0 && has_name_below (node)) {
    node_box->name_box = stack_below (node_box, node_box->name.width, node_box->name.height);
  } else if (node_box->name.count > 0) {
    node_box->name_box = place_name_beside (node_box, node);
    node_box->left = MAX (node_box->left, CLEARANCE - node_box->name_box.left);
    node_box->sides_bottom = MAX (node_box->sides_bottom, node_box->name_box.bottom);
  }
  if (has_board_below (node)) {
    double cell = board_cell_size (typesetter, node->board, FALSE);
    node_box->board_box
        = stack_below (node_box, cell * node->board->columns, cell * node->board->rows);
  }
  if (node_box->caption.count > 0) {
    node_box->caption_top
        = stack_below (node_box, node_box->caption.width, node_box->caption.height).top;
    node_box->exit += 2;
  }
  node_box->sides_bottom
      = MAX (node_box->sides_bottom,
             node_box->playout_height > 0 ? node_box->exit + node_box->playout_height : 0);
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

void
player_draw (Scene *scene, guint player, Style style, Box box)
{
  /* How far the left and the right side are set in, at the top, the middle and the bottom. */
  static const double insets[PLAYER_OUTLINES][2][3] = {
    { { 1, 0.5, 0 }, { 1, 0.5, 0 } }, { { 0, 0.5, 1 }, { 0, 0.5, 1 } },
    { { 1, 0, 1 }, { 1, 0, 1 } },     { { 1, 0.5, 0 }, { 0, 0.5, 1 } },
    { { 0, 1, 0 }, { 0, 1, 0 } },     { { 0, 1, 0 }, { 1, 0, 1 } },
  };
  const double (*inset)[3] = insets[player % PLAYER_OUTLINES];
  double slant = MIN (PLAYER_SLANT, box_width (box) / 4);
  Point corners[6];
  for (int i = 0; i < 3; i++) {
    double y = box.top + i * (box.bottom - box.top) / 2;
    corners[i] = (Point){ box.right - slant * inset[1][i], y };
    corners[5 - i] = (Point){ box.left + slant * inset[0][i], y };
  }
  scene_polygon (scene, style, corners, G_N_ELEMENTS (corners));
}

static void
draw_outline (Scene *scene, const FigureNode *node, Style style, Box box)
{
  if (node->player)
    player_draw (scene, node->player - 1, style, box);
  else if (node->shape != SHAPE_WEDGE)
    shape_draw (scene, node->shape, style, box);
}

static double
width_of_start (const Scene *scene, const char *text, gsize length)
{
  g_autofree char *start = g_strndup (text, length);
  return typeset_line (scene->typesetter, STYLE_VALUE, start)->width;
}

/* TEXT is where the value has been drawn. Its ends are measured, since a space at the end of a text
 * has no width. */
static void
underline_stress (Scene *scene, const NodeAppearance *appearance, Box text, double y)
{
  const char *stress = appearance->value + appearance->stress_start;
  double left = text.right - width_of_start (scene, stress, strlen (stress));
  double right = text.left + width_of_start (scene, appearance->value, appearance->stress_end);
  scene_line (scene, STYLE_STRESS, (Point){ left, y }, (Point){ right, y });
}

/* Strikes out a pruned leaf. The stroke has a gap in the middle, so the value stays readable. */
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
  if (is_triangle (node))
    centre.y = node->shape == SHAPE_MAX ? box.bottom - VALUE_INSET : box.top + VALUE_INSET;
  if (shape_is_tally (node->shape))
    centre.y = box.top + TALLY_HEIGHT / 2 - (node->owner ? 1 : 0);
  Style style = appearance->tone == TONE_PRUNED ? STYLE_VALUE_PRUNED : STYLE_VALUE;
  Box value = scene_centred_text (scene, style, appearance->value, centre);
  if (appearance->stress_end > 0)
    underline_stress (scene, appearance, value, centre.y + VALUE_HEIGHT / 2 + 3.5);
  if (node->shape == SHAPE_LEAF && appearance->tone == TONE_PRUNED)
    strike_leaf (scene, box, box_around (centre, box_width (value) + 2, VALUE_HEIGHT + 2));
}

/* An old value is struck out with a slanted line, since a level one could be taken for a minus sign
 * or hide an ∞. */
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

static void
draw_playout (Scene *scene, const NodeAppearance *appearance, Point top)
{
  Box board = playout_board_box (scene->typesetter, appearance->playout_board, top);
  scene_wavy_line (scene, STYLE_PLAYOUT, top, (Point){ top.x, board.top });
  if (appearance->playout_board)
    board_draw (scene, appearance->playout_board, board);
  scene_text (scene, STYLE_NOTE_ALERT, appearance->playout_result,
              (Point){ top.x, board.bottom + NOTE_PITCH }, ANCHOR_MIDDLE);
}

static void
draw_tag (Scene *scene, const char *pointer, Point top)
{
  Box tag = tag_box (scene->typesetter, pointer, top);
  scene_line (scene, STYLE_TAG, (Point){ top.x, top.y + 1 }, (Point){ top.x, tag.top });
  scene_rounded_rectangle (scene, STYLE_TAG, tag, TAG_HEIGHT / 3);
  scene_centred_text (scene, STYLE_NOTE_ALERT, pointer, box_centre (tag));
}

void
node_box_draw (Scene *scene, const NodeBox *node_box, const FigureNode *node,
               const NodeAppearance *appearance, Point top)
{
  Box box = { top.x - node_box->width / 2, top.y, top.x + node_box->width / 2,
              top.y + node_box->height };
  if (appearance->is_current) {
    draw_outline (scene, node, STYLE_EMPHASIS_RIM, box);
    draw_outline (scene, node, STYLE_EMPHASIS, box);
  }
  draw_outline (scene, node, node_style (node, appearance->tone), box);
  if (appearance->value)
    draw_value (scene, node, appearance, box);
  scene_block (scene, &node_box->owner, (Point){ top.x, top.y + TALLY_HEIGHT - 4 }, ANCHOR_MIDDLE);
  draw_notes (scene, appearance,
              (Point){ box.right + side_gap (node),
                       top.y + MAX (0, node_box->height - node_box->notes_height) / 2 });

  TextBlock name = node_box->name;
  name.style = appearance->tone == TONE_PRUNED ? STYLE_NAME_PRUNED : STYLE_NAME;
  if (has_name_below (node))
    scene_block (scene, &name, (Point){ top.x, top.y + node_box->name_box.top }, ANCHOR_MIDDLE);
  else
    scene_block (scene, &name,
                 (Point){ top.x + node_box->name_box.right, top.y + node_box->name_box.top },
                 ANCHOR_END);
  if (has_board_below (node))
    board_draw (scene, node->board, box_move (node_box->board_box, top.x, top.y));
  scene_block (scene, &node_box->caption, (Point){ top.x, top.y + node_box->caption_top },
               ANCHOR_MIDDLE);
  if (appearance->pointer)
    draw_tag (scene, appearance->pointer, (Point){ top.x, top.y + node_box->exit });
  if (appearance->playout_result)
    draw_playout (scene, appearance, (Point){ top.x, top.y + node_box->exit });
}
