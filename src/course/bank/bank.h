/* An assignment as a bank of questions, which a course site draws from and marks. */
#pragma once

#include "course/assignment/paper.h"

/* Writes each of the PATHS, as Moodle XML for .xml and as QTI for Canvas for .zip, and says so on
 * OUT. Each problem becomes a pool of the different trees that the PAPERS have for it. */
gboolean bank_write (const Assignment *assignment, const GPtrArray *papers, Paths paths, FILE *out,
                     GError **error);
