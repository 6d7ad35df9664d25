/* Where a command's problem comes from: a file, standard input, --tree or a position. */
#pragma once

#include "cli/command.h"
#include "formats/problem-read.h"
#include "os/atomic-writer.h"

extern const OptionGroup tree_options, position_options;

/* Reads PATH, or standard input for "-", and keeps BATCH from replacing it. */
Source *input_open (const char *path, Batch *batch, GError **error);

/* The problem in SOURCE, which is NULL for --game, with the options applied. */
Problem *input_parse_problem (const Args *args, const Source *source, PositionUse use,
                              GError **error);

/* The problem in PATH, which may be NULL, with the options applied. */
Problem *input_read_problem (const Args *args, const char *path, PositionUse use, Batch *batch,
                             GError **error);

/* The same for a command whose only operand is its input. */
Problem *input_read (const Args *args, PositionUse use, Batch *batch, GError **error);
