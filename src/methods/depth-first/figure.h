/* The figure of a search, with its title and legend. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "methods/depth-first/search.h"

/* SEARCH is a SearchResult, which must outlive the figure. */
Figure *search_figure (gconstpointer subject, const View *view, GError **error);
