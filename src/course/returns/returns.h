/* What goes back from grade: to the students, to the course site and to the instructor. */
#pragma once

#include "course/grade/class-list.h"
#include "figure/result.h"

/* feedback.c: what goes back to each student: their points, their mistakes with the reasons, and
 * their tree, marked. */

/* Starts a PDF in the folder or the zip PATH for each student who has handed in. GRADEBOOK must
 * have kept its replies. */
gboolean feedback_print (Gradebook *gradebook, const ClassList *class, const char *path, Host *host,
                         GError **error);

/* fill.c: writes the points into a course site's own export of its gradebook, so that it can be
 * imported again. Every byte outside the one column stays as it was. */
typedef struct {
  const char *path;
  const char *header; /* of the column; NULL if none was given */
  double out_of;      /* what the points are scaled to; NAN to leave them */
} FillSpec;

/* Sets the gradebook's FILLED to the export with the points in it, and notes every cell that it has
 * replaced or left. */
gboolean gradebook_fill (Gradebook *gradebook, const ClassList *class, const FillSpec *spec,
                         Host *host, GError **error);

/* report.c: one page for the instructor: the scores, the hardest questions, the commonest
 * misconceptions and what is left to review. */

/* For ResultType.make_scene. The subject is a Gradebook. */
Scene *class_report (gconstpointer subject, const View *view, Typesetter *typesetter,
                     GError **error);
