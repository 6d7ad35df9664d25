/* The steps of draft_finish() that concern chance nodes. */
#pragma once

#include "formats/read/draft.h"

/* Deals with the nodes of no stated kind whose edges look like probabilities. */
gboolean draft_find_unstated_chance (Draft *draft, GError **error);

/* Call it once every node has its kind. */
gboolean draft_settle_probabilities (Draft *draft, GError **error);

/* VALUE_NONE if TEXT is not a number or a percentage. */
Value probability_in (Span text, ValuePool *pool);
