/* Finds the optimal ordering that fits an answer best, for a student who states none. */
#pragma once

#include "methods/depth-first/marking/marking.h"

/* A search in that ordering, or NULL if there are too many to try. */
Trace *infer_ordering (const Marking *marking);
