#include "base/source.h"

#include "base/table.h"

#define SAVE_AS_UTF8 "Save it again with the encoding UTF-8."
#define NOT_UTF8 "this is not UTF-8 text\n" SAVE_AS_UTF8

enum { EXCERPT_REACH = 50 }; /* characters shown on either side of the caret */

Span
source_span (const Source *source)
{
  return (Span){ source, source->text, source->text + source->length };
}

Source
source_decoded (const char *text, Span origin)
{
  return (Source){ .text = (char *) text, .length = strlen (text), .origin = origin };
}

void
source_free (Source *source)
{
  g_free (source->name);
  g_free (source->text);
  g_free (source);
}

static gboolean
is_control (gunichar c)
{
  return (g_unichar_iscntrl (c) && c != '\n' && c != '\t') || c == 0xFFFE || c == 0xFFFF;
}

void
text_append_decoded (GString *text, gunichar c)
{
  g_string_append_unichar (text, g_unichar_validate (c) && !is_control (c) ? c : ' ');
}

/* Appends the text from START to END, made safe for a terminal; returns the columns it takes. */
static guint
append_printable (GString *out, const char *start, const char *end)
{
  g_autofree char *valid = g_utf8_make_valid (start, end - start);
  gsize before = out->len;
  for (const char *p = valid; *p; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    g_string_append_unichar (out, c == '\t' || is_control (c) ? ' ' : c);
  }
  return text_columns (out->str + before);
}

static void
append_excerpt (GString *out, Span place, const char *line)
{
  const char *text_end = place.source->text + place.source->length;
  const char *from = place.start, *to = place.start;
  for (int i = 0; i < EXCERPT_REACH && from > line; i++)
    from = g_utf8_prev_char (from);
  for (int i = 0; i < EXCERPT_REACH && to < text_end && *to != '\n'; i++)
    to = g_utf8_find_next_char (to, NULL);

  g_string_append (out, from > line ? "\n  … " : "\n    ");
  guint indent = append_printable (out, from, place.start);
  append_printable (out, place.start, to);
  if (to < text_end && *to != '\n')
    g_string_append (out, " …");
  g_string_append_printf (out, "\n    %*s^", (int) indent, "");
}

gboolean
fail_at (Span place, GError **error, const char *format, ...)
{
  if (!error)
    return FALSE;
  va_list args;
  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);

  if (!place.source)
    return fail (error, "%s", message);
  while (place.source->origin.source)
    place = place.source->origin;
  const char *line = place.source->text;
  ErrorParts parts = { place.source->name, .line = 1 };
  for (const char *p = line; p < place.start; p++) {
    if (*p == '\n') {
      parts.line++;
      line = p + 1;
    }
  }
  parts.column = g_utf8_pointer_to_offset (line, place.start) + 1;
  g_autoptr (GString) excerpt = g_string_new (NULL);
  append_excerpt (excerpt, place, line);
  return fail_in (parts, excerpt->str, message, error);
}

/* Copies BYTES without a byte-order mark, and with \n for every kind of line end. */
static Source *
source_new (const char *name, const char *bytes, gsize length)
{
  Source *source = g_new0 (Source, 1);
  source->name = g_strdup (name);
  source->text = g_malloc (length + 1);
  gsize start = length >= 3 && memcmp (bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  for (gsize i = start; i < length; i++) {
    if (bytes[i] != '\r')
      source->text[source->length++] = bytes[i];
    else if (i + 1 == length || bytes[i + 1] != '\n')
      source->text[source->length++] = '\n';
  }
  source->text[source->length] = '\0';
  return source;
}

/* Fails with the message IF_INVALID at the first byte that is not UTF-8. */
static gboolean
check_characters (const Source *source, const char *if_invalid, GError **error)
{
  const char *valid_end;
  gboolean valid = g_utf8_validate_len (source->text, source->length, &valid_end);
  if (strlen (source->text) < source->length)
    return fail_at (
        (Span){ source, valid_end, valid_end }, error,
        "this has zero bytes: it is UTF-16 without a byte-order mark, or not text\n" SAVE_AS_UTF8);
  for (const char *p = source->text; p < valid_end; p = g_utf8_next_char (p)) {
    if (!g_ascii_isprint (*p) && is_control (g_utf8_get_char (p)))
      return fail_at ((Span){ source, p, p }, error,
                      "control character U+%04X\nIs this a text file?", g_utf8_get_char (p));
  }
  return valid || fail_at ((Span){ source, valid_end, valid_end }, error, "%s", if_invalid);
}

Source *
source_from_utf8 (const char *name, const char *bytes, gsize length, const char *if_invalid,
                  GError **error)
{
  g_autoptr (Source) source = source_new (name, bytes, length);
  return check_characters (source, if_invalid, error) ? g_steal_pointer (&source) : NULL;
}

Source *
source_from_charset (const char *name, const char *bytes, gsize length, const char *charset,
                     GError **error)
{
  gsize used = 0, size = 0;
  g_autofree char *text = g_convert (bytes, (gssize) length, "UTF-8", charset, &used, &size, NULL);
  if (text && used == length)
    return source_from_utf8 (name, text, size, NOT_UTF8, error);
  /* The fault is at the end of the part that does convert. */
  g_autofree char *part = g_convert (bytes, (gssize) used, "UTF-8", charset, NULL, &size, NULL);
  g_autoptr (Source) source = source_new (name, part, size);
  const char *end = source->text + source->length;
  return fail_null_at ((Span){ source, end, end }, error,
                       "this is not %s text, as the file declares\n" SAVE_AS_UTF8, charset);
}

const char *
source_charset (const char *bytes, gsize length)
{
  if (length >= 2 && (memcmp (bytes, "\xFF\xFE", 2) == 0 || memcmp (bytes, "\xFE\xFF", 2) == 0))
    return *bytes == '\xFF' ? "UTF-16LE" : "UTF-16BE";
  return "UTF-8";
}

Source *
source_from_bytes (const char *name, const char *bytes, gsize length, GError **error)
{
  const char *charset = source_charset (bytes, length);
  return g_str_equal (charset, "UTF-8") ? source_from_utf8 (name, bytes, length, NOT_UTF8, error)
                                        : source_from_charset (name, bytes, length, charset, error);
}
