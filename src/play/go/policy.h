/* The Go heuristics of the agent guided: a score for each move, from what it changes on the board,
 * and playouts that follow those scores. */
#pragma once

#include "games/go/playout.h"

/* A weight of 0 switches a heuristic off. */
typedef struct {
  double capture;   /* for each stone taken */
  double closeness; /* for each own stone that it touches */
  double territory; /* for each empty point that only its colour then touches */
  double border;    /* for each line from the border, up to two */
  double network;   /* for each point that the forecast rises */
  double atari;     /* for each stone saved from atari, or against putting oneself into it */
  double patterns;  /* for an urgent 3×3 shape beside the last move */
  double wild;      /* the share of playouts that are wholly random */
  double slip;      /* the share of random moves in the others */
  guint samples;    /* candidates drawn from the whole board */
} PolicyWeights;

typedef struct {
  PolicyWeights weights;
  SquareTable worth; /* to Black: territory and network, weighted */
  guint8 is_urgent[GO_SURROUNDINGS];
} Policy;

/* NETWORK may be NULL if it has no weight. Free with g_free(). */
Policy *policy_new (const PolicyWeights *weights, const Network *network);

/* The score of a legal move, without the bonus for an urgent shape. READS turns ladder reading on.
 */
double policy_score (const Policy *policy, const GoBoard *board, Vertex vertex, Colour colour,
                     gboolean reads);

/* The best of a few candidates, or GO_PASS. */
Vertex policy_choose (const Policy *policy, Playout *playout);

void policy_finish (const Policy *policy, Playout *playout);
