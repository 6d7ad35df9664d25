/* Where a command's problem comes from: a file, standard input, --tree or a position. */
#pragma once

#include "base/request.h"
#include "formats/read/problem.h"

extern const OptionGroup tree_options, position_options;

/* The problem in SOURCE, which is NULL for --game, with the options applied. */
Problem *problem_from_source (const Request *request, const Source *source, PositionUse use,
                              GError **error);

/* The problem in PATH, which may be NULL, with the options applied. */
Problem *problem_from_request (const Request *request, const char *path, PositionUse use,
                               GError **error);
