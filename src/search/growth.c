#include "search/growth.h"

#include <math.h>

enum {
  LEAVES_PER_DEPTH = 4000000,
  MOST_TRIALS = 20000,
  FEWEST_TRIALS = 5,
  MOST_LEAVES_A_TRIAL = 20000000
};

typedef struct {
  guint branching;
  Random random;
  double evaluated;
} Trial;

/* Negamax alpha-beta on a tree that is never built: each leaf gets a random value when it is
 * reached. */
static double
search_random_tree (Trial *trial, guint depth, double alpha, double beta)
{
  if (depth == 0) {
    trial->evaluated++;
    return random_share (&trial->random);
  }
  for (guint i = 0; i < trial->branching && alpha < beta; i++) {
    double value = -search_random_tree (trial, depth - 1, -beta, -alpha);
    alpha = MAX (alpha, value);
  }
  return alpha;
}

static double
mean_leaves (const Growth *growth, guint depth)
{
  Trial trial = { growth->branching, random_new (growth->seed + depth), 0 };
  guint trials = 0;
  for (; trials < FEWEST_TRIALS || (trials < MOST_TRIALS && trial.evaluated < LEAVES_PER_DEPTH);
       trials++)
    search_random_tree (&trial, depth, -INFINITY, INFINITY);
  return trial.evaluated / trials;
}

void
growth_measure (Growth *growth)
{
  double b = growth->branching;
  for (guint depth = 0; depth <= growth->depth; depth++) {
    double *leaves = growth->leaves[depth];
    leaves[CURVE_MINIMAX] = leaves[CURVE_WORST] = pow (b, depth);
    leaves[CURVE_BEST] = pow (b, ceil (depth / 2.0)) + pow (b, floor (depth / 2.0)) - 1;
    leaves[CURVE_RANDOM]
        = depth == 0 || b * growth->leaves[depth - 1][CURVE_RANDOM] < MOST_LEAVES_A_TRIAL
              ? mean_leaves (growth, depth)
              : NAN;
  }
}

/* Over the last two levels, since odd and even depths grow differently. */
double
growth_reach (const Growth *growth, Curve curve)
{
  guint depth = growth->depth;
  while (depth > 2 && isnan (growth->leaves[depth][curve]))
    depth--;
  return 2 * log (growth->branching)
         / log (growth->leaves[depth][curve] / growth->leaves[depth - 2][curve]);
}
