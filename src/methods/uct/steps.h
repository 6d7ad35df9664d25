/* The four phases of each iteration, as sentences. */
#pragma once

#include "games/words.h"
#include "methods/uct/result.h"

typedef enum { PHASE_SELECT, PHASE_EXPAND, PHASE_SIMULATE, PHASE_BACK_UP, PHASE_COUNT } Phase;

typedef struct {
  guint number; /* of the iteration, from 1 */
  Phase phase;
  NodeId node; /* where the phase ends, or for a back-up starts */
  const char *sentence;
  const Tree *tree; /* with the counts as the phase leaves them */
  const Iteration *iteration;
  gboolean compares;   /* it is a selection, which compares the scores on the way to NODE */
  gboolean adds_nodes; /* the iteration does, in its expansion */
} UctStep;

/* Calls VISIT for each phase of the iterations that UCT has kept. A playout that is given by hand
 * has only the last two phases. The step lasts for the call. */
void uct_replay (const UctResult *uct, void (*visit) (const UctStep *step, gpointer data),
                 gpointer data);
