/* alphabeta --compare: one tree in four orderings, side by side. */
#pragma once

#include "cli/command.h"
#include "methods/depth-first/search.h"
#include "os/atomic-writer.h"

extern const OptionGroup compare_options;

Status compare_run (const Args *args, const Problem *problem, const SearchSpec *spec, Batch *batch,
                    GError **error);
