/* Games of Go in the Smart Game Format. */
#pragma once

#include "games/go/go.h"

/* Whether TEXT starts as such a record does. */
gboolean sgf_is (Span text);

/* Decodes a record from the encoding that its CA property names, or else as UTF-8. */
Source *sgf_decode (const char *name, const char *bytes, gsize length, GError **error);

/* The position after the main line of the first game in SOURCE, or after its first UNTIL moves if
 * that is given, as the headers of a .tree file. */
char *sgf_to_headers (const Source *source, Span until, GError **error);

/* NAMES are by Side. RESULT is as in "B+3.5". */
void sgf_write (const Go *go, const char *const names[2], const char *result, FILE *out);
