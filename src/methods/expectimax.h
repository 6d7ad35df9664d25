/* An opponent who plays at random, for expectimax and for the methods that build on it. */
#pragma once

#include "methods/depth-first/search.h"

extern const OptionGroup opponent_options;

/* Whether expectimax has MIN play at random in TREE, which it does if there are no chance nodes. */
gboolean leaves_opponent_to_chance (const Tree *tree);

gboolean expectimax_read_spec (const Options *options, const Tree *tree, SearchSpec *spec,
                               GError **error);

/* Turns the MIN nodes into chance nodes, unless the tree has chance nodes of its own. */
gboolean search_randomise_opponent (SearchResult *search, GError **error);
