/* Alpha-beta search. Its steps at one node are public, so that whatever reasons about orderings
 * follows the very same rules. */
#pragma once

#include "search/frame.h"

/* Fills TRACE, which has no calls yet, taking children in trace->order. */
void alphabeta (Trace *trace, const Rules *rules);

Frame frame_open (const Trace *trace, const Rules *rules, NodeId node, Window window);
Window frame_child_window (const Frame *frame, NodeId child);

/* Takes in the VALUE that CHILD returned. */
void frame_update (Frame *frame, NodeId child, Value value);

/* Whether the other children can be pruned. */
gboolean frame_is_cut (const Frame *frame);
Value frame_result (const Frame *frame);
