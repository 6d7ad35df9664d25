/* What a column of a table of answers holds, going by its header alone. */
#pragma once

#include "course/folder/scheme.h"
#include "methods/method.h"

#define WHOLE_PAPER G_MAXUINT
#define UNNUMBERED (G_MAXUINT - 1)

typedef enum {
  ROLE_UNKNOWN,
  ROLE_IGNORED, /* known to hold neither answers nor students, or not safe to read */
  ROLE_STUDENT,
  ROLE_GIVEN_NAME,
  ROLE_SURNAME,
  ROLE_ATTEMPT,
  ROLE_TREE,
  ROLE_VERSION,
  ROLE_ANSWER,
} ColumnRole;

typedef struct {
  const char *header;
  ColumnRole role;
  guint rank;         /* of a student's column: the lowest gives the name in the grades */
  guint question;     /* from 0, or WHOLE_PAPER, or UNNUMBERED */
  Part part;          /* PART_COUNT if the cells hold lines of an answer file */
  const char *label;  /* "B" or "p(G)" if the column is about one node; else NULL */
  const char *reason; /* why it is ignored, if it might have been taken for an answer */
  gboolean is_named;  /* by --column */
} Column;

/* What the class was asked. Where each student has a variant, these are any one student's. */
typedef struct {
  const Question *questions;
  guint count; /* 0 if the trees are in the table */
  gboolean is_from_manifest;
  const Scheme *scheme; /* NULL unless it is */
} Asked;

/* The text of the column belongs to STRINGS. */
Column header_read (Span header, const Asked *asked, Strings *strings);

/* The same for the PART of --column, which must be exact. Its role is unknown if it is not. */
Column header_read_exact (Span text, const Asked *asked, Strings *strings);

/* What COLUMN holds, as --column spells it: "student", "[2] pruned", "B" or "ignore". */
const char *column_meaning (const Column *column, const Asked *asked, Strings *strings);
