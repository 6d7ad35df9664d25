/* An opponent who plays at random, for expectimax and for the methods that build on it. */
#pragma once

#include "methods/depth-first/search.h"

extern const OptionGroup opponent_options;

gboolean expectimax_read_spec (const Request *request, const Tree *tree, SearchSpec *spec,
                               GError **error);

/* Turns the MIN nodes into chance nodes, unless the tree has chance nodes of its own. */
gboolean search_randomise_opponent (SearchResult *search, GError **error);
