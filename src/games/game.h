/* The rules of a game, behind one table of functions. Rules know nothing of searches. */
#pragma once

#include "base/random.h"
#include "games/outcome-scale.h"
#include "tree/tree.h"

typedef gint32 Move;
#define NO_MOVE (-1)

typedef struct Game Game;

/* A score as a machine integer, for the agents' searches. Its units are called points, and they are
 * ordered as the exact scores are. */
typedef gint64 IntScore;
#define INT_SCORE_LIMIT ((IntScore) 1 << 52)

/* How positions are scored. A game may embed this at the start of a larger structure. */
typedef struct {
  Value unit;         /* the points in a score of 1; unset if the scores are too fine for points */
  IntScore decisive;  /* only a won game is worth this much; or 0 */
  gboolean is_chosen; /* by the user */
} Evaluation;

/* A position as the user gave it. Any span but the game's may be missing. */
typedef struct {
  Span game;
  Span arguments; /* what follows the colon in "mnk:4,4,3" */
  Span board, values, to_move, eval, line_bonus, komi;
  gboolean has_depth;
} GameSetup;

/* The parts of a GameSetup that only some games have a use for, as flags. */
enum { TAKES_BOARD = 1, TAKES_VALUES = 2, TAKES_LINE_BONUS = 4, TAKES_EVAL = 8, TAKES_KOMI = 16 };

typedef struct {
  guint start, end; /* cells */
} BoardLine;

/* What there is to draw of a position. It borrows from the game. */
typedef struct {
  guint rows, columns;
  const char *cells;   /* 'X', 'O' or '.', in reading order */
  const Value *values; /* of the cells, or NULL */
  guint line_count;
  BoardLine lines[8];   /* the finished ones */
  gboolean has_stones;  /* as in Go: X is black, and stones stand where lines cross */
  gboolean has_gravity; /* as in Connect Four: marks fall, and the columns have numbers */
} BoardView;

/* The same for a game on heaps of objects. */
typedef struct {
  guint count;
  const guint *sizes;
} HeapsView;

typedef struct {
  const char *name;
  const char *example; /* of a whole --game argument */
  Game *(*open) (const GameSetup *setup, GError **error);
  guint parameters; /* the TAKES_ flags of those that open reads; game_new() refuses the others */

  /* Fills MOVES, which has room for most_moves, in their fixed order. None when the game is over.
   */
  guint (*moves) (const Game *game, Move *moves);
  void (*play) (Game *game, Move move);
  void (*undo) (Game *game, Move move);

  /* What the position is worth to MAX, finished or not, under the chosen evaluation. */
  Value (*score) (const Game *game, ValuePool *pool);

  /* The same in points. */
  IntScore (*evaluate) (const Game *game);

  /* Equal only for positions that are worth the same at every depth. */
  guint64 (*hash) (const Game *game);

  /* How a finished game ended, as one of its OutcomeScale. */
  guint (*outcome) (const Game *game);

  /* The first move that is the same as MOVE by a symmetry of the position. */
  Move (*representative) (const Game *game, Move move);

  /* A move's name for programs ("4"), and for people ("centre"). GAME may be at any position. */
  const char *(*move_name) (const Game *game, Move move, Strings *strings);
  const char *(*move_phrase) (const Game *game, Move move, Strings *strings);

  /* The position on one line: "XO./O.X/.XO". */
  const char *(*position_text) (const Game *game, Strings *strings);

  gboolean has_past; /* play depends on earlier positions, which the hash leaves out */

  /* The rest may be NULL. */
  const char *(*move_coordinates) (const Game *game, Move move, Strings *strings);
  /* For a game whose phrases are kept short to fit on an edge: "2 from heap 1". */
  const char *(*move_in_words) (const Game *game, Move move, Strings *strings);
  BoardView (*board) (const Game *game); /* a Move on a board is the cell that it marks */
  HeapsView (*heaps) (const Game *game);
  const char *(*score_sum) (const Game *game, Strings *strings); /* "29 − 16 + 3" */
  Value (*weight) (const Game *game, Move move);                 /* for a weighted opponent */
  Move (*chance_move) (const Game *game, Random *random); /* or NO_MOVE, if a player is to move */

  /* Sets the game's evaluation to the one that TEXT names, or to its default. */
  gboolean (*choose_evaluation) (Game *game, Span text, gboolean has_depth, GError **error);
  Value (*value_of) (const Game *game, IntScore points, ValuePool *pool); /* if not points ÷ unit */

  /* Faster than play and evaluate. */
  void (*evaluate_moves) (const Game *game, const Move *moves, guint count, IntScore *points);

  /* Plays at random to the end, faster than move by move, and returns the outcome. It spoils GAME.
   * PLAYED, if not NULL, gains the moves. */
  guint (*playout) (Game *game, Random *random, GArray *played);

  /* Why TEXT names no legal move, if there is more to say than that; else NULL. */
  const char *(*why_illegal) (const Game *game, const char *text);
} GameType;

/* The start of each game's own structure, which must be flat: a copy is a copy of its bytes. */
struct Game {
  const GameType *type;
  gsize size;
  gsize spare; /* bytes at the end that are not in use, and need no copying */
  Side to_move;
  guint most_moves;
  OutcomeScale outcomes;
  const Evaluation *evaluation;
  guint depth; /* at which the position asks to be evaluated, or G_MAXUINT */
  Notation notation;
  const char *name;    /* as in --game, without spaces: "mnk:4,4,3" */
  const char *title;   /* "Tic-tac-toe" */
  const char *scoring; /* a sentence on what the scores mean */
  const char *rules;   /* how it is played, and the order of its moves; NULL if that takes a book */
  const char *plain_rules; /* how it is played and won, for someone about to play; or NULL */
  const char *players[2];  /* by Side, or NULL */
  struct GameStore *store; /* shared with copies */
};

/* Where a game keeps all that stays the same during play. */
typedef struct GameStore {
  ValuePool *pool;
  Strings *strings;
  GPtrArray *tables;
} GameStore;

/* For GameType.open: a zeroed structure of SIZE bytes, with the side to move that SETUP names.
 * Fails if SETUP gives a parameter that TYPE does not declare. */
gpointer game_new (const GameType *type, gsize size, const GameSetup *setup, GError **error);
Game *game_copy (const Game *game);
void game_free (Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, game_free)

/* Puts GAME, a copy of the same game, at the position of MODEL. */
static inline void
game_assign (Game *game, const Game *model)
{
  memcpy (game, model, model->size - model->spare);
}

/* For GameType.open: makes TABLE, from g_malloc(), last as long as GAME and its copies. */
gpointer game_keep (Game *game, gpointer table);

/* Fails if PARAMETER was given, with the message that GAME takes no NAME. */
gboolean game_refuse (const Game *game, Span parameter, const char *name, GError **error);

/* Whether TEXT is one of the ways to write MOVE. */
gboolean game_move_is (const Game *game, Move move, const char *text);

/* The ways to type MOVE: "0 or a3". */
const char *game_spell_move (const Game *game, Move move, Strings *strings);

/* The legal move that TEXT names. If there is none, the error points at TEXT. */
gboolean game_read_move (const Game *game, Span text, Move *move, GError **error);

gboolean game_is_over (const Game *game);

/* The winner of a finished game: 1 if MAX has won, -1 if MIN has, and 0 for a draw. */
int game_result_sign (const Game *game);

/* "X" or "O", in any game. */
static inline const char *
side_mark (Side side)
{
  return side == SIDE_MAX ? "X" : "O";
}

/* The game's own name for SIDE, or else its mark. */
static inline const char *
game_player (const Game *game, Side side)
{
  return game->players[side] ? game->players[side] : side_mark (side);
}

/* What to call MOVE in front of someone who knows no notation. */
static inline const char *
game_move_in_words (const Game *game, Move move, Strings *strings)
{
  const GameType *type = game->type;
  return (type->move_in_words ? type->move_in_words : type->move_phrase) (game, move, strings);
}

/* 1 for MAX and -1 for MIN: what turns MAX's points into those of SIDE, and back. */
static inline int
side_sign (Side side)
{
  return side == SIDE_MAX ? 1 : -1;
}

/* Sets POINTS to the COUNT finite SCORES in a common unit, which it returns. The unit is unset if a
 * few thousand such points could add up to more than INT_SCORE_LIMIT. */
Value game_count_in_points (Game *game, const Value *scores, guint count, IntScore *points);

/* The score that POINTS stand for. */
Value game_value_of (const Game *game, IntScore points, ValuePool *pool);
