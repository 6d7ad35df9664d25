/* Reads whole files, up to LIMIT_FILE_BYTES. The caller owns the results. */
#pragma once

#include "base/source.h"

/* NAME stands for STREAM in messages. */
GBytes *stream_read_all (const char *name, FILE *stream, GError **error);
GBytes *file_read_all (const char *path, GError **error);
