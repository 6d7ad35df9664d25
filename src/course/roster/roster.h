/* The students of a class, from a CSV. */
#pragma once

#include "base/csv.h"
#include "base/strings.h"

typedef struct {
  const char *id;    /* what their variant depends on, and their answers go by */
  const char *label; /* for the name line */
  const char *stem;  /* the id, made safe as a file's name */
  GStrv details;     /* for each column that identifies them, its heading and then their cell */
} Student;

/* A GArray of Student, which owns their details; their other text belongs to STRINGS. Without a
 * header row, each row's first cell is the id. REMARKS gets a line for each thing that had to be
 * assumed. */
GArray *roster_read (const Source *source, Strings *strings, Messages *remarks, GError **error);

/* A letter, a digit, or a mark that combines with a letter. */
gboolean is_name_character (gunichar c);

/* ID as the name of a file, without an extension. */
const char *student_stem (Strings *strings, const char *id);

/* The same text for an id in any letter case, and however its accents are encoded. Ids with one key
 * are one student's. Free with g_free(). */
char *student_key (const char *id);

/* The names in ROW, as under "First name" and "Last name"; or "". HEADER may be NULL. */
const char *student_name (Strings *strings, const CsvRow *header, const CsvRow *row,
                          guint id_column);

/* The given name and then the surname, if ROW has them in two columns; else NULL. */
const char *student_joined_name (Strings *strings, const CsvRow *header, const CsvRow *row);

/* The names in ROW, and then the id. */
const char *student_label (Strings *strings, const CsvRow *header, const CsvRow *row,
                           guint id_column);
