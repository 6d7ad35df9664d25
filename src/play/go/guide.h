/* The MctsGuide for Go: priors for new moves, RAVE, and playouts that follow a Policy. */
#pragma once

#include "play/go/policy.h"
#include "search/mcts.h"

typedef struct {
  MctsGuide guide;
  Policy *policy;
  double priors; /* how many visits a prior is worth */
  gboolean rave;
  gboolean ladders; /* whether priors read out ladders */
  double reselect; /* the chance that a node repeats its last choice without scoring its children */

} GoGuide;

/* For GoGuide.guide. The rules must keep the playout. */
extern const MctsGuide go_guide_functions;
