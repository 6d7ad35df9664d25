/* CSV as spreadsheets and forms save it, and as they should read it. */
#pragma once

#include "base/scan.h"

typedef struct {
  guint line; /* where the row starts */
  GStrv cells;
  guint count;
  /* Where it stands in the source's text: its start, and the end of each of its cells. */
  const char *start, **ends;
  char delimiter;
} CsvRow;

/* The rows that are not empty, as CsvRow, with their cells trimmed. The delimiter is a comma, a
 * semicolon or a tab: whichever best splits a header among the first rows. */
GArray *csv_read (const Source *source, GError **error);

#define NO_COLUMN G_MAXUINT

/* A title may stand above a header. The header is the row, among the first few, in which COUNT
 * finds the most headings; of several, the first of the widest. NULL if it finds none. */
typedef guint (*HeadingCounter) (const CsvRow *row, gconstpointer data);
const CsvRow *csv_find_header (const GArray *rows, HeadingCounter count, gconstpointer data);

/* The first column in which ROW has TEXT, in any ASCII case; or NO_COLUMN. */
guint csv_find_cell (const CsvRow *row, const char *text);

static inline gboolean
csv_has_cell (const CsvRow *row, const char *text)
{
  return csv_find_cell (row, text) != NO_COLUMN;
}

/* Just past the last of ROWS. */
static inline const CsvRow *
csv_end (const GArray *rows)
{
  return (const CsvRow *) (void *) rows->data + rows->len;
}

/* "" past the end of the row, and for NO_COLUMN. */
static inline const char *
csv_cell (const CsvRow *row, guint column)
{
  return column < row->count ? row->cells[column] : "";
}

/* TEXT as a cell, in quotes if it holds one of the DELIMITERS. Text that a spreadsheet would take
 * for a formula gets an apostrophe, which csv_read() drops. Free with g_free(). */
char *csv_quote (const char *text, const char *delimiters);

void csv_write_row (const GPtrArray *cells, FILE *out);
