/* What a move was worth beside the others, as far as the solver can prove with little effort. */
#pragma once

#include "play/agents/agent.h"

/* What best play by both sides leads to for one of them, in the order in which it would choose. */
typedef enum { OUTLOOK_LOSS, OUTLOOK_UNKNOWN, OUTLOOK_DRAW, OUTLOOK_WIN } Outlook;

/* That of MOVE in the position BEFORE it, as far as SOLVER can prove with so many NODES. Those that
 * it has taken are added to SPENT, which may be NULL. */
Outlook outlook_after (const Agent *solver, const Game *before, Move move, guint nodes,
                       guint64 *spent);

typedef enum {
  MERIT_SOUND,   /* no move does better */
  MERIT_MISTAKE, /* another does better */
  MERIT_SUSPECT, /* it loses or another wins, but the other of the two is not proved */
  MERIT_OPEN,    /* too little is proved to say */
} Merit;

typedef struct {
  Move move;
  Outlook outlook; /* for the player who makes it */
} JudgedMove;

typedef struct {
  const Game *game;
  Agent *solver; /* NULL in a game that it cannot play, such as Go */
  GArray *moves; /* JudgedMove, of every move in the game's order */
  JudgedMove played, best;
  Merit merit;
} Judgement;

/* PLAYED is a legal move in GAME, which must outlast the judgement. */
void judgement_init (Judgement *judgement, const Game *game, Move played);
void judgement_clear (Judgement *judgement);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Judgement, judgement_clear)

/* The move FIRST, and then best play by both sides for as long as that can be proved, as Move. */
GArray *judgement_line (const Judgement *judgement, JudgedMove first);
