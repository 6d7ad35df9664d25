/* The options of UCT by hand, which checking an answer takes too. */
#pragma once

#include "base/request.h"
#include "methods/uct/result.h"

extern const OptionGroup uct_options;

gboolean uct_read_formula (const Request *request, Formula *formula, GError **error);

/* Backs up the playout that --winner and --leaf describe, if any. Warns of doubtful counts. */
UctResult *uct_read_by_hand (const Request *request, const Problem *problem, GError **error);
