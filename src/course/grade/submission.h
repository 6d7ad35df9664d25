/* What a class has handed in: answer files, or the rows of a CSV. */
#pragma once

#include "course/grade/columns.h"
#include "course/grade/upload.h"

/* One cell of a row, or a whole file. */
typedef struct {
  guint question;    /* from 0, or WHOLE_PAPER */
  Part part;         /* PART_COUNT if it is the text of an answer file */
  const char *label; /* "B" or "p(G)" if its column is about one node; else NULL */
  Source *source;    /* for a column about one node, with the label before the cell */
} Piece;

typedef enum {
  STANDING_HANDED_IN,
  STANDING_MISSING,  /* a student has handed in nothing, or has an empty row */
  STANDING_UNPLACED, /* there is no telling which of them it is from */
} Standing;

#define IS_HANDED_IN "it is among the answers"
#define NOTHING_HANDED_IN "no answer was handed in"

typedef struct {
  const char *student;    /* their id once it is placed; until then, the best that it says */
  GPtrArray *identifiers; /* all that a row says of who it is, the best first, and then NULL */
  const char *file;       /* its path, from the folder of the answers; NULL for a row */
  Upload upload;          /* what that path says; of a row, just the attempt */
  const char *signature;  /* the ID in a file's first line "student: ID", or NULL */
  const char *name;       /* the student's in the roster, once that is known; or NULL */
  Standing standing;
  const char *tree; /* the student's own, as a path or as text; or NULL */
  const char
      *version; /* as a row has it, and the sheet's name for it once that is settled; or NULL */
  GArray *pieces;
  const char *error; /* if it could not even be read */
} Submission;

/* The id in the manifest of the sheet that it answers. */
static inline const char *
submission_sheet (const Submission *submission)
{
  return submission->version ? submission->version : submission->student;
}

typedef struct {
  GArray *submissions;
  GArray *columns;     /* Column; none unless the answers are a table */
  GPtrArray *ignored;  /* columns, rows and folders that hold no answers */
  GPtrArray *nameless; /* files in subfolders that may hold answers, but name no student */
  Strings *strings;
  gboolean is_one_student; /* and so nobody else is missing */
} Class;

Class *class_new (void);
void class_free (Class *class);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Class, class_free)

/* Adds the answer file at PATH. FILE is its path from the folder of the answers. An unreadable file
 * is noted, not fatal. */
void class_add_file (Class *class, Host *host, const char *path, const char *file);

/* Adds a FILE that could not be read for the REASON. */
void class_add_unreadable (Class *class, const char *file, const char *reason);

/* Lists FILE among what holds no answers. */
void class_pass_over (Class *class, const char *file);

/* Takes back the last submission, which is FILE, and lists it as nameless. */
void class_drop_nameless (Class *class, const char *file);

static inline Submission *
class_at (const Class *class, guint index)
{
  return &g_array_index (class->submissions, Submission, index);
}

/* Adds a submission for each row. */
gboolean class_add_csv (Class *class, const Source *source, const ColumnRules *rules,
                        GError **error);
