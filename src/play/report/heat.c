/* A position, and beside it each move's rollouts or value, as a number and as a shade. */

#include "figure/board.h"
#include "figure/page.h"
#include "play/report/pictures.h"

#define BOARD_SIDE 216.0
#define LEAST_CELL 26.0
#define LARGEST_CELL 56.0
#define GAP 44.0
#define PADDING 9.0
#define COUNTER_SIDE 14.0
#define BAR_WIDTH 16.0
#define LEAST_BAR_HEIGHT 128.0
#define TILE_PITCH 24.0 /* what a row of tiles takes for their names */

enum { TILES_IN_A_ROW = 10, MOST_TILES = 400 };

typedef struct {
  Scene *scene;
  const Analysis *analysis;
  const Game *game;
  BoardView view;      /* has no cells if the game has no board */
  gboolean is_sampled; /* the map shows rollouts, not values */
  double low, high;    /* the measures at the ends of the scale */
  double cell;
} Heat;

/* Higher is better for the player to move. NAN for a move that has no place on the scale. */
static double
measure_of (const Heat *heat, const Appraisal *appraisal)
{
  if (heat->is_sampled)
    return appraisal->visits;
  g_autoptr (ValuePool) pool = value_pool_new ();
  Side mover = heat->game->to_move;
  return appraisal->known == KNOWN_EXACTLY
             ? side_sign (mover)
                   * value_to_double (agent_value (heat->analysis->agent, appraisal, mover, pool))
             : NAN;
}

static const char *
label_of (const Heat *heat, const Appraisal *appraisal)
{
  Strings *strings = heat->scene->strings;
  if (heat->is_sampled)
    return strings_printf (strings, "%u", appraisal->visits);
  return appraisal->known == KNOWN_NOTHING
             ? ""
             : say_appraisal (strings, heat->analysis->agent, appraisal, heat->game->to_move);
}

static void
measure_all (Heat *heat)
{
  const GArray *moves = heat->analysis->decision.moves;
  heat->cell = CLAMP (BOARD_SIDE / MAX (1, MAX (heat->view.rows, heat->view.columns)), LEAST_CELL,
                      LARGEST_CELL);
  heat->low = heat->is_sampled ? 0 : INFINITY;
  heat->high = -INFINITY;
  for (guint i = 0; i < moves->len; i++) {
    heat->low = fmin (heat->low, measure_of (heat, appraisal_at (moves, i)));
    heat->high = fmax (heat->high, measure_of (heat, appraisal_at (moves, i)));
    heat->cell = MAX (heat->cell, ceil (typeset_line (heat->scene->typesetter, STYLE_ON_LIGHT,
                                                      label_of (heat, appraisal_at (moves, i)))
                                            ->width
                                        + PADDING));
  }
}

static void
draw_move (const Heat *heat, const Appraisal *appraisal, Box box)
{
  double measure = measure_of (heat, appraisal);
  double share = heat->high > heat->low ? (measure - heat->low) / (heat->high - heat->low) : 0;
  int step = isnan (measure) ? -1 : MIN ((int) (share * HEAT_STEPS), HEAT_STEPS - 1);
  scene_rectangle (heat->scene, step < 0 ? STYLE_GRID : STYLE_HEAT + step, box);
  scene_centred_text (heat->scene,
                      step < 0           ? STYLE_LEGEND
                      : step < HEAT_DARK ? STYLE_ON_LIGHT
                                         : STYLE_ON_DARK,
                      label_of (heat, appraisal), box_centre (box));
}

/* Moves that are cells go on the board in AREA, and the others, such as a pass, on tiles below it.
 */
static void
draw_moves (const Heat *heat, const BoardPicture *board, Box area)
{
  const Decision *decision = &heat->analysis->decision;
  Box chosen = EMPTY_BOX;
  double pitch = MAX (heat->cell, board ? 0 : LARGEST_CELL) + PADDING;
  for (guint i = 0, tiles = 0; i < decision->moves->len; i++) {
    const Appraisal *appraisal = appraisal_at (decision->moves, i);
    Box box = { area.left, area.bottom + TILE_PITCH + PADDING, area.left + heat->cell,
                area.bottom + TILE_PITCH + PADDING + heat->cell };
    if (board && appraisal->move < (Move) (heat->view.rows * heat->view.columns))
      box = board_cell_box (board, area, appraisal->move);
    else {
      guint row = tiles / TILES_IN_A_ROW;
      box = box_move (box, tiles++ % TILES_IN_A_ROW * pitch,
                      row * (heat->cell + TILE_PITCH) - (board ? 0 : TILE_PITCH + PADDING));
      scene_centred_text (
          heat->scene, STYLE_LEGEND,
          heat->game->type->move_name (heat->game, appraisal->move, heat->scene->strings),
          (Point){ box_centre (box).x, box.bottom + TILE_PITCH / 2 - 2 });
    }
    draw_move (heat, appraisal, box);
    if (appraisal->move == decision->best.move)
      chosen = box;
  }
  if (chosen.left > chosen.right)
    return;
  scene_rectangle (heat->scene, STYLE_HALO, box_grow (chosen, -2));
  scene_rectangle (heat->scene, STYLE_CHOSEN, chosen);
}

static void
draw_heading (Scene *scene, const char *text, Box area)
{
  scene_text (scene, STYLE_LEVEL, text, (Point){ area.left, area.top - PADDING - 2 }, ANCHOR_START);
}

static void
draw_boards (const Heat *heat, const char *heading)
{
  Scene *scene = heat->scene;
  BoardView view = heat->view;
  BoardPicture board = board_picture (&view, NO_MOVE);
  Box left = { 0, 0, view.columns * heat->cell, view.rows * heat->cell },
      right = box_move (left, MAX (left.right, BOARD_SIDE / 4) + GAP, 0);
  board_draw (scene, &board, left);
  draw_heading (scene, "Position", left);
  draw_heading (scene, heading, right);
  for (guint cell = 0; cell < view.rows * view.columns; cell++) {
    scene_rectangle (scene, STYLE_GRID, board_cell_box (&board, right, cell));
    board_draw_mark (scene, &board, right, cell);
    Box box = board_cell_box (&board, left, cell);
    if (view.values)
      scene_text (scene, STYLE_CAPTION,
                  number_short (scene->strings, view.values[cell], heat->game->notation),
                  (Point){ box.left + 3, box.top + 11 }, ANCHOR_START);
  }
  board_draw_coordinates (scene, &view, left);
  board_draw_coordinates (scene, &view, right);
  draw_moves (heat, &board, right);
}

static void
draw_tiles (const Heat *heat, const char *heading)
{
  Scene *scene = heat->scene;
  BoardPicture heaps;
  Box tiles = { 0 };
  if (heaps_picture (heat->game, scene->strings, &heaps)) {
    Box area = { 0, PADDING, heaps.columns * COUNTER_SIDE, PADDING + heaps.rows * COUNTER_SIDE };
    board_draw (scene, &heaps, area);
    draw_heading (scene, "Position", tiles);
    scene_text (scene, STYLE_LEGEND, heat->game->type->position_text (heat->game, scene->strings),
                (Point){ area.left, area.bottom + 2 * PADDING }, ANCHOR_START);
    tiles = box_move (tiles, scene->drawn.right + GAP, 0);
  }
  draw_heading (scene, heading, tiles);
  draw_moves (heat, NULL, tiles);
}

/* The label of a tick on the colour bar. A value borrows the label of a move that has it, and is
 * NULL if no move does. */
static const char *
tick_text (const Heat *heat, double measure)
{
  if (heat->is_sampled)
    return strings_count (heat->scene->strings, (guint64) measure);
  const GArray *moves = heat->analysis->decision.moves;
  for (guint i = 0; i < moves->len; i++) {
    if (measure_of (heat, appraisal_at (moves, i)) == measure)
      return label_of (heat, appraisal_at (moves, i));
  }
  return NULL;
}

static void
draw_colour_bar (const Heat *heat)
{
  Scene *scene = heat->scene;
  double left = scene->drawn.right + GAP / 2;
  double height = MAX (LEAST_BAR_HEIGHT, heat->view.rows * heat->cell), pitch = height / HEAT_STEPS;
  for (int step = 0; step < HEAT_STEPS; step++)
    scene_rectangle (
        scene, STYLE_HEAT + step,
        (Box){ left, height - (step + 1) * pitch, left + BAR_WIDTH, height - step * pitch });
  double middle = (heat->low + heat->high) / 2,
         ticks[] = { heat->low, heat->high, heat->is_sampled ? floor (middle) : middle };
  for (int i = 0; i < (ticks[2] > heat->low && tick_text (heat, ticks[2]) ? 3 : 2); i++) {
    Point at = { left + BAR_WIDTH, height * (heat->high - ticks[i]) / (heat->high - heat->low) };
    scene_line (scene, STYLE_AXIS, at, (Point){ at.x + 4, at.y });
    scene_text (scene, STYLE_LEGEND, tick_text (heat, ticks[i]),
                (Point){ at.x + PADDING, at.y + 4 }, ANCHOR_START);
  }
}

static Scene *
heat_scene (gconstpointer subject, const View *view, Typesetter *typesetter, GError **error)
{
  const Analysis *analysis = subject;
  const Game *game = analysis->agent->game;
  if (analysis->decision.moves->len > MOST_TILES)
    return fail_null (error,
                      "a heat map has room for %d moves, and there are %u\nUse " OPT ("json") ".",
                      MOST_TILES, analysis->decision.moves->len);
  Heat heat
      = { scene_new (typesetter), analysis, game, .is_sampled = analysis_is_sampled (analysis) };
  if (game->type->board)
    heat.view = game->type->board (game);
  const char *heading = heat.is_sampled ? "Rollouts" : "Values";
  Strings *strings = heat.scene->strings;
  measure_all (&heat);
  if (game->type->board)
    draw_boards (&heat, heading);
  else
    draw_tiles (&heat, heading);
  if (heat.high > heat.low)
    draw_colour_bar (&heat);

  const char *mover = game_player (game, game->to_move);
  const char *work
      = heat.is_sampled ? strings_printf (
            strings, " after %s",
            strings_quantity (strings, analysis->decision.counts.rollouts, "rollout", "rollouts"))
                        : "";
  LegendEntry legend[]
      = { { SAMPLE_CHOSEN, "the move played" },
          { SAMPLE_NONE,
            strings_printf (strings, "Values are from %s’s side; darker is better for %s. %s",
                            game_player (game, SIDE_MAX), mover, game->scoring) } };
  page_surround_as_viewed (heat.scene, view,
                           strings_printf (strings, "%s, %s to move", game->title, mover),
                           strings_printf (strings, "%s %s%s", agent_name (analysis->agent),
                                           say_choice (strings, analysis), work),
                           legend, heat.is_sampled || isinf (heat.high) ? 1 : 2);
  return heat.scene;
}

const ResultType analysis_type = { analysis_report, analysis_write_json, .make_scene = heat_scene };
