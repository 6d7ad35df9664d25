/* How much Scout and MTD(f) save, or waste, against alpha-beta as a regular tree gets deeper. */
#pragma once

#include "figure/result.h"

/* Fails if the deepest trees are too large to build. */
Result rival_growth_run (guint branching, guint depth, guint64 seed, GError **error);
