/* A front end for tests, such as a browser would be: its files are in memory, and every character
 * is equally wide. */
#pragma once

#include "api/command.h"
#include "api/memory-host.h"

MemoryHost *test_host_new (void);

/* LINE is a command with its options, as for a shell. Its first operand is the tree. */
Job *job_of (MemoryHost *host, const char *line);

/* What RESULT writes in FORMAT, or NULL with ERROR set. Free with g_free(). */
char *rendered (Renderer *result, const char *format, GError **error);

/* As a terminal shows them. Free with g_free(). */
char *messages_as_printed (const Messages *messages);
