/* Works out what a finished search has proved of each node that it visited. */
#pragma once

#include "search/frame.h"

/* Sets Visit.bound. It goes by the evaluated leaves and not by the windows, so a node that was
 * searched in full is exact even if its value lies outside its window. */
void prove_bounds (Trace *trace, const Rules *rules);
