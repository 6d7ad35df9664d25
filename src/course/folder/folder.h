/* Writes a homework's folder: the sheets, and all that grade needs. A later run adds students to
 * it, and is refused if it would change what an earlier one has set. */
#pragma once

#include "course/assignment/paper.h"

/* Makes the commit fail if the folder's tables are written by anyone else from now on. */
void folder_watch (Host *host, const char *path);

/* Starts the files for PAPERS, and for the students that the folder PATH already has. REQUEST is
 * the one for worksheet. REMARKS gets the lines to show once they are committed. */
gboolean folder_write (const char *path, const Request *request, const GPtrArray *papers,
                       GString *remarks, GError **error);
