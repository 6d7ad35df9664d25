/* Finds a student by their id, or by any other column of the roster. */
#pragma once

#include "base/source.h"
#include "course/grade/upload.h"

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

/* Whether several students have IDENTIFIER. */
gboolean student_index_is_shared (const StudentIndex *index, const char *identifier);

/* The id of the student on whom those of the IDENTIFIERS agree that name anyone. They end with
 * NULL, and the best comes first. The result is NULL if they name nobody, and with ERROR set if
 * they name two. */
const char *student_index_match (const StudentIndex *index, const char *const *identifiers,
                                 GError **error);

/* The same for the path of an UPLOAD. What a student has called their file counts only where no
 * site and no folder says whose it is. */
const char *student_index_match_path (const StudentIndex *index, const Upload *upload,
                                      GError **error);

/* Whether the roster is an export from Canvas, and so has each student's number there. */
gboolean student_index_is_from_canvas (const StudentIndex *index);

/* Whether all the words of one name are in the other, as with "Ann Lee" and "leeannmarie". */
gboolean names_could_agree (const char *name, const char *other);
