/* What an earlier run has put into a folder may have been handed out, and must stay as it is. */
#pragma once

#include "course/folder/manifest.h"

/* Fails, and says what differs, unless PAPER has the trees and the questions of HANDOUT. */
gboolean paper_match_handout (Paper *paper, const Handout *handout, const char *folder,
                              GError **error);

/* The same for the file PATH, which exists, and the tree in TEXT. */
gboolean tree_file_check_unchanged (Host *host, const char *path, const char *text, GError **error);
