/* Turns a finished figure into one that plays its search step by step. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "methods/depth-first/search.h"
#include "methods/uct/result.h"

/* These replay the record of the search, which must have kept its steps. */
void search_animate (Figure *figure, const SearchResult *search, const View *view);
void uct_animate (Figure *figure, const UctResult *uct, const View *view);

/* The steps of FIGURE at PACE, as guint. The first and the last are always among them. */
GArray *figure_steps_at (const Figure *figure, Pace pace);
