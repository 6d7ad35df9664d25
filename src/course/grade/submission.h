/* What a class has handed in: answer files, or the rows of a CSV. */
#pragma once

#include "base/host.h"
#include "mark/answer.h"

#define WHOLE_PAPER G_MAXUINT

/* One cell of a row, or a whole file. */
typedef struct {
  guint question;    /* from 0, or WHOLE_PAPER */
  Part part;         /* PART_COUNT if it is the text of an answer file */
  const char *label; /* "B" or "p(G)" if its column is about one node; else NULL */
  Source *source;    /* for a column about one node, with the label before the cell */
} Piece;

typedef struct {
  const char *student;
  const char *tree; /* the student's own, as a path or as text; or NULL */
  GArray *pieces;
  const char *error; /* if it could not even be read */
} Submission;

typedef struct {
  GArray *submissions;
  GPtrArray *ignored; /* columns, rows and folders that hold no answers */
  Strings *strings;
  gboolean is_one_file; /* and so not the whole class */
} Class;

Class *class_new (void);
void class_free (Class *class);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Class, class_free)

/* Adds an answer file, under its name without the extension. An unreadable one is noted, not fatal.
 */
void class_add_file (Class *class, Host *host, const char *path);

/* Adds a row for each student. NAMES, if not NULL, tells which headers are nodes. */
gboolean class_add_csv (Class *class, const Source *source, const NameIndex *names, GError **error);

/* Whether HEADER heads a column that says who a student is; the lower its RANK, the better. */
gboolean header_names_student (const char *header, guint *rank);
