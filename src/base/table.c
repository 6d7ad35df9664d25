#include "base/table.h"

#include "base/markup.h"

enum { GAP = 2, INDENT = 2 };

struct Table {
  GPtrArray *rows; /* each a GPtrArray of strings */
  GPtrArray *row;  /* that is being filled, or NULL */
  GArray *widths;  /* guint, by column */
  guint indent;
  gboolean has_headings;
};

Table *
table_new (void)
{
  Table table = { g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
                  .widths = g_array_new (FALSE, TRUE, sizeof (guint)) };
  return g_memdup2 (&table, sizeof table);
}

void
table_free (Table *table)
{
  g_ptr_array_unref (table->rows);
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
  if (!table->row) {
    table->row = g_ptr_array_new_with_free_func (g_free);
    g_ptr_array_add (table->rows, table->row);
  }
  g_ptr_array_add (table->row, markup_dup_plain (cell));
}

void
table_end_row (Table *table)
{
  const GPtrArray *row = g_steal_pointer (&table->row);
  g_array_set_size (table->widths, MAX (table->widths->len, row->len));
  for (guint column = 0; row->len > 1 && column < row->len; column++) {
    guint *width = &g_array_index (table->widths, guint, column);
    *width = MAX (*width, text_columns (row->pdata[column]));
  }
}

void
table_finish_row (Table *table, const char *const *cells)
{
  for (; *cells; cells++)
    table_add (table, *cells);
  table_end_row (table);
}

Table *
table_with_headings (Table *table)
{
  table->has_headings = TRUE;
  return table;
}

void
table_indent (Table *table)
{
  table->indent = INDENT;
}

/* The padding is held back until there is text after it, so that no line ends with spaces. */
static void
write_row (const Table *table, const GPtrArray *row, FILE *out)
{
  guint padding = table->indent;
  for (guint column = 0; column < row->len; column++) {
    const char *cell = row->pdata[column];
    if (*cell) {
      fprintf (out, "%*s%s", (int) padding, "", cell);
      padding = 0;
    }
    guint width = g_array_index (table->widths, guint, column);
    padding += width > 0 ? width - text_columns (cell) + GAP : 0;
  }
  fputc ('\n', out);
}

void
table_write (const Table *table, FILE *out)
{
  for (guint i = 0; i < table->rows->len; i++)
    write_row (table, table->rows->pdata[i], out);
}

void
table_write_json (const Table *table, Json *json)
{
  json_boolean (json, "hasHeadings", table->has_headings);
  json_open_array (json, "rows");
  for (guint i = 0; i < table->rows->len; i++) {
    const GPtrArray *row = table->rows->pdata[i];
    json_open_array (json, NULL);
    for (guint column = 0; column < row->len; column++) {
      if (row->len == 1 || g_array_index (table->widths, guint, column) > 0)
        json_string (json, NULL, row->pdata[column]);
    }
    json_close_array (json);
  }
  json_close_array (json);
}
