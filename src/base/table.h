/* Text in columns, which is padded for a terminal and is data for a page. */
#pragma once

#include "base/json.h"

typedef struct Table Table;

Table *table_new (void);
void table_free (Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

/* Copies CELL into the next column of the current row. */
void table_add (Table *table, const char *cell);
void table_end_row (Table *table);

/* Adds CELLS, up to a NULL, and ends the row. A row of only one cell is a remark, which runs across
 * the columns and does not widen the first. */
void table_finish_row (Table *table, const char *const *cells);
#define table_add_row(table, ...) table_finish_row (table, (const char *[]){ __VA_ARGS__, NULL })

/* The first row, if it names the columns. */
#define table_add_headings(table, ...) table_add_row (table_with_headings (table), __VA_ARGS__)
Table *table_with_headings (Table *table);

/* Sets every row in from the margin, as below a line that introduces the table. */
void table_indent (Table *table);

/* A column that is empty in every row takes no room. */
void table_write (const Table *table, FILE *out);

/* The keys "hasHeadings" and "rows". A column that is empty in every row is left out. */
void table_write_json (const Table *table, Json *json);

/* The columns that TEXT takes on a terminal. */
guint text_columns (const char *text);
