/* Reads a tree in any format and spelling, or a position. */
#pragma once

#include "base/option-values.h"
#include "formats/read/headers.h"
#include "games/problem.h"

typedef enum {
  POSITION_EXPANDED,
  POSITION_AS_ROOT, /* unless it has a depth, a position stays a lone root */
  POSITION_TO_PLAY, /* it stays a lone root even if it has a depth */
} PositionUse;

typedef struct {
  Span overrides[HEADER_COUNT]; /* these replace the file's headers */
  Texts lets;                   /* each is "x=5" */
  gboolean mirror, symmetry, unfold;
  gboolean
      expects_counts; /* a/b in an outline is wins/visits, even without the header that says so */
  PositionUse use;
  Messages *remarks; /* gets one for each thing that had to be assumed; may be NULL */
} ReadOptions;

/* Decodes a file as source_from_bytes() does, except that an SGF record may name its encoding. */
Source *problem_source_from_bytes (const char *name, const char *bytes, gsize length,
                                   GError **error);

/* SOURCE may be NULL if the overrides name a game. The result borrows nothing. */
Problem *problem_read (const Source *source, const ReadOptions *options, GError **error);

/* The same for a TEXT that the program has made itself. */
Problem *problem_from_text (const char *text, GError **error);

/* Sets the tally of TREE from the texts of its two headers. One that is not given changes nothing.
 */
gboolean tally_read (Tree *tree, Span credit, Span rewards, GError **error);
