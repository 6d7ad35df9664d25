/* Where feedback goes: into a folder, or into a zip that a course site takes back. A file there is
 * replaced only if it is earlier feedback, so no scan and no sheet can be lost to it. */
#pragma once

#include "course/grade/class-list.h"

typedef struct Outbox Outbox;

/* PATH is a zip if it ends in .zip. */
Outbox *outbox_open (Host *host, const char *path, GError **error);
void outbox_free (Outbox *outbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Outbox, outbox_free)

/* Adds a copy of PDF, in place of any earlier feedback for STUDENT. */
gboolean outbox_add (Outbox *outbox, const StudentRecord *student, GBytes *pdf, GError **error);

/* Starts the zip, and notes in GRADEBOOK what is to be known before it is uploaded. */
gboolean outbox_finish (Outbox *outbox, Gradebook *gradebook, GError **error);

/* Whether the file PATH came from an outbox. To ask does not keep an output from replacing it. */
gboolean file_is_feedback (Host *host, const char *path);
