/* Go: captures, no suicide, positional superko, two passes to end, area scoring with komi. A move
 * is a cell in reading order, or the number of cells for a pass. */
#pragma once

#include "base/limits.h"
#include "games/game.h"
#include "games/go/network.h"

#include <math.h>

/* Komi and scores are counted in hundredths. */
enum { GO_UNIT = 100, GO_MOST_PLIES = LIMIT_DEPTH };

typedef struct {
  guint64 hash_before;
  guint16 vertex, ko_before;
  guint8 colour;
  guint8 taken; /* as go_board_play() returns it */
} GoPly;

typedef struct {
  Game game;
  int komi;
  guint ply_count;
  char cells[GO_MOST_CELLS];
  /* How many stones each vertex has held. A move on a vertex that never held one cannot repeat a
   * position, which spares most superko tests. */
  guint16 times_held[GO_VERTICES];
  GoBoard board;
  GoPly plies[GO_MOST_PLIES];
} Go;

typedef enum { GO_BY_AREA, GO_BY_STONES, GO_BY_NETWORK } GoScoring;

typedef struct {
  Evaluation evaluation;
  GoScoring scoring;
  const Network *network;
} GoEvaluation;

/* GAME if it is a game of Go; else NULL. */
const Go *go_of (const Game *game);

static inline Colour
go_colour (Side side)
{
  return side == SIDE_MAX ? GO_BLACK : GO_WHITE;
}
static inline Side
go_side (Colour colour)
{
  return colour == GO_BLACK ? SIDE_MAX : SIDE_MIN;
}
static inline Move
go_pass (const Go *go)
{
  return go->board.size * go->board.size;
}

/* The vertex played BACK moves before the last; GO_PASS if there was none. */
static inline Vertex
go_recent (const Go *go, guint back)
{
  return back < go->ply_count ? go->plies[go->ply_count - 1 - back].vertex : GO_PASS;
}

/* Up to two. */
guint go_passes (const Go *go);

static inline gboolean
go_is_over (const Go *go)
{
  return go_passes (go) == 2 || go->ply_count == GO_MOST_PLIES;
}

/* Makes CELLS the position, with no history. Each of its chains must have a liberty. */
void go_set_up (Go *go, const char *cells);

/* The first cell whose chain has no liberty, or NO_MOVE. */
Move go_find_smothered (int size, const char *cells);

/* Why the player to move may not play MOVE, whether or not the game is over; NULL if they may. */
const char *go_refusal (const Go *go, Move move);

/* The same under simple ko, for a move that was played elsewhere: most rules have no superko. */
const char *go_replay_refusal (const Go *go, Move move);

/* "c3" or "pass", in any letter case; NO_MOVE if TEXT is neither, or is off the board. */
Move go_parse_move (const Go *go, const char *text);

/* A copy of GO as it was before its first move. */
Game *go_beginning (const Go *go);

gboolean go_read_komi (Span text, int *komi, GError **error);

/* The area score of BOARD, less komi. */
IntScore go_final_points (const Go *go, const GoBoard *board);

/* The result on the game's own board, as GTP and SGF write it: "B+3.5", "W+1" or "0". */
const char *go_say_result (const Go *go, Strings *strings);

/* The entries of its GameType that stand in files of their own. */
guint go_moves (const Game *game, Move *moves);
void go_play (Game *game, Move move);
void go_undo (Game *game, Move move);
guint64 go_hash (const Game *game);
Move go_representative (const Game *game, Move move);
gboolean go_choose_evaluation (Game *game, Span text, gboolean has_depth, GError **error);
IntScore go_evaluate (const Game *game);
void go_evaluate_moves (const Game *game, const Move *moves, guint count, IntScore *points);
const char *go_score_sum (const Game *game, Strings *strings);
