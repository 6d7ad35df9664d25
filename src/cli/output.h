/* Delivers a command's result: to each file of -o, and then to standard output. */
#pragma once

#include "api/formats.h"
#include "cli/command.h"

gboolean output_check (const Request *request, const Result *result, GError **error);
gboolean output_save (const Request *request, const Result *result, GError **error);
gboolean output_deliver (const Request *request, const Result *result, GError **error);

Status output_finish (const Request *request, Result *result, GError **error);
