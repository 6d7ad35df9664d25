/* m,n,k games: K in a row wins on a board of M rows and N columns. Tic-tac-toe is 3,3,3. */
#include "games/catalogue.h"
#include "games/grid.h"

typedef enum { EVAL_OUTCOME, EVAL_QUICK_WIN, EVAL_LINES } Evaluation;
static const char *const evaluation_names[] = { "outcome", "quick-win", "lines", NULL };

enum { LEAST_LINES_WIN = 100 };

typedef struct {
  Grid grid;
  Evaluation evaluation;
  Value win;
  Value weights[GRID_MOST_SIDE]; /* of an open line, by the marks in it */
} Mnk;

static Value
lines_balance (const Mnk *mnk, ValuePool *pool)
{
  Value total = VALUE_ZERO;
  for (guint marks = 1; marks < mnk->grid.k; marks++) {
    int surplus = mnk->grid.open[SIDE_MAX][marks] - mnk->grid.open[SIDE_MIN][marks];
    total = value_add (pool, total,
                       value_multiply (pool, mnk->weights[marks], value_from_int (surplus)));
  }
  return total;
}

static Value
mnk_score (const Game *game, ValuePool *pool)
{
  const Mnk *mnk = (const Mnk *) game;
  int winner = grid_has_line (&mnk->grid, SIDE_MAX) - grid_has_line (&mnk->grid, SIDE_MIN);
  if (winner == 0)
    return mnk->evaluation == EVAL_LINES ? lines_balance (mnk, pool) : VALUE_ZERO;
  int marks = (int) mnk->grid.marks;
  if (mnk->evaluation == EVAL_QUICK_WIN)
    return value_ratio (pool, winner * (marks + 1), marks);
  return value_multiply (pool, mnk->win, value_from_int (winner));
}

static guint
mnk_outcome (const Game *game)
{
  const Grid *grid = (const Grid *) game;
  return GRADE_DRAW + grid_has_line (grid, SIDE_MAX) - grid_has_line (grid, SIDE_MIN);
}

static gboolean
read_weights (Mnk *mnk, Span text, GError **error)
{
  Game *game = &mnk->grid.game;
  Span rest = text;
  guint marks = 1;
  for (; marks < mnk->grid.k && !span_is_empty (rest); marks++) {
    Span weight = span_trim (span_take_until (&rest, ','));
    if (!number_parse (weight, game->store->pool, &mnk->weights[marks], error))
      return FALSE;
    if (!value_is_finite (mnk->weights[marks]))
      return fail_at (weight, error, "a weight must be finite");
    game->notation = notation_with (game->notation, weight);
  }
  if (marks < mnk->grid.k || !span_is_empty (rest))
    return fail_at (
        text, error,
        "with %u in a row, lines takes %u weights: one for each number of marks short of a win",
        mnk->grid.k, mnk->grid.k - 1);
  return TRUE;
}

/* The first power of ten above what all the lines together could weigh. */
static Value
lines_win (const Mnk *mnk, ValuePool *pool)
{
  Value most = VALUE_ZERO, least = VALUE_ZERO;
  for (guint marks = 1; marks < mnk->grid.k; marks++) {
    most = value_max (most, mnk->weights[marks]);
    least = value_min (least, mnk->weights[marks]);
  }
  Value total = value_multiply (pool, value_max (most, value_negate (pool, least)),
                                value_from_int ((gint32) mnk->grid.lines->count));
  Value win = value_from_int (LEAST_LINES_WIN);
  while (!value_less (total, win))
    win = value_multiply (pool, win, value_from_int (10));
  return win;
}

static gboolean
read_evaluation (Mnk *mnk, const GameSetup *setup, GError **error)
{
  guint choice = setup->has_depth ? EVAL_LINES : EVAL_OUTCOME;
  Span weights = setup->eval;
  if (span_is_given (setup->eval)
      && !span_to_choice (span_trim (span_take_until (&weights, ':')), "evaluation",
                          evaluation_names, &choice, error))
    return FALSE;
  mnk->evaluation = choice;
  for (guint marks = 1; marks < mnk->grid.k; marks++)
    mnk->weights[marks] = value_from_int ((gint32) marks);

  if (!span_is_empty (weights) && choice != EVAL_LINES)
    return fail_at (weights, error, "only lines takes weights");
  if (!span_is_empty (weights) && !read_weights (mnk, weights, error))
    return FALSE;
  mnk->win = choice == EVAL_LINES ? lines_win (mnk, mnk->grid.game.store->pool) : VALUE_ONE;
  return TRUE;
}

static const char *
describe_scoring (const Mnk *mnk, gboolean is_weighted, Strings *strings)
{
  if (mnk->evaluation == EVAL_OUTCOME)
    return "Score: +1 if X has won, −1 if O has, else 0.";
  if (mnk->evaluation == EVAL_QUICK_WIN)
    return "Score: 1 + 1/marks if X has won, minus that if O has, else 0.";

  const char *weights[GRID_MOST_SIDE];
  for (guint marks = 1; marks < mnk->grid.k; marks++)
    weights[marks - 1] = number_exact (strings, mnk->weights[marks], mnk->grid.game.notation);
  const char *counted
      = is_weighted ? strings_printf (strings, "X’s open lines − O’s, weighing %s by their marks",
                                      strings_list (strings, weights, mnk->grid.k - 1, "or"))
                    : "X’s marks in lines free of O − O’s marks in lines free of X";
  return strings_printf (strings, "Score = %s; a win is ±%s.", counted,
                         number_exact (strings, mnk->win, NOTATION_FRACTION));
}

static Game *
open_sized (const GameType *type, guint rows, guint columns, guint k, const GameSetup *setup,
            GError **error)
{
  g_autoptr (Game) game = game_new (type, sizeof (Mnk), setup, error);
  Mnk *mnk = (Mnk *) game;
  if (!game || !game_refuse (game, setup->values, "values", error)
      || !game_refuse (game, setup->line_bonus, "line-bonus", error)
      || !grid_init (&mnk->grid, rows, columns, k, setup, error)
      || !read_evaluation (mnk, setup, error))
    return NULL;

  Strings *strings = game->store->strings;
  Span weights = setup->eval;
  span_take_until (&weights, ':');
  game->scoring = describe_scoring (mnk, !span_is_empty (weights), strings);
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

const GameType mnk_type = {
  .name = "mnk",
  .example = "mnk:4,4,3",
  .open = mnk_open,
  .outcome = mnk_outcome,
  .score = mnk_score,
  GRID_FUNCTIONS,
};

const GameType tictactoe_type = {
  .name = "tictactoe",
  .example = "tictactoe",
  .open = tictactoe_open,
  .outcome = mnk_outcome,
  .score = mnk_score,
  GRID_FUNCTIONS,
};
