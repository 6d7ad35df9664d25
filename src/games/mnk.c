#include "games/mnk.h"

#include "games/catalogue.h"

const Grid *
mnk_of (const Game *game)
{
  return game->type == &mnk_type || game->type == &tictactoe_type ? (const Grid *) game : NULL;
}

static guint
mnk_outcome (const Game *game)
{
  return OUTCOME_DRAW + grid_line_sign ((const Grid *) game);
}

static inline Move
take_at_random (Move *moves, guint count, Random *random, GArray *played)
{
  guint index = random_below (random, count);
  Move move = moves[index];
  moves[index] = moves[count - 1];
  if (played)
    g_array_append_val (played, move);
  return move;
}

static guint
play_out_bits (const Grid *grid, Move *moves, guint count, Random *random, GArray *played)
{
  Side side = grid->game.to_move;
  Cells mine = grid->bits[side][0], theirs = grid->bits[side_other (side)][0];
  for (; count > 0; count--, side = side_other (side)) {
    Move move = take_at_random (moves, count, random, played);
    Cells marked = mine | cells_of (move);
    if (cells_fill_line (marked, &grid->lines->as_bits[move]))
      return OUTCOME_DRAW + side_sign (side);
    mine = theirs;
    theirs = marked;
  }
  return OUTCOME_DRAW;
}

static guint
mnk_playout (Game *game, Random *random, GArray *played)
{
  Move moves[GRID_MOST_CELLS];
  guint count = grid_moves (game, moves);
  if (count > 0 && grid_is_small ((Grid *) game))
    return play_out_bits ((Grid *) game, moves, count, random, played);
  for (; count > 0 && mnk_outcome (game) == OUTCOME_DRAW; count--)
    grid_play (game, take_at_random (moves, count, random, played));
  return mnk_outcome (game);
}

static Game *
open_sized (const GameType *type, guint rows, guint columns, guint k, const GameSetup *setup,
            GError **error)
{
  g_autoptr (Game) game = game_new (type, sizeof (Grid), setup, error);
  Grid *grid = (Grid *) game;
  if (!game || !grid_init (grid, rows, columns, k, setup, error)
      || !mnk_choose_evaluation (game, setup->eval, setup->has_depth, error))
    return NULL;

  Strings *strings = game->store->strings;
  game->spare = (GRID_MOST_LINES - grid->lines->count) * sizeof *grid->in_line;
  game->title = rows == 3 && columns == 3 && k == 3
                    ? "Tic-tac-toe"
                    : strings_printf (strings, "%u in a row on %u×%u", k, rows, columns);
  return g_steal_pointer (&game);
}

static Game *
mnk_open (const GameSetup *setup, GError **error)
{
  Span rest = setup->arguments;
  guint rows, columns, k;
  if (!span_to_count (span_take_until (&rest, ','), "M, the rows in mnk:M,N,K,", 1, GRID_MOST_SIDE,
                      &rows, error)
      || !span_to_count (span_take_until (&rest, ','), "N, the columns in mnk:M,N,K,", 1,
                         GRID_MOST_SIDE, &columns, error)
      || !span_to_count (rest, "K, the length of a line in mnk:M,N,K,", 1, MAX (rows, columns), &k,
                         error))
    return NULL;
  return open_sized (&mnk_type, rows, columns, k, setup, error);
}

static Game *
tictactoe_open (const GameSetup *setup, GError **error)
{
  return open_sized (&tictactoe_type, 3, 3, 3, setup, error);
}

#define MNK_FUNCTIONS                                                                              \
  GRID_FUNCTIONS, .outcome = mnk_outcome, .playout = mnk_playout, .score = mnk_score,              \
                  .evaluate = mnk_evaluate, .evaluate_moves = mnk_evaluate_moves,                  \
                  .value_of = mnk_value_of, .choose_evaluation = mnk_choose_evaluation

const GameType mnk_type = { "mnk", "mnk:4,4,3", mnk_open, TAKES_BOARD | TAKES_EVAL, MNK_FUNCTIONS };
const GameType tictactoe_type
    = { "tictactoe", "tictactoe", tictactoe_open, TAKES_BOARD | TAKES_EVAL, MNK_FUNCTIONS };
