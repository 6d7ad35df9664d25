/* The textbook search once more, for an m,n,k board that fits a word: a position is two sets of
 * cells, passed by value, so there is nothing to undo. */
#include "play/agents/lookahead.h"

typedef struct {
  Effort *effort;
  gboolean prunes;
  const Grid *grid;
  const CellLines *through;
  const MnkEvaluation *by_lines; /* or NULL, if only wins count */
  Cells board;
  guint last_marks; /* on the board at the depth where the search stops */
} BitSearch;

static inline IntScore
gain_of (const BitSearch *bits, Cells mine, Cells theirs, guint cell)
{
  IntScore gain = 0;
  for (guint i = 0; bits->by_lines && i < bits->through[cell].count; i++) {
    Cells line = bits->through[cell].lines[i];
    gain += bits->by_lines->gains[cells_count (mine & line)][cells_count (theirs & line)];
  }
  return gain;
}

/* The position is no leaf, and BALANCE is its evaluation for the player to move. */
static IntScore
search (const BitSearch *bits, Cells mine, Cells theirs, IntScore balance, IntScore alpha,
        IntScore beta)
{
  if (!effort_visit (bits->effort))
    return 0;
  guint marks = cells_count (mine | theirs) + 1, leaves = 0;
  IntScore best = -BEYOND_ANY_SCORE;
  FOR_EACH_CELL (cell, bits->board & ~(mine | theirs)) {
    Cells marked = mine | cells_of (cell);
    gboolean wins = cells_fill_line (marked, &bits->through[cell]);
    IntScore points
        = wins ? mnk_win_points (bits->grid, marks) : balance + gain_of (bits, mine, theirs, cell);
    if (wins || marks == bits->last_marks)
      leaves++;
    else
      points = -search (bits, theirs, marked, -points, -beta, -MAX (alpha, best));
    best = MAX (best, points);
    if (best >= beta && bits->prunes)
      break;
  }
  bits->effort->visited += leaves;
  bits->effort->evaluated += leaves;
  return best;
}

IntScore
lookahead_search_bits (Lookahead *lookahead, guint depth, IntScore alpha, IntScore beta)
{
  const Game *game = lookahead->game;
  const Grid *grid = mnk_of (game);
  const MnkEvaluation *evaluation = mnk_evaluation (grid);
  BitSearch bits = { &lookahead->effort,
                     lookahead->prunes,
                     grid,
                     grid->lines->as_bits,
                     evaluation->scoring == MNK_LINES ? evaluation : NULL,
                     cells_up_to (game->most_moves),
                     grid->marks + MIN (depth, game->most_moves - grid->marks) };
  return search (&bits, grid->bits[game->to_move][0], grid->bits[side_other (game->to_move)][0],
                 side_sign (game->to_move) * mnk_evaluate (game), alpha, beta);
}
