#include "base/scan.h"

#include "base/suggest.h"

enum {
  BRIEF_CHARS = 30,
  OPENING_QUOTE = 0x201C,
  CLOSING_QUOTE = 0x201D,
  LOW_QUOTE = 0x201E,
  ZERO_WIDTH_SPACE = 0x200B
};

static gboolean
is_space (gunichar c)
{
  return c < 0x80 ? g_ascii_isspace (c) : g_unichar_isspace (c) || c == ZERO_WIDTH_SPACE;
}

static gboolean
is_one_of (gunichar c, const char *ascii)
{
  return c > 0 && c < 0x80 && strchr (ascii, (int) c);
}

/* In ASCII a letter's two cases differ in one bit. */
static gboolean
is_same_letter (char a, char b)
{
  return a == b || ((a ^ b) == 'a' - 'A' && g_ascii_isalpha (a));
}

gunichar
span_peek (Span span)
{
  if (span_is_empty (span))
    return 0;
  return (guchar) *span.start < 0x80 ? (gunichar) *span.start : g_utf8_get_char (span.start);
}

gboolean
span_is (Span span, const char *word)
{
  return span_take (&span, word) && span_is_empty (span);
}

gboolean
span_is_among (Span span, const char *words)
{
  for (; *words; words += *words == ' ') {
    const char *next = span.start;
    for (; next != span.end && *words && *words != ' ' && is_same_letter (*next, *words); next++)
      words++;
    if (next == span.end && (!*words || *words == ' '))
      return TRUE;
    words += strcspn (words, " ");
  }
  return FALSE;
}

gboolean
path_has_extension (const char *path, const char *extensions)
{
  const char *dot = strrchr (path, '.');
  return dot && span_is_among (span_of (dot + 1), extensions);
}

char *
span_dup (Span span)
{
  return g_strndup (span.start, span.end - span.start);
}

void
span_skip_space (Span *rest)
{
  while (is_space (span_peek (*rest)))
    span_take_char (rest);
}

Span
span_trim (Span span)
{
  span_skip_space (&span);
  while (!span_is_empty (span) && is_space (g_utf8_get_char (g_utf8_prev_char (span.end))))
    span.end = g_utf8_prev_char (span.end);
  return span;
}

Span
span_inside_fence (Span span)
{
  Span inside = span_trim (span);
  if (!span_take (&inside, "```"))
    return span;
  span_take_until (&inside, '\n');
  if (inside.end - inside.start < 3 || memcmp (inside.end - 3, "```", 3) != 0)
    return span;
  inside.end -= 3;
  return inside;
}

SpanBrief
span_brief (Span span)
{
  Span rest = span;
  for (int i = 0; i < BRIEF_CHARS && span_peek (rest) != '\n'; i++)
    span_take_char (&rest);
  SpanBrief brief;
  g_snprintf (brief.text, sizeof brief.text, "%.*s%s", (int) (rest.start - span.start), span.start,
              span_is_empty (rest) ? "" : "…");
  return brief;
}

void
span_skip_blank (Span *rest)
{
  span_skip_separators (rest, "");
}

gboolean
span_skip_separators (Span *rest, const char *separators)
{
  for (gunichar c; (c = span_peek (*rest));) {
    if (c == '#')
      span_take_until (rest, '\n');
    else if (is_space (c) || is_one_of (c, separators))
      span_take_char (rest);
    else
      return TRUE;
  }
  return FALSE;
}

gboolean
span_take (Span *rest, const char *text)
{
  const char *next = rest->start;
  for (; *text; text++, next++) {
    if (next == rest->end || !is_same_letter (*next, *text))
      return FALSE;
  }
  rest->start = next;
  return TRUE;
}

gunichar
span_take_char (Span *rest)
{
  gunichar c = span_peek (*rest);
  if (c)
    rest->start = g_utf8_next_char (rest->start);
  return c;
}

Span
span_take_until (Span *rest, char delimiter)
{
  if (span_is_empty (*rest))
    return *rest;
  const char *found = memchr (rest->start, delimiter, rest->end - rest->start);
  Span taken = { rest->source, rest->start, found ? found : rest->end };
  rest->start = found ? found + 1 : rest->end;
  return taken;
}

gboolean
span_skip_past (Span *rest, const char *text)
{
  while (!span_is_empty (*rest)) {
    if (span_take (rest, text))
      return TRUE;
    span_take_char (rest);
  }
  return FALSE;
}

Span
span_take_token (Span *rest, const char *stops)
{
  Span token = *rest;
  for (gunichar c; (c = span_peek (*rest)) && !is_space (c) && !is_one_of (c, stops);)
    span_take_char (rest);
  token.end = rest->start;
  return token;
}

Span
span_take_identifier (Span *rest, const char *others)
{
  Span word = *rest;
  while (!span_is_empty (*rest)
         && (g_ascii_isalnum (*rest->start) || strchr (others, *rest->start)))
    rest->start++;
  word.end = rest->start;
  return word;
}

static gboolean
starts_with_arrow (Span span)
{
  return !g_ascii_isalnum (*span.start) && span_take_arrow (&span);
}

Span
span_take_word (Span *rest, const char *stops)
{
  Span word = *rest;
  for (gunichar c; (c = span_peek (*rest)); span_take_char (rest)) {
    if (is_space (c) || c == '#' || is_one_of (c, stops) || starts_with_arrow (*rest))
      break;
  }
  word.end = rest->start;
  return word;
}

gboolean
span_take_arrow (Span *rest)
{
  return span_take (rest, "->") || span_take (rest, "→") || span_take (rest, "−>");
}

gboolean
span_take_minus (Span *rest)
{
  return span_take (rest, "-") || span_take (rest, "−") || span_take (rest, "–");
}

gboolean
span_starts_quoted (Span span)
{
  gunichar c = span_peek (span);
  return c == '"' || c == OPENING_QUOTE || c == CLOSING_QUOTE || c == LOW_QUOTE;
}

static char *
take_quoted (Span *rest, gboolean is_one_line, GError **error)
{
  Span opening = *rest;
  gboolean straight = span_take_char (rest) == '"';
  g_autoptr (GString) text = g_string_new (NULL);
  for (gunichar c; (c = span_take_char (rest)) && !(is_one_line && c == '\n');) {
    if (c == '"' || (!straight && (c == CLOSING_QUOTE || c == OPENING_QUOTE)))
      return g_string_free (g_steal_pointer (&text), FALSE);
    if (c == '\\' && is_one_of (span_peek (*rest), "\"\\"))
      c = span_take_char (rest);
    g_string_append_unichar (text, c);
  }
  return fail_null_at (opening, error, "this quote is never closed");
}

char *
span_take_quoted (Span *rest, GError **error)
{
  return take_quoted (rest, TRUE, error);
}

char *
span_take_quoted_lines (Span *rest, GError **error)
{
  return take_quoted (rest, FALSE, error);
}

gboolean
span_to_choice (Span span, const char *what, const char *const *choices, guint *index,
                GError **error)
{
  for (guint i = 0; choices[i]; i++) {
    if (span_is (span, choices[i])) {
      *index = i;
      return TRUE;
    }
  }
  SpanBrief given = span_brief (span);
  g_autofree char *fix = suggest_fix (given.text, choices);
  return fail_at (span, error, "unknown %s '%s'\n%s", what, given.text, fix);
}

gboolean
span_to_count (Span span, const char *what, guint least, guint most, guint *count, GError **error)
{
  g_autofree char *text = span_dup (span_trim (span));
  guint64 number;
  if (!g_ascii_string_to_unsigned (text, 10, least, most, &number, NULL))
    return fail_at (span, error, "%s must be a whole number from %u to %u, not '%s'", what, least,
                    most, span_brief (span).text);
  *count = number;
  return TRUE;
}
