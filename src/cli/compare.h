/* alphabeta --compare: one tree in four orderings, side by side. */
#pragma once

#include "cli/command.h"
#include "methods/depth-first/search.h"

extern const OptionGroup compare_options;

Status compare_run (const Request *request, const Problem *problem, const SearchSpec *spec,
                    GError **error);
