/* The counts of an MCTS tree: whose they are, and how a playout changes them. */
#pragma once

#include "tree/tree.h"

/* How a playout ended. */
typedef struct {
  Value share;        /* MAX's: 1 for a win, 1/2 for a draw, 0 for a loss */
  gboolean is_scaled; /* the share is a score, scaled; a half is then no draw */
} Outcome;

/* The player whose wins a node counts. MOVER moved into it, and TURN is its own kind. */
static inline Side
credit_owner (Credit credit, Side root, Side mover, NodeKind turn)
{
  if (credit != CREDIT_TO_MOVE)
    return credit == CREDIT_ROOT ? root : mover;
  return turn == NODE_CHANCE ? side_other (mover) : (Side) turn;
}

/* The player who last moved before NODE; for the root, the one who does not move there. */
Side tally_mover (const Tree *tree, NodeId node);
Side tally_owner (const Tree *tree, Credit credit, NodeId node);

/* Whether the rewards are 1, 1/2 and 0. */
gboolean tally_has_usual_rewards (const Tally *tally);

/* Adds a playout to the counts from LEAF up to the root, or takes it away if TIMES is -1. */
void tally_back_up (Tree *tree, NodeId leaf, Outcome outcome, int times);

/* The first node whose wins do not follow from its children's under CREDIT, or NO_NODE. */
NodeId tally_find_mismatch (const Tree *tree, Credit credit);

/* "2.5/4", never reduced. */
const char *tally_text (Strings *strings, Value wins, guint visits);
