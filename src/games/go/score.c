/* What a Go position is worth: its area score once it is finished, and before that an evaluation.
 */
#include "games/go/area.h"
#include "games/go/go.h"

static const char *const scoring_names[] = { "area", "stones", "network", NULL };

static const GoEvaluation *
evaluation_of (const Go *go)
{
  return (const GoEvaluation *) go->game.evaluation;
}

IntScore
go_final_points (const Go *go, const GoBoard *board)
{
  Area area = go_area (board);
  return (area.black - area.white) * GO_UNIT - go->komi;
}

const char *
go_say_result (const Go *go, Strings *strings)
{
  IntScore points = go_final_points (go, &go->board);
  return points == 0 ? "0"
                     : strings_printf (strings, "%c+%g", points > 0 ? 'B' : 'W',
                                       (double) ABS (points) / GO_UNIT);
}

static IntScore
evaluate_board (const Go *go, const GoBoard *board, Side to_move, gboolean is_over)
{
  const GoEvaluation *evaluation = evaluation_of (go);
  if (is_over || evaluation->scoring == GO_BY_AREA)
    return go_final_points (go, board);
  if (evaluation->scoring == GO_BY_STONES)
    return ((IntScore) board->stones[GO_BLACK] - board->stones[GO_WHITE]) * GO_UNIT;
  const Network *network = evaluation->network;
  double tenths = 10
                  * calibration_lead (&network->weights.calibration,
                                      network_measure (network, board), go_colour (to_move));
  return llround (tenths) * (GO_UNIT / 10) - go->komi;
}

IntScore
go_evaluate (const Game *game)
{
  const Go *go = (const Go *) game;
  return evaluate_board (go, &go->board, game->to_move, go_is_over (go));
}

void
go_evaluate_moves (const Game *game, const Move *moves, guint count, IntScore *points)
{
  const Go *go = (const Go *) game;
  GoBoard board;
  for (guint i = 0; i < count; i++) {
    go_board_copy (&board, &go->board);
    go_board_play (&board, go_vertex (&board, moves[i]), go_colour (game->to_move));
    gboolean ends
        = (moves[i] == go_pass (go) && go_passes (go) == 1) || go->ply_count + 1 == GO_MOST_PLIES;
    points[i] = evaluate_board (go, &board, side_other (game->to_move), ends);
  }
}

static const char *
say_komi (const Go *go, Strings *strings)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  return number_operand (strings, value_ratio (pool, go->komi, GO_UNIT), NOTATION_DECIMAL);
}

const char *
go_score_sum (const Game *game, Strings *strings)
{
  const Go *go = (const Go *) game;
  GoScoring scoring = go_is_over (go) ? GO_BY_AREA : evaluation_of (go)->scoring;
  if (scoring == GO_BY_STONES)
    return strings_printf (strings, "%u − %u", go->board.stones[GO_BLACK],
                           go->board.stones[GO_WHITE]);
  Area area = go_area (&go->board);
  return scoring == GO_BY_AREA ? strings_printf (strings, "%d − %d − %s", area.black, area.white,
                                                 say_komi (go, strings))
                               : NULL;
}

gboolean
go_choose_evaluation (Game *game, Span text, gboolean has_depth G_GNUC_UNUSED, GError **error)
{
  static const char *const before_the_end[]
      = { "", "; before the end, Black’s stones − White’s",
          "; before the end, the network’s forecast of that" };
  const Go *go = (const Go *) game;
  guint scoring = GO_BY_AREA;
  Span path = text;
  if (span_is_given (text)
      && !span_to_choice (span_trim (span_take_until (&path, ':')), "evaluation", scoring_names,
                          &scoring, error))
    return FALSE;
  if (!span_is_empty (path) && scoring != GO_BY_NETWORK)
    return fail_at (path, error, "only network takes a file");
  Network *network = scoring == GO_BY_NETWORK ? network_open (path, go->board.size, error) : NULL;
  if (scoring == GO_BY_NETWORK && !network)
    return FALSE;

  GoEvaluation *evaluation = game_keep (game, g_new (GoEvaluation, 1));
  *evaluation = (GoEvaluation){ { value_from_int (GO_UNIT), .is_chosen = span_is_given (text) },
                                scoring,
                                game_keep (game, network) };
  game->evaluation = &evaluation->evaluation;
  Strings *strings = game->store->strings;
  game->scoring = strings_printf (strings, "Score = Black’s area − White’s − %s komi%s.",
                                  say_komi (go, strings), before_the_end[scoring]);
  return TRUE;
}
