#include "base/spreadsheet.h"

#include "base/number.h"

#include <math.h>

#define BYTE_ORDER_MARK "\uFEFF"

/* TEXT takes the place of what stands from START up to END in the source's text. */
typedef struct {
  const char *start, *end, *text;
  guint column; /* of the cell that it sets */
  gboolean adds_row;
} Splice;

double
spreadsheet_read_number (Span cell)
{
  cell = span_trim (cell);
  gboolean is_negative = span_take_minus (&cell);
  if (!is_negative)
    span_take (&cell, "+");
  g_autofree char *text = g_strdelimit (span_dup (span_trim (cell)), ",", '.');
  char *end;
  double number = g_ascii_strtod (text, &end);
  if (end == text || *end || !strchr ("0123456789.", *text) || strpbrk (text, "xX")
      || !isfinite (number))
    return NAN;
  return is_negative ? 0 - number : number;
}

/* Whether any cell is a number with the decimal MARK, and with two places unless ANY_PLACES. */
static gboolean
has_decimal (const Spreadsheet *sheet, char mark, gboolean any_places)
{
  for (const CsvRow *row = sheet->header; row < sheet->end; row++) {
    for (char **cell = row->cells; *cell; cell++) {
      const char *at = strchr (*cell, mark);
      if (at && (any_places || strlen (at) == strlen (",00"))
          && !isnan (spreadsheet_read_number (span_of (*cell))))
        return TRUE;
    }
  }
  return FALSE;
}

/* Semicolons part the cells where commas mark the decimals. Elsewhere "1,2" may be a list and
 * "1,000" a thousand, so there it takes points as a course site writes them, such as "10,00". */
static gboolean
find_decimal_commas (const Spreadsheet *sheet)
{
  return sheet->header->delimiter == ';'
             ? has_decimal (sheet, ',', TRUE)
             : has_decimal (sheet, ',', FALSE) && !has_decimal (sheet, '.', FALSE);
}

Spreadsheet *
spreadsheet_new (const char *name, GBytes *bytes, HeadingCounter count, GError **error)
{
  g_autoptr (Spreadsheet) sheet = g_new (Spreadsheet, 1);
  *sheet
      = (Spreadsheet){ g_bytes_ref (bytes), .splices = g_array_new (FALSE, FALSE, sizeof (Splice)),
                       .strings = strings_new () };
  sheet->source
      = source_from_bytes (name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
  if (!sheet->source || !(sheet->rows = csv_read (sheet->source, error)))
    return NULL;
  if (sheet->rows->len == 0)
    return fail_null (error, "%s is empty", name);
  const CsvRow *header = csv_find_header (sheet->rows, count, NULL);
  sheet->header = header ? header : &g_array_index (sheet->rows, CsvRow, 0);
  sheet->end = csv_end (sheet->rows);
  sheet->has_decimal_commas = find_decimal_commas (sheet);
  return g_steal_pointer (&sheet);
}

void
spreadsheet_free (Spreadsheet *sheet)
{
  g_clear_pointer (&sheet->rows, g_array_unref);
  g_clear_pointer (&sheet->source, source_free);
  g_bytes_unref (sheet->bytes);
  g_array_unref (sheet->splices);
  g_string_chunk_free (sheet->strings);
  g_free (sheet);
}

guint
spreadsheet_width (const Spreadsheet *sheet)
{
  guint width = 0;
  for (const CsvRow *row = sheet->header; row < sheet->end; row++)
    width = MAX (width, g_strv_length (row->cells));
  return width;
}

const char *
spreadsheet_say (const Spreadsheet *sheet, double number, int places)
{
  char *text = g_strdup (number_to_places (sheet->strings, number, places));
  return strings_take (sheet->strings,
                       sheet->has_decimal_commas ? g_strdelimit (text, ".", ',') : text);
}

static const char *
quote (const Spreadsheet *sheet, const char *text)
{
  return strings_take (sheet->strings,
                       csv_quote (text, (char[]){ sheet->header->delimiter, '\0' }));
}

static const Splice *
last_splice (const Spreadsheet *sheet)
{
  guint count = sheet->splices->len;
  return count > 0 ? &g_array_index (sheet->splices, Splice, count - 1) : NULL;
}

/* A short row also gets the empty cells that it lacks before COLUMN. */
void
spreadsheet_set (Spreadsheet *sheet, const CsvRow *row, guint column, const char *text)
{
  guint count = g_strv_length (row->cells);
  Splice splice
      = { row->ends[count - 1], row->ends[count - 1], quote (sheet, text), .column = column };
  const Splice *last = last_splice (sheet);
  if (column < count) {
    splice.start = column > 0 ? row->ends[column - 1] + 1 : row->start;
    splice.end = row->ends[column];
  } else if (last && last->end == splice.end) {
    count = last->column + 1;
  }
  for (; count <= column; count++)
    splice.text = strings_printf (sheet->strings, "%c%s", row->delimiter, splice.text);
  g_array_append_val (sheet->splices, splice);
}

/* It goes right after the last row that has anything in it, where a person will see it. */
void
spreadsheet_add_row (Spreadsheet *sheet, const char *const *cells, guint count)
{
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < count; i++) {
    if (i > 0)
      g_string_append_c (text, sheet->header->delimiter);
    g_string_append (text, quote (sheet, cells[i] ? cells[i] : ""));
  }
  const CsvRow *last = sheet->end - 1;
  const char *end = last->ends[g_strv_length (last->cells) - 1];
  Splice splice
      = { end, end, strings_take (sheet->strings, g_string_free (text, FALSE)), .adds_row = TRUE };
  g_array_append_val (sheet->splices, splice);
}

static const char *
first_line_end (const char *raw)
{
  const char *end = raw + strcspn (raw, "\r\n");
  return end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

/* RAW is the file as UTF-8, which has all that the source has, and the mark and carriage returns
 * too. */
static GString *
splice_text (const Spreadsheet *sheet, const char *raw)
{
  GString *result = g_string_new (g_str_has_prefix (raw, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : NULL);
  const char *at = sheet->source->text, *line_end = first_line_end (raw);
  raw += result->len;
  for (guint i = 0; i < sheet->splices->len; i++) {
    const Splice *splice = &g_array_index (sheet->splices, Splice, i);
    for (; at < splice->end; at++) {
      gssize length = raw[0] == '\r' && raw[1] == '\n' ? 2 : 1;
      g_string_append_len (result, raw, at < splice->start ? length : 0);
      raw += length;
    }
    g_string_append_printf (result, "%s%s", splice->adds_row ? line_end : "", splice->text);
  }
  return g_string_append (result, raw);
}

GBytes *
spreadsheet_save (const Spreadsheet *sheet)
{
  gsize size;
  const char *data = g_bytes_get_data (sheet->bytes, &size);
  const char *charset = source_charset (data, size);
  g_autofree char *raw = g_convert (data, (gssize) size, "UTF-8", charset, NULL, NULL, NULL);
  g_autoptr (GString) text = splice_text (sheet, raw);
  char *encoded = g_convert (text->str, (gssize) text->len, charset, "UTF-8", NULL, &size, NULL);
  return g_bytes_new_take (encoded, size);
}
