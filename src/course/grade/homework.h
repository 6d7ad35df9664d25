/* Reads the manifest that worksheet writes: each student's trees, and the options of each question.
 */
#pragma once

#include "course/grade/gradebook.h"
#include "course/grade/identity.h"

typedef struct Homework Homework;

/* PATH is the file or its folder. REQUEST may add --points. The folder's scheme is read into
 * SCHEME, which must outlive the manifest. */
Homework *homework_read (const Request *request, const char *path, Scheme *scheme, GError **error);
void homework_free (Homework *homework);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Homework, homework_free)

/* What a table of answers is read against. */
ColumnRules homework_column_rules (const Homework *homework);

/* NULL if there is no roster: everyone has the same sheet, or one of its versions. */
const StudentIndex *homework_students (const Homework *homework);

/* The ids in the manifest, in its order; "" stands for everyone. They may be versions. */
const GPtrArray *homework_ids (const Homework *homework);

/* The Question of each number that the student with ID was set. The variants differ in their trees
 * and not in what they ask, so the first stands in for that of anyone else. */
const GArray *homework_paper (const Homework *homework, const char *id);

/* Students who are in the manifest and not in CLASS get a row too. */
void homework_mark (const Homework *homework, const Class *class, Gradebook *gradebook);
