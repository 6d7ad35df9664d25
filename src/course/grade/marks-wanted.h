/* Which answers wait for a person: those to a question without a key, and those that could not be
 * read. */
#pragma once

#include "course/grade/class-list.h"
#include "course/grade/marks-table.h"

typedef struct {
  MarksTable *table;
  GPtrArray *stale; /* names the marks that were given to an answer which no longer counts */
  Strings *strings;
  GHashTable *waiting; /* a text for each answer without a mark */
} MarksWanted;

/* Those of a student's ROWS that count for GRADE. Where one stands beside this very answer, those
 * beside the answers of other attempts do not. */
GPtrArray *marks_select (const Grade *grade, const GPtrArray *rows, Strings *strings);

/* Adds a row if GRADE's answer to the QUESTION waits, and is not among the ROWS that count for it.
 */
void marks_want (MarksWanted *wanted, const Grade *grade, guint question, const GPtrArray *rows);

/* What the QUESTION with this number is worth, or all of them for TOTAL. */
double marks_maximum (const Grade *grade, guint question);
