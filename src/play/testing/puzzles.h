/* Positions in which the outcome of every move is proved, and some move is a blunder. */
#pragma once

#include "play/judgement.h"

/* Every move that worsens the outcome is one of the first two. */
typedef enum {
  BLUNDER_MISSED_WIN,
  BLUNDER_NO_BLOCK,
  BLUNDER_DAWDLING,
  BLUNDERS,
  NO_BLUNDER = BLUNDERS
} Blunder;

/* For JSON and Gradescope, and then NULL. */
extern const char *const blunder_names[];

typedef struct {
  Move move;
  Outlook outlook;
  gboolean wins_at_once;
  gboolean loses_at_once; /* the opponent has a reply that wins at once */
  Blunder blunder;
} PuzzleMove;

typedef struct {
  Game *game;
  Outlook outlook;       /* of its best moves */
  gboolean can_win;      /* at once */
  gboolean is_immediate; /* it can win at once, or some blunder loses at once */
  guint blunders;        /* a bit for each Blunder that some move is */
  guint64 size;          /* the less, the simpler, among those that are alike in is_immediate */
  guint count;
  PuzzleMove moves[];
} Puzzle;

/* A few hundred that play can reach from START, simplest first. Fails if it finds none. */
GPtrArray *puzzles_find (const Game *start, guint64 seed, GError **error);
