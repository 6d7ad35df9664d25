/* Writes the points into a course site's own export of its gradebook, so that it can be imported
 * again. Every byte outside the one column stays as it was. */
#pragma once

#include "course/grade/class-list.h"

typedef struct {
  const char *path;
  const char *header; /* of the column; NULL if none was given */
  double out_of;      /* what the points are scaled to; NAN to leave them */
} FillSpec;

/* Sets the gradebook's FILLED to the export with the points in it, and notes every cell that it has
 * replaced or left. */
gboolean gradebook_fill (Gradebook *gradebook, const ClassList *class, const FillSpec *spec,
                         Host *host, GError **error);
