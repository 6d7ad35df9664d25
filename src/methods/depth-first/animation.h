/* Turns a finished figure into one that plays its search step by step. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "methods/depth-first/search.h"

/* Replays the events of SEARCH, which must have kept them. */
void search_animate (Figure *figure, const SearchResult *search, const View *view);
