/* Writes the points into a course site's own export of its gradebook, so that it can be imported
 * again. Every byte outside the one column stays as it was. */
#pragma once

#include "course/grade/gradebook.h"
#include "course/grade/identity.h"

/* Sets the gradebook's FILLED to the file PATH with the points under HEADER, and notes what it
 * could not match. INDEX, which may be NULL, knows the students' other ids. */
gboolean gradebook_fill (Gradebook *gradebook, Host *host, const char *path, const char *header,
                         const StudentIndex *index, GError **error);
