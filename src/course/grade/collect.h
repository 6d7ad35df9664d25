/* Finds the answer files in a folder, as people and course sites name and nest them. */
#pragma once

#include "course/grade/identity.h"
#include "course/grade/submission.h"

/* INDEX, which may be NULL, knows the students. Folders inside are read only if it GOES_DEEP. No
 * output may then replace what was found there. */
gboolean class_add_folder (Class *class, Host *host, const char *path, const StudentIndex *index,
                           gboolean goes_deep, GError **error);

/* The names in the folder PATH, sorted, without those that a computer adds of its own. NULL if it
 * cannot be read. */
GPtrArray *list_uploaded (Host *host, const char *path);
