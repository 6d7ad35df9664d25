/* Connect Four and its kin: an m,n,k game in which a mark falls to the lowest free cell of its
 * column. A Move is the cell where it lands, so marking and scoring are those of m,n,k. */
#include "games/catalogue.h"
#include "games/grid-read.h"
#include "games/mnk.h"

/* More than the 7^7 ways to leave part of a 6×7 board, so that size is always decided. */
enum { MOST_RETRACED = 1000000 };

/* The lowest free cell of COLUMN; negative if it is full. */
static inline Move
landing_cell (const Grid *grid, guint column)
{
  Move cell = (Move) ((grid->rows - 1) * grid->columns + column);
  while (cell >= 0 && grid->cells[cell] != '.')
    cell -= (Move) grid->columns;
  return cell;
}

static guint
connect_moves (const Game *game, Move *moves)
{
  const Grid *grid = (const Grid *) game;
  if (grid_line_sign (grid) != 0)
    return 0;
  guint count = 0;
  for (guint column = 0; column < grid->columns; column++) {
    if (grid->cells[column] == '.')
      moves[count++] = landing_cell (grid, column);
  }
  return count;
}

static BoardView
connect_board (const Game *game)
{
  BoardView view = grid_board (game);
  view.has_gravity = TRUE;
  return view;
}

static Move
connect_representative (const Game *game, Move move)
{
  const Grid *grid = (const Grid *) game;
  return board_representative (
      &(BoardView){ grid->rows, grid->columns, grid->cells, .has_gravity = TRUE }, move);
}

static const char *
connect_move_name (const Game *game, Move move, Strings *strings)
{
  return strings_printf (strings, "%u", move % ((const Grid *) game)->columns);
}

static const char *
connect_move_phrase (const Game *game, Move move, Strings *strings)
{
  return strings_printf (strings, "column %s", connect_move_name (game, move, strings));
}

static const char *
connect_why_illegal (const Game *game, const char *text)
{
  guint columns = ((const Grid *) game)->columns;
  for (Move top = 0; top < (Move) columns; top++) {
    if (game_move_is (game, top, text))
      return "that column is full";
  }
  return strings_printf (game->store->strings, "a move is a column, from 0 to %u", columns - 1);
}

typedef struct {
  Grid *grid;
  GHashTable *dead_ends; /* the hashes of positions that play cannot reach */
} Retracing;

/* Whether the marks can be taken off the tops of the columns by turns, with no line left after the
 * first. The fullest columns are tried first, as that leaves the most choice for later. */
static gboolean
retrace (const Retracing *retracing)
{
  Grid *grid = retracing->grid;
  Game *game = &grid->game;
  guint64 hash = grid_hash (game);
  if (grid->marks == 0)
    return TRUE;
  if (g_hash_table_size (retracing->dead_ends) >= MOST_RETRACED
      || g_hash_table_contains (retracing->dead_ends, &hash))
    return FALSE;
  char last = *side_mark (side_other (game->to_move));
  for (guint cell = 0; cell < grid->rows * grid->columns; cell++) {
    if (grid->cells[cell] != last
        || (cell >= grid->columns && grid->cells[cell - grid->columns] != '.'))
      continue;
    grid_undo (game, (Move) cell);
    gboolean is_reached = grid_line_sign (grid) == 0 && retrace (retracing);
    grid_play (game, (Move) cell);
    if (is_reached)
      return TRUE;
  }
  g_hash_table_add (retracing->dead_ends, g_memdup2 (&hash, sizeof hash));
  return FALSE;
}

typedef enum { REACHED, NOT_REACHED, UNDECIDED } Reach;

static Reach
find_reach (const Game *game, Side to_move)
{
  g_autoptr (Game) copy = game_copy (game);
  g_autoptr (GHashTable) dead_ends
      = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  copy->to_move = to_move;
  return retrace (&(Retracing){ (Grid *) copy, dead_ends }) ? REACHED
         : g_hash_table_size (dead_ends) < MOST_RETRACED    ? NOT_REACHED
                                                            : UNDECIDED;
}

static gboolean
check_reach (Game *game, const GameSetup *setup, GError **error)
{
  const Grid *grid = (const Grid *) game;
  if (grid_line_sign (grid) != 0 && !span_is_given (setup->to_move))
    game->to_move = grid_has_line (grid, SIDE_MAX) ? SIDE_MIN : SIDE_MAX;
  Side other = side_other (game->to_move);
  Reach reach = find_reach (game, game->to_move);
  if (reach == REACHED)
    return TRUE;
  if (reach == UNDECIDED)
    return fail_at (setup->board, error,
                    "no order of moves was found for this board, and there are too many to try "
                    "them all\nGive the position with " OPT ("moves") ".");
  if (grid->marks % 2 == 0 && find_reach (game, other) == REACHED)
    return fail_at (
        setup->board, error,
        "impossible board: play reaches it only if %s began\nSay so with " OPT ("to-move %s") ".",
        side_mark (other), side_mark (other));
  return fail_at (setup->board, error, "impossible board: %s",
                  grid_line_sign (grid) != 0
                      ? "no order of turns stacks the marks this way and makes the line last"
                      : "no order of turns stacks the marks this way");
}

static gboolean
check_support (const Grid *grid, Span board, GError **error)
{
  for (guint cell = 0; cell < (grid->rows - 1) * grid->columns; cell++) {
    if (grid->cells[cell] != '.' && grid->cells[cell + grid->columns] == '.')
      return fail_at (grid_find_mark (board, grid->rows, grid->columns, cell), error,
                      "impossible board: the %c in column %u has an empty cell below it\nMarks "
                      "fall to the bottom, and the top row is written first.",
                      grid->cells[cell], cell % grid->columns);
  }
  return TRUE;
}

static Game *
open_sized (const GameType *type, MnkSize size, const GameSetup *setup, GError **error)
{
  g_autoptr (Game) game = mnk_new (type, size, setup, error);
  if (!game || !check_support ((Grid *) game, setup->board, error)
      || !check_reach (game, setup, error))
    return NULL;
  game->rules = strings_printf (
      game->store->strings,
      "X and O take turns to drop a mark into the lowest free cell of a column, until one has %u "
      "in a row, a column or a diagonal, or the board is full. Take the moves from left to right.",
      size.k);
  game->plain_rules = grid_plain_rules (game, "drop a disc into a column", size.k);
  game->title = size.rows == 6 && size.columns == 7 && size.k == 4
                    ? "Connect Four"
                    : strings_printf (game->store->strings, "Connect %u on %u×%u", size.k,
                                      size.rows, size.columns);
  return g_steal_pointer (&game);
}

static Game *
connect_open (const GameSetup *setup, GError **error)
{
  MnkSize size;
  return mnk_read_size (setup->arguments, "connect", "R,C,K", &size, error)
             ? open_sized (&connect_type, size, setup, error)
             : NULL;
}

static Game *
connect4_open (const GameSetup *setup, GError **error)
{
  return open_sized (&connect4_type, (MnkSize){ 6, 7, 4 }, setup, error);
}

#define CONNECT_FUNCTIONS                                                                          \
  MNK_SCORE_FUNCTIONS, .parameters = TAKES_BOARD | TAKES_EVAL, .moves = connect_moves,             \
                       .play = grid_play, .undo = grid_undo, .hash = grid_hash,                    \
                       .representative = connect_representative, .board = connect_board,           \
                       .move_name = connect_move_name, .move_phrase = connect_move_phrase,         \
                       .why_illegal = connect_why_illegal, .position_text = board_position_text

const GameType connect_type = { "connect", "connect:4,5,3", connect_open, CONNECT_FUNCTIONS };
const GameType connect4_type = { "connect4", "connect4", connect4_open, CONNECT_FUNCTIONS };
