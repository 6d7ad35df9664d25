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

typedef struct {
  const char *student;
  GPtrArray *identifiers; /* all that a row says of who it is; for a file, STUDENT alone */
  gboolean is_file;
  const char *file_name; /* without its extension, if a line "student:" has overruled it */
  guint attempt;         /* as the export numbers it, or 0 */
  const char *tree;      /* the student's own, as a path or as text; or NULL */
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

/* These add an answer file, or each one in a folder. An unreadable file is noted, not fatal. */
void class_add_file (Class *class, Host *host, const char *path);
gboolean class_add_folder (Class *class, Host *host, const char *path, GError **error);

/* Adds a submission that could not be read for the REASON. */
void class_add_unreadable (Class *class, const char *path, const char *reason);

/* Adds a submission for each row. */
gboolean class_add_csv (Class *class, const Source *source, const ColumnRules *rules,
                        GError **error);
