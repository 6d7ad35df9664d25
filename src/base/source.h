/* Text from a user, decoded to UTF-8 with \n line ends, and errors that point into it. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct Source Source;

/* A stretch of a source. The zeroed span stands for "not given". */
typedef struct {
  const Source *source;
  const char *start, *end;
} Span;

struct Source {
  char *name; /* a path, or the option that carried the text */
  char *text;
  gsize length;
  Span origin; /* if the text was decoded from another source: where its errors point */
};

/* BYTES are UTF-8, or UTF-16 if they start with its byte-order mark. Any line ends will do. */
Source *source_from_bytes (const char *name, const char *bytes, gsize length, GError **error);

/* The encoding that it takes them for, as iconv names it. */
const char *source_charset (const char *bytes, gsize length);

/* These are for a format that declares its own encoding. CHARSET is one that iconv knows.
 * IF_INVALID is the message for bytes that are not UTF-8. */
Source *source_from_charset (const char *name, const char *bytes, gsize length, const char *charset,
                             GError **error);
Source *source_from_utf8 (const char *name, const char *bytes, gsize length, const char *if_invalid,
                          GError **error);

void source_free (Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Source, source_free)

/* Borrows TEXT, which was decoded from what stands at ORIGIN. It needs no freeing. */
Source source_decoded (const char *text, Span origin);

Span source_span (const Source *source);

/* Appends C, which an escape such as \u0041 stood for. A control or invalid C becomes a space. */
void text_append_decoded (GString *text, gunichar c);

/* Sets ERROR to "FILE:LINE:COLUMN: message", the line and a caret under PLACE; returns FALSE.
 * Whatever follows a line break in the message is the likely fix, and goes below the caret. */
gboolean fail_at (Span place, GError **error, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* The same for functions that return a pointer. */
#define fail_null_at(...) (fail_at (__VA_ARGS__), NULL)
