#include "formats/read/literal/scan.h"

enum { OPENING_APOSTROPHE = 0x2018, CLOSING_APOSTROPHE = 0x2019 };

void
literal_skip_blank (Span *rest)
{
  for (span_skip_blank (rest); span_peek (*rest) == '/'; span_skip_blank (rest)) {
    if (span_take (rest, "//"))
      span_take_until (rest, '\n');
    else if (span_take (rest, "/*"))
      span_skip_past (rest, "*/");
    else
      return;
  }
}

void
literal_skip_lisp_blank (Span *rest)
{
  for (literal_skip_blank (rest); span_take (rest, ";"); literal_skip_blank (rest))
    span_take_until (rest, '\n');
}

static gboolean
is_apostrophe (gunichar c)
{
  return c == '\'' || c == OPENING_APOSTROPHE || c == CLOSING_APOSTROPHE;
}

static gboolean
take_import (Span *rest)
{
  Span after = *rest, line = span_take_until (&after, '\n');
  if (!span_take (&line, "import ")
      && !(span_take (&line, "from ") && span_skip_past (&line, " import ")))
    return FALSE;
  *rest = after;
  return TRUE;
}

/* Skips the "[4]" of an array in C, or the "(top)" of a function's value. */
static void
skip_subscripts (Span *rest)
{
  for (Span after = *rest; span_take (&after, "[") || span_take (&after, "("); *rest = after) {
    span_take_identifier (&after, "_ ");
    if (!span_take (&after, "]") && !span_take (&after, ")"))
      return;
    span_take_identifier (&after, "_ \t");
  }
}

/* Skips an assignment such as "tree =", "const tree: number[][] =" or "int leaves[4] =". */
static void
skip_assignment (Span *rest)
{
  Span after = *rest;
  Span first = span_take_identifier (&after, "_$.");
  if (span_is_empty (first))
    return;
  span_take_identifier (&after, "_$. \t");
  if (!span_is_among (first, "max min avg chance"))
    skip_subscripts (&after);
  if (span_take (&after, ":"))
    span_take_identifier (&after, "_.,|<>[] \t");
  while (span_peek (after) != '\n' && g_unichar_isspace (span_peek (after)))
    span_take_char (&after);
  if (span_take (&after, "="))
    *rest = after;
}

/* Takes the start of a Lisp form around the literal, such as "(define tree". */
static gboolean
take_wrapper (Span *rest)
{
  Span after = *rest;
  if (span_take (&after, "(def") || span_take (&after, "(set")) {
    span_take_token (&after, "()");
    span_skip_space (&after);
    span_take_token (&after, "()[]'");
  } else if (!span_take (&after, "(quote")) {
    return FALSE;
  }
  *rest = after;
  return TRUE;
}

guint
literal_skip_preamble (Span *rest)
{
  do
    literal_skip_lisp_blank (rest);
  while (take_import (rest));
  skip_assignment (rest);
  literal_skip_blank (rest);
  guint opened = take_wrapper (rest);
  literal_skip_lisp_blank (rest);
  if (is_apostrophe (span_peek (*rest)) || span_peek (*rest) == '`')
    span_take_char (rest);
  return opened;
}

gboolean
literal_check_end (Span rest, guint opened, gboolean is_lisp, GError **error)
{
  void (*skip_blank) (Span *) = is_lisp ? literal_skip_lisp_blank : literal_skip_blank;
  skip_blank (&rest);
  if (opened > 0 && !span_take (&rest, ")"))
    return fail_at (rest, error, "a ')' is missing here");
  do
    skip_blank (&rest);
  while (span_take (&rest, ";") || span_take (&rest, ","));
  if (span_is_empty (rest))
    return TRUE;
  Span line = rest;
  if (!header_refuse_late (span_take_until (&line, '\n'), error))
    return FALSE;
  if (strchr ("])}", *rest.start))
    return fail_at (rest, error, "this '%c' closes nothing", *rest.start);
  return fail_at (rest, error, "there is more after the end of the tree\n%s",
                  g_ascii_isalpha (*rest.start)
                      ? "Paste one tree, without the code that follows it."
                      : "Put one pair of brackets around the whole tree.");
}

gboolean
literal_starts_string (Span rest)
{
  return span_starts_quoted (rest) || is_apostrophe (span_peek (rest));
}

static gunichar
take_hex (Span *rest, int digits)
{
  gunichar c = 0;
  for (; digits > 0 && !span_is_empty (*rest) && g_ascii_isxdigit (*rest->start); digits--)
    c = 16 * c + g_ascii_xdigit_value (*rest->start++);
  return c;
}

/* REST starts after the backslash. */
static gunichar
take_escape (Span *rest)
{
  gunichar c = span_take_char (rest);
  if (c == 'u') {
    c = take_hex (rest, 4);
    gboolean is_half = c >= 0xD800 && c < 0xDC00 && span_take (rest, "\\u");
    return is_half ? 0x10000 + ((c - 0xD800) << 10) + (take_hex (rest, 4) & 0x3FF) : c;
  }
  switch (c) {
  case 'x':
    return take_hex (rest, 2);
  case 't':
    return '\t';
  case 'n':
  case 'r':
  case 'b':
  case 'f':
    return ' ';
  default:
    return c;
  }
}

static gboolean
starts_with_closer (Span rest, Span opening)
{
  if (is_apostrophe (span_peek (opening)))
    return *opening.start == '\'' ? *rest.start == '\'' : is_apostrophe (span_peek (rest));
  return *opening.start == '"' ? *rest.start == '"' : span_starts_quoted (rest);
}

char *
literal_take_string (Span *rest, GError **error)
{
  Span opening = *rest;
  g_autoptr (GString) text = g_string_new (NULL);
  for (span_take_char (rest); !span_is_empty (*rest) && *rest->start != '\n';) {
    /* Most of most strings needs no decoding. */
    Span plain = span_take_identifier (rest, " _-./");
    g_string_append_len (text, plain.start, plain.end - plain.start);
    if (!span_is_empty (plain))
      continue;
    gboolean closes = starts_with_closer (*rest, opening);
    gunichar c = span_take_char (rest);
    if (closes)
      return g_string_free (g_steal_pointer (&text), FALSE);
    text_append_decoded (text, c == '\\' ? take_escape (rest) : c);
  }
  fail_at (opening, error, "this quote is never closed");
  return NULL;
}
