/* The simplest position for each blunder that an agent has made, side by side. */
#include "figure/board.h"
#include "figure/page.h"
#include "play/report/game.h"
#include "play/testing/agent-test.h"

#define PANEL_WIDTH 190.0
#define LEAST_CELL 20.0
#define LARGEST_CELL 44.0
#define GAP 28.0

static void
draw_board (Scene *scene, const BlunderCount *count, double left)
{
  const Puzzle *puzzle = count->simplest;
  BoardView view = puzzle->game->type->board (puzzle->game);
  BoardPicture board = board_picture (&view, NO_MOVE);
  double cell = CLAMP (floor (PANEL_WIDTH / view.columns), LEAST_CELL, LARGEST_CELL);
  Box area = box_move ((Box){ 0, 0, view.columns * cell, view.rows * cell }, left, 0);
  board_draw (scene, &board, area);
  board_draw_coordinates (scene, &view, area);
  for (const PuzzleMove *move = puzzle->moves; move < puzzle->moves + puzzle->count; move++) {
    if (move->blunder == NO_BLUNDER)
      scene_centred_text (scene, STYLE_NOTE_RIGHT, "✓",
                          box_centre (board_cell_box (&board, area, move->move)));
  }
  scene_rectangle (scene, STYLE_CHOSEN, board_cell_box (&board, area, count->played->move));
}

static void
draw_heaps (Scene *scene, const BlunderCount *count, double left)
{
  const Game *game = count->simplest->game;
  BoardPicture heaps = { 0 };
  gboolean is_drawn = heaps_picture (game, scene->strings, &heaps);
  Box area = box_move ((Box){ 0, 0, heaps.columns * LEAST_CELL, heaps.rows * LEAST_CELL }, left, 0);
  if (is_drawn)
    board_draw (scene, &heaps, area);
  scene_text (scene, STYLE_VALUE, game->type->position_text (game, scene->strings),
              (Point){ left, area.bottom + LEAST_CELL }, ANCHOR_START);
}

Scene *
agent_test_scene (gconstpointer subject, const View *view, Typesetter *typesetter,
                  GError **error G_GNUC_UNUSED)
{
  const AgentTest *test = subject;
  Scene *scene = scene_new (typesetter);
  const Game *game = ((Puzzle *) test->puzzles->pdata[0])->game;
  double lefts[BLUNDERS + 1] = { 0 };
  for (Blunder blunder = 0; blunder < BLUNDERS; blunder++) {
    const BlunderCount *count = &test->counts[blunder];
    scene_text (scene, STYLE_LEVEL,
                strings_printf (scene->strings, "%s: %u of %u", blunder_titles[blunder],
                                count->made, count->possible),
                (Point){ lefts[blunder], -GAP / 3 }, ANCHOR_START);
    if (count->made)
      (game->type->board ? draw_board : draw_heaps) (scene, count, lefts[blunder]);
    lefts[blunder + 1]
        = MAX (scene->drawn.right, lefts[blunder] + (count->made ? PANEL_WIDTH : 0)) + GAP;
  }
  double top = scene->drawn.bottom + GAP / 4;
  for (Blunder blunder = 0; blunder < BLUNDERS; blunder++) {
    if (!test->counts[blunder].made)
      continue;
    TextBlock block = typeset (typesetter, STYLE_LEGEND,
                               say_blunder (scene->strings, &test->counts[blunder]), PANEL_WIDTH);
    scene_block (scene, &block, (Point){ lefts[blunder], top }, ANCHOR_START);
  }
  LegendEntry legend[] = { { SAMPLE_CHOSEN, "the move played" },
                           { SAMPLE_NONE, "✓ a right move" },
                           { SAMPLE_NONE, say_stakes (scene->strings, game) } };
  page_surround_as_viewed (scene, view, game->title, say_agent_verdict (scene->strings, test),
                           legend,
                           test->made && game->type->board ? 2 + (legend[2].text != NULL) : 0);
  return scene;
}
