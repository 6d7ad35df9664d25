/* Minimax, with chance nodes averaged: every node is visited and gets its true value. */
#pragma once

#include "search/trace.h"

/* Fills TRACE, which has no visits yet. */
void minimax (Trace *trace);
