/* A CSV that someone else keeps, and in which cells are set or rows added. Every other byte stays
 * as it was, and so do its encoding, its delimiter and its line ends. */
#pragma once

#include "base/csv.h"
#include "base/strings.h"

typedef struct {
  GBytes *bytes;
  Source *source;
  GArray *rows;
  const CsvRow *header, *end; /* the rows that count are those between */
  gboolean has_decimal_commas;
  GArray *splices;
  Strings *strings;
} Spreadsheet;

/* COUNT finds the header, which is otherwise the first row. Fails if there are no rows. */
Spreadsheet *spreadsheet_new (const char *name, GBytes *bytes, HeadingCounter count,
                              GError **error);
void spreadsheet_free (Spreadsheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Spreadsheet, spreadsheet_free)

/* The first column that is free in every row. */
guint spreadsheet_width (const Spreadsheet *sheet);

/* Cells must be set in the order of the text, and before any row is added. */
void spreadsheet_set (Spreadsheet *sheet, const CsvRow *row, guint column, const char *text);

/* Any of the COUNT CELLS may be NULL. */
void spreadsheet_add_row (Spreadsheet *sheet, const char *const *cells, guint count);

/* The file as it now is. */
GBytes *spreadsheet_save (const Spreadsheet *sheet);

/* NUMBER to so many PLACES at most, with the decimal mark of the sheet's other numbers. */
const char *spreadsheet_say (const Spreadsheet *sheet, double number, int places);

/* A decimal with a point or a comma, and maybe a sign. NAN if CELL is anything else. */
double spreadsheet_read_number (Span cell);
