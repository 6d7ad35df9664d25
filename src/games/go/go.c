/* Go as one of the games: setting a position up, and naming its moves. */
#include "games/go/go.h"

#include "games/board.h"
#include "games/catalogue.h"
#include "games/go/playout.h"
#include "games/grid-read.h"

enum { USUAL_KOMI = 750, SMALL_BOARD_KOMI = 50, LEAST_USUAL_SIZE = 7, MOST_KOMI = 1000 };

const Go *
go_of (const Game *game)
{
  return game->type == &go_type ? (const Go *) game : NULL;
}

static Value
go_score (const Game *game, ValuePool *pool)
{
  return value_ratio (pool, (gint32) go_evaluate (game), GO_UNIT);
}

static guint
go_outcome (const Game *game)
{
  IntScore points = go_final_points ((const Go *) game, &((const Go *) game)->board);
  return OUTCOME_DRAW + (points > 0) - (points < 0);
}

static guint
go_playout (Game *game, Random *random, GArray *played)
{
  Playout playout = playout_start ((Go *) game, &((Go *) game)->board, random, played);
  playout_finish_at_random (&playout);
  return go_outcome (game);
}

static BoardView
go_view (const Game *game)
{
  const Go *go = (const Go *) game;
  return (BoardView){ go->board.size, go->board.size, go->cells, .has_stones = TRUE };
}

static const char *
go_move_name (const Game *game, Move move, Strings *strings)
{
  int size = ((const Go *) game)->board.size;
  return move == size * size
             ? "pass"
             : strings_printf (strings, "%c%d", board_column_letter (TRUE, move % size),
                               size - move / size);
}

Move
go_parse_move (const Go *go, const char *text)
{
  if (g_ascii_strcasecmp (text, "pass") == 0)
    return go_pass (go);
  int size = go->board.size;
  guint64 row = 0;
  for (int column = 0; column < size; column++) {
    if (g_ascii_tolower (*text) == board_column_letter (TRUE, column)
        && g_ascii_string_to_unsigned (text + 1, 10, 1, size, &row, NULL))
      return (size - (int) row) * size + column;
  }
  return NO_MOVE;
}

static const char *
go_why_illegal (const Game *game, const char *text)
{
  Move move = go_parse_move ((const Go *) game, text);
  if (move != NO_MOVE)
    return go_refusal ((const Go *) game, move);
  return g_ascii_tolower (*text) == 'i' && g_ascii_isdigit (text[1]) ? "Go has no column i" : NULL;
}

gboolean
go_read_komi (Span text, int *komi, GError **error)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value value;
  if (!number_parse (text, pool, &value, error))
    return FALSE;
  value = value_multiply (pool, value, value_from_int (GO_UNIT));
  if (!value_is_finite (value) || !value_is_integer (value)
      || fabs (value_to_double (value)) > MOST_KOMI * GO_UNIT)
    return fail_at (text, error, "komi runs from −%d to %d, with two decimals at most", MOST_KOMI,
                    MOST_KOMI);
  *komi = (int) value_to_double (value);
  return TRUE;
}

/* Stones are captured and players pass, so any numbers of them can stand on the board. */
static gboolean
set_up_board (Go *go, const GameSetup *setup, GError **error)
{
  Game *game = &go->game;
  int size = go->board.size;
  char cells[GO_MOST_CELLS];
  memset (cells, '.', sizeof cells);
  if (span_is_given (setup->board) && !grid_read_board (setup->board, size, size, cells, error))
    return FALSE;
  Move smothered = go_find_smothered (size, cells);
  if (smothered != NO_MOVE)
    return fail_at (setup->board, error, "impossible board: the chain at %s has no liberty",
                    go_move_name (game, smothered, game->store->strings));
  go_set_up (go, cells);
  if (!span_is_given (setup->to_move) && go->board.stones[GO_WHITE] < go->board.stones[GO_BLACK])
    game->to_move = SIDE_MIN;
  return TRUE;
}

static Game *
go_open (const GameSetup *setup, GError **error)
{
  guint size;
  if (!span_to_count (setup->arguments, "N, the size in go:N,", 2, GO_MOST_SIDE, &size, error))
    return NULL;
  g_autoptr (Game) game = game_new (&go_type, sizeof (Go), setup, error);
  Go *go = (Go *) game;
  if (!game)
    return NULL;
  go->board.size = (int) size;
  go->komi = size < LEAST_USUAL_SIZE ? SMALL_BOARD_KOMI : USUAL_KOMI;
  if ((span_is_given (setup->komi) && !go_read_komi (setup->komi, &go->komi, error))
      || !set_up_board (go, setup, error)
      || !go_choose_evaluation (game, setup->eval, setup->has_depth, error))
    return NULL;
  game->most_moves = size * size + 1;
  game->notation = NOTATION_DECIMAL;
  game->title = strings_printf (game->store->strings, "Go %u×%u", size, size);
  game->players[SIDE_MAX] = "Black";
  game->players[SIDE_MIN] = "White";
  return g_steal_pointer (&game);
}

const GameType go_type = {
  .name = "go",
  .example = "go:9",
  .open = go_open,
  .parameters = TAKES_BOARD | TAKES_EVAL | TAKES_KOMI,
  .moves = go_moves,
  .play = go_play,
  .undo = go_undo,
  .score = go_score,
  .evaluate = go_evaluate,
  .hash = go_hash,
  .has_past = TRUE,
  .outcome = go_outcome,
  .representative = go_representative,
  .move_name = go_move_name,
  .move_phrase = go_move_name,
  .position_text = board_position_text,
  .board = go_view,
  .score_sum = go_score_sum,
  .choose_evaluation = go_choose_evaluation,
  .evaluate_moves = go_evaluate_moves,
  .playout = go_playout,
  .why_illegal = go_why_illegal,
};
