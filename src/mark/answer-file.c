#include "mark/answer-file.h"

#include "base/limits.h"

enum { NEXT_LINE = 0x85, REPLACEMENT = 0xFFFD };

static void
append_plainly (GString *text, gunichar c)
{
  GUnicodeType type = g_unichar_type (c);
  if (c == '\v' || c == '\f' || c == NEXT_LINE || type == G_UNICODE_LINE_SEPARATOR
      || type == G_UNICODE_PARAGRAPH_SEPARATOR)
    c = '\n';
  else if (type == G_UNICODE_SPACE_SEPARATOR)
    c = ' ';
  else if ((type == G_UNICODE_CONTROL && !g_ascii_isspace (c)) || c == 0xFFFE || c == 0xFFFF)
    c = REPLACEMENT;
  g_string_append_unichar (text, c);
}

Source *
answer_source_from_bytes (const char *name, const char *bytes, gsize length, GError **error)
{
  if (length > LIMIT_ANSWER_BYTES)
    return fail_null (error,
                      "%s is longer than the limit of %d MB for an answer\nIs it the right file?",
                      name, LIMIT_ANSWER_BYTES >> 20);
  const char *charset = source_charset (bytes, length);
  gsize size = length;
  g_autofree char *converted
      = g_str_equal (charset, "UTF-8")
            ? NULL
            : g_convert (bytes, (gssize) length, "UTF-8", charset, NULL, &size, NULL);
  const char *raw = converted ? converted : bytes;
  /* What has zero bytes is no text, and the strict decoder says so. */
  if (size == 0 || memchr (raw, '\0', size))
    return source_from_bytes (name, bytes, length, error);
  g_autofree char *valid = g_utf8_make_valid (raw, (gssize) size);
  g_autoptr (GString) text = g_string_sized_new (size);
  for (const char *at = valid; *at; at = g_utf8_next_char (at))
    append_plainly (text, g_utf8_get_char (at));
  return source_from_bytes (name, text->str, text->len, error);
}

Span
answer_version (Span line)
{
  line = span_trim (line);
  if (!span_take (&line, "version") || g_unichar_isalnum (span_peek (line)))
    return (Span){ 0 };
  line = span_trim (line);
  if (!span_take (&line, ":"))
    span_take (&line, "=");
  return span_trim (line);
}

Span
answer_student (Span text)
{
  Span rest = span_inside_fence (text);
  span_skip_blank (&rest);
  Span line = span_take_until (&rest, '\n');
  if (span_is_given (answer_version (line)))
    line = span_take_until (&rest, '\n');
  return span_is (span_trim (span_take_until (&line, ':')), "student") ? span_trim (line)
                                                                       : (Span){ 0 };
}

Span
answer_sheet_code (Span text, Span *title)
{
  Span rest = span_trim (span_inside_fence (text));
  span_take_until (&rest, '\n');
  Span line = span_take_until (&rest, '\n');
  if (!span_take (&line, "# sheet "))
    return (Span){ 0 };
  Span code = span_take_identifier (&line, "");
  gboolean is_whole = code.end - code.start == SHEET_CODE_DIGITS && span_take (&line, ":");
  *title = span_trim (line);
  return is_whole ? code : (Span){ 0 };
}
