/* A first pass over DOT, for three things that cgraph does not do. It stops a graph that would take
 * too much memory or time, notes where each node is named, and keeps the order within { b a }.
 * Checking the syntax is left to cgraph. */
#pragma once

#include "base/scan.h"

typedef struct {
  guint32 first;           /* offsets in the source: where the node is first named */
  guint32 group, in_group; /* the { … } after an arrow that names it, and where; or 0 */
} DotMention;

/* Returns the copy of TEXT that cgraph is to read; free it with g_free(). MENTIONS gets a
 * DotMention for each node's identifier, and must free both. */
char *dot_survey (Span text, GHashTable *mentions, GError **error);
