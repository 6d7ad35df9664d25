/* The functions of a Method that all depth-first searches share. */
#pragma once

#include "figure/result.h"
#include "methods/depth-first/search.h"

extern const ResultType search_type; /* of a SearchResult */
