/* How a node looks once a search has dealt with it. */
#pragma once

#include "figures/figure.h"
#include "figures/view.h"
#include "search/solve.h"

/* Sets the look of every node of FIGURE. */
void figure_mark_search (Figure *figure, const Solution *solution, const View *view);
