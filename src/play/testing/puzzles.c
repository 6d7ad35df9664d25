#include "play/testing/puzzles.h"

#include "games/go/go.h"

/* Effort is counted in nodes, so that a seed gives the same puzzles on every machine. */
enum { NODES_FOR_A_MOVE = 3000, NODES_IN_ALL = 5000000, MOST_GAMES = 5000, MOST_OF_A_KIND = 50 };

/* More than any board has. Among a huge heap's moves, even a few nodes take long. */
enum { MOST_MOVES = 400 };

const char *const blunder_names[] = { "missed-win", "no-block", "dawdling", NULL };

typedef struct {
  const Agent *solver;
  Random random;
  guint64 spent;
  GHashTable *seen;              /* the hashes of positions */
  guint kinds[1 << BLUNDERS][2]; /* the puzzles so far, by their blunders and is_immediate */
  GPtrArray *puzzles;
} Hunt;

static void
puzzle_free (Puzzle *puzzle)
{
  game_free (puzzle->game);
  g_free (puzzle);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Puzzle, puzzle_free)

static gboolean
wins_at_once (Game *game, Move move)
{
  int sign = side_sign (game->to_move);
  game->type->play (game, move);
  gboolean wins = game_is_over (game) && game_result_sign (game) == sign;
  game->type->undo (game, move);
  return wins;
}

static gboolean
loses_at_once (Game *game, Move move)
{
  gboolean loses = FALSE;
  game->type->play (game, move);
  g_autoptr (GArray) replies = appraisals_new (game);
  for (guint i = 0; i < replies->len && !loses; i++)
    loses = wins_at_once (game, appraisal_at (replies, i)->move);
  game->type->undo (game, move);
  return loses;
}

/* In a lost position no move is a blunder. Where there is a score, a later win may be a larger one,
 * so it is no dawdling. */
static Blunder
blunder_of (const Puzzle *puzzle, const PuzzleMove *move)
{
  if (move->outlook == puzzle->outlook)
    return puzzle->can_win && !move->wins_at_once && !puzzle->game->type->score_sum
               ? BLUNDER_DAWDLING
               : NO_BLUNDER;
  return puzzle->outlook == OUTLOOK_DRAW || (move->loses_at_once && !puzzle->can_win)
             ? BLUNDER_NO_BLOCK
             : BLUNDER_MISSED_WIN;
}

/* NULL unless every move is proved. GAME is PLY moves from the start. A line to finish or to block
 * is easiest to see on an empty board; anything else is as hard as its proof. */
static Puzzle *
solve (Hunt *hunt, Game *game, guint ply)
{
  g_autoptr (GArray) legal = appraisals_new (game);
  if (legal->len > MOST_MOVES)
    return NULL;
  g_autoptr (Puzzle) puzzle = g_malloc (sizeof (Puzzle) + legal->len * sizeof (PuzzleMove));
  *puzzle = (Puzzle){ game_copy (game), OUTLOOK_LOSS, .count = legal->len };
  guint64 before = hunt->spent;
  for (guint i = 0; i < puzzle->count; i++) {
    Move move = appraisal_at (legal, i)->move;
    Outlook outlook = outlook_after (hunt->solver, game, move, NODES_FOR_A_MOVE, &hunt->spent);
    if (outlook == OUTLOOK_UNKNOWN || hunt->spent > NODES_IN_ALL)
      return NULL;
    puzzle->moves[i]
        = (PuzzleMove){ move, outlook, wins_at_once (game, move),
                        .loses_at_once = outlook == OUTLOOK_LOSS && loses_at_once (game, move) };
    puzzle->outlook = MAX (puzzle->outlook, outlook);
    puzzle->can_win |= puzzle->moves[i].wins_at_once;
  }
  for (PuzzleMove *move = puzzle->moves; move < puzzle->moves + puzzle->count; move++) {
    if ((move->blunder = blunder_of (puzzle, move)) == NO_BLUNDER)
      continue;
    puzzle->blunders |= 1U << move->blunder;
    puzzle->is_immediate |= puzzle->can_win || move->loses_at_once;
  }
  puzzle->size = puzzle->is_immediate && game->type->board ? ply : hunt->spent - before;
  return g_steal_pointer (&puzzle);
}

/* Plays GAME to its end at random, and returns the moves. A long list of moves counts as several
 * nodes. */
static GArray *
play_out (Hunt *hunt, Game *game)
{
  GArray *line = g_array_new (FALSE, FALSE, sizeof (Move));
  g_autofree Move *moves = g_new (Move, game->most_moves);
  for (guint count; (count = game->type->moves (game, moves)) > 0; hunt->spent += 1 + count / 16) {
    Move move = moves[random_below (&hunt->random, count)];
    g_array_append_val (line, move);
    game->type->play (game, move);
  }
  return line;
}

/* Goes back from the end of a game for as long as positions can be solved. No kind of puzzle may
 * crowd out the others, as wins at once would. */
static void
hunt_in_game (Hunt *hunt, const Game *start)
{
  g_autoptr (Game) game = game_copy (start);
  g_autoptr (GArray) line = play_out (hunt, game);
  for (guint ply = line->len; ply-- > 0;) {
    game->type->undo (game, g_array_index (line, Move, ply));
    guint64 hash = game->type->hash (game);
    if (!g_hash_table_add (hunt->seen, g_memdup2 (&hash, sizeof hash)))
      continue;
    g_autoptr (Puzzle) puzzle = solve (hunt, game, ply);
    if (!puzzle)
      return;
    if (puzzle->blunders && hunt->kinds[puzzle->blunders][puzzle->is_immediate]++ < MOST_OF_A_KIND)
      g_ptr_array_add (hunt->puzzles, g_steal_pointer (&puzzle));
  }
}

static int
compare_simplicity (gconstpointer a, gconstpointer b)
{
  const Puzzle *left = *(Puzzle *const *) a, *right = *(Puzzle *const *) b;
  if (left->is_immediate != right->is_immediate)
    return left->is_immediate ? -1 : 1;
  return (left->size > right->size) - (left->size < right->size);
}

GPtrArray *
puzzles_find (const Game *start, guint64 seed, GError **error)
{
  if (go_of (start))
    return fail_null (error, "an agent cannot be tested on Go, which the solver does not play");
  g_autoptr (Agent) solver = agent_new ("agent", "solver", start, error);
  if (!solver)
    return NULL;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) puzzle_free);
  Hunt hunt = { solver, random_new (seed), .seen = seen, .puzzles = puzzles };
  for (guint games = 0; games < MOST_GAMES && hunt.spent < NODES_IN_ALL; games++)
    hunt_in_game (&hunt, start);
  g_ptr_array_sort (puzzles, compare_simplicity);
  return puzzles->len > 0
             ? g_steal_pointer (&puzzles)
             : fail_null (error, "no position was found in which a move can be proved to be a "
                                 "mistake\nTry another size of game, or an earlier position.");
}
