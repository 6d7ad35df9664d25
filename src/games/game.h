/* The rules of a game, behind one table of functions. Rules know nothing of searches. */
#pragma once

#include "base/random.h"
#include "games/grades.h"
#include "tree/tree.h"

typedef gint32 Move;
#define NO_MOVE (-1)

typedef struct Game Game;

/* A position as the user gave it. Any span but the game's may be missing. */
typedef struct {
  Span game;
  Span arguments; /* what follows the colon in "mnk:4,4,3" */
  Span board, values, to_move, eval, line_bonus;
  gboolean has_depth;
} GameSetup;

typedef struct {
  guint start, end; /* cells */
} BoardLine;

/* What there is to draw of a position. It borrows from the game. */
typedef struct {
  guint rows, columns;
  const char *cells;   /* 'X', 'O' or '.', in reading order */
  const Value *values; /* of the cells, or NULL */
  guint line_count;
  BoardLine lines[8]; /* the finished ones */
} BoardView;

typedef struct {
  const char *name;
  const char *example; /* of a whole --game argument */
  Game *(*open) (const GameSetup *setup, GError **error);

  /* Fills MOVES, which has room for most_moves, in their fixed order. None when the game is over.
   */
  guint (*moves) (const Game *game, Move *moves);
  void (*play) (Game *game, Move move);
  void (*undo) (Game *game, Move move);

  /* What the position is worth to MAX, finished or not, under the chosen evaluation. */
  Value (*score) (const Game *game, ValuePool *pool);

  /* How a finished game ended, as one of its Grades. */
  guint (*outcome) (const Game *game);

  /* The first move that is the same as MOVE by a symmetry of the position. */
  Move (*representative) (const Game *game, Move move);

  /* A move's name for programs ("4"), and for people ("centre"). */
  const char *(*move_name) (const Game *game, Move move, Strings *strings);
  const char *(*move_phrase) (const Game *game, Move move, Strings *strings);

  /* The position on one line: "XO./O.X/.XO". */
  const char *(*position_text) (const Game *game, Strings *strings);

  /* The rest may be NULL. */
  const char *(*move_coordinates) (const Game *game, Move move, Strings *strings);
  BoardView (*board) (const Game *game);
  const char *(*score_sum) (const Game *game, Strings *strings); /* "29 − 16 + 3" */
  Value (*weight) (const Game *game, Move move);                 /* for a weighted opponent */
  Move (*chance_move) (const Game *game, Random *random); /* or NO_MOVE, if a player is to move */
} GameType;

/* The start of each game's own structure, which must be flat: a copy is a copy of its bytes. */
struct Game {
  const GameType *type;
  gsize size;
  Side to_move;
  guint most_moves;
  Grades grades;
  Notation notation;
  const char *title;       /* "Tic-tac-toe" */
  const char *scoring;     /* a sentence on what the scores mean */
  const char *players[2];  /* by Side, or NULL */
  struct GameStore *store; /* shared with copies */
};

/* Where a game keeps all that stays the same during play. */
typedef struct GameStore {
  ValuePool *pool;
  Strings *strings;
  GPtrArray *tables;
} GameStore;

/* For GameType.open: a zeroed structure of SIZE bytes, with the side to move that SETUP names. */
gpointer game_new (const GameType *type, gsize size, const GameSetup *setup, GError **error);
Game *game_copy (const Game *game);
void game_free (Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, game_free)

/* For GameType.open: makes TABLE, from g_malloc(), last as long as GAME and its copies. */
gpointer game_keep (Game *game, gpointer table);

/* For GameType.open: fails if SETTING, called NAME, was given to a game that has no use for it. */
gboolean game_refuse (const Game *game, Span setting, const char *name, GError **error);

/* Whether TEXT is one of the ways to write MOVE. */
gboolean game_move_is (const Game *game, Move move, const char *text);
