/* The manifest as worksheet sees it: a record of the sheets that may have been handed out, and must
 * therefore stay as they are. */
#pragma once

#include "course/assignment/paper.h"

/* One student's rows of the manifest. */
typedef struct {
  const char *id;             /* NULL for the sheet that everyone gets */
  GPtrArray *trees, *options; /* a path and a line of options for each question that has a row */
  GPtrArray *numbers;         /* and its number, as text */
} Handout;

/* A GArray of Handout, whose text belongs to STRINGS. It is empty if there is no file PATH. */
GArray *handouts_read (const char *path, Strings *strings, GError **error);

gboolean handouts_write (Host *host, const char *path, const GPtrArray *papers, GError **error);

/* These fail, and say what differs, unless PAPER has the trees and the questions of HANDOUT, or the
 * file PATH, if there is one, holds the tree in TEXT. */
gboolean handout_check_unchanged (const Handout *handout, const Paper *paper, const char *folder,
                                  GError **error);
gboolean tree_file_check_unchanged (const char *path, const char *text, GError **error);
