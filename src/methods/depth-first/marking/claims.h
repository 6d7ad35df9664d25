/* What counts as the right value or window of a node. Courses write both in several ways. */
#pragma once

#include "mark/marking.h"
#include "search/frame.h"

/* Whether CLAIM gives the value, or the window, of a node that was visited as in CALL. */
gboolean claim_has_value (const Claim *claim, const Call *call, NodeKind kind, Value truth,
                          const Rules *rules);
gboolean claim_has_window (const Claim *claim, const Call *call, NodeKind kind, const Rules *rules);

/* Whether STATED gives the VALUE that the root returns, which may be only a BOUND. It may then have
 * that bound's sign, but no other. */
gboolean stated_has_result (Stated stated, Value value, Bound bound);

/* The window on leaving, without the last update if that caused a cutoff. */
Window window_before_cut (const Call *call, NodeKind kind, const Rules *rules);
