/* The options that choose a search and its conventions. */
#pragma once

#include "cli/command.h"
#include "methods/depth-first/search.h"

extern const OptionGroup alphabeta_options, opponent_options, indifference_options;

/* The values of QUESTION belong to TREE, and its strings to ARGS. */
gboolean question_read (const Request *request, Method method, const Tree *tree, SearchSpec *spec,
                        GError **error);

/* The whole of a tracing command: reads the input, solves it and delivers the result. */
Status question_run (const Request *request, Method method, GError **error);
