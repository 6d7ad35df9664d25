/* The table in which a person gives marks: a row for a student and a question. */
#pragma once

#include "base/host.h"
#include "base/spreadsheet.h"
#include "course/folder/scheme.h"

/* A row's question, if it is about the student's total. */
enum { TOTAL = 0 };

typedef enum {
  MARKS_STUDENT,
  MARKS_QUESTION,
  MARKS_POINTS,
  MARKS_COMMENT,
  MARKS_MAX,
  MARKS_ANSWER,
  MARKS_SOLUTION, /* only if some question has one to show */
  MARKS_COLUMN_COUNT
} MarksColumn;

typedef struct {
  const CsvRow *place;
  const char *student;
  guint question; /* from 1, or TOTAL */
  double points;  /* NAN if there are none yet */
  gboolean is_percent;
  const char *comment; /* or NULL */
  /* What stands beside the mark. A row without a MAX is a person's own, and has no ANSWER. */
  double max;         /* NAN if it is no number */
  const char *answer; /* or NULL */
} MarksRow;

typedef struct {
  Spreadsheet *sheet;
  guint columns[MARKS_COLUMN_COUNT]; /* where each is, or NO_COLUMN */
  GArray *rows;                      /* MarksRow */
  gboolean is_new;
  guint added; /* rows */
  const Scheme *scheme;
} MarksTable;

/* Whether ROWS, from csv_read(), are those of a table of marks. */
gboolean marks_table_is (const GArray *rows);

/* Reads PATH, or starts a table if there is no such file. */
MarksTable *marks_table_open (Host *host, const char *path, const Scheme *scheme, GError **error);
void marks_table_free (MarksTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MarksTable, marks_table_free)

/* Sets ERROR to one that points to a cell of ROW, and returns FALSE. */
gboolean marks_table_fail (const MarksTable *table, const CsvRow *row, MarksColumn column,
                           GError **error, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Adds a row without points. */
void marks_table_add (MarksTable *table, const char *student, guint question, double max,
                      const char *answer);

/* Keeps any output from replacing the file PATH, if that is a table of marks. Call it when all
 * inputs have been read: it watches PATH, which a later reading would then not protect. */
void marks_table_guard (Host *host, const char *path);

/* Starts the file, if the table is new or has grown. No other output may take its place. */
gboolean marks_table_save (const MarksTable *table, Host *host, GError **error);
