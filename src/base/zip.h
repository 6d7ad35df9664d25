/* Zip files, in memory. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct {
  char *path; /* in UTF-8 */
  GBytes *bytes;
} ZipEntry;

/* A GArray of ZipEntry that owns them. */
GArray *zip_new (void);

/* Copies PATH, and takes BYTES over. */
void zip_add (GArray *entries, const char *path, GBytes *bytes);

/* The files in the zip that BYTES hold. NAME stands for it in an error. */
GArray *zip_read (const char *name, GBytes *bytes, GError **error);

/* The same entries always give the same bytes. */
gboolean zip_write (const GArray *entries, FILE *out, GError **error);
