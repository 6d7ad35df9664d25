/* Finds the way in a course site's export of its gradebook: the column for the points, what that is
 * out of, and each row's student. */
#pragma once

#include "base/spreadsheet.h"
#include "course/grade/class-list.h"

typedef struct {
  Spreadsheet *sheet;
  const ClassList *class;
  const CsvRow *maxima; /* Canvas's row "Points Possible", or NULL */
  guint target;         /* the column for the points */
  gboolean is_new;      /* it is not there yet */
  guint id_column;
} Export;

/* HEADER names the target, and may be NULL for Moodle's grading worksheet. */
Export *export_read (Host *host, const char *path, const char *header, const ClassList *class,
                     GError **error);
void export_free (Export *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, export_free)

/* NULL if ROW is about nobody in the class. */
const StudentRecord *export_student (const Export *export, const CsvRow *row);

/* What the export says that the points in ROW are out of; NAN if it does not say. */
double export_maximum (const Export *export, const CsvRow *row);
