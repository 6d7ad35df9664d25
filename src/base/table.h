/* Text in columns, for a terminal. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct Table Table;

Table *table_new (void);
void table_free (Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

/* Copies CELL into the next column of the current row. */
void table_add (Table *table, const char *cell);
void table_end_row (Table *table);

/* A whole row, up to a NULL. */
void table_add_row (Table *table, const char *const *cells);

/* A column that is empty in every row takes no room. */
void table_write (const Table *table, FILE *out);

/* The columns that TEXT takes on a terminal. */
guint text_columns (const char *text);
