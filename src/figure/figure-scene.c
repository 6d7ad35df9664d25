#include "figure/figure-scene.h"

#include "figure/board.h"
#include "figure/edges.h"
#include "figure/number-line.h"
#include "figure/page.h"
#include "figure/panels.h"
#include "figure/side-table.h"

#define BOARD_GAP 16.0
#define LEVEL_GAP 18.0
#define LEVEL_WRAP 130.0
#define SENTENCE_WIDTH 560.0

static gboolean
edges_look_alike (const NodeAppearance *a, const NodeAppearance *b, gboolean is_wedge)
{
  return a->edge_tone == b->edge_tone && (!is_wedge || a->is_current == b->is_current)
         && a->is_cut == b->is_cut && a->is_absent == b->is_absent
         && g_strcmp0 (a->edge_label, b->edge_label) == 0;
}

const char *
group_prefix (Shape shape)
{
  return shape == SHAPE_WEDGE ? "fold-" : shape == SHAPE_RESULT ? "playout-" : "";
}

static void
open_group (Scene *scene, const char *part, const FigureNode *node)
{
  char id[32];
  g_snprintf (id, sizeof id, "%s%s-%u", group_prefix (node->shape), part, node->id);
  scene_group (scene, id);
}

/* Draws each appearance of a node, or of the edge into it, for the steps during which it holds. An
 * edge changes less often than its node, so a run of like appearances is drawn once. */
static void
draw_appearances (Scene *scene, const TreeLayout *layout, guint index, gboolean of_edge)
{
  const FigureNode *node = figure_node (layout->figure, index);
  open_group (scene, of_edge ? "edge" : "node", node);
  for (guint i = 0, next, count = node_appearance_count (node); i < count; i = next) {
    const NodeAppearance *appearance = node_appearance (node, i);
    next = i + 1;
    while (
        of_edge && next < count
        && edges_look_alike (appearance, node_appearance (node, next), node->shape == SHAPE_WEDGE))
      next++;
    scene->period = (Period){ appearance->from,
                              next < count ? node_appearance (node, next)->from : G_MAXUINT };
    if (appearance->is_absent)
      continue;
    if (of_edge)
      edge_draw (scene, layout, index, appearance);
    else
      node_box_draw (scene, &layout->boxes[index], node, appearance, layout->places[index].top);
  }
  scene->period = ALWAYS;
  scene_end_group (scene);
}

/* Each step's sentence is shown in the same strip above the tree, which fits the tallest. */
static void
draw_sentences (Scene *scene, const GArray *animation)
{
  Box tree = scene->drawn;
  double width = MAX (box_width (tree), SENTENCE_WIDTH), height = 0;
  for (guint i = 0; i < animation->len; i++) {
    const AnimationStep *step = &g_array_index (animation, AnimationStep, i);
    if (!step->is_hidden)
      height = MAX (height, typeset (scene->typesetter, STYLE_PROSE, step->sentence, width).height);
  }
  for (guint i = 0; i < animation->len; i++) {
    const AnimationStep *step = &g_array_index (animation, AnimationStep, i);
    TextBlock sentence
        = typeset (scene->typesetter, STYLE_PROSE, step->is_hidden ? NULL : step->sentence, width);
    scene->period = (Period){ i, i + 1 };
    scene_block (scene, &sentence, (Point){ tree.left, tree.top - LEVEL_GAP - height },
                 ANCHOR_START);
  }
  scene->period = ALWAYS;
}

/* CORNER is at the bottom right. Returns the left of what it drew. */
static double
draw_large_board (Scene *scene, const BoardPicture *board, const char *caption, Point corner)
{
  double cell = board_cell_size (scene->typesetter, board, TRUE);
  Box area
      = { corner.x - cell * board->columns, corner.y - cell * board->rows, corner.x, corner.y };
  board_draw (scene, board, area);
  if (caption)
    scene_text (scene, STYLE_CAPTION, caption, (Point){ box_centre (area).x, area.top - 6 },
                ANCHOR_MIDDLE);
  return area.left;
}

/* Draws the starting board and its cell values to the left of the root. They extend upwards from
 * its band, where they cannot overlap the tree. */
static void
draw_start_position (Scene *scene, const TreeLayout *layout)
{
  const Figure *figure = layout->figure;
  const BoardPicture *board = figure_node (figure, 0)->board;
  Point corner = { layout->places[0].top.x - layout->boxes[0].left - BOARD_GAP,
                   layout->boxes[0].height - 3 };
  if (board)
    corner.x = draw_large_board (scene, board, figure->cell_values ? "position" : NULL, corner)
               - BOARD_GAP;
  if (figure->cell_values)
    draw_large_board (scene, figure->cell_values, "cell values", corner);
}

static void
draw_level_names (Scene *scene, const TreeLayout *layout)
{
  const GPtrArray *names = layout->figure->level_names;
  double widest = 0;
  for (guint level = 0; level < names->len; level++)
    widest = MAX (widest, typeset (scene->typesetter, STYLE_LEVEL, g_ptr_array_index (names, level),
                                   LEVEL_WRAP)
                              .width);

  if (widest == 0)
    return;

  /* If the title is wider than the tree, the names stay in the margin and the tree is centred. */
  const Figure *figure = layout->figure;
  double needed = widest + LEVEL_GAP + box_width (scene->drawn);
  double slack = figure->heading ? 0
                                 : (page_width (scene->typesetter, needed, figure->title,
                                                figure->subtitle, figure->legend)
                                    - needed)
                                       / 2;
  double left = scene->drawn.left - slack - LEVEL_GAP - widest, free_from = -INFINITY;
  scene->drawn.right += slack;
  for (guint level = 0; level < names->len; level++) {
    TextBlock name
        = typeset (scene->typesetter, STYLE_LEVEL, g_ptr_array_index (names, level), LEVEL_WRAP);
    double top = MAX (layout->bands[level].top + 17, free_from);
    scene_block (scene, &name, (Point){ left, top }, ANCHOR_START);
    free_from = top + name.height + LEVEL_GAP;
  }
}

static Scene *
tree_scene (const Figure *figure, Typesetter *typesetter)
{
  g_autoptr (TreeLayout) layout = tree_layout_new (figure, typesetter);
  Scene *scene = scene_new (typesetter);
  for (guint i = 1; i < figure->nodes->len; i++)
    draw_appearances (scene, layout, i, TRUE);
  for (guint i = 0; i < figure->nodes->len; i++)
    draw_appearances (scene, layout, i, FALSE);
  scene->period = (Period){ figure->first_step, G_MAXUINT };
  draw_start_position (scene, layout);
  draw_level_names (scene, layout);
  scene->period = ALWAYS;
  return scene;
}

static void
add_panels (Scene *scene, const Figure *figure)
{
  g_autoptr (GPtrArray) earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) scene_free);
  for (guint i = 0; i < figure->panels->len; i++)
    g_ptr_array_add (earlier, tree_scene (figure->panels->pdata[i], scene->typesetter));
  panels_arrange (scene, figure, earlier);
}

static Scene *
trees_scene (const Figure *figure, Typesetter *typesetter)
{
  Scene *scene = tree_scene (figure, typesetter);
  if (figure->stretch_count > 0)
    number_line_draw (scene, figure->stretches, figure->stretch_count);
  if (figure->panels)
    add_panels (scene, figure);
  if (figure->closing)
    closing_draw (scene, figure->closing);
  if (figure->table)
    side_table_draw (scene, figure->table);
  return scene;
}

Scene *
figure_scene (const Figure *figure, Typesetter *typesetter)
{
  Scene *scene = trees_scene (figure, typesetter);
  draw_sentences (scene, figure->animation);
  page_surround (scene, figure->title, figure->subtitle, figure->legend);
  return scene;
}

Scene *
figure_stage (const Figure *figure, Typesetter *typesetter)
{
  Scene *scene = trees_scene (figure, typesetter);
  page_surround (scene, NULL, NULL, NULL);
  return scene;
}
