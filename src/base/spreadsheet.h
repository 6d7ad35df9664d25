/* Changes stretches of a text file, and keeps its encoding, its byte-order mark and its line ends.
 */
#pragma once

#include "base/source.h"

/* TEXT takes the place of what stands from START up to END in a source's text. */
typedef struct {
  const char *start, *end, *text;
} Splice;

/* SOURCE is what source_from_bytes() made of the file's BYTES. The SPLICES are in the order of the
 * text. */
GBytes *splice_file (GBytes *bytes, const Source *source, const GArray *splices);
