/* A person's marks: for the questions that have no key, for regrades, and on a student's total. */
#pragma once

#include "course/grade/class-list.h"

/* Puts the marks of the table PATH into the grades, and adds a row to it for each answer that waits
 * for one. */
gboolean marks_apply (Gradebook *gradebook, const ClassList *class, Host *host, const char *path,
                      GError **error);
