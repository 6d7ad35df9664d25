/* A first pass over DOT, for three things that cgraph does not do. It stops a graph that would take
 * too much memory or time, notes where each node is named, and keeps the order within { b a }.
 * Checking the syntax is left to cgraph. */
#pragma once

#include "base/scan.h"

typedef struct {
  guint32 first;           /* offsets in the source: where the node is first named */
  guint32 group, in_group; /* the { … } after an arrow that names it, and where; or 0 */
} DotMention;

typedef struct {
  GString *text;        /* the copy that cgraph is to read */
  GHashTable *mentions; /* a node's identifier → DotMention */
} DotSurvey;

/* SURVEY starts out zeroed. */
gboolean dot_survey (DotSurvey *survey, Span text, GError **error);
void dot_survey_clear (DotSurvey *survey);
