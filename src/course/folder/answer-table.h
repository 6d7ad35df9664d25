/* The table for a class's answers: a row for each student, and a column for each part. */
#pragma once

#include "course/assignment/paper.h"

/* Starts the file PATH for PAPERS. One that exists may have been filled in, so it only gains the
 * rows that it lacks; if that cannot be done safely, it is left alone and REMARKS says so. */
gboolean answer_table_update (Host *host, const char *path, const GPtrArray *papers,
                              GString *remarks, GError **error);
