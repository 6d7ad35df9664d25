/* What an earlier run has put into a folder may have been handed out, and must stay as it is. */
#pragma once

#include "course/folder/manifest.h"

/* Gives PAPER the file names of HANDOUT, and any variant that only an earlier release would make.
 * Fails, and says what differs, if its trees or its questions are others even so. */
gboolean paper_match_handout (Paper *paper, const Handout *handout, const char *folder,
                              GError **error);

/* The same for the file PATH, which exists, and the tree in TEXT. */
gboolean tree_file_check_unchanged (Host *host, const char *path, const char *text, GError **error);
