#include "base/table.h"

enum { GAP = 2 };

struct Table {
  GPtrArray *cells; /* row by row, with NULL after each row */
  GArray *widths;   /* guint, by column */
  guint column;
};

Table *
table_new (void)
{
  Table *table = g_new (Table, 1);
  *table = (Table){ g_ptr_array_new_with_free_func (g_free),
                    g_array_new (FALSE, TRUE, sizeof (guint)), 0 };
  return table;
}

void
table_free (Table *table)
{
  g_ptr_array_unref (table->cells);
  g_array_unref (table->widths);
  g_free (table);
}

guint
text_columns (const char *text)
{
  guint columns = 0;
  for (; *text; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);
    columns += g_unichar_iswide (c) ? 2 : !g_unichar_iszerowidth (c);
  }
  return columns;
}

void
table_add (Table *table, const char *cell)
{
  if (table->column == table->widths->len)
    g_array_set_size (table->widths, table->column + 1);
  guint *width = &g_array_index (table->widths, guint, table->column++);
  *width = MAX (*width, text_columns (cell));
  g_ptr_array_add (table->cells, g_strdup (cell));
}

void
table_end_row (Table *table)
{
  g_ptr_array_add (table->cells, NULL);
  table->column = 0;
}

void
table_add_row (Table *table, const char *const *cells)
{
  for (; *cells; cells++)
    table_add (table, *cells);
  table_end_row (table);
}

void
table_write (const Table *table, FILE *out)
{
  guint column = 0, padding = 0;
  for (guint i = 0; i < table->cells->len; i++) {
    const char *cell = g_ptr_array_index (table->cells, i);
    if (!cell) {
      fputc ('\n', out);
      column = padding = 0;
      continue;
    }
    if (*cell) {
      fprintf (out, "%*s%s", (int) padding, "", cell);
      padding = 0;
    }
    guint width = g_array_index (table->widths, guint, column++);
    padding += width > 0 ? width - text_columns (cell) + GAP : 0;
  }
}
