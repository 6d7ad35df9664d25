/* What goes back to each student: their points, their mistakes with the reasons, and their tree,
 * marked. */
#pragma once

#include "course/grade/class-list.h"

/* Starts FOLDER/ID.pdf for each student. GRADEBOOK must have kept its replies.  */
gboolean feedback_print (const Gradebook *gradebook, const ClassList *class, const char *folder,
                         Host *host, GError **error);
