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

/* "" past the end of the row, and for G_MAXUINT. */
static inline const char *
csv_cell (const CsvRow *row, guint column)
{
  return column < row->count ? row->cells[column] : "";
}

/* Text that a spreadsheet would take for a formula gets an apostrophe, which csv_read() drops. */
void csv_write_row (const GPtrArray *cells, FILE *out);
