/* Where a command's problem comes from: a file, standard input, --tree or a position. */
#pragma once

#include "cli/command.h"
#include "formats/problem-read.h"

extern const OptionGroup tree_options, position_options;

/* The problem in SOURCE, which is NULL for --game, with the options applied. */
Problem *input_parse_problem (const Request *request, const Source *source, PositionUse use,
                              GError **error);

/* The problem in PATH, which may be NULL, with the options applied. */
Problem *input_read_problem (const Request *request, const char *path, PositionUse use,
                             GError **error);

/* The same for a command whose only operand is its input. */
Problem *input_read (const Request *request, PositionUse use, GError **error);
