/* Tells which columns of a table say who a student is: in a roster, among answers, or in a
 * gradebook.
 */
#pragma once

#include "base/csv.h"

/* The column of ROW whose heading is one of the usual ones for a student's id, or NO_COLUMN. */
guint find_usual_id_column (const CsvRow *row);

/* The same for any other heading that reads like an id's, such as "NetID" or "SIS Login ID". */
guint find_likely_id_column (const CsvRow *row);

/* The lower its rank, the better a heading names the student. NO_RANK if it is about anything else.
 */
#define NO_RANK G_MAXUINT
guint heading_rank (const char *heading);

/* The first is true of any name or part of one. */
gboolean heading_is_name (const char *heading);
gboolean heading_is_given_name (const char *heading);
gboolean heading_is_surname (const char *heading);

/* Whether it is about a student's work or class, whatever else it says. */
gboolean heading_is_impersonal (const char *heading);

/* Whether a column says who a student is, as names, ids, logins and e-mails do and grades do not.
 * ROWS points to the CsvRow of each student. */
gboolean column_identifies (const char *heading, const GPtrArray *rows, guint column);

/* A HeadingCounter, for any table about students. */
guint count_student_headings (const CsvRow *row, gconstpointer unused);
