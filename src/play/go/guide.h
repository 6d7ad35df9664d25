/* Go knowledge inside the one MCTS: priors for new moves, RAVE, and playouts by a Policy. */
#pragma once

#include "play/go/policy.h"
#include "search/mcts.h"

typedef struct {
  MctsGuide guide;
  Policy *policy;
  double priors; /* the visits that a move's score counts for */
  gboolean rave;
  gboolean ladders; /* priors read them */
  double reselect;  /* how often a node takes the child that it took last time, without a look */

} GoGuide;

/* For GoGuide.guide. The rules must keep the playout. */
extern const MctsGuide go_guide_functions;
