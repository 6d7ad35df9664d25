#include "course/print/pictures.h"

#include "figure/board.h"
#include "figure/figure-scene.h"

/* The height of the smallest text, in pixels: 8 points, and the least that a sheet puts up with to
 * show its tree whole. */
#define LEGIBLE 10.7
#define BARELY_LEGIBLE 7.0

#define PICTURE_PADDING 2.0
#define LARGEST_CELL 34.0
#define LARGEST_BOARD 170.0
#define BOARD_GAP 48.0

/* What a picture that is too wide does without, one after the other. A sheet leaves nothing out. */
static const struct {
  guint hidden;
  Boards boards;
} economies[] = {
  { 0, BOARDS_LEAVES },
  { 1U << SHOW_HISTORY | 1U << SHOW_LEVELS | 1U << SHOW_TABLE, BOARDS_LEAVES },
  { 1U << SHOW_OWNERS | 1U << SHOW_MOVES, BOARDS_LEAVES },
  { 0, BOARDS_NONE },
  { 1U << SHOW_WINDOWS, BOARDS_NONE },
};

typedef struct {
  Booklet *booklet;
  const Result *shown;
  const char *caption;
  View wanted;
  gboolean has_panels;
  guint back; /* which of several trees, such as passes, is being added: 0 is the last */
} Fitter;

/* The page has margins of its own. */
static Scene *
crop (Scene *scene)
{
  scene_move (scene, PICTURE_PADDING - scene->drawn.left, PICTURE_PADDING - scene->drawn.top);
  scene->width = ceil (scene->drawn.right + PICTURE_PADDING);
  scene->height = ceil (scene->drawn.bottom + PICTURE_PADDING);
  return scene;
}

static double
smallest_text (const Scene *scene)
{
  double least = INFINITY;
  for (guint i = 0; i < scene->items->len; i++) {
    if (scene_item (scene, i)->kind == ITEM_TEXT)
      least = MIN (least, style_spec (scene_item (scene, i)->style)->font_size);
  }
  return least;
}

/* Adds SCENE, and returns the height of its smallest text. On a sheet it is as large as fits, to
 * write on, and elsewhere no larger than it need be. It reaches into the margins only to be
 * legible. */
static double
add_scene (Booklet *booklet, Scene *scene)
{
  Box body = stationery_body (booklet->stationery);
  double text = smallest_text (crop (scene));
  double most = MIN ((box_width (body) + 2 * OVERHANG) / scene->width,
                     0.9 * box_height (body) / scene->height);
  double scale = booklet->is_solved
                     ? LEGIBLE / text
                     : MIN (1, MAX (LEGIBLE / text, box_width (body) / scene->width));
  scale = MIN (scale, most);
  booklet_add (booklet, (Block){ BLOCK_PICTURE, .scene = scene, .scale = scale });
  return scale * text;
}

/* The tree of FIGURE that FITTER is at; or NULL, if it has none so early. */
static Figure *
choose_panel (const Fitter *fitter, Figure *figure)
{
  guint count = figure->panels ? figure->panels->len : 0;
  return fitter->back == 0       ? figure
         : fitter->back <= count ? figure->panels->pdata[count - fitter->back]
                                 : NULL;
}

static Figure *
make_figure (const Fitter *fitter, const View *view, GError **error)
{
  return fitter->shown->type->make_figure (fitter->shown->subject, view, error);
}

static const char *
say_caption (const Fitter *fitter, const Figure *panel, NodeId focus)
{
  const char *caption = fitter->caption;
  if (panel->heading)
    caption = caption ? strings_printf (panel->strings, "%s. %s", caption, panel->heading)
                      : panel->heading;
  if (focus == ROOT)
    return caption;
  return strings_printf (panel->strings, "%s%sThe subtree at %s", caption ? caption : "",
                         !caption         ? ""
                         : panel->heading ? "\n"
                                          : ". ",
                         tree_name (fitter->shown->problem->tree, focus));
}

/* Adds the picture of VIEW, and sets TEXT to the height of its smallest text. */
static gboolean
add_view (const Fitter *fitter, const View *view, gboolean is_tight, double *text, GError **error)
{
  g_autoptr (Figure) figure = make_figure (fitter, view, error);
  if (!figure)
    return FALSE;
  Figure *panel = choose_panel (fitter, figure);
  g_autoptr (GPtrArray) earlier G_GNUC_UNUSED = g_steal_pointer (&figure->panels);
  if (view->focus != ROOT || panel != figure)
    g_array_set_size (panel->legend, 0);
  panel->title = NULL;
  panel->subtitle = say_caption (fitter, panel, view->focus);
  panel->is_tight = is_tight;
  *text = add_scene (fitter->booklet, figure_scene (panel, fitter->booklet->typesetter));
  return TRUE;
}

/* Among several trees, a subtree that one of them has not gone into needs no picture there. */
static gboolean
is_passed_over (const Fitter *fitter, const View *view)
{
  g_autoptr (Figure) figure = make_figure (fitter, view, NULL);
  const Figure *panel = figure ? choose_panel (fitter, figure) : NULL;
  return figure
         && (!panel || panel->nodes->len == 1
             || figure_node (panel, 0)->appearance.tone == TONE_PRUNED);
}

static gboolean
has_grandchildren (const Tree *tree, NodeId id)
{
  FOR_EACH_CHILD (child, &tree->nodes[id]) {
    if (tree->nodes[child].child_count > 0)
      return TRUE;
  }
  return FALSE;
}

/* Adds the plainest picture if no other is legible, and sets FITS to whether it is good enough. */
static gboolean
add_whole (const Fitter *fitter, View view, gboolean *fits, GError **error)
{
  Booklet *booklet = fitter->booklet;
  guint before = booklet->blocks->len;
  double text = 0;
  if (!booklet->is_solved && !add_view (fitter, &view, FALSE, &text, error))
    return FALSE;
  for (gsize i = 0;
       text < LEGIBLE - 0.01 && i < (booklet->is_solved ? G_N_ELEMENTS (economies) : 1); i++) {
    g_array_set_size (booklet->blocks, before);
    /* Windows on entry are the answer itself, and so are never left out. */
    view.hidden |= economies[i].hidden & ~((guint) view.shows_entry << SHOW_WINDOWS);
    view.boards = MAX (view.boards, economies[i].boards);
    if (!add_view (fitter, &view, TRUE, &text, error))
      return FALSE;
  }
  *fits = text >= (booklet->is_solved ? LEGIBLE - 0.01 : BARELY_LEGIBLE);
  return TRUE;
}

static View
view_of (const Fitter *fitter, NodeId top)
{
  return (View){ .hidden = 1U << SHOW_TITLE,
                 .boards = fitter->wanted.boards,
                 .shows_entry = fitter->wanted.shows_entry,
                 .focus = top,
                 .has_depth = TRUE,
                 .depth = G_MAXUINT };
}

static gboolean
add_subtree (const Fitter *fitter, NodeId top, GError **error)
{
  const Tree *tree = fitter->shown->problem->tree;
  View view = view_of (fitter, top);
  guint before = fitter->booklet->blocks->len;
  gboolean fits;
  if (fitter->has_panels && top != ROOT && is_passed_over (fitter, &view))
    return TRUE;
  if (!add_whole (fitter, view, &fits, error))
    return FALSE;
  if (fits || !has_grandchildren (tree, top))
    return TRUE;
  g_array_set_size (fitter->booklet->blocks, before);
  view.depth = 1;
  if (!add_whole (fitter, view, &fits, error))
    return FALSE;
  FOR_EACH_CHILD (child, &tree->nodes[top]) {
    if (tree->nodes[child].child_count > 0 && !add_subtree (fitter, child, error))
      return FALSE;
  }
  return TRUE;
}

/* Trees that would stand side by side go one below the other, each with all of its subtrees. */
gboolean
booklet_add_tree (Booklet *booklet, const Result *shown, const char *caption, View wanted,
                  GError **error)
{
  Fitter fitter = { booklet, shown, caption, .wanted = wanted };
  View view = view_of (&fitter, ROOT);
  g_autoptr (Figure) figure = make_figure (&fitter, &view, error);
  if (!figure)
    return FALSE;
  fitter.has_panels = figure->panels != NULL;
  for (fitter.back = figure->panels ? figure->panels->len + 1 : 1; fitter.back-- > 0;) {
    if (!add_subtree (&fitter, ROOT, error))
      return FALSE;
  }
  return TRUE;
}

/* Draws BOARD to the right of what SCENE holds. */
static void
draw_board (Scene *scene, const BoardPicture *board, const char *caption)
{
  double cell = MIN (LARGEST_CELL, LARGEST_BOARD / MAX (board->rows, board->columns));
  double left = scene->items->len > 0 ? scene->drawn.right + BOARD_GAP : 0;
  Box area = { left, 0, left + cell * board->columns, cell * board->rows };
  board_draw (scene, board, area);
  scene_text (scene, STYLE_LEGEND, caption, (Point){ box_centre (area).x, area.bottom + 16 },
              ANCHOR_MIDDLE);
}

/* They go into the description too. */
static void
add_cell_values (Scene *scene, const BoardView *view, Notation notation)
{
  gsize cells = (gsize) view->rows * view->columns;
  g_autofree const char **labels = g_new (const char *, cells);
  BoardPicture board = cell_values_picture (view, notation, scene->strings, labels);
  draw_board (scene, &board, "cell values");
  for (gsize cell = 0; cell < cells; cell++)
    scene->description = strings_printf (scene->strings, "%s%s %s", scene->description,
                                         cell ? "," : ", with the cell values", labels[cell]);
}

void
booklet_add_position (Booklet *booklet, const Game *game)
{
  g_autoptr (Scene) scene = scene_new (booklet->typesetter);
  BoardView view = game->type->board ? game->type->board (game) : (BoardView){ 0 };
  BoardPicture board = board_picture (&view, NO_MOVE);
  if (!game->type->board && !heaps_picture (game, scene->strings, &board))
    return;
  draw_board (scene, &board, "position");
  scene->description = strings_printf (scene->strings, "The position %s",
                                       game->type->position_text (game, scene->strings));
  if (view.values)
    add_cell_values (scene, &view, game->notation);
  add_scene (booklet, g_steal_pointer (&scene));
}
