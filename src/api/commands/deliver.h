/* Delivers a command's result: to each file of -o, and then to standard output. */
#pragma once

#include "api/command.h"
#include "api/formats.h"

/* Adds the output that --to stands for, if it is given. */
gboolean output_add_printed (Job *job, GError **error);

/* Where a command says what it is doing: standard output, unless --to has taken that. */
FILE *output_commentary (const Job *job);

/* Prints SUBJECT there, as text or as JSON, and saves no file. */
void output_comment (const Job *job, const ResultType *type, gconstpointer subject);

/* Fails now if an option or a file's name would fail later, so that long work is not done in vain.
 * The subject of RESULT may be filled in afterwards. */
Renderer *output_prepare (const Request *request, Result result, GError **error);

/* RESULT is NULL if making it has failed. */
Status output_deliver (Job *job, Renderer *result, GError **error);
