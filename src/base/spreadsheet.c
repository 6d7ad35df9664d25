#include "base/spreadsheet.h"

#define BYTE_ORDER_MARK "\uFEFF"

/* RAW is the file as UTF-8, which has all that the source has, and the mark and carriage returns
 * too. */
static GString *
splice_text (const char *raw, const Source *source, const GArray *splices)
{
  GString *result = g_string_new (g_str_has_prefix (raw, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : NULL);
  const char *at = source->text;
  raw += result->len;
  for (guint i = 0; i < splices->len; i++) {
    const Splice *splice = &g_array_index (splices, Splice, i);
    for (; at < splice->end; at++) {
      gssize length = raw[0] == '\r' && raw[1] == '\n' ? 2 : 1;
      g_string_append_len (result, raw, at < splice->start ? length : 0);
      raw += length;
    }
    g_string_append (result, splice->text);
  }
  return g_string_append (result, raw);
}

GBytes *
splice_file (GBytes *bytes, const Source *source, const GArray *splices)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *charset = source_charset (data, size);
  g_autofree char *raw = g_convert (data, (gssize) size, "UTF-8", charset, NULL, NULL, NULL);
  g_autoptr (GString) text = splice_text (raw, source, splices);
  char *encoded = g_convert (text->str, (gssize) text->len, charset, "UTF-8", NULL, &size, NULL);
  return g_bytes_new_take (encoded, size);
}
