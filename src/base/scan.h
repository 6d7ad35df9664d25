/* Taking a Span apart. The span_take functions move the start of REST past what they return. */
#pragma once

#include "base/source.h"

static inline gboolean
span_is_given (Span span)
{
  return span.start != NULL;
}

static inline gboolean
span_is_empty (Span span)
{
  return span.start == span.end;
}

/* TEXT as a span of no source: an error about it has no place. */
static inline Span
span_of (const char *text)
{
  return (Span){ .start = text, .end = text + strlen (text) };
}

/* The first character, or 0. */
gunichar span_peek (Span span);

/* Whether SPAN is WORD, in any ASCII case. */
gboolean span_is (Span span, const char *word);
/* Whether it is one of the WORDS, which have spaces between them. */
gboolean span_is_among (Span span, const char *words);

/* The same for what follows the last dot of PATH. */
gboolean path_has_extension (const char *path, const char *extensions);

char *span_dup (Span span);
Span span_trim (Span span);

/* Text copied from a chat or a README comes in a Markdown fence. Returns what is between the line
 * that opens it and the closing ```, or all of SPAN if it is not fenced. */
Span span_inside_fence (Span span);

/* The start of SPAN, short enough for a message: printf ("'%s'", span_brief (span).text). */
typedef struct {
  char text[128];
} SpanBrief;
SpanBrief span_brief (Span span);

/* Skips white space of any kind, and line ends. */
void span_skip_space (Span *rest);

/* The same, and # comments. */
void span_skip_blank (Span *rest);

/* Skips blanks and any of the SEPARATORS; returns whether something is left. */
gboolean span_skip_separators (Span *rest, const char *separators);

/* Takes TEXT, in any ASCII case, if REST starts with it. */
gboolean span_take (Span *rest, const char *text);
gunichar span_take_char (Span *rest);

/* Takes all before the first DELIMITER, or all there is, and drops the delimiter. */
Span span_take_until (Span *rest, char delimiter);

/* Skips all up to and including the first TEXT; FALSE if there is none. */
gboolean span_skip_past (Span *rest, const char *text);

/* Takes all before white space or one of the ASCII characters in STOPS. */
Span span_take_token (Span *rest, const char *stops);

/* Takes ASCII letters, digits and any of the characters in OTHERS. */
Span span_take_identifier (Span *rest, const char *others);

/* Takes all before white space, a comment, an arrow or one of the ASCII characters in STOPS. */
Span span_take_word (Span *rest, const char *stops);

/* Takes "->" or "→". */
gboolean span_take_arrow (Span *rest);

/* Takes a minus sign, as typed or as typeset. */
gboolean span_take_minus (Span *rest);

gboolean span_starts_quoted (Span span);

/* Takes "text" or “text”, in which \" and \\ stand for " and \. */
char *span_take_quoted (Span *rest, GError **error);

/* The same for a text that may run over several lines. */
char *span_take_quoted_lines (Span *rest, GError **error);

/* Which of the NULL-terminated CHOICES the span is. WHAT names the setting in the error. */
gboolean span_to_choice (Span span, const char *what, const char *const *choices, guint *index,
                         GError **error);
gboolean span_to_count (Span span, const char *what, guint least, guint most, guint *count,
                        GError **error);
