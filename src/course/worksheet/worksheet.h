/* Printable problems with their keys, for one student or a class. */
#pragma once

#include "base/request.h"

#include <stdio.h>

extern const Usage worksheet_usage;

/* Writes the files, and says on OUT what it has made. USES gets those of the request's options. */
gboolean worksheet_run (const Request *request, FILE *out, OptionUses *uses, GError **error);
