/* Settles what each column of a table of answers holds: by its header, by what the site that
 * exported it is known to write, and by --column. */
#pragma once

#include "base/csv.h"
#include "course/grade/header.h"

#define COLUMN_HINT                                                                                \
  "Say what a column holds as in " OPT ("column 'HEADER=value'") " or 'HEADER=student'."

/* What is known before the table is opened. */
typedef struct {
  Asked asked;
  const GArray *named;             /* Column, from --column; or NULL */
  const GPtrArray *roster_headers; /* of the roster's columns that tell students apart; or NULL */
} ColumnRules;

typedef struct {
  const CsvRow *header;
  GArray *columns;        /* a Column for each of its cells */
  gboolean dash_is_blank; /* Moodle writes "-" where there was no response */
} ColumnLayout;

/* The values of --column, as Column. Their text belongs to STRINGS. */
GArray *columns_read_named (Texts texts, const Asked *asked, Strings *strings, GError **error);

/* Finds the header among the ROWS of SOURCE, and adds to the columns of LAYOUT. */
gboolean columns_lay_out (ColumnLayout *layout, const Source *source, const GArray *rows,
                          const ColumnRules *rules, Strings *strings, GError **error);

/* TEXT on one line, and cut short if it is long. */
const char *say_on_one_line (Strings *strings, const char *text);
