/* The manifest: for each student and question, the tree and the options that mark it. worksheet
 * writes it, and both worksheet and grade read it. */
#pragma once

#include "course/assignment/paper.h"

typedef struct {
  guint line;
  guint question;             /* from 1; 0 if the cell is no number */
  const char *tree, *options; /* a path from the folder, and a line for question_from_line() */
} ManifestRow;

/* What one student was handed. */
typedef struct {
  const char *id; /* NULL for the sheet that everyone gets */
  GArray *rows;   /* ManifestRow; none if no question has a method */
} ManifestEntry;

/* A GArray of ManifestEntry, whose text belongs to STRINGS. HINT is the fix if PATH is no manifest.
 */
GArray *manifest_read (Host *host, const char *path, const char *hint, Strings *strings,
                       GError **error);

/* If it LISTS_ALL, a paper on which no question has a method gets a row without a tree. */
gboolean manifest_write (Host *host, const char *path, const GPtrArray *papers, gboolean lists_all,
                         GError **error);

static inline const ManifestRow *
manifest_entry_row (const ManifestEntry *entry, guint index)
{
  return &g_array_index (entry->rows, ManifestRow, index);
}
