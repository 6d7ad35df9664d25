/* Writes a set of files whole or not at all.
 *
 * Contents gather in one nameless spool file, so a failure or an interrupt while they are being
 * made leaves nothing behind. Only atomic_writer_commit() touches the destinations. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct AtomicWriter AtomicWriter;

AtomicWriter *atomic_writer_new (void);
void atomic_writer_free (AtomicWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AtomicWriter, atomic_writer_free)

/* Refuses from now on to replace the file at PATH, or open as DESCRIPTOR, under any name. WHY is a
 * static text for the error. */
void atomic_writer_protect (AtomicWriter *writer, const char *path, const char *why);
void atomic_writer_protect_descriptor (AtomicWriter *writer, int descriptor, const char *why);

/* Makes the next commit fail if the file PATH is made or changed before then, or if another writer
 * that watches a file in the same folder is committing. Call it before reading a file to update. */
void atomic_writer_watch (AtomicWriter *writer, const char *path);
gboolean atomic_writer_watches (const AtomicWriter *writer, const char *path);

/* Starts the file PATH. The stream belongs to the writer and serves until the next call. */
FILE *atomic_writer_add (AtomicWriter *writer, const char *path, GError **error);

/* Makes missing folders and replaces the files; through a symlink, its target. Fails if two of
 * them are one file, however they are spelled. */
gboolean atomic_writer_commit (AtomicWriter *writer, GError **error);
