/* A host whose files are given to it, and which keeps its notes: all that a page needs. */
#pragma once

#include "base/host.h"

typedef struct {
  Host host;
  GHashTable *files; /* name → GBytes */
  GString *notes;
} MemoryHost;

MemoryHost *memory_host_new (const struct TextMeasurer *measurer);
void memory_host_free (MemoryHost *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MemoryHost, memory_host_free)

/* Copies BYTES. */
void memory_host_add (MemoryHost *host, const char *name, const char *bytes, gsize length);

/* The text of each message, with a line end. job_spell() makes it fit to show. */
const char *memory_host_notes (const MemoryHost *host);
