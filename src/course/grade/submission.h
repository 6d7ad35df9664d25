/* What a class has handed in: answer files, or the rows of a CSV. */
#pragma once

#include "course/grade/columns.h"

/* One cell of a row, or a whole file. */
typedef struct {
  guint question;    /* from 0, or WHOLE_PAPER */
  Part part;         /* PART_COUNT if it is the text of an answer file */
  const char *label; /* "B" or "p(G)" if its column is about one node; else NULL */
  Source *source;    /* for a column about one node, with the label before the cell */
} Piece;

typedef enum {
  STANDING_HANDED_IN,
  STANDING_MISSING,  /* a student of the roster has handed in nothing */
  STANDING_UNPLACED, /* there is no telling which of them it is from */
} Standing;

typedef struct {
  const char *student;
  GPtrArray *identifiers; /* all that a row says of who it is; for a file, STUDENT alone */
  const char *file;       /* its path, from the folder of the answers; NULL for a row */
  const char *file_name;  /* whom its path names, if a line "student:" has overruled that */
  guint attempt;          /* as the export numbers it, or 0 */
  gboolean is_late;       /* by what the course site has put into its name */
  const char *name;       /* the student's in the roster, once that is known; or NULL */
  Standing standing;
  const char *tree; /* the student's own, as a path or as text; or NULL */
  GArray *pieces;
  const char *error; /* if it could not even be read */
} Submission;

typedef struct {
  GArray *submissions;
  GArray *columns;    /* Column; none unless the answers are a table */
  GPtrArray *ignored; /* columns, rows and folders that hold no answers */
  Strings *strings;
  gboolean is_one_student; /* and so nobody else is missing */
} Class;

Class *class_new (void);
void class_free (Class *class);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Class, class_free)

/* Adds an answer file, which belongs to the student in its line "student:", or else to the one that
 * it is named after. An unreadable file is noted, not fatal. The result is valid until the next is
 * added. */
Submission *class_add_file (Class *class, Host *host, const char *path);

/* Makes SUBMISSION that of STUDENT, whatever it says itself. */
void submission_assign (Submission *submission, const char *student);

/* Adds a submission that could not be read for the REASON. */
Submission *class_add_unreadable (Class *class, const char *path, const char *reason);

/* Adds a submission for each row. */
gboolean class_add_csv (Class *class, const Source *source, const ColumnRules *rules,
                        GError **error);
