/* What goes back to each student: their points, their mistakes with the reasons, and their tree,
 * marked. */
#pragma once

#include "course/grade/class-list.h"

/* Starts a PDF in the folder or the zip PATH for each student who has handed in. GRADEBOOK must
 * have kept its replies. */
gboolean feedback_print (Gradebook *gradebook, const ClassList *class, const char *path, Host *host,
                         GError **error);
