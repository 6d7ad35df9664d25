/* Delivers a command's result: to each file of -o, and then to standard output. */
#pragma once

#include "api/command.h"
#include "api/formats.h"
#include "api/plytree.h"

/* Adds to REQUEST the output that --to stands for, if it is given. */
gboolean output_add_printed (Request *request, GError **error);

/* Where a command says what it is doing: standard output, unless --to has taken that. */
FILE *output_commentary (const Request *request);

/* Fails now if an option or a file's name would fail later, so that long work is not done in vain.
 * The subject of RESULT may be filled in afterwards. */
PlyResult *output_prepare (const Request *request, Result result, GError **error);

/* RESULT is NULL if making it has failed. */
Status output_deliver (const Request *request, PlyResult *result, GError **error);
