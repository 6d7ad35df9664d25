/* Misère tic-tac-toe on cells with values: each player tries to take little, and to avoid a line.
 */
#include "games/catalogue.h"
#include "games/grid-read.h"
#include "games/grid.h"

enum { SIDE = 3, CELLS = SIDE * SIDE, POSITIONS = 19683 /* 3^9 */, DEFAULT_LINE_BONUS = 3 };

typedef struct {
  Grid grid;
  Value line_bonus;
  IntScore points[CELLS + 1]; /* of the cells, and then of the line bonus */
  const guint *outcomes;      /* of the finished games, by position_code() */
} Misere;

static Value
total_of (const Grid *grid, char mark, ValuePool *pool)
{
  Value total = VALUE_ZERO;
  for (int cell = 0; cell < CELLS; cell++) {
    if (grid->cells[cell] == mark)
      total = value_add (pool, total, grid->values[cell]);
  }
  return total;
}

static Value
misere_score (const Game *game, ValuePool *pool)
{
  const Misere *misere = (const Misere *) game;
  const Grid *grid = &misere->grid;
  Value score = value_subtract (pool, total_of (grid, 'O', pool), total_of (grid, 'X', pool));
  if (grid_has_line (grid, SIDE_MIN))
    return value_add (pool, score, misere->line_bonus);
  if (grid_has_line (grid, SIDE_MAX))
    return value_subtract (pool, score, misere->line_bonus);
  return score;
}

static IntScore
misere_evaluate (const Game *game)
{
  const Misere *misere = (const Misere *) game;
  IntScore total = 0;
  for (Side side = SIDE_MAX; side <= SIDE_MIN; side++) {
    Cells taken
        = misere->grid.bits[side][0] | (grid_has_line (&misere->grid, side) ? cells_of (CELLS) : 0);
    FOR_EACH_CELL (cell, taken)
      total -= side_sign (side) * misere->points[cell];
  }
  return total;
}

static const char *
misere_score_sum (const Game *game, Strings *strings)
{
  const Misere *misere = (const Misere *) game;
  const Grid *grid = &misere->grid;
  g_autoptr (ValuePool) pool = value_pool_new ();
  const char *sum = strings_printf (
      strings, "%s − %s", number_exact (strings, total_of (grid, 'O', pool), game->notation),
      number_operand (strings, total_of (grid, 'X', pool), game->notation));
  if (grid_line_sign (grid) == 0)
    return sum;
  return strings_printf (strings, "%s %s %s", sum, grid_has_line (grid, SIDE_MIN) ? "+" : "−",
                         number_operand (strings, misere->line_bonus, game->notation));
}

Value
misere_line_bonus (const Game *game)
{
  return ((const Misere *) game)->line_bonus;
}

static Value
misere_weight (const Game *game, Move move)
{
  return ((const Grid *) game)->values[move];
}

static guint
position_code (const Grid *grid)
{
  guint code = 0;
  for (int cell = 0; cell < CELLS; cell++)
    code = 3 * code + (grid->cells[cell] == 'X') + 2 * (grid->cells[cell] == 'O');
  return code;
}

/* Sets SCORES, by position_code(), for every finished position that play can reach. Unfinished ones
 * get VALUE_INF, to mark them as visited. */
static void
find_ends (Game *game, Value *scores, ScoreRange *range)
{
  Value *score = &scores[position_code ((Grid *) game)];
  if (value_is_set (*score))
    return;
  Move moves[CELLS];
  guint count = grid_moves (game, moves);
  *score = count > 0 ? VALUE_INF : misere_score (game, game->store->pool);
  if (count == 0)
    score_range_add (range, *score, game->store->pool);
  for (guint i = 0; i < count; i++) {
    grid_play (game, moves[i]);
    find_ends (game, scores, range);
    grid_undo (game, moves[i]);
  }
}

static void
scale_outcomes (Misere *misere)
{
  Game *game = &misere->grid.game;
  g_autofree Value *scores = g_new0 (Value, POSITIONS);
  ScoreRange range = { 0 };
  find_ends (game, scores, &range);
  game->outcomes = outcome_scale_over (&range, game->store->pool);
  guint *outcomes = game_keep (game, g_new0 (guint, POSITIONS));
  for (guint code = 0; code < POSITIONS; code++) {
    if (value_is_set (scores[code]) && value_is_finite (scores[code]))
      outcomes[code] = outcome_of_score (&game->outcomes, scores[code]);
  }
  misere->outcomes = outcomes;
}

static guint
misere_outcome (const Game *game)
{
  const Misere *misere = (const Misere *) game;
  return misere->outcomes[position_code (&misere->grid)];
}

static gboolean
read_values (Misere *misere, Span text, GError **error)
{
  static const gint32 magic_square[CELLS] = { 2, 7, 6, 9, 5, 1, 4, 3, 8 };
  GameStore *store = misere->grid.game.store;
  Value *values = game_keep (&misere->grid.game, g_new (Value, CELLS));
  misere->grid.values = values;
  for (int cell = 0; cell < CELLS; cell++)
    values[cell] = value_from_int (magic_square[cell]);
  return !span_is_given (text) || grid_read_values (text, SIDE, SIDE, store->pool, values, error);
}

static gboolean
read_line_bonus (Misere *misere, Span text, GError **error)
{
  misere->line_bonus = value_from_int (DEFAULT_LINE_BONUS);
  if (!span_is_given (text))
    return TRUE;
  return number_parse (text, misere->grid.game.store->pool, &misere->line_bonus, error)
         && (value_is_finite (misere->line_bonus)
             || fail_at (text, error, "the line bonus must be finite"));
}

static void
count_in_points (Misere *misere)
{
  Game *game = &misere->grid.game;
  Value scores[CELLS + 1] = { [CELLS] = misere->line_bonus };
  memcpy (scores, misere->grid.values, CELLS * sizeof (Value));
  Evaluation *evaluation = game_keep (game, g_new0 (Evaluation, 1));
  evaluation->unit = game_count_in_points (game, scores, CELLS + 1, misere->points);
  game->evaluation = evaluation;
}

static Game *
misere_open (const GameSetup *setup, GError **error)
{
  g_autoptr (Game) game = game_new (&misere_type, sizeof (Misere), setup, error);
  Misere *misere = (Misere *) game;
  if (!game || !read_values (misere, setup->values, error)
      || !read_line_bonus (misere, setup->line_bonus, error)
      || !grid_init (&misere->grid, SIDE, SIDE, SIDE, setup, error))
    return NULL;

  for (int cell = 0; cell < CELLS; cell++) {
    if (!value_is_integer (misere->grid.values[cell]))
      game->notation = NOTATION_DECIMAL;
  }
  if (!value_is_integer (misere->line_bonus))
    game->notation = NOTATION_DECIMAL;
  const char *bonus = number_operand (game->store->strings, misere->line_bonus, game->notation);
  scale_outcomes (misere);
  count_in_points (misere);
  game->title = "Misère tic-tac-toe";
  game->rules = strings_printf (
      game->store->strings, "%s A player’s cells count for the sum of their values.", game->rules);
  game->plain_rules = strings_printf (
      game->store->strings,
      "Take turns to mark an empty cell, and pay its number. Making 3 in a line ends the game, and "
      "costs %s more. Whoever pays less in all wins. The score is what O pays minus what X pays.",
      bonus);
  game->scoring = strings_printf (
      game->store->strings, "Score = O’s cells − X’s cells, +%s if O has a line, −%s if X has one.",
      bonus, bonus);
  return g_steal_pointer (&game);
}

const GameType misere_type = {
  .name = "misere",
  .example = "misere",
  .open = misere_open,
  .parameters = TAKES_BOARD | TAKES_VALUES | TAKES_LINE_BONUS,
  .score = misere_score,
  .evaluate = misere_evaluate,
  .outcome = misere_outcome,
  .score_sum = misere_score_sum,
  .weight = misere_weight,
  GRID_FUNCTIONS,
};
