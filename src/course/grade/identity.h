/* Finds which student of a manifest a submission is from, by any column of the roster. */
#pragma once

#include "course/grade/submission.h"

typedef struct StudentIndex StudentIndex;

StudentIndex *student_index_new (void);
void student_index_free (StudentIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StudentIndex, student_index_free)

/* Adds the student with ID unless they are known, and returns the index's own copy of their id.
 * Every id that the index returns is such a copy, so two can be compared as pointers. */
const char *student_index_add (StudentIndex *index, const char *id);

/* Adds what a students.csv says of the students who are known. */
gboolean student_index_read_roster (StudentIndex *index, const Source *source, GError **error);

/* The headers of the roster's columns that tell students apart. */
const GPtrArray *student_index_headers (const StudentIndex *index);

/* The name that the roster has for ID, which came from the index; or NULL. */
const char *student_index_name (const StudentIndex *index, const char *id);

/* The id of the one student whom IDENTIFIER belongs to, or NULL. */
const char *student_index_find (const StudentIndex *index, const char *identifier);

/* The id of the student who handed in SUBMISSION. It fails if there is none, or more than one. */
const char *student_index_match (const StudentIndex *index, const Submission *submission,
                                 GError **error);
