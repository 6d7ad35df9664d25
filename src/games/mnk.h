/* m,n,k games: K in a row wins on a board of M rows and N columns. Tic-tac-toe is 3,3,3. */
#pragma once

#include "games/grid.h"

typedef enum { MNK_OUTCOME, MNK_QUICK_WIN, MNK_LINES } MnkScoring;

typedef struct {
  Evaluation evaluation;
  MnkScoring scoring;
  Value weights[GRID_MOST_SIDE + 1];   /* of an open line, by the marks in it; at K, of a win */
  IntScore points[GRID_MOST_SIDE + 1]; /* the same */
  IntScore gains[GRID_MOST_SIDE + 1][GRID_MOST_SIDE + 1]; /* from one more mark in a line, by one's
                                                           own marks there and the opponent's */
} MnkEvaluation;

static inline const MnkEvaluation *
mnk_evaluation (const Grid *grid)
{
  return (const MnkEvaluation *) grid->game.evaluation;
}

/* What a win is worth with MARKS on the board. */
static inline IntScore
mnk_win_points (const Grid *grid, guint marks)
{
  const MnkEvaluation *evaluation = mnk_evaluation (grid);
  return evaluation->scoring == MNK_QUICK_WIN ? GRID_MOST_CELLS + 1 - marks
                                              : evaluation->points[grid->k];
}

/* GAME as a grid if it is an m,n,k game; else NULL. */
const Grid *mnk_of (const Game *game);

/* The entries of its GameType that deal with scores. */
gboolean mnk_choose_evaluation (Game *game, Span text, gboolean has_depth, GError **error);
Value mnk_score (const Game *game, ValuePool *pool);
IntScore mnk_evaluate (const Game *game);
void mnk_evaluate_moves (const Game *game, const Move *moves, guint count, IntScore *points);
Value mnk_value_of (const Game *game, IntScore points, ValuePool *pool);
