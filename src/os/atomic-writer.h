/* Writes a set of files whole or not at all.
 *
 * Contents gather in one nameless spool file, so a failure or an interrupt while they are being
 * made leaves nothing behind. Only batch_commit() touches the destinations. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct Batch Batch;

Batch *batch_new (void);
void batch_free (Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Batch, batch_free)

/* Refuses from now on to replace the input at PATH, or open as DESCRIPTOR, under any name. */
void batch_protect (Batch *batch, const char *path);
void batch_protect_descriptor (Batch *batch, int descriptor);

/* Starts the file PATH. The stream belongs to the batch and serves until the next call. */
FILE *batch_add (Batch *batch, const char *path, GError **error);

/* Makes missing folders and replaces the files; through a symlink, its target. */
gboolean batch_commit (Batch *batch, GError **error);
