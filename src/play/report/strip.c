/* A game as rows of small boards, one for each move. */
#include "figure/board.h"
#include "figure/page.h"
#include "play/report/pictures.h"

#define STRIP_WIDTH 900.0
#define BOARD_SIDE 72.0
#define LEAST_CELL 10.0
#define GAP 14.0
#define CAPTION_HEIGHT 20.0
#define TEXT_WIDTH 160.0
#define TEXT_PADDING 8.0

/* A longer game shows every second move, or every third, and so on. */
enum { MOST_ROWS = 7 };

typedef struct {
  Scene *scene;
  double width, height; /* of a position */
  double counters;      /* the height of the drawn heaps in it, or 0 */
  double pitch;
  guint columns;
} Strip;

static const char *
say_caption (Strings *strings, const PlayedGame *played, guint ply)
{
  if (ply == 0)
    return "start";
  const Game *game = played->start;
  Move move = played_game_move (played, ply - 1)->decision.best.move;
  return strings_printf (
      strings, "%u. %s %s", ply, game_player (game, played_game_side (played, (ply - 1) % 2)),
      (game->type->move_coordinates ? game->type->move_coordinates
                                    : game->type->move_phrase) (game, move, strings));
}

static TextBlock
position_block (Scene *scene, const Game *game)
{
  g_autoptr (GString) text = g_string_new (game->type->position_text (game, scene->strings));
  g_string_replace (text, ",", ", ", 0);
  return typeset (scene->typesetter, STYLE_VALUE, g_string_chunk_insert (scene->strings, text->str),
                  TEXT_WIDTH);
}

/* Makes room for the largest position, since heaps may split. They are drawn only if all can be. */
static void
measure_heaps (Strip *strip, const PlayedGame *played)
{
  g_autoptr (Game) game = game_copy (played->start);
  gboolean is_drawn = TRUE;
  BoardPicture heaps = { 0 };
  guint rows = 0, columns = 0;
  for (guint ply = 0; ply <= played->moves_played->len; ply++) {
    if (ply > 0)
      game->type->play (game, played_game_move (played, ply - 1)->decision.best.move);
    TextBlock block = position_block (strip->scene, game);
    strip->width = MAX (strip->width, block.width + 2 * TEXT_PADDING);
    strip->height = MAX (strip->height, block.height + 2 * TEXT_PADDING);
    is_drawn = is_drawn && heaps_picture (game, strip->scene->strings, &heaps);
    rows = MAX (rows, heaps.rows);
    columns = MAX (columns, heaps.columns);
  }
  if (!is_drawn)
    return;
  strip->counters = rows * LEAST_CELL + TEXT_PADDING;
  strip->width = MAX (strip->width, columns * LEAST_CELL + 2 * TEXT_PADDING);
  strip->height += strip->counters;
}

static Strip
plan_strip (Scene *scene, const PlayedGame *played)
{
  Strip strip = { .scene = scene };
  if (played->start->type->board) {
    BoardView view = played->start->type->board (played->start);
    double cell = MAX (LEAST_CELL, floor (BOARD_SIDE / MAX (3, MAX (view.rows, view.columns))));
    strip.width = cell * view.columns;
    strip.height = cell * view.rows;
  } else
    measure_heaps (&strip, played);
  strip.pitch = strip.width;
  for (guint ply = 0; ply <= played->moves_played->len; ply++)
    strip.pitch = MAX (strip.pitch, typeset_line (scene->typesetter, STYLE_EDGE_LABEL,
                                                  say_caption (scene->strings, played, ply))
                                        ->width);
  strip.pitch = ceil (strip.pitch + GAP);
  strip.columns = MAX (1, (guint) (STRIP_WIDTH / strip.pitch));
  return strip;
}

static void
draw_heaps (const Strip *strip, const Game *game, Box area)
{
  Point top = { box_centre (area).x, area.top + TEXT_PADDING + 1 };
  BoardPicture heaps;
  scene_rectangle (strip->scene, STYLE_BOARD, area);
  if (strip->counters > 0 && heaps_picture (game, strip->scene->strings, &heaps)) {
    double half = heaps.columns * LEAST_CELL / 2, base = top.y + strip->counters - TEXT_PADDING;
    board_draw (strip->scene, &heaps,
                (Box){ top.x - half, base - heaps.rows * LEAST_CELL, top.x + half, base });
  }
  TextBlock block = position_block (strip->scene, game);
  scene_block (strip->scene, &block, (Point){ top.x, top.y + strip->counters }, ANCHOR_MIDDLE);
}

static void
draw_position (const Strip *strip, guint place, const Game *game, Move last_move,
               const char *caption)
{
  guint row = place / strip->columns;
  Box area
      = box_move ((Box){ 0, 0, strip->width, strip->height }, place % strip->columns * strip->pitch,
                  row * (strip->height + CAPTION_HEIGHT + GAP));
  if (game->type->board) {
    BoardView view = game->type->board (game);
    BoardPicture board = board_picture (&view, last_move);
    board_draw (strip->scene, &board, area);
  } else
    draw_heaps (strip, game, area);
  scene_centred_text (strip->scene, STYLE_EDGE_LABEL, caption,
                      (Point){ box_centre (area).x, area.bottom + CAPTION_HEIGHT / 2 + 1 });
}

static Scene *
strip_scene (gconstpointer subject, const View *view, Typesetter *typesetter,
             GError **error G_GNUC_UNUSED)
{
  const PlayedGame *played = ((const GameReport *) subject)->played;
  Scene *scene = scene_new (typesetter);
  Strings *strings = scene->strings;
  Strip strip = plan_strip (scene, played);
  guint length = played->moves_played->len, stride = length / (MOST_ROWS * strip.columns - 1) + 1;
  g_autoptr (Game) game = game_copy (played->start);
  for (guint ply = 0, place = 0; ply <= length; ply++) {
    Move move = ply > 0 ? played_game_move (played, ply - 1)->decision.best.move : NO_MOVE;
    if (ply > 0)
      game->type->play (game, move);
    if (ply % stride == 0 || ply == length)
      draw_position (&strip, place++, game, move, say_caption (strings, played, ply));
  }
  LegendEntry legend[3];
  guint entries = 0;
  if (game->type->board && length > 0)
    legend[entries++] = (LegendEntry){ SAMPLE_LAST_MOVE, "the last move" };
  if (stride > 1)
    legend[entries++]
        = (LegendEntry){ SAMPLE_NONE,
                         strings_printf (strings, "One position in %u is shown.", stride) };
  if (say_stakes (strings, game))
    legend[entries++] = (LegendEntry){ SAMPLE_NONE, say_stakes (strings, game) };
  page_surround_as_viewed (scene, view, played->start->title,
                           strings_printf (strings, "%s. %s.", say_seats (strings, played),
                                           say_ending (strings, played)),
                           legend, entries);
  return scene;
}

static void
write_sgf (gconstpointer report, FILE *out)
{
  played_game_write_sgf (((const GameReport *) report)->played, out);
}

const ResultType game_report_type = { .write_json = game_report_write_json,
                                      .write_listing = game_report_write_text,
                                      .make_scene = strip_scene,
                                      .write_sgf = write_sgf };
