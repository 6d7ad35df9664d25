/* The agent solver: perfect play. An m,n,k position with up to 64 cells in open lines is proved on
 * bitboards; anything else is searched deeper and deeper until its value is certain. */
#include "games/go/go.h"
#include "play/agents/deepening.h"
#include "play/agents/root.h"
#include "play/solver/prove.h"

enum { MEMO_BITS = 23, NO_BIT = G_MAXUINT8, SOLVABLE_CELLS = 49, TRIAL_NODES = 4000000 };

typedef struct {
  Lookahead lookahead;
  Prover *prover;
  guint8 bits[GRID_MOST_CELLS]; /* of each cell in an open line; else NO_BIT */
  guint bit_count;
} Solver;

static gboolean
is_open (const Grid *grid, guint line, Side side)
{
  return grid->in_line[line][side_other (side)] == 0;
}

static gboolean
is_live (const Grid *grid, guint cell)
{
  for (guint i = 0; grid->cells[cell] == '.' && i < grid->lines->through[cell].count; i++) {
    guint line = grid->lines->through[cell].lines[i];
    if (is_open (grid, line, SIDE_MAX) || is_open (grid, line, SIDE_MIN))
      return TRUE;
  }
  return FALSE;
}

/* Numbers the live cells, which are the empty ones in an open line. Returns whether they fit a
 * bitboard, as they can late in a game on a larger board. */
static gboolean
assign_bits (Solver *solver, const Grid *grid)
{
  for (guint cell = 0; cell < grid->game.most_moves; cell++)
    solver->bits[cell] = is_live (grid, cell) ? solver->bit_count++ : NO_BIT;
  guint most_open = 0;
  for (Side side = SIDE_MAX; side <= SIDE_MIN; side++) {
    guint open = 0;
    for (guint marks = 0; marks < grid->k; marks++)
      open += grid->open[side][marks];
    most_open = MAX (most_open, open);
  }
  return solver->bit_count <= BITBOARD_CELLS && most_open < BITBOARD_MOST_LINES;
}

/* Keeps the symmetries of the board that take every live cell to a live one. */
static void
find_symmetries (Solver *solver, const Grid *grid)
{
  Prover *prover = solver->prover;
  prover->symmetry_count = 0;
  for (guint symmetry = 0; symmetry < board_symmetry_count (grid->rows, grid->columns);
       symmetry++) {
    gboolean holds = TRUE;
    for (guint cell = 0; cell < grid->game.most_moves; cell++) {
      guint8 image = solver->bits[board_image (grid->rows, grid->columns, cell, symmetry)];
      if (solver->bits[cell] != NO_BIT)
        holds &= (prover->images[prover->symmetry_count][solver->bits[cell]] = image) != NO_BIT;
    }
    prover->symmetry_count += holds;
  }
}

static void
find_lines (const Solver *solver, Side side, Lines *lines)
{
  const Grid *grid = mnk_of (solver->lookahead.game);
  Cells lacks[GRID_MOST_LINES];
  memset (lacks, 0, grid->lines->count * sizeof (Cells));
  for (guint cell = 0; cell < grid->game.most_moves; cell++) {
    for (guint i = 0; grid->cells[cell] == '.' && solver->bits[cell] != NO_BIT
                      && i < grid->lines->through[cell].count;
         i++)
      lacks[grid->lines->through[cell].lines[i]] |= cells_of (solver->bits[cell]);
  }
  lines->count = 0;
  for (guint line = 0; line < grid->lines->count; line++) {
    if (is_open (grid, line, side))
      lines->lacks[lines->count++] = lacks[line];
  }
}

/* Returns 1, 0 or -1 for the player to move. That takes two proofs, one with each player as the
 * attacker, but a proof is skipped if the window makes its answer irrelevant. */
static IntScore
search_below (gpointer data, IntScore alpha, IntScore beta)
{
  Solver *solver = data;
  const Game *game = solver->lookahead.game;
  if (game_is_over (game))
    return lookahead_search (&solver->lookahead, 0, alpha, beta);
  Lines mine, theirs;
  find_lines (solver, game->to_move, &mine);
  find_lines (solver, side_other (game->to_move), &theirs);
  if (alpha < 0 && prove_win (solver->prover, &theirs, &mine, FALSE))
    return -1;
  return beta > 0 && prove_win (solver->prover, &mine, &theirs, TRUE);
}

static int
compare_urgency (gconstpointer a, gconstpointer b)
{
  IntScore left = ((const Appraisal *) a)->points, right = ((const Appraisal *) b)->points;
  return (left < right) - (left > right);
}

/* Immediate wins come first, then forced blocks, then the heaviest cells. The first of equal moves
 * is played, so this order also keeps play sensible in a lost position. */
static GArray *
ordered_moves (const Solver *solver)
{
  const Game *game = solver->lookahead.game;
  Lines mine, theirs;
  find_lines (solver, game->to_move, &mine);
  find_lines (solver, side_other (game->to_move), &theirs);
  CellStats stats;
  cell_stats_init (&stats);
  cell_stats_add (&stats, &mine);
  cell_stats_add (&stats, &theirs);
  Cells wins = lines_threats (&mine), urgent = wins ? wins : lines_threats (&theirs);
  GArray *moves = appraisals_new (game);
  for (guint i = 0; i < moves->len; i++) {
    guint bit = solver->bits[appraisal_at (moves, i)->move];
    appraisal_at (moves, i)->points = bit == NO_BIT       ? 0
                                      : urgent >> bit & 1 ? INT_SCORE_LIMIT
                                                          : stats.weights[bit];
  }
  g_array_sort (moves, compare_urgency);
  return moves;
}

static void
prover_free (gpointer prover)
{
  memo_clear (&((Prover *) prover)->memo);
  g_free (prover);
}

/* Table entries depend only on the open lines and not on the path to them, so a player keeps its
 * table from move to move. */
static void
solve (Player *player, Effort effort, Decision *decision)
{
  const Grid *grid = mnk_of (effort.turn->game);
  Solver solver = { 0 };
  if (!grid || !assign_bits (&solver, grid)) {
    deepening_prove (player->agent, effort, decision);
    return;
  }
  if (!player->state)
    player->state = g_memdup2 (&(Prover){ .memo = memo_new (MEMO_BITS) }, sizeof (Prover));
  solver.lookahead
      = (Lookahead){ agent_copy_position (player->agent, &grid->game), TRUE, .effort = effort };
  solver.prover = player->state;
  solver.prover->effort = &solver.lookahead.effort;
  find_symmetries (&solver, grid);
  g_autoptr (GArray) moves = ordered_moves (&solver);
  Root root = { &solver.lookahead, search_below, &solver, moves, .enough = 1, .mirrors = TRUE };
  const Appraisal *best = root_search (&root);
  root_conclude (&root, solver.lookahead.effort.is_spent ? NULL : best, decision);
  lookahead_clear (&solver.lookahead);
}

static void
decide (Player *player, const Turn *turn, Decision *decision)
{
  solve (player, (Effort){ .turn = turn }, decision);
}

static gboolean
prepare (Agent *agent, GError **error)
{
  Game *game = agent->game;
  if (go_of (game))
    return fail (error, "solver cannot play %s\nUse deepening or mcts.", game->title);
  return game_is_won_by_line (game) ? mnk_choose_evaluation (game, (Span){ 0 }, FALSE, error)
                                    : agent_choose_evaluation (agent, FALSE, error);
}

/* The size of a board does not predict the work, since a quick win is easy to prove on any board.
 * So a large board is refused only after a short trial search has failed. */
static gboolean
check_hope (const Agent *agent, GError **error)
{
  Solver solver = { 0 };
  const Grid *grid = mnk_of (agent->game);
  if (game_is_over (agent->game)
      || (grid && assign_bits (&solver, grid) && solver.bit_count <= SOLVABLE_CELLS))
    return TRUE;
  g_auto (Player) player = { agent, NULL };
  g_auto (Decision) decision = { .best.move = NO_MOVE };

  solve (&player, (Effort){ &(Turn){ .game = agent->game }, .most_visited = TRIAL_NODES },
         &decision);
  return decision.best.move != NO_MOVE
         || fail (error,
                  "solver looks hopeless here: a trial of %d million nodes has proved "
                  "nothing\nStop earlier, as with alphabeta:depth=4, or use "
                  "mcts. " OPT ("force") " starts it all the same.",
                  TRIAL_NODES / 1000000);
}

const AgentType solver_agent
    = { "solver", .decide = decide, prepare, .free_state = prover_free, .check_hope = check_hope };
