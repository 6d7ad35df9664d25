/* UCT on a tree of counts: scores, selection, and how the choice at the root depends on c. */
#pragma once

#include "search/formula.h"
#include "tree/tally.h"

/* A child's score is rate + c·novelty. Without visits both are infinite. */
typedef struct {
  double rate; /* for the player who chooses the child */
  double novelty;
  double uct;
  gboolean is_flipped; /* the child counts the other player's wins */
} Score;

Score uct_score (const Tree *tree, const Formula *formula, NodeId child);

/* NO_NODE at a leaf or a chance node. */
NodeId uct_choose (const Tree *tree, const Formula *formula, NodeId parent);

/* The root's most visited child; among those, the one with the best rate. NO_NODE if there is none.
 */
NodeId uct_most_visited (const Tree *tree);

/* The c at which two children have the same score. It is not finite if their lines are parallel. */
static inline double
uct_crossing (Score one, Score other)
{
  return (one.rate - other.rate) / (other.novelty - one.novelty);
}

typedef struct {
  NodeId child; /* that takes over; NO_NODE if none does */
  double explore;
} Switch;

/* The nearest c, above (DIRECTION 1) or below (-1) that of FORMULA, at which another child of the
 * root ties with LEADER. */
Switch uct_switch (const Tree *tree, const Formula *formula, NodeId leader, int direction);

typedef struct {
  guint visits;    /* 0 if there are too many to count */
  double exponent; /* then they are more than 10 to this; infinite for never */
} Wait;

/* After how many more visits to LEADER, at its present rate, its sibling CHILD would beat it. */
Wait uct_wait (const Tree *tree, const Formula *formula, NodeId leader, NodeId child);
