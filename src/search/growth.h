/* How the leaves that a search evaluates grow with the depth of a regular tree. */
#pragma once

#include "base/random.h"

typedef enum { CURVE_MINIMAX, CURVE_WORST, CURVE_RANDOM, CURVE_BEST, CURVE_COUNT } Curve;

enum { MOST_GROWTH_DEPTH = 30 };

typedef struct {
  guint branching, depth;
  guint64 seed;
  double leaves[MOST_GROWTH_DEPTH + 1][CURVE_COUNT]; /* by depth; NAN where too many to simulate */
} Growth;

/* Best and worst are Knuth and Moore's bounds. Random is a mean over trees of independent leaves.
 */
void growth_measure (Growth *growth);

/* How many times as deep as minimax the search of CURVE gets for its work, at the last depth known.
 */
double growth_reach (const Growth *growth, Curve curve);
