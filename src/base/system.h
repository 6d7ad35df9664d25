/* The two things that the engine asks of an operating system. os/system.c provides them, and
 * api/stand-ins.c does without. */
#pragma once

#include "base/source.h"

/* Asks for huge pages under a large table that is read at random, where the system has them. */
void memory_expect_scattered (gpointer table, gsize bytes);

/* Reads and decodes a file that a position or an agent names, such as a network's weights. */
Source *source_from_file (const char *path, GError **error);
