/* How a node looks once a search has dealt with it. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "methods/depth-first/search.h"

/* Sets the appearance of every node of FIGURE. */
void figure_mark_search (Figure *figure, const SearchResult *search, const View *view);

typedef enum { STAGE_WAITING, STAGE_OPEN, STAGE_LEFT, STAGE_FINAL } Stage;

/* How far the search has got at one node. */
typedef struct {
  Stage stage;
  guint searched;
  Value value;  /* v, or a chance node's sum */
  Value proved; /* the best that a child is known to give the node's player; or none */
  CallId call;  /* the latest so far */
} Progress;

/* The appearance of NODE part of the way through the search. It must have its final one already. */
NodeAppearance appearance_in_progress (Figure *figure, const SearchResult *search, const View *view,
                                       const FigureNode *node, Progress progress);
