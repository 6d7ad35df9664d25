/* Reads the manifest that worksheet writes: each student's trees, and the options of each question.
 */
#pragma once

#include "course/grade/gradebook.h"
#include "course/grade/identity.h"

typedef struct Manifest Manifest;

/* PATH is the file or its folder. REQUEST may add --points. The folder's scheme is read into
 * SCHEME, which must outlive the manifest. */
Manifest *manifest_read (const Request *request, const char *path, Scheme *scheme, GError **error);
void manifest_free (Manifest *manifest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Manifest, manifest_free)

/* What a table of answers is read against. */
ColumnRules manifest_column_rules (const Manifest *manifest);

/* NULL if everyone has the same sheet, and there is no roster. */
const StudentIndex *manifest_students (const Manifest *manifest);

/* Students who are in the manifest and not in CLASS get a row too. */
void manifest_mark (const Manifest *manifest, const Class *class, Gradebook *gradebook);
