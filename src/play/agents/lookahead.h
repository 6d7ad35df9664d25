/* Textbook minimax and alpha-beta on a Game, with integer scores. They visit exactly the nodes that
 * the commands minimax and alphabeta show. */
#pragma once

#include "games/mnk.h"
#include "play/agents/turn.h"

#define BEYOND_ANY_SCORE (2 * INT_SCORE_LIMIT)

typedef struct {
  Game *game; /* owned */
  gboolean prunes;
  Effort effort;
  Move *stack; /* the moves of each position on the current line */
  gsize stack_used, stack_size;
} Lookahead;

void lookahead_clear (Lookahead *lookahead);

/* Puts the moves of the position on top of the stack, which may move, and returns how many they
 * are. The caller takes them off again. */
guint lookahead_push_moves (Lookahead *lookahead);

/* What the position is worth to the player to move, DEPTH moves ahead. A result outside the window
 * is a bound, and once the effort is spent it means nothing. */
IntScore lookahead_search (Lookahead *lookahead, guint depth, IntScore alpha, IntScore beta);

/* The same on bitboards, for a small m,n,k game. */
IntScore lookahead_search_bits (Lookahead *lookahead, guint depth, IntScore alpha, IntScore beta);
