/* The table of who is who: each student's id in the manifest, and then the columns of the roster
 * that identify them. */
#pragma once

#include "course/assignment/paper.h"

/* Starts the file PATH for PAPERS, with all that it already holds. A file of the user's own is left
 * alone, and REMARKS says so. Papers that show only an id get the name that the file has for it. */
gboolean student_table_update (const Request *request, const char *path, const GPtrArray *papers,
                               GString *remarks, GError **error);
