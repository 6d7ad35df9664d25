/* Which answers wait for a person: those to a question without a key, and those that could not be
 * read. */
#pragma once

#include "course/grade/class-list.h"
#include "course/grade/marks-table.h"

typedef struct {
  MarksTable *table;
  GPtrArray *stale; /* names the marks that were given to an answer which no longer counts */
  Strings *strings;
  guint waiting; /* answers without a mark */
} MarksWanted;

/* Adds a row for each answer of RECORD to the QUESTION that waits, unless it is among ROWS, which
 * are that student's. */
void marks_want (MarksWanted *wanted, const StudentRecord *record, guint question,
                 const GPtrArray *rows);

/* What the QUESTION with this number is worth, or all of them for TOTAL. */
double marks_maximum (const Grade *grade, guint question);
