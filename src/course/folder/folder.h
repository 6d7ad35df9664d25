/* Writes a homework's folder: the sheets, and all that grade needs. A later run adds students to
 * it, and is refused if it would change what an earlier one has set. */
#pragma once

#include "base/host.h"
#include "course/assignment/paper.h"
#include "course/folder/manifest.h"
#include "course/folder/scheme.h"
#include "methods/method.h"

/* Makes the commit fail if the folder's tables are written by anyone else from now on. */
void folder_watch (Host *host, const char *path);

/* Starts the files for PAPERS, and for the students that the folder PATH already has. REQUEST is
 * the one for worksheet. REMARKS gets the lines to show once they are committed. */
gboolean folder_write (const char *path, const Request *request, const GPtrArray *papers,
                       Messages *remarks, GError **error);

/* answer-table.c: the table for a class's answers: a row for each student, and a column for each
 * part. */

/* Starts the file PATH for PAPERS. One that exists may have been filled in, so it only gains the
 * rows that it lacks; if that cannot be done safely, it is left alone and REMARKS says so. */
gboolean answer_table_update (Host *host, const char *path, const GPtrArray *papers,
                              Messages *remarks, GError **error);

/* student-table.c: the table of who is who: each student's id in the manifest, and then the columns
 * of the roster that identify them. */

/* Starts the file PATH for PAPERS, with all that it already holds. A file of the user's own is left
 * alone, and REMARKS says so. Papers that show only an id get the name that the file has for it. */
gboolean student_table_update (const Request *request, const char *path, const GPtrArray *papers,
                               Messages *remarks, GError **error);

/* earlier.c: what an earlier run has put into a folder may have been handed out, and must stay as
 * it is. */

/* Gives PAPER the file names of ENTRY, and any variant that only an earlier release would make.
 * Fails, and says what differs, if its trees or its questions are others even so. */
gboolean paper_match_entry (Paper *paper, const ManifestEntry *entry, const char *folder,
                            GError **error);

/* Fails if SCHEME asks other quizzes than the OLD one, or labels its questions otherwise. The
 * answer to a quiz was not handed out, and may be corrected: CORRECTIONS gets a line for each. */
gboolean scheme_check_unchanged (const Scheme *old, const Scheme *scheme, const char *folder,
                                 Messages *corrections, GError **error);

/* Fails if the file PATH, which exists, holds another tree than TEXT. */
gboolean tree_file_check_unchanged (Host *host, const char *path, const char *text, GError **error);

/* guard.c: keeps an output from replacing what worksheet has written into a homework's folder. */

/* Protects the file PATH if it is such a file, of any homework. */
void folder_guard (Host *host, const char *path);

/* sheet-code.c: a short code for a sheet's trees and questions. An answer page writes it into the
 * file that it saves, so that grade can tell a file that was meant for another sheet. */

/* QUESTIONS are those of one student. Points and answers make no difference to the code, and nor
 * does the wording of any question but a quiz. */
const char *sheet_code (Strings *strings, const GArray *questions, const Scheme *scheme);
